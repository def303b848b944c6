//! The turned box, the pivot, typed transforms, repeating them, and outlines that scale.

use backlot::internals::editor::gizmo::turn_about;
use backlot::internals::path::Subpath;
use backlot::internals::prop::Part;
use kurbo::Affine;

use super::*;

fn plank() -> Shape {
    block(-100.0, -20.0, 100.0, 20.0)
}

fn turned(mut shape: Shape, degrees: f64) -> Shape {
    shape.transform(turn_about(Point::ZERO, degrees));
    shape
}

/// A point of the plank after it was turned.
fn at(degrees: f64, x: f64, y: f64) -> Point {
    turn_about(Point::ZERO, degrees) * Point::new(x, y)
}

fn selected(shapes: impl IntoIterator<Item = Shape>) -> Desk {
    let mut desk = desk_of(shapes);
    desk.press(Shortcut::ctrl('a'));
    desk
}

impl Desk {
    fn reads<const N: usize>(&mut self, fields: [&str; N]) -> [f64; N] {
        fields
            .map(|field| self.get(Role::SpinButton, field).node.numeric_value().unwrap())
            .map(|value| (value * 1e6).round() / 1e6)
    }

    fn types(&mut self, field: &str, value: f64) {
        self.fill(Role::SpinButton, field, &value.to_string());
    }

    fn open_more(&mut self) {
        self.click(Role::DisclosureTriangle, "Skew, pivot and outlines");
    }

    #[track_caller]
    fn assert_shape(&self, index: usize, wanted: &Shape) {
        let wanted = Vec::from_iter(wanted.geometry.as_path().nodes().map(|(_, node)| node.point));
        let found = self.corners(index);
        let is_near = |(a, b): (&(f64, f64), &Point)| b.distance((*a).into()) < 1e-9;
        assert!(found.iter().zip(&wanted).all(is_near), "{found:?} is not {wanted:?}");
    }
}

#[test]
fn a_turned_plank_resizes_along_its_length_also_after_reopening() {
    let mut desk = selected([plank()]);
    desk.holding(Modifiers::SHIFT, |desk| desk.drag_on((20.0, 0.0), at(31.0, 60.0, 0.0)));
    assert_eq!(desk.reads(["Rotation", "Size W", "Size H"]), [30.0, 200.0, 40.0]);
    desk.drag_on(at(30.0, 100.0, 0.0), at(30.0, 130.0, 9.0));
    desk.assert_shape(0, &turned(block(-100.0, -20.0, 130.0, 20.0), 30.0));

    desk.assert_reopens();
    assert!(!std::fs::read_to_string(&desk.file).unwrap().contains("3.0\""));
    let file = desk.file.clone();
    desk.press(Shortcut::ctrl('w'));
    desk.open(&file);
    desk.look_at((0.0, 0.0), 2.0);
    desk.click_on(at(30.0, -60.0, 5.0));
    assert_eq!(desk.reads(["Rotation", "Size W", "Size H"]), [30.0, 230.0, 40.0]);
    desk.drag_on(at(30.0, -100.0, -20.0), at(30.0, -50.0, -60.0));
    desk.assert_shape(0, &turned(block(-50.0, -60.0, 130.0, 20.0), 30.0));
}

#[test]
fn the_angle_is_found_in_shapes_that_show_one_and_in_no_others() {
    let of =
        |subpath| Shape { geometry: Geometry::Path(Path { subpaths: vec![subpath] }), ..plank() };
    let ellipse = of(Subpath::ellipse(Rect::new(-90.0, -40.0, 90.0, 40.0)));
    let splinter = polygon(&[(-100.0, -5.0), (100.0, -5.0), (60.0, 2.0), (0.0, 5.0), (-70.0, 3.0)]);
    let line = of(Path::through([Point::ZERO, Point::new(80.0, 0.0)], false).subpaths.remove(0));
    for (shapes, angle) in [
        (vec![turned(plank(), 120.0)], 120.0),
        (vec![turned(plank(), 0.01)], 0.01),
        (vec![turned(ellipse, -25.0)], -25.0),
        (vec![turned(line, 70.0)], 70.0),
        (vec![turned(splinter, 40.0)], 40.0),
        (vec![turned(plank(), 20.0), turned(block(0.0, 30.0, 9.0, 90.0), 20.0)], 20.0),
        (vec![polygon(&[(0.0, -90.0), (30.0, 0.0), (-30.0, 0.0)])], 0.0),
        (vec![polygon(&[(0.0, -30.0), (80.0, 0.0), (0.0, 30.0), (-80.0, 0.0)])], 0.0),
        (vec![disc(-80.0, -80.0, 9.0), disc(80.0, 80.0, 9.0)], 0.0),
    ] {
        assert_eq!(selected(shapes).reads(["Rotation"]), [angle]);
    }
}

