//! Each rule, broken through the editor: the edit is refused, with its reason.

use backlot::internals::editor::Editing;
use backlot::internals::ui::{Button, Input, Key, Modifiers, Role, Shortcut};
use backlot::internals::workspaces::world::center_of;
use backlot::internals::world::Side::{East, North, South, West};
use backlot::internals::world::WorldIndex;

use super::{below, ground, harbour, harbour_after, side};
use crate::driver::Driver;

#[test]
fn no_tool_or_field_makes_stages_overlap() {
    const WHY: &str = "Stages cannot overlap";
    let mut desk = harbour();
    desk.refuses(WHY, |desk| desk.drag_on(ground([0, 0]), ground([1, 0])));
    desk.refuses(WHY, |desk| desk.press(Key::Right));
    desk.refuses(WHY, |desk| desk.fill(Role::SpinButton, "Tile X", "2"));
    desk.press(Key::Escape);
    desk.click_on(ground([2, 0]));
    desk.refuses(WHY, |desk| desk.press(Shortcut::new(Key::PageDown, Modifiers::SHIFT)));
    desk.refuses(WHY, |desk| desk.choose("Layer", "Below"));
    desk.click(Role::Button, "Draw Stage");
    desk.refuses(WHY, |desk| desk.drag_on(ground([-1, -1]), ground([0, 1])));
    desk.click(Role::Button, "Paint Tiles");
    desk.refuses(WHY, |desk| desk.drag_on(ground([2, 0]), ground([0, 0])));
    desk.click(Role::Button, "Move Tiles");
    desk.refuses(WHY, |desk| desk.drag_on(ground([0, 0]), ground([2, 0])));
}

#[test]
fn a_stage_keeps_a_tile() {
    let mut desk = harbour();
    desk.world_key('x');
    desk.refuses("A stage needs at least one tile", |desk| desk.click_on(ground([2, 0])));
}

#[test]
fn endpoints_lie_on_their_stage_and_sockets_on_an_outer_side() {
    const INNER: &str = "A socket must be on an outer side";
    let mut desk = harbour();
    desk.refuses("must lie on a stage", |desk| desk.drag_on(center_of([0, 0]), center_of([0, 2])));
    desk.refuses("must lie on its stage", |desk| desk.press(Key::Up));
    desk.refuses(INNER, |desk| desk.drag_on(side([1, 0], East), side([1, 0], West)));
    desk.refuses(INNER, |desk| desk.choose("Side", "West"));
    desk.click(Role::Button, "Socket");
    desk.refuses(INNER, |desk| desk.click_on(side([0, 0], East)));
    desk.refuses("must lie on a stage", |desk| desk.click_on(side([0, 2], East)));
    desk.click_on(side([0, 0], North));
    desk.world_key('b');
    desk.click_on(ground([0, 0]));
    desk.refuses(INNER, |desk| desk.click_on(ground([0, -1])));
}

#[test]
fn an_anchor_and_a_lift_never_share_a_tile_but_a_socket_shares_with_either() {
    const WHY: &str = "An anchor and a lift cannot share a tile";
    let mut desk = harbour();
    desk.refuses(WHY, |desk| desk.drag_on(center_of([0, 0]), center_of([2, 0])));
    desk.world_key('a');
    desk.refuses(WHY, |desk| desk.click_on(ground([2, 0])));
    desk.world_key('l');
    desk.refuses(WHY, |desk| desk.click_on(ground([0, 0])));
    desk.world_key('s');
    desk.click_on(side([0, 0], South));
    desk.click_on(side([2, 0], South));
    assert_eq!(desk.world_counts(), [4, 9, 4]);
}

