//! Choosing a prop as a finish, and following its file.

use backlot::internals::motifs::{Finish, GroundFinish};

use super::*;
use crate::finishes::{STRIPES, striped_wall, write_stripes};

const ROOM: Rect = Rect::new(-300.0, -400.0, 300.0, -100.0);

fn open_with_stripes(pieces: impl IntoIterator<Item = Piece>) -> Desk {
    open_with(pieces, |props| drop(write_stripes(props.ancestors().nth(2).unwrap(), "#FF0000")))
}

fn color_at(desk: &mut Desk, x: f64) -> u32 {
    let picture = desk.picture();
    desk.color_in(&picture, (x, -350.0))
}

#[test]
fn a_wall_is_drawn_in_a_prop_and_follows_its_file() {
    let mut desk = open_with_stripes([]);
    desk.key_in('w');
    desk.pick_card("Stripes");
    desk.drag_on(ROOM.origin(), (ROOM.x1, ROOM.y1));
    desk.push_button("Done");
    assert_eq!(desk.walls()[0].finish, Finish::Custom(STRIPES.into()));
    assert_eq!([25.0, 75.0].map(|x| color_at(&mut desk, x)), [0xFF0000, 0x0000FF]);

    let file = write_stripes(desk.folder.path(), "#FFFF00");
    desk.file_changes(&file);
    assert_eq!(color_at(&mut desk, 25.0), 0xFFFF00);

    desk.key_in('x');
    desk.drag_on((-130.0, -420.0), (-20.0, -200.0));
    assert_eq!((desk.walls().len(), color_at(&mut desk, 25.0)), (3, 0xFFFF00));
    desk.save_and_reopen_stage();
}

#[test]
fn any_prop_can_be_chosen_for_the_selection_and_undone() {
    let mut desk = open([wall(ROOM)]);
    desk.key_in('s');
    desk.click_on(ROOM.center());
    desk.push_button("Use another prop…");
    let file = desk.prop_file("tree");
    desk.choose_file(&file);
    assert_eq!(desk.walls()[0].finish, Finish::Custom(reference("tree").into()));
    assert_eq!(color_at(&mut desk, 25.0), GREEN);

    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.pieces(), [wall(ROOM)]);
    desk.press(Shortcut::ctrl('y'));
    desk.push_button("Edit the finish");
    assert_eq!(desk.prop().info.name, "Tree");
}

#[test]
fn a_missing_finish_is_a_placeholder_until_its_file_is_there() {
    let mut desk = open([striped_wall(ROOM)]);
    assert!(desk.text().contains(STRIPES), "{}", desk.text());
    let [light, dark] = [-60.0, 60.0].map(|x| color_at(&mut desk, x));
    assert!(light != dark && ![light, dark].contains(&0xFF0000));
    desk.save_and_reopen_stage();

    let file = write_stripes(desk.folder.path(), "#FF0000");
    desk.file_changes(&file);
    assert_eq!(color_at(&mut desk, 25.0), 0xFF0000);
}

#[test]
fn a_ramp_takes_a_finish_and_can_go_back_to_plain() {
    let mut desk = open_with_stripes([]);
    let finish = |desk: &Desk| desk.pieces()[0].settings().ground_finish.unwrap();
    desk.take_tool("Paint Ground", "Place Ramp");
    desk.pick_card("Stripes");
    desk.click_on((128.0, -192.0));
    desk.push_button("Done");
    assert_eq!(finish(&desk), Finish::Custom(STRIPES.into()));
    desk.save_and_reopen_stage();

    desk.click_on((220.0, -150.0));
    desk.pick_card("Plain");
    assert_eq!(finish(&desk), GroundFinish::Legacy.into());
}

#[test]
fn a_finish_is_drawn_with_its_neighbours_around_it() {
    let mut desk = open([]);
    desk.menu(&["File", "New Finish"]);
    desk.key_in('-');
    let beside = |desk: &mut Desk| {
        let picture = desk.picture();
        [(-61.0, 101.0), (451.0, 613.0), (451.0, 101.0)].map(|at| desk.color_in(&picture, at))
    };
    let [bare, ..] = beside(&mut desk);
    desk.key_in('r');
    desk.drag_on((400.0, 50.0), (500.0, 150.0));
    let [left, below, own] = beside(&mut desk);
    assert!(left == own && below == own && own != bare);
    desk.menu(&["View", "Show", "Show Neighbours"]);
    assert_eq!(beside(&mut desk)[0], bare);
}
