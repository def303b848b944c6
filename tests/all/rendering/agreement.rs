//! The GPU renderers draw what vello_cpu draws, at any load.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use backlot::internals::document::Framing;
use backlot::internals::graph::{Graph, Library, PropArt};
use backlot::internals::paint::{Color, Gradient, GradientShape, Image, Paint, Painter, Stop};
use backlot::internals::prop::{Prop, load_prop};
use backlot::internals::render::{Frame, Renderer, RendererChoice, picture};
use backlot::internals::stage::load_stage;
use backlot::internals::ui::Role;
use kurbo::{Affine, BezPath, Rect, Shape, Size, Vec2};

use super::city::{City, canvas_of};
use super::settling::sampler;
use super::{draw, mean_difference, start};
use crate::desk::Desk;
use crate::driver::Driver;
use crate::formats::fixture;
use crate::town::{town, write_project};

#[track_caller]
fn assert_agree(
    name: &str,
    renderers: &mut [Renderer; 2],
    draw: impl FnMut(&mut Renderer) -> Image,
) {
    let [cpu, gpu] = renderers.each_mut().map(draw);
    let difference = mean_difference(&cpu, &gpu);
    assert!(difference < 1.0 && cpu.rgba().iter().any(|&byte| byte > 0), "{name}: {difference}");
}

pub fn content_matches_the_cpu(choice: RendererChoice) {
    let renderers = &mut [RendererChoice::VelloCpu, choice].map(start);
    let content = Path::new(env!("CARGO_MANIFEST_DIR")).join("content");
    let files =
        fs::read_dir(content.join("props")).unwrap().step_by(6).map(|entry| entry.unwrap().path());
    let props = files.chain([fixture("kite-2.lfa")]).map(|file| load_prop(&file).unwrap().value);
    for prop in props.chain([sampler()]).collect::<Vec<Prop>>() {
        let framing = Framing::fitting(prop.visible_bounds().unwrap(), Size::new(230.0, 230.0));
        assert_agree(&prop.info.name, renderers, |renderer| {
            draw(renderer, PropArt::default(), &prop, framing, (256.0, 256.0))
        });
    }
    for name in ["town_street.scene", "living_room.scene"] {
        let file = content.join("stages/starters").join(name);
        let stage = load_stage(&file).unwrap().value;
        assert_agree(name, renderers, |renderer| {
            draw(renderer, Library::new(&file), &stage, stage.camera, (1000.0, 700.0))
        });
    }
}

pub fn the_interface_matches_the_cpu(choice: RendererChoice) {
    let [cpu, gpu] = [RendererChoice::VelloCpu, choice].map(|choice| {
        let mut desk = Desk::stage_on(choice, &town(100));
        desk.click(Role::MenuItem, "File");
        desk.picture()
    });
    assert!(mean_difference(&cpu, &gpu) < 1.0);
}

pub fn the_city_matches_the_cpu(choice: RendererChoice) {
    let mut desks = [RendererChoice::VelloCpu, choice].map(|choice| City::SMALL.on(choice));
    for zoom in [0.02, 0.125, 0.4] {
        let [cpu, gpu] = desks.each_mut().map(|desk| {
            desk.look_at((0.0, 0.0), zoom);
            canvas_of(desk)
        });
        let difference = mean_difference(&cpu, &gpu);
        assert!(difference < 0.5, "at {zoom}: {difference}");
    }
}

pub fn a_whole_town_matches_the_cpu(choice: RendererChoice) {
    let (folder, stage) = (tempfile::tempdir().unwrap(), town(100_000));
    let library = Library::new(&write_project(folder.path(), &stage));
    let size = Size::new(1920.0, 1080.0);
    let framing =
        Framing::fitting(Graph::new(&mut library.clone(), &stage).bounds().unwrap(), size);
    assert_agree("town", &mut [RendererChoice::VelloCpu, choice].map(start), |renderer| {
        draw(renderer, library.clone(), &stage, framing, size)
    });
}

/// Each of these is past what vello takes in one go.
pub fn no_load_drops_content(choice: RendererChoice) {
    let window = Rect::new(0.0, 0.0, 1920.0, 1080.0);
    let color = |index: u32| Color::rgb(index.wrapping_mul(0x9E3779B1) >> 8);
    let spot = |index: u32| {
        Vec2::new(f64::from(index % 640) * 3.0, f64::from(index / 640) * 3.5).to_point()
    };
    let scribble = |painter: &mut Painter| {
        let mut path = BezPath::new();
        for line in 0..9_000 {
            let y = f64::from(line) * 0.12;
            path.move_to((0.0, y));
            path.line_to((1920.0, y));
            path.line_to((1920.0, y + 0.12));
            path.line_to((0.0, y + 0.12));
        }
        painter.fill(&path, &color(1).into());
    };
    let renderer = &mut start(choice);
    assert_draws_as_the_cpu(renderer, window, |painter| {
        for index in 0..190_000 {
            painter.rect(Rect::from_origin_size(spot(index), (2.5, 2.5)), color(index));
        }
    });
    assert_draws_as_the_cpu(renderer, window, |painter| {
        for index in 0..320 {
            painter.rect(window - Vec2::new(f64::from(index) * 2.0, 0.0), color(index));
        }
    });
    assert_draws_as_the_cpu(renderer, window, scribble);
}

