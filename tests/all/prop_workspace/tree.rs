//! The tree of layers, parts and shapes.

use accesskit::Action;

use super::parts::{figure, open};
use super::*;

impl Desk {
    fn rows(&mut self) -> Vec<String> {
        self.names(Role::TreeItem)
    }

    /// To `share` of the way down the row called `onto`.
    fn drop_row(&mut self, row: &str, onto: &str, share: f64) {
        self.wait(Duration::from_secs(1));
        let [from, to] = [row, onto].map(|name| self.get(Role::TreeItem, name).rect());
        self.drag(from.center(), (to.center().x, to.y0 + to.height() * share).into());
    }
}

#[test]
fn selection_follows_between_the_tree_and_the_canvas() {
    let mut desk = open(&figure());
    assert_eq!(desk.rows(), ["main", "Hat", "Arm", "Body"]);
    desk.click(Role::Button, "Expand Arm");
    desk.click(Role::TreeItem, "Hand");
    desk.press(Key::Right);
    assert_eq!([1, 2, 3].map(|shape| desk.extent(shape).x0), [-40.0, 41.0, 71.0]);
    assert_eq!(desk.prop().info.anchors[0].position.x, 96.0);
    desk.holding(Modifiers::CTRL, |desk| desk.click(Role::TreeItem, "Hat"));
    assert_eq!(desk.selected_rows(), ["Hat", "Hand"]);
    desk.holding(Modifiers::SHIFT, |desk| desk.click(Role::TreeItem, "Body"));
    assert_eq!(desk.selected_rows(), ["Hat", "Arm", "Hand", "Sleeve", "Body"]);

    desk.click(Role::Button, "Collapse Arm");
    desk.click_times((120.0, 120.0), 1);
    desk.key('a');
    desk.click_times((80.0, -30.0), 1);
    assert_eq!(desk.selected_rows(), ["Thumb"]);
    let thumb = desk.get(Role::TreeItem, "Thumb").node;
    let hand = desk.get(Role::TreeItem, "Hand").node;
    assert_eq!(
        (thumb.level(), hand.is_expanded(), hand.description()),
        (Some(3), Some(true), Some("Part"))
    );
}

#[test]
fn rows_are_renamed_hidden_and_locked() {
    let mut desk = open(&figure());
    desk.double_click(Role::TreeItem, "Arm");
    desk.type_text("Wing");
    desk.press(Key::Enter);
    assert_eq!(desk.outline()[1], "Wing/Sleeve");
    desk.wait(Duration::from_secs(1));
    desk.click(Role::TreeItem, "Hat");
    desk.press(Key::Function(2));
    desk.type_text("Cap");
    desk.press(Key::Enter);
    desk.hover(Role::TreeItem, "Wing");
    desk.click(Role::Button, "Hide Wing");
    assert_ne!(desk.color_on((25.0, 11.0)), [255, 0, 0, 255]);
    desk.hover(Role::TreeItem, "Cap");
    desk.click(Role::Button, "Lock Cap");
    desk.click_times((-80.0, -30.0), 1);
    assert_eq!(desk.selected_rows(), ["Body"]);
    desk.press(Shortcut::ctrl('a'));
    assert_eq!(desk.selected_rows(), ["Body"]);
    desk.assert_reopens();
    desk.click(Role::Button, "Show Wing");
    assert_eq!(desk.color_on((25.0, 11.0)), [255, 0, 0, 255]);
}

#[test]
fn rows_are_dragged_into_order_and_into_and_out_of_parts() {
    let mut desk = open(&figure());
    let arm = ["Arm/Sleeve", "Arm/Hand/Palm", "Arm/Hand/Thumb"];
    desk.drop_row("Arm", "Hat", 0.1);
    assert_eq!(desk.outline(), [&["Body", "Hat"], &arm[..]].concat());
    desk.drop_row("Body", "Arm", 0.5);
    assert_eq!(desk.outline(), [&["Hat"], &arm[..], &["Arm/Body"]].concat());
    desk.drop_row("Hat", "Hand", 0.9);
    assert_eq!(desk.outline(), [arm[0], "Arm/Hat", arm[1], arm[2], "Arm/Body"]);
    let before = desk.prop().clone();
    desk.drop_row("Arm", "Hand", 0.5);
    assert_eq!(desk.prop(), &before, "a part cannot go into itself");
    desk.drop_row("Hand", "Arm", 0.1);
    assert_eq!(desk.outline(), [arm[0], "Arm/Hat", "Arm/Body", "Hand/Palm", "Hand/Thumb"]);
    desk.assert_reopens();
    (0..4).for_each(|_| desk.undo_step());
    assert_eq!(desk.prop(), &figure());
}

