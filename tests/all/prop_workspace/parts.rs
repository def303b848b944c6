//! Parts on the canvas and in the inspector.

use backlot::internals::app::Event;
use backlot::internals::paint::{Color, Style};
use backlot::internals::prop::{Anchor, Collider, Hitbox, Part, save_prop};

use super::*;

pub(super) fn painted(name: &str, color: u32, shape: Shape) -> Shape {
    let style = Style::flat(Color::rgb(color), Color::TRANSPARENT, 0.0);
    Shape { name: name.to_owned(), style, ..shape }
}

/// Back to front: Body; Arm with Sleeve, and Hand with Palm and Thumb; Hat.
pub(super) fn figure() -> Prop {
    let within = |part: &str, shape| Shape { part: Some(part.into()), ..shape };
    let shapes = [
        painted("Body", 0x808080, block(-120.0, -60.0, -20.0, 60.0)),
        within("arm", painted("Sleeve", 0xFF0000, block(-40.0, -20.0, 60.0, 20.0))),
        within("hand", painted("Palm", 0xFF0000, block(40.0, -20.0, 100.0, 20.0))),
        within("hand", painted("Thumb", 0x0000FF, block(70.0, -40.0, 90.0, -20.0))),
        painted("Hat", 0x00FF00, block(-120.0, -100.0, -20.0, -10.0)),
    ];
    let mut prop = Prop { shapes: shapes.into_iter().collect(), ..Prop::default() };
    prop.info.name = "Figure".into();
    for (id, name, parent, x) in
        [("arm", "Arm", None, -30.0), ("hand", "Hand", Some("arm".into()), 50.0)]
    {
        let pivot = Some(Point::new(x, 0.0));
        prop.info.parts.push(Part { name: name.into(), pivot, ..Part::new(id.into(), parent) });
    }
    let (part, position) = (Some("hand".into()), Point::new(95.0, 0.0));
    prop.info.anchors.push(Anchor { name: "grip".into(), position, part, ..Anchor::default() });
    let collider = Collider::Circle(kurbo::Circle::new((70.0, 0.0), 20.0));
    prop.info.colliders.push(Hitbox { collider, part: Some("hand".into()) });
    prop
}

pub(super) fn open(prop: &Prop) -> Desk {
    let mut desk = Desk::with_prop(prop);
    desk.look_at((0.0, 0.0), 2.0);
    desk
}

impl Desk {
    /// Each shape back to front, after the names of the parts around it.
    pub(super) fn outline(&self) -> Vec<String> {
        let path = |shape: Shape| {
            let around = self.prop().info.parts.lineage(shape.part.as_ref());
            around.fold(shape.name, |path, part| format!("{}/{path}", part.name))
        };
        self.shapes().into_iter().map(path).collect()
    }

    pub(super) fn selected_rows(&mut self) -> Vec<String> {
        let rows = self.all(Role::TreeItem).into_iter().filter(|row| row.is_on());
        rows.map(|row| row.name().to_owned()).collect()
    }

    pub(super) fn click_times(&mut self, point: impl Into<Point>, clicks: usize) {
        self.wait(Duration::from_secs(1));
        let at = self.screen(point);
        for _ in 0..clicks {
            self.click_at(at, Button::Left);
        }
    }

    pub(super) fn color_on(&mut self, point: impl Into<Point>) -> [u8; 4] {
        let at = self.screen(point);
        self.picture().pixel(at.x as u32, at.y as u32)
    }

    /// The pivots, then the anchors, then the first points of the collision shapes.
    fn attached(&self) -> Vec<(f64, f64)> {
        let info = &self.prop().info;
        let points = (info.parts.iter().filter_map(|part| part.pivot))
            .chain(info.anchors.iter().map(|anchor| anchor.position))
            .chain(info.colliders.iter().map(|hitbox| hitbox.points()[0]));
        points.map(Into::into).collect()
    }

    fn reopened_json(&mut self) -> serde_json::Value {
        self.assert_reopens();
        serde_json::from_slice(&std::fs::read(&self.file).unwrap()).unwrap()
    }
}

