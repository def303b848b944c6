//! The object list.

use backlot::internals::motifs::GroundFinish;

use super::*;

fn rows(desk: &mut Desk) -> Vec<String> {
    let list = desk.get(Role::ListBox, "Objects").rect();
    let mut rows = [Role::Heading, Role::ListBoxOption].map(|role| desk.all(role)).concat();
    rows.retain(|row| row.rect().x1 <= list.x1 && row.rect().y0 >= list.y0);
    rows.sort_by(|a, b| a.rect().y0.total_cmp(&b.rect().y0));
    rows.iter().map(|row| row.name().to_owned()).collect()
}

fn yard() -> Desk {
    let mut desk = open([
        art("tree", (0.0, -320.0)),
        wall(Rect::new(-512.0, -800.0, 512.0, -160.0)),
        prop("crate", (5000.0, 0.0)),
        art("wire", (-300.0, -500.0)),
        town::ground((128.0, 64.0), GroundFinish::Grass),
    ]);
    desk.click(Role::Tab, "Objects");
    desk
}

#[test]
fn it_lists_by_band_from_the_front_and_follows_edits_and_searches() {
    let mut desk = yard();
    let all = [
        "Stickmen and props",
        "Crate",
        "Ground",
        "Near artwork",
        "Wire",
        "Tree",
        "Walls",
        "Brick wall",
    ];
    assert_eq!(rows(&mut desk), all);
    desk.push_button("Unfold Ground");
    assert_eq!(rows(&mut desk)[3], "Grass ground");
    desk.pick_card("Crate");
    assert!(
        desk.picked() == ["Crate"] && desk.camera().visible().contains(Point::new(5000.0, 0.0))
    );
    desk.pick_card("Tree");
    desk.click(Role::RadioButton, "Far");
    assert_eq!(rows(&mut desk)[4..8], ["Near artwork", "Wire", "Far artwork", "Tree"]);
    desk.send(Input::Modifiers(Modifiers::SHIFT));
    desk.pick_card("Brick wall");
    desk.send(Input::Modifiers(Modifiers::NONE));
    assert_eq!(desk.picked(), ["Brick wall", "Tree"]);

    desk.click(Role::SearchInput, "Search objects");
    desk.type_text("wi");
    assert_eq!(rows(&mut desk), ["Near artwork", "Wire"]);
    desk.pick_card("Wire");
    desk.press(Shortcut::ctrl('d'));
    assert_eq!(rows(&mut desk), ["Near artwork", "Wire", "Wire"]);
}

#[test]
fn what_is_hidden_or_locked_is_out_of_reach_and_stays_so_when_reopened() {
    let mut desk = yard();
    let before = desk.stage().clone();
    desk.push_button("Hide Tree");
    desk.push_button("Lock Brick wall");
    for _ in 0..2 {
        desk.press(Shortcut::ctrl('z'));
    }
    assert_eq!(*desk.stage(), before);
    for _ in 0..2 {
        desk.press(Shortcut::ctrl('y'));
    }
    desk.save_and_reopen_stage();

    let picture = desk.picture();
    assert_ne!(desk.color_in(&picture, (30.0, -400.0)), GREEN);
    desk.key_in('s');
    desk.click_on((30.0, -400.0));
    assert!(desk.picked().is_empty());
    desk.press(Shortcut::ctrl('a'));
    assert_eq!(desk.picked(), ["Wire"]);
    desk.key_in('x');
    desk.drag_on((0.0, -700.0), (200.0, -500.0));
    assert_eq!(desk.walls().len(), 1);

    desk.menu(&["Object", "Hide and Lock", "Show All"]);
    desk.menu(&["Object", "Hide and Lock", "Unlock All"]);
    assert!(desk.stage().objects.iter().all(|(_, it)| it.extra.is_empty()));
}

#[test]
fn hidden_ground_still_takes_up_room() {
    let mut desk = yard();
    desk.push_button("Unfold Ground");
    desk.push_button("Hide Grass ground");
    desk.key_in('g');
    desk.click_on((128.0, 64.0));
    assert_eq!(desk.done_steps(), ["Hide"]);
}
