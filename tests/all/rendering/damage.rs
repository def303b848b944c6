//! How many pixels each kind of frame repaints.

use std::time::Duration;

use backlot::internals::app::Event;
use backlot::internals::motifs::Sky;
use backlot::internals::paint::{Color, Style};
use backlot::internals::path::Path;
use backlot::internals::prop::{Geometry, LayerId, Prop, Shape};
use backlot::internals::render::{FrameStats, PixelRect, RendererChoice};
use backlot::internals::ui::{Button, Input, Role, Shortcut};
use kurbo::{Point, Vec2};

use super::city::City;
use super::settling::sampler;
use super::{mean_difference, worst_difference};
use crate::desk::{Desk, positions};
use crate::driver::Driver;
use crate::town::{CELL, town};

fn town_on(choice: RendererChoice, sky: Sky) -> Desk {
    let mut stage = town(900);
    stage.info.sky = sky;
    let mut desk = Desk::stage_on(choice, &stage);
    desk.resize(1300, 700, 1.0);
    desk.wait(Duration::from_secs(30));
    desk
}

/// The second step of a drag from the middle of the canvas, by 30 and 15 pixels.
fn second_step(desk: &mut Desk, button: Button) -> FrameStats {
    let from = desk.camera().viewport().center().round();
    desk.send(Input::PointerMoved(from));
    desk.send(Input::Pressed(button));
    desk.send(Input::PointerMoved(from + Vec2::new(30.0, 15.0)));
    desk.draw();
    desk.send(Input::PointerMoved(from + Vec2::new(60.0, 30.0)));
    desk.draw()
}

#[track_caller]
fn assert_gpu_work_is_a_share_of_a_full_redraw(desk: &mut Desk, stats: &FrameStats, share: f64) {
    desk.renderer.invalidate();
    let (step, full) = (stats.gpu, desk.draw().gpu);
    assert_eq!(step.draws > 0, desk.renderer.running() != RendererChoice::VelloCpu);
    assert!(
        step.draws as f64 <= share * full.draws as f64
            && step.bytes_sent as f64 <= share * full.bytes_sent as f64,
        "{step:?} of {full:?}"
    );
    assert_eq!((step.bytes_read_back, full.bytes_read_back), (0, 0));
}

pub fn video_memory_stays_within_128_mb(choice: RendererChoice) {
    let mut desk = Desk::prop_on(choice, &sampler());
    desk.resize(1920, 1080, 1.0);
    for zoom in [0.3, 0.9, 4.0, 30.0] {
        desk.look_at((40.0, -40.0), zoom);
        desk.draw();
        desk.pan((300.0, 170.0));
        desk.draw();
        assert!((1..128 << 20).contains(&desk.renderer.video_bytes()));
    }
    let mut desk = City { props: 24, uses: 8, shapes: 12 }.on(choice);
    desk.resize(1920, 1080, 1.0);
    for zoom in [0.1, 0.17, 0.25, 0.36] {
        desk.look_at(Point::ZERO, zoom);
        desk.rest();
        assert!((1..128 << 20).contains(&desk.renderer.video_bytes()));
    }
}

pub fn a_zoom_with_a_great_deal_in_view_stands_in_and_then_settles(choice: RendererChoice) {
    let mut desk = Desk::stage_on(choice, &town(36_000));
    desk.resize(1000, 600, 1.0);
    desk.look_at(Point::ZERO, 0.0028);
    desk.renderer.set_budget(Duration::ZERO);
    desk.picture();
    desk.look_at(Point::ZERO, 0.0031);
    assert!(desk.draw().world_pixels() == 0 && desk.renderer.is_refining());
    let rough = desk.renderer.read().unwrap();
    let settled = desk.picture();
    desk.look_at(Point::ZERO, 0.0028);
    let (before, back) = (desk.picture(), desk.camera().framing());
    assert!(mean_difference(&rough, &settled) < 0.8 * mean_difference(&before, &settled));

    desk.look_at(back.center, 0.0031);
    desk.draw();
    desk.pan((23.0, -41.0));
    let settled = desk.picture();
    desk.renderer.invalidate();
    assert!(worst_difference(&settled, &desk.picture()).0 <= 2);
}

#[test]
fn the_performance_view_tells_of_the_last_frame_and_then_rests() {
    let mut desk = town_on(RendererChoice::VelloCpu, Sky::Neutral);
    desk.menu(&["View", "Performance"]);
    let pixels = second_step(&mut desk, Button::Left).world_pixels();
    desk.settle();
    assert!(
        desk.text().contains(&format!("Repainted {pixels} px of world"))
            && desk.text().contains("vello-cpu on")
    );
    assert!(desk.draw().overlay_pixels() >= pixels);
    desk.settle();
    assert!(!desk.draw().presented);
}

