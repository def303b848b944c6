//! The prop workspace's drop test.

use backlot::internals::ui::Role as Widget;

use super::*;
use crate::physics::{ball, drawn};

fn seconds_to_rest(desk: &mut Desk) -> f64 {
    let frames = (0..1000).take_while(|_| {
        desk.skip(FRAME);
        !desk.is_idle()
    });
    frames.count() as f64 * FRAME.as_secs_f64()
}

#[test]
fn the_prop_falls_and_the_editor_comes_back_as_it_was() {
    let mut desk = Desk::with_prop(&ball(Material::Wood));
    desk.press(Shortcut::ctrl('a'));
    let (prop, framing) = (desk.prop().clone(), desk.camera().framing());
    let editing = canvas_pixels(&mut desk);
    desk.press(PLAY);
    let is_filled = |desk: &mut Desk, point: (f64, f64)| {
        let [at, beside] = [point, (point.0 - 150.0, point.1)].map(|point| desk.screen(point));
        let picture = desk.picture();
        picture.pixel(at.x as u32, at.y as u32) != picture.pixel(beside.x as u32, beside.y as u32)
    };
    let [aloft, landed] = [(0.0, -250.0), (0.0, -50.0)];
    for _ in 0..2 {
        assert!(is_filled(&mut desk, aloft) && !is_filled(&mut desk, landed));
        come_to_rest(&mut desk);
        assert!(!is_filled(&mut desk, aloft) && is_filled(&mut desk, landed));
        desk.press(Key::Char(' '));
    }
    come_to_rest(&mut desk);
    let [from, to] = [landed, aloft].map(|point| desk.screen(point));
    desk.begin_drag(from, to);
    run(&mut desk, 1.0);
    assert!(is_filled(&mut desk, aloft));
    desk.send(Input::Released(ui::Button::Left));

    desk.press(Key::Delete);
    desk.click(Widget::Button, "Done");
    assert_eq!((desk.prop(), desk.camera().framing(), desk.pane().steps().1), (&prop, framing, 0));
    assert_eq!(unlike(&canvas_pixels(&mut desk), &editing), 0);
}

#[test]
fn rubber_bounces_for_longer_than_metal() {
    let [rubber, metal] = [Material::Rubber, Material::Metal].map(|material| {
        let mut desk = Desk::with_prop(&ball(material));
        desk.click(Widget::Button, "Drop test");
        seconds_to_rest(&mut desk)
    });
    assert!(metal + 1.0 < rubber && rubber < 30.0, "{rubber} and {metal}");
}

#[test]
fn a_prop_that_cannot_collide_says_why() {
    let mut desk = Desk::with_prop(&drawn("string", Material::Wood, "M0 0L300 100"));
    desk.press(PLAY);
    assert!(!desk.pane().is_playing() && desk.text().contains("takes no part"), "{}", desk.text());
}
