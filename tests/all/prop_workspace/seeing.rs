//! The measure tool, distances, the wireframe and the game's view.

use backlot::internals::document::Framing;
use backlot::internals::motifs::Sky;
use backlot::internals::paint::{Color, Style};
use backlot::internals::prop::save_prop;
use backlot::internals::stage::Stage;

use super::*;
use crate::editing::three_walls;

const RED: [u8; 4] = [255, 0, 0, 255];

fn red(shape: Shape) -> Shape {
    Shape { style: Style::flat(Color::rgb(0xFF0000), Color::BLACK, 0.0), ..shape }
}

impl Desk {
    fn seen_at(&mut self, point: impl Into<Point>) -> [u8; 4] {
        let at = self.screen(point);
        self.picture().pixel(at.x as u32, at.y as u32)
    }

    fn aim_at(&mut self, point: impl Into<Point>) {
        let at = self.screen(point);
        self.send(Input::PointerMoved(at));
    }

    fn has_labels(&mut self, labels: &[&str]) -> bool {
        labels.iter().all(|label| self.has(Role::Label, label))
    }
}

#[test]
fn the_tape_snaps_is_dragged_again_or_typed_and_changes_nothing() {
    let mut desk = desk_of([block(10.25, 10.0, 40.25, 50.0), block(70.25, 90.0, 100.0, 130.0)]);
    desk.key('u');
    desk.drag_on((11.0, 9.0), (41.0, 51.0));
    assert!(desk.has_labels(&["50", "30", "40", "53.13°"]), "{}", desk.text());
    desk.drag_on((40.0, 50.0), (69.0, 91.0));
    assert!(desk.has_labels(&["100", "60", "80"]));
    let end = desk.screen((70.0, 90.0));
    desk.begin_drag(end, end + (90.0, 0.0));
    desk.escape();
    desk.send(Input::Released(Button::Left));
    desk.fill(Role::SpinButton, "From Y", "90");
    assert!(desk.has_labels(&["60", "0°"]) && !desk.has(Role::Label, "100"));
    desk.click_on((-80.0, -80.0));
    assert!(!desk.has(Role::Label, "60") && desk.pane().steps().0.is_empty());

    let mut desk = desk_of([block(5.0, 5.0, 5.000123, 5.0002)]);
    desk.look_at((5.0, 5.0), 1e6);
    desk.key('u');
    desk.drag_on((5.000001, 5.000001), (5.000125, 4.999999));
    assert!(desk.has(Role::Label, "0.000123"), "{}", desk.text());
}

#[test]
fn alt_shows_the_gaps_to_the_neighbours_or_to_the_hovered_shape() {
    let mut desk = desk_of([
        block(-150.0, -100.0, 150.0, 160.0),
        block(-20.0, -20.0, 20.0, 20.0),
        block(45.5, 10.0, 60.0, 50.0),
        block(-90.0, 70.0, -50.0, 100.0),
    ]);
    desk.click_on((5.0, 5.0));
    desk.aim_at((-170.0, -120.0));
    let (neighbours, line) = ("Left 130.0, Right 25.5, Above 80.0, Below 140.0", (-120.0, 0.0));
    let before = desk.seen_at(line);
    assert!(!desk.has(Role::Label, neighbours));
    desk.holding(Modifiers::ALT, |desk| {
        assert!(desk.has(Role::Label, neighbours), "{}", desk.text());
        assert_ne!(desk.seen_at(line), before);
        desk.aim_at((-70.0, 80.0));
        assert!(desk.has(Role::Label, "Left 30.0, Below 50.0"), "{}", desk.text());
    });
    assert_eq!(desk.seen_at(line), before);
    desk.aim_at((-170.0, -120.0));
    desk.menu(&["View", "Show", "Show Distances"]);
    desk.send(Input::PointerLeft);
    desk.press(Key::Right);
    assert!(desk.text().contains("Left 131.0, Right 24.5"), "{}", desk.text());
}