#[test]
fn a_shape_that_shows_no_angle_keeps_the_one_it_was_given_through_moves_and_undo() {
    let pentagon =
        polygon(&[(0.0, -50.0), (48.0, -15.0), (29.0, 40.0), (-30.0, 41.0), (-47.0, -16.0)]);
    let mut desk = selected([pentagon]);
    desk.types("Rotation", 25.0);
    desk.types("Rotation", 100.0);
    desk.escape();
    desk.drag_on((0.0, 0.0), (60.0, 30.0));
    desk.press(Key::Up);
    assert_eq!(desk.reads(["Rotation", "Size W", "Size H"]), [100.0, 95.0, 91.0]);
    for _ in 0..3 {
        desk.undo_step();
    }
    assert_eq!(desk.reads(["Rotation"]), [25.0]);
    desk.press(Shortcut::shift('h'));
    assert_eq!(desk.reads(["Rotation"]), [-25.0]);
}

#[test]
fn position_size_angle_and_skew_are_typed_and_quarter_turns_are_exact() {
    let mut desk = selected([plank()]);
    desk.types("Rotation", 90.0);
    desk.types("Size W", 100.0);
    desk.types("Position X", 0.5);
    assert_eq!(desk.corners(0), [(40.5, -100.0), (40.5, 0.0), (0.5, 0.0), (0.5, -100.0)]);

    let mut desk = selected([turned(plank(), 30.0)]);
    desk.open_more();
    desk.types("Skew", 45.0);
    let skewed = polygon(&[(-80.0, -20.0), (120.0, -20.0), (80.0, 20.0), (-120.0, 20.0)]);
    desk.assert_shape(0, &turned(skewed.clone(), 30.0));
    assert_eq!(desk.reads(["Skew", "Rotation", "Size W"]), [45.0, 30.0, 240.0]);
    desk.types("Size H", 0.0);
    assert!(desk.text().contains("A side must be longer than 0"));
    assert_eq!(desk.pane().steps().0, ["Set Skew"]);

    let mut desk = selected([turned(skewed, 30.0)]);
    desk.open_more();
    desk.types("Skew", 0.0);
    desk.assert_shape(0, &turned(plank(), 30.0));
}

#[test]
fn scrubbing_the_angle_shows_it_as_it_goes_and_is_one_step() {
    let mut desk = selected([plank()]);
    let field = desk.hover(Role::SpinButton, "Rotation");
    desk.begin_drag(field, field + (40.0, 0.0));
    let [angle] = desk.reads(["Rotation"]);
    desk.send(Input::Released(Button::Left));
    assert!(angle > 20.0 && desk.pane().steps().0 == ["Set Rotation"], "{angle}");
    desk.assert_shape(0, &turned(plank(), angle));
}

#[test]
fn the_pivot_snaps_and_turning_and_scaling_go_about_it() {
    let mut desk = selected([plank()]);
    desk.key('.');
    desk.click_on((-98.5, 1.5));
    assert!(desk.pane().steps().0.is_empty());
    desk.holding(Modifiers::ALT, |desk| desk.drag_on((0.0, 20.0), (13.0, 30.0)));
    assert_eq!(desk.extent(0), Rect::new(-100.0, -30.0, 100.0, 30.0));
    desk.holding(Modifiers::SHIFT, |desk| desk.drag_on((-80.0, 0.0), (-99.0, 50.0)));
    assert_eq!(desk.extent(0), Rect::new(-130.0, 0.0, -70.0, 200.0));

    let pivot = desk.screen((-96.0, 0.0));
    desk.begin_drag(pivot, pivot + (60.0, 60.0));
    desk.escape();
    desk.send(Input::Released(Button::Left));
    desk.drag_on((-96.0, 0.0), (-67.0, 1.0));
    desk.press(Key::Right);
    desk.open_more();
    assert_eq!(desk.reads(["Pivot X", "Pivot Y"]), [-69.0, 0.0]);
    desk.types("Pivot Y", 50.0);
    desk.menu(&["Object", "Transform", "Mirror Y"]);
    assert_eq!(desk.extent(0), Rect::new(-129.0, -100.0, -69.0, 100.0));
    desk.click(Role::Button, "Reset Pivot");
    assert_eq!(desk.reads(["Pivot X", "Pivot Y"]), [-99.0, 0.0]);

    desk.key('.');
    desk.click_on((-69.0, 100.0));
    desk.drag_on((-69.0, 100.0), (-40.0, 120.0));
    // A corner with the pivot on it still resizes.
    assert_near(desk.extent(0), Rect::new(-129.0, -100.0, -40.0, 120.0));
}