pub fn a_drag_repaints_only_its_old_and_new_place(choice: RendererChoice) {
    let mut desk = town_on(choice, Sky::CloudyDay);
    let stats = second_step(&mut desk, Button::Left);
    assert_eq!(desk.renderer.running(), choice);
    let wall = (CELL * 0.125).area() as u64;
    assert!((wall..4 * wall).contains(&stats.world_pixels()), "{stats:?}");
    assert_eq!(stats.sky_pixels(), 0);
    assert_gpu_work_is_a_share_of_a_full_redraw(&mut desk, &stats, 0.1);
}

pub fn a_pan_repaints_only_what_comes_into_view(choice: RendererChoice) {
    for (sky, most_of_the_sky) in [(Sky::Neutral, 0.0), (Sky::CloudyDay, 0.6)] {
        let mut desk = town_on(choice, sky);
        let (stats, canvas) = (second_step(&mut desk, Button::Middle), desk.camera().viewport());
        assert_eq!(desk.renderer.running(), choice);
        let exposed = canvas.area() - (canvas.width() - 30.0) * (canvas.height() - 15.0);
        assert!(
            (exposed..1.4 * exposed).contains(&(stats.world_pixels() as f64)),
            "{exposed}: {stats:?}"
        );
        assert!(stats.sky_pixels() as f64 <= most_of_the_sky * canvas.area(), "{stats:?}");
        assert_eq!(stats.sky_pixels() > 0, sky != Sky::Neutral);
        assert_gpu_work_is_a_share_of_a_full_redraw(&mut desk, &stats, 0.5);
    }
}

#[test]
fn an_idle_window_draws_nothing() {
    let mut desk = town_on(RendererChoice::VelloCpu, Sky::StarryNight);
    desk.click_on((0.0, 0.0));
    desk.wait(Duration::from_secs(30));
    assert!(desk.draw().presented && desk.is_idle());
    desk.settle();
    assert_eq!(desk.draw(), FrameStats::default());
}

#[test]
fn hovering_a_button_repaints_only_that_button() {
    let mut desk = town_on(RendererChoice::VelloCpu, Sky::ClearDay);
    let button = desk.get(Role::Button, "New document").rect();
    desk.draw();
    desk.send(Input::PointerMoved(button.center()));
    let (stats, button) = (desk.draw(), PixelRect::around(button));
    assert!(
        stats.presented && stats.repainted().all(|rect| rect.intersect(button) == rect),
        "{stats:?}"
    );
}

#[test]
fn pointer_moves_within_a_frame_cost_one_preview() {
    use backlot::internals::editor::Editing;
    let mut desk = town_on(RendererChoice::VelloCpu, Sky::Neutral);
    let generation = |desk: &Desk| {
        desk.workspace::<backlot::internals::workspaces::stage::StageWorkspace>()
            .editor()
            .generation()
    };
    let (from, before) = (desk.screen(Point::ZERO), positions(desk.stage()));
    desk.send(Input::PointerMoved(from));
    desk.send(Input::Pressed(Button::Left));
    let first = generation(&desk);
    for step in 1..=50 {
        desk.queue(Event::Input(Input::PointerMoved(from + Vec2::new(step.into(), 0.0))));
    }
    desk.settle();
    assert_eq!(generation(&desk), first + 1);
    assert_ne!(positions(desk.stage()), before);
}

#[test]
fn dragging_a_vertex_of_a_large_shape_repaints_only_around_it() {
    let corner = |index: u32| {
        (Vec2::from_angle(f64::from(index) * std::f64::consts::TAU / 80.0) * 250.0).to_point()
    };
    let shape = Shape::new(
        Geometry::Path(Path::through((0..80).map(corner), true)),
        Style::flat(Color::WHITE, Color::BLACK, 2.0),
        LayerId(0),
    );
    let mut desk =
        Desk::with_prop(&Prop { shapes: [shape].into_iter().collect(), ..Prop::default() });
    desk.look_at(Point::ZERO, 1.0);
    desk.click_on((10.0, 10.0));
    desk.press(Shortcut::plain('a'));
    let from = desk.screen(corner(30));
    desk.begin_drag(from, from - Vec2::new(20.0, 0.0));
    desk.draw();
    desk.send(Input::PointerMoved(from - Vec2::new(40.0, 0.0)));
    assert!((1..120 * 120).contains(&desk.draw().world_pixels()));
}
