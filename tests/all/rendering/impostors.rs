//! Cached pictures of placed art: how close they are, where they are not used, and what they cost.

use backlot::internals::render::RendererChoice;
use backlot::internals::ui::{Input, Key};
use kurbo::{Point, Vec2};

use super::city::{City, canvas_of, cropped};
use super::{mean_difference, worst_difference};
use crate::desk::Desk;
use crate::driver::Driver;

/// The mean over colours, which leaves out alpha, and the worst.
fn errors(desk: &mut Desk) -> (f64, u8) {
    let (settled, exact) = (canvas_of(desk), desk.exact_picture().unwrap());
    let exact = cropped(desk, &exact);
    (mean_difference(&settled, &exact) * 4.0 / 3.0, worst_difference(&settled, &exact).0)
}

pub fn the_city_settles_close_to_the_exact_picture(choice: RendererChoice) {
    let mut desk = City::SMALL.on(choice);
    for zoom in [0.007, 0.02, 0.06, 0.125, 0.2] {
        desk.look_at(Point::ZERO, zoom);
        let (mean, _) = errors(&mut desk);
        assert!(mean < 1.5 && desk.renderer.cached_bytes() > 0, "at {zoom}: {mean}");
    }
}

#[test]
fn large_placements_rare_ones_and_props_being_edited_are_exact() {
    let mut large = City::SMALL.on(RendererChoice::VelloCpu);
    large.look_at(Point::ZERO, 1.1);
    let rare = City { props: 30, uses: 2, shapes: 20 }.on(RendererChoice::VelloCpu);
    let mut edited = Desk::with_prop(&City { shapes: 200, ..City::SMALL }.prop(0));
    edited.look_at(Point::ZERO, 0.3);
    for mut desk in [large, rare, edited] {
        // Each layer of paint may round another way in eight bits, and dozens overlap.
        let (mean, worst) = errors(&mut desk);
        assert!(mean < 0.3 && worst <= 6, "{mean}, {worst}");
        assert_eq!(desk.renderer.cached_bytes(), 0);
    }
}

#[test]
fn a_prop_that_is_no_longer_placed_often_is_exact_again() {
    let mut desk = City { props: 1, uses: 6, shapes: 20 }.on(RendererChoice::VelloCpu);
    assert!(errors(&mut desk).1 > 4);
    desk.press(backlot::internals::ui::Shortcut::plain('s'));
    let first = crate::desk::positions(desk.stage())[4];
    desk.click_on(first);
    desk.press(Key::Delete);
    assert_eq!(desk.stage().objects.len(), 5);
    assert!(errors(&mut desk).1 <= 4);
}

#[test]
fn a_full_cache_draws_the_same_picture() {
    let city = City { props: 48, uses: 6, shapes: 12 };
    let mut desk = city.on(RendererChoice::VelloCpu);
    desk.resize(1920, 1080, 1.0);
    let first = desk.picture();
    let mut held = vec![desk.renderer.cached_bytes()];
    for (x, zoom) in [(0.0, 0.17), (-1000.0, 0.24), (1000.0, 0.2), (0.0, 0.09), (0.0, 0.125)] {
        desk.look_at((x, 0.0), zoom);
        desk.rest();
        held.push(desk.renderer.cached_bytes());
    }
    assert!(!held.is_sorted() && held.iter().all(|bytes| *bytes <= 32 << 20), "{held:?}");
    assert_eq!(worst_difference(&first, &desk.picture()).0, 0);
}

pub fn a_zoom_sends_bytes_for_each_placement(choice: RendererChoice) {
    let sent = [10, 60].map(|shapes| {
        let mut desk = City { props: 1, uses: 240, shapes }.on(choice);
        let middle = desk.camera().viewport().center();
        desk.send(Input::PointerMoved(middle));
        let mut notch = |way: f64| {
            desk.wait(std::time::Duration::from_secs(1));
            desk.send(Input::Wheel(Vec2::new(0.0, way)));
            desk.draw().gpu.bytes_sent
        };
        [1.0, -1.0, 1.0].map(&mut notch)[2]
    });
    assert!(sent[0] > 0 && sent[1] < sent[0] + 240 * 48, "{sent:?}");
}