#[test]
fn a_part_turns_about_its_own_pivot_which_is_saved() {
    let mut prop = Prop::default();
    prop.info.parts.push(Part { name: "Arm".into(), ..Part::new("arm".into(), None) });
    prop.shapes.push(Shape { part: Some("arm".into()), ..plank() });
    let mut desk = Desk::with_prop(&prop);
    desk.look_at((0.0, 0.0), 2.0);
    desk.click_on((50.0, 5.0));
    desk.key('.');
    desk.click_on((99.0, 19.0));
    desk.types("Rotation", 180.0);
    assert_eq!(desk.prop().info.parts[0].pivot, Some(Point::new(100.0, 20.0)));
    assert_eq!(desk.extent(0), Rect::new(100.0, 20.0, 300.0, 60.0));
    assert_eq!(desk.pane().steps().0, ["Move Pivot", "Set Rotation"]);
    desk.assert_reopens();
}

#[test]
fn duplicating_and_transforming_again_make_a_ring_and_a_row() {
    let petal = block(60.0, -10.0, 100.0, 10.0);
    let mut desk = selected([petal.clone()]);
    desk.key('.');
    desk.click_on((1.0, 1.0));
    desk.press(Shortcut::ctrl('d'));
    desk.types("Rotation", 72.0);
    for index in 2..5 {
        desk.press(Shortcut::ctrl('d'));
        desk.press(Shortcut::ctrl('t'));
        desk.assert_shape(index, &turned(petal.clone(), 72.0 * index as f64));
    }

    let mut desk = desk_of([petal]);
    desk.drag_on((70.0, 3.0), (70.0, 43.0));
    let from = desk.screen((70.0, 43.0));
    desk.begin_drag(from, from + (-90.0, 0.0));
    desk.escape();
    desk.send(Input::Released(Button::Left));
    desk.press(Shortcut::ctrl('d'));
    desk.press(Shortcut::ctrl('t'));
    assert_eq!(
        desk.extent(1),
        Rect::new(60.0, 70.0, 100.0, 90.0),
        "a cancelled drag does not count"
    );
    assert_eq!(desk.pane().steps().0, ["Move", "Duplicate", "Transform Again"]);
}

#[test]
fn a_stretch_is_repeated_along_the_axes_of_another_shape() {
    let mut other = turned(plank(), 30.0);
    other.transform(Affine::translate((0.0, 120.0)));
    let mut desk = desk_of([plank(), other]);
    desk.click_on((50.0, 5.0));
    desk.drag_on((100.0, 0.0), (50.0, 0.0));
    desk.click_on((0.0, 120.0));
    desk.press(Shortcut::ctrl('t'));
    let mut wanted = turned(block(-100.0, -20.0, 50.0, 20.0), 30.0);
    wanted.transform(Affine::translate((0.0, 120.0)));
    desk.assert_shape(1, &wanted);
}

#[test]
fn outlines_scale_only_when_asked_and_never_by_turning() {
    let mut shape = block(0.0, 0.0, 40.0, 40.0);
    (shape.style.pen.width, shape.style.pen.dashes) = (3.0, vec![4.0, 2.0]);
    let mut desk = selected([shape]);
    let pen =
        |desk: &Desk| (desk.shapes()[0].style.pen.width, desk.shapes()[0].style.pen.dashes.clone());
    desk.drag_on((40.0, 40.0), (80.0, 80.0));
    assert_eq!(pen(&desk), (3.0, vec![4.0, 2.0]));
    desk.open_more();
    desk.click(Role::Switch, "Scale outlines");
    desk.drag_on((80.0, 80.0), (160.0, 160.0));
    desk.types("Rotation", 17.0);
    assert_eq!(pen(&desk), (6.0, vec![8.0, 4.0]));
}

#[test]
fn a_turned_side_follows_the_pointer_at_a_zoom_of_a_million() {
    let mut desk = selected([turned(plank(), 30.0)]);
    desk.look_at(at(30.0, 100.0, 0.0), 1e6);
    desk.send(Input::KeyDown { key: Key::Char('q'), text: None, repeat: false });
    desk.drag_on(at(30.0, 100.0, 0.0), at(30.0, 100.0001, 0.00003));
    desk.assert_shape(0, &turned(block(-100.0, -20.0, 100.0001, 20.0), 30.0));
}