#[test]
fn a_group_stays_in_the_old_version_until_it_is_named() {
    let mut ids = Vec::new();
    for _ in 0..2 {
        let mut desk = desk_of([block(0.0, 0.0, 40.0, 40.0), block(60.0, 0.0, 100.0, 40.0)]);
        desk.press(Shortcut::ctrl('a'));
        desk.press(Shortcut::ctrl('g'));
        let file = desk.reopened_json();
        assert_eq!(
            (&file["version"], &file["shapes"][1]["in_groups"]),
            (&"1.1".into(), &[0].into())
        );

        let mut desk = open(&load_prop(&desk.file).unwrap().value);
        desk.click_times((20.0, 20.0), 1);
        desk.fill(Role::TextInput, "Part name", "Eyes");
        let file = desk.reopened_json();
        assert_eq!((&file["version"], &file["parts"][0]["name"]), (&"3.0".into(), &"Eyes".into()));
        assert_eq!(file["shapes"][1]["part"], file["parts"][0]["id"]);
        assert_eq!(file["shapes"][1].get("in_groups"), None);
        ids.push(file["parts"][0]["id"].clone());
        desk.undo_step();
        assert_eq!(desk.reopened_json()["version"], "1.1");
    }
    assert_ne!(ids[0], ids[1]);
}

#[test]
fn a_double_click_goes_one_part_deeper_and_escape_comes_back() {
    let mut desk = open(&figure());
    desk.click_times((80.0, 10.0), 1);
    assert_eq!(desk.selected_rows(), ["Arm"]);
    desk.click_times((80.0, 10.0), 2);
    assert_eq!(desk.selected_rows(), ["Hand"]);
    desk.click_times((10.0, 10.0), 1);
    assert_eq!(desk.selected_rows(), ["Sleeve"]);
    desk.click_times((80.0, 10.0), 2);
    assert_eq!(desk.selected_rows(), ["Palm"]);
    desk.escape();
    assert_eq!(desk.selected_rows(), ["Hand", "Thumb", "Palm"]);
    desk.click_times((-80.0, 40.0), 1);
    desk.click_times((80.0, 10.0), 1);
    assert_eq!(desk.selected_rows()[0], "Arm");
}

#[test]
fn pivots_anchors_colliders_and_hidden_shapes_go_with_their_part() {
    let mut prop = figure();
    let (thumb, _) = prop.shapes.iter().nth(3).unwrap();
    prop.shapes.get_mut(thumb).unwrap().hidden = true;
    prop.info.editor.snap = false;
    let mut desk = open(&prop);
    desk.drag_on((10.0, 10.0), (20.0, 90.0));
    assert_eq!(desk.attached(), [(-20.0, 80.0), (60.0, 80.0), (105.0, 80.0), (80.0, 80.0)]);
    assert_eq!(desk.extent(3).origin(), Point::new(80.0, 40.0));
    desk.undo_step();
    desk.menu(&["Object", "Transform", "Mirror X"]);
    // The arm is mirrored about its own pivot.
    assert_eq!(desk.attached(), [(-30.0, 0.0), (-110.0, 0.0), (-155.0, 0.0), (-130.0, 0.0)]);
    desk.undo_step();
    desk.holding(Modifiers::SHIFT, |desk| desk.click_times((-80.0, 40.0), 1));
    desk.menu(&["Object", "Align", "Align Top"]);
    assert_eq!(desk.attached(), [(-30.0, -40.0), (50.0, -40.0), (95.0, -40.0), (70.0, -40.0)]);
    desk.undo_step();

    desk.click_times((10.0, 10.0), 2);
    desk.press(Key::Down);
    assert_eq!((desk.extent(1).y0, desk.attached()[0]), (-19.0, (-30.0, 0.0)), "one shape of it");
}

#[test]
fn a_pivot_is_typed_and_is_a_target_to_snap_to() {
    let mut prop = figure();
    prop.info.parts.get_mut("arm").unwrap().pivot = None;
    let mut desk = open(&prop);
    desk.click_times((10.0, 10.0), 1);
    desk.fill(Role::SpinButton, "Pivot Y", "91.25");
    assert_eq!(desk.prop().info.parts[0].pivot, Some(Point::new(30.0, 91.25)));
    desk.assert_reopens();
    desk.key('l');
    desk.drag_on((-100.0, 120.0), (31.0, 90.0));
    assert_eq!(desk.corners(5)[1], (30.0, 91.25));
}

#[test]
fn a_part_fades_as_a_whole() {
    let mut desk = open(&figure());
    desk.click_times((10.0, 10.0), 1);
    desk.fill(Role::SpinButton, "Part opacity", "50");
    desk.escape();
    let [single, overlap] = [(25.0, 11.0), (55.0, 11.0)].map(|at| desk.color_on(at));
    assert!(single == overlap && (120..160).contains(&single[0]), "{single:?} {overlap:?}");
    desk.assert_reopens();
    desk.undo_step();
    assert_eq!(desk.color_on((55.0, 11.0)), [255, 0, 0, 255]);
}