#[test]
fn the_keyboard_walks_folds_and_nests() {
    let mut desk = open(&figure());
    desk.act(Role::Tree, "Layers", Action::Focus, None);
    for key in [Key::Down, Key::Down, Key::Right, Key::Right] {
        desk.press(key);
    }
    assert_eq!(desk.selected_rows(), ["Hand"]);
    desk.press(Shortcut::new(Key::Down, Modifiers::ALT));
    assert_eq!(desk.outline()[1..4], ["Arm/Hand/Palm", "Arm/Hand/Thumb", "Arm/Sleeve"]);
    desk.press(Shortcut::new(Key::Left, Modifiers::ALT));
    assert_eq!(desk.outline()[1..4], ["Hand/Palm", "Hand/Thumb", "Arm/Sleeve"]);
    desk.press(Key::Down);
    desk.press(Shortcut::new(Key::Right, Modifiers::ALT));
    assert_eq!(desk.outline()[..3], ["Hand/Palm", "Hand/Thumb", "Hand/Body"]);
    desk.press(Key::Left);
    desk.press(Key::Left);
    assert_eq!(desk.rows(), ["main", "Hat", "Arm", "Sleeve", "Hand"]);
    desk.press(Key::ContextMenu);
    desk.click(Role::MenuItem, "Ungroup");
    assert_eq!(desk.outline()[..3], ["Palm", "Thumb", "Body"]);
}

#[test]
fn a_search_shows_matches_within_their_parts() {
    let mut desk = open(&figure());
    desk.click(Role::SearchInput, "Search parts and shapes");
    desk.type_text("thu");
    assert_eq!(desk.rows(), ["main", "Arm", "Hand", "Thumb"]);
    desk.click(Role::TreeItem, "Thumb");
    desk.press(Key::Delete);
    assert_eq!((desk.shapes().len(), desk.rows().len()), (4, 0));
}

#[test]
fn a_part_without_shapes_has_a_row_that_deletes_it() {
    let mut prop = figure();
    for id in Vec::from_iter(prop.shapes.iter().map(|(id, _)| id).skip(1).take(3)) {
        prop.shapes.replace(id, None);
    }
    let mut desk = open(&prop);
    desk.click(Role::Button, "Delete Arm");
    assert!(desk.prop().info.parts.is_empty() && desk.prop().info.anchors.is_empty());
}

#[test]
fn thumbnails_follow_edits() {
    let mut desk = open(&figure());
    let shows = |desk: &mut Desk, color| {
        desk.wait(Duration::from_secs(1));
        let row = desk.get(Role::TreeItem, "Arm").rect();
        desk.shown_in(row).contains(&color)
    };
    assert!(shows(&mut desk, [0, 0, 255, 255]) && !shows(&mut desk, [0, 255, 0, 255]));
    desk.drop_row("Hat", "Arm", 0.5);
    assert!(shows(&mut desk, [0, 255, 0, 255]));
}

#[test]
fn only_the_rows_in_view_are_described_and_a_selection_scrolls_there() {
    let named =
        |at: u32| Shape { name: format!("Dot {at}"), ..disc(f64::from(at) * 30.0, 0.0, 10.0) };
    let mut desk = desk_of((0..2000).map(named));
    assert!(desk.rows().len() < 30 && desk.has(Role::TreeItem, "Dot 1999"));
    desk.click_times((60.0, 0.0), 1);
    assert_eq!(desk.selected_rows(), ["Dot 2"]);
}