#[test]
fn only_two_endpoints_of_one_type_connect() {
    const WHY: &str = "Only endpoints of one type connect";
    let mut desk = harbour();
    desk.click_on(center_of([0, 0]));
    desk.refuses(WHY, |desk| desk.choose("Kind", "Socket"));
    desk.click(Role::Button, "Connect");
    desk.refuses(WHY, |desk| desk.drag_on(center_of([0, 0]), center_of([2, 0])));
    desk.refuses("must end on an endpoint", |desk| desk.drag_on(center_of([0, 0]), ground([0, 2])));
    desk.refuses("already connected", |desk| desk.drag_on(center_of([0, 0]), center_of([-5, 3])));
}

#[test]
fn a_socket_and_a_lift_take_one_connection_and_an_anchor_many() {
    let mut desk = harbour();
    desk.world_key('s');
    desk.click_on(side([-5, 3], North));
    desk.refuses("A socket takes at most one connection", |desk| {
        desk.drag_on(side([-5, 3], North), side([1, 0], East));
    });
    desk.world_key('l');
    desk.click_on(center_of([1, 0]));
    desk.refuses("A lift takes exactly one connection", |desk| {
        desk.drag_on(center_of([1, 0]), below([2, 0]));
    });
    desk.world_key('c');
    desk.in_one_step(|desk| desk.drag_on(center_of([0, 0]), below([2, 1])));
    assert_eq!(WorldIndex::new(desk.world()).attached_to(desk.record_id("pier")).len(), 2);
}

#[test]
fn an_endpoint_with_a_duplicate_id_is_not_connected_in_its_namesakes_place() {
    let mut desk = harbour_after(|world| world["endpoints"][4]["id"] = "hatch".into());
    desk.world_key('a');
    desk.refuses("has a duplicate id", |desk| desk.drag_on(center_of([0, 0]), center_of([1, 0])));
}

#[test]
fn valid_targets_are_lit_and_a_refusal_shows_before_the_release() {
    let mut desk = harbour();

    desk.world_key('c');
    let [from, cove, lift] =
        [center_of([0, 0]), below([2, 1]), center_of([2, 0])].map(|it| desk.screen(it));
    let count =
        |desk: &mut crate::desk::Desk, around: kurbo::Point, wanted: fn([u8; 4]) -> bool| {
            let picture = desk.picture();
            let near = (0..40 * 40)
                .map(|at| (around.x as u32 + at % 40 - 20, around.y as u32 + at / 40 - 20));
            near.filter(|&(x, y)| wanted(picture.pixel(x, y))).count()
        };
    let is_lit = |pixel| pixel == [0x7D, 0xF2, 0x9A, 255];
    let is_refused = |[red, green, ..]: [u8; 4]| red > 200 && green < 125;
    assert_eq!(count(&mut desk, cove, is_lit), 0);
    desk.begin_drag(from, lift);
    assert!(count(&mut desk, cove, is_lit) > 20);
    let picture = desk.picture();
    let pixels = (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y)));
    let all_lit = pixels.filter(|&(x, y)| is_lit(picture.pixel(x, y))).count();
    assert_eq!(all_lit, count(&mut desk, cove, is_lit), "only the cove is lit");
    assert!(count(&mut desk, lift, is_refused) > 5);
    desk.press(Key::Escape);
    desk.send(Input::Released(Button::Left));
    assert!(!desk.worlds().editor().can_undo());
}

#[test]
fn deleting_takes_what_depends_on_it_in_one_step() {
    let mut desk = harbour();
    desk.click_on(ground([2, 0]));
    desk.in_one_step(|desk| desk.press(Key::Delete));
    assert_eq!(desk.world_counts(), [3, 5, 2]);
    desk.world_key('x');
    desk.in_one_step(|desk| desk.click_on(ground([0, 0])));
    assert_eq!(desk.world_counts(), [3, 4, 1]);
    desk.in_one_step(|desk| desk.click(Role::Button, "Delete Below"));
    assert_eq!(desk.world_counts(), [2, 2, 0]);
    assert!(desk.text().contains("Deleted Below and its 1 stage"));
    assert!(!desk.has(Role::Button, "Delete Ground"));
}