#[test]
fn alt_shows_the_gaps_while_a_shape_is_moved() {
    let mut desk = desk_of([block(-20.0, -20.0, 20.0, 20.0), block(150.0, 40.0, 170.0, 120.0)]);
    let (from, to) = (desk.screen((5.0, 5.0)), desk.screen((5.0, 88.0)));
    desk.begin_drag(from, to);
    let in_gap = (33.0, desk.extent(0).center().y);
    let before = desk.seen_at(in_gap);
    desk.holding(Modifiers::ALT, |desk| assert_ne!(desk.seen_at(in_gap), before));
    assert_eq!(desk.seen_at(in_gap), before);
}

#[test]
fn alt_shows_the_gap_between_two_walls_of_a_stage() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.click_on((0.0, -400.0));
    desk.aim_at((0.0, -800.0));
    let before = desk.seen_at((-215.0, -400.0));
    desk.holding(Modifiers::ALT, |desk| assert_ne!(desk.seen_at((-215.0, -400.0)), before));
}

#[test]
fn the_wireframe_shows_and_picks_lines_alone_and_follows_edits() {
    let mut desk =
        desk_of([red(block(-43.25, -43.0, 43.0, 43.0)), red(block(-90.0, -90.0, 90.0, 90.0))]);
    let (empty, on_line) = (desk.seen_at((123.25, 23.0)), (-43.25, 23.0));
    assert_eq!(desk.seen_at(on_line), RED);
    desk.press(Shortcut::shift('w'));
    assert_eq!(desk.seen_at((23.25, 23.0)), empty);
    assert!(desk.seen_at(on_line)[..3].iter().all(|channel| *channel > 150));

    desk.click_on((23.0, 23.0));
    assert!(desk.all(Role::GraphicsObject).is_empty());
    desk.click_on(on_line);
    desk.press(Key::Delete);
    assert_eq!((desk.extent(0).x0, desk.seen_at(on_line)), (-90.0, empty));
    desk.undo_step();
    assert_ne!(desk.seen_at(on_line), empty);
    desk.press(Shortcut::shift('w'));
    assert_eq!(desk.seen_at(on_line), RED);
}

#[test]
fn the_game_view_has_the_zoom_and_the_sky_of_the_stage_and_then_goes_back() {
    let mut stage = Stage::default();
    stage.info.sky = Sky::Sunset;
    let mut desk = Desk::with_stage(&stage);
    let (center, in_sky) = (Point::new(0.0, -400.0), (-900.0, -900.0));
    desk.look_at(center, 0.25);
    let file = desk.folder.path().join("sign.prop");
    let shapes = [red(block(-99.0, -499.0, 99.0, -301.0))].into_iter().collect();
    save_prop(&Prop { shapes, ..Prop::default() }, &file).unwrap();
    let sunset = desk.seen_at(in_sky);
    desk.open(&file);
    let (before, canvas) = (desk.camera().framing(), desk.seen_at((-105.0, -405.0)));

    desk.press(Shortcut::shift('g'));
    assert_eq!(desk.camera().framing(), Framing { center, zoom: 0.25 });
    assert_eq!((desk.seen_at(in_sky), desk.seen_at(center)), (sunset, RED));
    desk.choose("Sky", "Starry Night");
    assert_ne!(desk.seen_at(in_sky), sunset);
    desk.click(Role::Button, "Done");
    assert_eq!((desk.camera().framing(), desk.seen_at((-105.0, -405.0))), (before, canvas));

    let preview = desk.get(Role::Image, "Preview").rect();
    let plain = desk.shown_in(preview);
    desk.click(Role::Button, "As on the stage");
    let staged = desk.shown_in(preview);
    let reds = staged.iter().filter(|pixel| **pixel == RED).count();
    assert!((48 * 48..=50 * 50).contains(&reds), "{reds} pixels for 198 units at 25 %");
    let corner = preview.width() as usize * 12 + 30;
    assert_ne!(staged[corner], plain[corner]);
}
