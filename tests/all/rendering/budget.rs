//! What a frame shows when its time runs out, and what an idle window does ahead.

use std::time::Duration;

use backlot::internals::render::{FrameStats, PixelRect, RendererChoice};
use backlot::internals::ui::{Input, Shortcut};
use kurbo::{Point, Vec2};

use super::city::{City, canvas_of, cropped};
use super::{mean_difference, worst_difference};
use crate::desk::Desk;
use crate::driver::Driver;

fn hurried(city: City, choice: RendererChoice) -> Desk {
    let mut desk = city.on(choice);
    desk.renderer.set_budget(Duration::ZERO);
    desk.wait(Duration::from_secs(30));
    desk.rest();
    desk
}

pub fn a_pan_after_a_pause_paints_nothing(choice: RendererChoice) {
    let mut desk = hurried(City::SMALL, choice);
    for by in [(200.0, -120.0), (200.0, 250.0), (-31.0, 7.0)] {
        desk.pan(by);
        let stats = desk.draw();
        assert!(stats.presented && stats.world_pixels() == 0, "{stats:?}");
        assert!(!desk.renderer.is_refining());
        let panned = desk.renderer.read().unwrap();
        desk.rest();
        assert_eq!(worst_difference(&panned, &desk.renderer.read().unwrap()).0, 0);
    }
    let panned = desk.picture();
    desk.renderer.invalidate();
    assert!(worst_difference(&panned, &desk.picture()).0 <= 2);
}

#[test]
fn working_ahead_ends_and_shows_nothing() {
    let mut desk = hurried(City::SMALL, RendererChoice::VelloCpu);
    assert!(!desk.renderer.has_work_ahead());
    assert_eq!(desk.draw(), FrameStats::default());
    assert!(!desk.renderer.has_work_ahead());
}

#[test]
fn an_edit_beyond_the_canvas_is_there_when_a_pan_reaches_it() {
    let mut desk = hurried(City::SMALL, RendererChoice::VelloCpu);
    desk.press(Shortcut::ctrl('a'));
    desk.press(backlot::internals::ui::Key::Delete);
    desk.draw();
    desk.pan((180.0, 140.0));
    let panned = desk.picture();
    desk.renderer.invalidate();
    assert!(desk.stage().objects.is_empty());
    assert!(worst_difference(&panned, &desk.picture()).0 <= 2);
}

#[test]
fn a_zoom_sharpens_from_the_pointer_and_the_next_drops_what_was_left() {
    let mut desk = hurried(City { props: 120, uses: 2, shapes: 20 }, RendererChoice::VelloCpu);
    let canvas = desk.camera().viewport();
    let mut painted = 0;
    for corner in [Point::new(canvas.x0 + 40.0, canvas.y0 + 90.0), canvas.center() + (150.0, 200.0)]
    {
        desk.wait(Duration::from_secs(1));
        desk.send(Input::PointerMoved(corner));
        desk.send(Input::Wheel(Vec2::new(0.0, 1.0)));
        assert_eq!(desk.draw().world_pixels(), 0);
        let stats = desk.draw();
        let nearest = |rect: &PixelRect| rect.to_rect().inflate(60.0, 60.0).contains(corner);
        assert!(!stats.world.is_empty() && stats.world.iter().all(nearest), "{stats:?}");
        painted = stats.world_pixels();
    }
    while desk.renderer.is_refining() {
        painted += desk.draw().world_pixels();
    }
    assert_eq!(painted as f64, canvas.area());
}

pub fn frame_all_shows_the_whole_city_before_any_of_it_is_painted(choice: RendererChoice) {
    let mut desk = hurried(City { props: 4, uses: 5000, shapes: 8 }, choice);
    let near = canvas_of(&mut desk);
    desk.press(Shortcut::shift('f'));
    assert!(desk.draw().world_pixels() == 0 && desk.renderer.is_refining());
    let rough = desk.renderer.read().unwrap();
    let (rough, settled) = (cropped(&desk, &rough), canvas_of(&mut desk));
    let (off, unrelated) = (mean_difference(&rough, &settled), mean_difference(&near, &settled));
    assert!(off < unrelated / 4.0, "{off}, {unrelated}");
}