pub fn images_match_the_cpu(choice: RendererChoice) {
    let image = Image::new(
        2,
        2,
        [[255, 0, 0, 255], [0, 128, 0, 128], [0, 0, 0, 0], [9, 9, 255, 255]].concat(),
    );
    assert_draws_as_the_cpu(&mut start(choice), Rect::new(0.0, 0.0, 600.0, 400.0), |painter| {
        painter.image(&image, Rect::new(10.0, 10.0, 550.0, 500.0))
    });
}

#[track_caller]
fn assert_draws_as_the_cpu(
    renderer: &mut Renderer,
    window: Rect,
    paint: impl FnOnce(&mut Painter),
) {
    let mut frame =
        Frame { width: window.width() as u32, height: window.height() as u32, ..Frame::default() };
    paint(&mut Painter::new(&mut frame.overlay, Affine::IDENTITY, window));
    renderer.draw(&frame).unwrap();
    let difference = mean_difference(
        &picture(&frame.overlay, frame.width, frame.height),
        &renderer.read().unwrap(),
    );
    assert!(difference < 1.0 && renderer.take_notices().is_empty(), "{difference}");
}

pub fn a_lost_device_falls_back_with_the_picture_whole(choice: RendererChoice) {
    let mut desk = Desk::stage_on(choice, &town(100));
    desk.resize(800, 600, 1.0);
    let before = desk.picture();
    let next: &[RendererChoice] = if choice == RendererChoice::Vello {
        &[RendererChoice::VelloGpu, RendererChoice::VelloCpu]
    } else {
        &[RendererChoice::VelloCpu]
    };
    // The first loss only starts the same renderer again.
    for next in [&choice].into_iter().chain(next) {
        desk.renderer.lose_device();
        desk.renderer.expose();
        assert!(mean_difference(&before, &desk.picture()) < 1.0);
        assert_eq!((desk.renderer.running(), desk.renderer.take_notices().len()), (*next, 1));
    }
}

/// Cells of 8 pixels, no two of them with the same gradient.
fn paint_hard_stops(painter: &mut Painter, numbers: std::ops::Range<u32>) {
    for (index, number) in numbers.enumerate() {
        let corner = Vec2::new((index % 100) as f64, (index / 100) as f64) * 8.0;
        let colors = [Color::rgb(0x808080 + number), Color::rgb(0x808080)];
        let gradient = Gradient {
            shape: GradientShape::Linear,
            transform: Affine::scale(800.0).then_translate(corner),
            stops: colors.map(|color| Stop::new(0.5, color)).into_iter().collect(),
        };
        let cell = Rect::new(0.0, 0.0, 8.0, 8.0) + corner;
        painter.fill(&cell.to_path(0.0), &Paint::Gradient(Arc::new(gradient)));
    }
}

const CELLS: Rect = Rect::new(0.0, 0.0, 800.0, 400.0);

/// The second frame finds the table of gradients full of the first's.
pub fn thousands_of_hard_stops_match_the_cpu(choice: RendererChoice) {
    let renderer = &mut start(choice);
    for numbers in [0..5000, 5000..10_000] {
        assert_draws_as_the_cpu(renderer, CELLS, |painter| paint_hard_stops(painter, numbers));
    }
}

/// A group cannot be split, and this one has more gradients than vello_gpu can hold.
pub fn a_panic_hands_over_with_the_picture_whole(choice: RendererChoice) {
    let (mut renderer, mut frame) =
        (start(choice), Frame { width: 800, height: 400, ..Frame::default() });
    Painter::new(&mut frame.overlay, Affine::IDENTITY, CELLS)
        .group(0.5, None, |painter| paint_hard_stops(painter, 0..5000));
    renderer.draw(&frame).unwrap();
    assert_eq!(renderer.running(), RendererChoice::VelloCpu);
    assert!(renderer.take_notices()[0].contains("an internal error"));
    assert!(mean_difference(&picture(&frame.overlay, 800, 400), &renderer.read().unwrap()) < 1.0);
}
