//! Art, handles and icons that can be told from what is around them.

use backlot::internals::paint::Color;
use backlot::internals::workspaces::thumbnails;

use super::*;

fn brightest(pixels: &[[u8; 4]]) -> u8 {
    pixels.iter().map(|pixel| pixel[1]).max().unwrap()
}

#[test]
fn the_usual_outline_shows_on_the_dark_canvas_and_keeps_its_colour() {
    let shape = block(-52.0, -52.0, 52.0, 52.0);
    let mut desk = desk_of([shape.clone()]);
    let beside = Rect::from_center_size(desk.screen((54.0, 7.0)), (8.0, 2.0));
    assert!(brightest(&desk.shown_in(beside)) > 0x70);
    assert_eq!(desk.shapes(), [shape]);
}

#[test]
fn the_thumbnail_of_dark_line_art_is_bold_on_a_light_plate() {
    let line = Geometry::Path(Path::through([(0.0, 0.0).into(), (2000.0, 0.0).into()], false));
    let desk = desk_of([Shape { geometry: line, ..disc(0.0, 0.0, 1.0) }]);
    let image = thumbnails::cached(desk.folder.path(), &desk.file).unwrap();
    let [ink, ground] = [100, 50].map(|y| Color::rgba(u32::from_be_bytes(image.pixel(100, y))));
    assert!(ground.a == 255 && ink.contrast(ground) > 7.0, "{ink} on {ground}");
}

#[test]
fn the_ring_goes_round_a_small_shape() {
    let mut desk = desk_of([block(-30.0, -20.0, 30.0, 20.0)]);
    desk.click_on((5.0, 5.0));
    desk.drag_on((20.0, 0.0), (20.0, 30.0));
    desk.undo_step();
    assert_eq!(desk.pane().steps().0, ["Move"]);
    desk.holding(Modifiers::SHIFT, |desk| desk.drag_on((43.0, 0.0), (0.0, 43.0)));
    assert_near(desk.extent(0), Rect::new(-20.0, -30.0, 20.0, 30.0));
}

#[test]
fn a_large_selection_has_one_frame() {
    let mut desk = desk_of((-10..10).map(|x| disc(f64::from(x) * 16.0, 0.0, 6.0)));
    let among = desk.camera().rect_to_screen(Rect::new(40.0, -3.0, 120.0, 3.0));
    let before = desk.shown_in(among);
    desk.press(Shortcut::ctrl('a'));
    assert!(desk.shown_in(among) == before);
}

#[test]
fn each_mirror_icon_shows_its_own_mirroring() {
    let mut desk = desk_of([block(0.0, 0.0, 60.0, 60.0)]);
    desk.press(Shortcut::ctrl('a'));
    for (name, axis_is_upright) in [("Mirror X", true), ("Mirror Y", false)] {
        desk.hover(Role::Button, name);
        let middle = desk.get(Role::Button, name).rect().center();
        // The two halves are solid lines, and so brighter than the dashed axis between them.
        let [upright, level] = [(0.0, 8.0), (8.0, 0.0)]
            .map(|end| brightest(&desk.shown_in(Rect::from_center_size(middle + end, (2.0, 2.0)))));
        assert_eq!(level > upright, axis_is_upright, "{name}");
    }
}