#[test]
fn copies_are_whole_parts_of_their_own_and_deleting_takes_all_of_a_part() {
    let mut desk = open(&figure());
    desk.click_times((80.0, 10.0), 2);
    desk.press(Shortcut::ctrl('d'));
    let hand = ["Arm/Hand/Palm", "Arm/Hand/Thumb"];
    assert_eq!(desk.outline(), [&["Body", "Arm/Sleeve"], &hand[..], &hand, &["Hat"]].concat());
    let info = &desk.prop().info;
    assert_eq!(
        (&*info.anchors[1].name, info.anchors[1].part.as_ref()),
        ("grip_2", Some(&info.parts[2].id))
    );
    assert_eq!(info.colliders[1].part.as_ref(), Some(&info.parts[2].id));
    desk.assert_reopens();
    desk.press(Key::Delete);
    assert_eq!(desk.prop(), &figure());

    desk.click_times((10.0, 10.0), 1);
    desk.press(Shortcut::ctrl('x'));
    assert_eq!((desk.outline(), desk.attached()), (vec!["Body".into(), "Hat".into()], vec![]));
    desk.press(Shortcut::ctrl('v'));
    assert_eq!(desk.outline(), ["Body", "Hat", "Arm/Sleeve", hand[0], hand[1]]);
    assert_eq!(desk.attached(), [(-14.0, 16.0), (66.0, 16.0), (111.0, 16.0), (86.0, 16.0)]);
    desk.assert_reopens();
}

#[test]
fn reordering_and_grouping_never_split_a_part() {
    let mut desk = open(&figure());
    let arm = ["Arm/Sleeve", "Arm/Hand/Palm", "Arm/Hand/Thumb"];
    desk.click_times((-80.0, 40.0), 1);
    desk.press(Shortcut::ctrl(']'));
    assert_eq!(desk.outline(), [&arm[..], &["Body", "Hat"]].concat());
    desk.click_times((10.0, 10.0), 2);
    desk.press(Key::Home);
    assert_eq!(desk.outline(), [arm[1], arm[2], arm[0], "Body", "Hat"]);
    desk.undo_step();
    desk.undo_step();

    desk.click_times((-80.0, 40.0), 1);
    desk.holding(Modifiers::SHIFT, |desk| desk.click_times((-80.0, -80.0), 1));
    desk.press(Shortcut::ctrl('g'));
    assert_eq!(desk.outline(), [&arm[..], &["/Body", "/Hat"]].concat());
    desk.click_times((10.0, 10.0), 1);
    desk.press(Shortcut::ctrl_shift('g'));
    assert_eq!(desk.outline()[..3], ["Sleeve", "Hand/Palm", "Hand/Thumb"]);
    desk.assert_reopens();
}

#[test]
fn what_is_drawn_in_an_entered_part_joins_it() {
    let mut desk = open(&figure());
    desk.click_times((10.0, 10.0), 2);
    desk.key('e');
    desk.drag_on((0.0, 60.0), (40.0, 90.0));
    assert_eq!(desk.outline()[4..], ["Arm/", "Hat"]);
    desk.key('v');
    desk.click_times((120.0, 120.0), 1);
    desk.key('r');
    desk.drag_on((60.0, 60.0), (100.0, 90.0));
    assert_eq!(desk.outline()[4..], ["Arm/", "Hat", ""]);
}

#[test]
fn an_anchor_goes_with_the_selected_part_or_the_chosen_one() {
    let mut desk = open(&figure());
    desk.click_times((10.0, 10.0), 1);
    desk.menu(&["Object", "Anchors and Collision", "Add Anchor"]);
    assert_eq!(desk.prop().info.anchors[1].part.as_deref(), Some("arm"));
    desk.choose("Goes with", "Hand");
    assert_eq!(desk.prop().info.anchors[1].part.as_deref(), Some("hand"));
    desk.assert_reopens();
}

#[test]
fn a_file_that_splits_a_part_is_reloaded_in_its_own_order() {
    let mut prop = figure();
    let mut desk = open(&prop);
    let cuff = painted("Cuff", 0xFFFFFF, block(-60.0, -30.0, -30.0, 0.0));
    prop.shapes.push(Shape { part: Some("arm".into()), ..cuff });
    save_prop(&prop, &desk.file).unwrap();
    let file = desk.file.clone();
    desk.event(Event::FileChanged(file));
    desk.wait(Duration::from_secs(1));
    assert_eq!(desk.outline()[4..], ["Hat", "Arm/Cuff"]);
    assert_eq!(desk.names(Role::TreeItem), ["main", "Arm", "Hat", "Arm", "Body"]);
    desk.click(Role::TreeItem, "Arm");
    desk.press(Key::Delete);
    assert_eq!(desk.outline(), ["Body", "Hat"]);
}
