//! The Search page of the project panel.

use super::*;

fn search(desk: &mut Desk, query: &str) -> Vec<String> {
    desk.press(Shortcut::ctrl_shift('f'));
    desk.press(Shortcut::ctrl('a'));
    desk.type_text(query);
    desk.options_in("Results")
}

#[test]
fn the_project_is_searched_by_name_type_tag_and_value() {
    let mut desk = open_yard();
    assert_eq!(search(&mut desk, "old OAK"), ["Old oak"]);
    assert_eq!(search(&mut desk, "tag:climb"), ["Old oak"]);
    assert_eq!(
        search(&mut desk, "type:door"),
        ["Gate (Door)", "Way out (Door)", "Back yard (Door)"]
    );
    assert_eq!(search(&mut desk, "cost>5"), ["Way out (Door)"]);
    assert_eq!(search(&mut desk, "cost=1"), ["Gate (Door)", "Back yard (Door)"], "defaults count");
    assert_eq!(search(&mut desk, "dragon"), [""; 0]);
    assert!(desk.text().contains("Nothing fits"));
}

#[test]
fn a_result_opens_its_stage_at_the_object_and_unsaved_work_counts() {
    let cellar = YARD.replace("Way out", "Trap");
    let mut desk = open_after(|root| write(&root.join("content/stages/cellar.scene"), cellar));
    assert_eq!(search(&mut desk, "cost=7"), ["Trap (Door)", "Way out (Door)"]);
    desk.pick("Trap (Door)");
    assert_eq!(
        (&*desk.desktop.title, desk.selected_file_ids()),
        ("cellar.scene – Backlot", vec!["way"])
    );
    assert_eq!(desk.camera().framing().center.x, 9000.0);
    desk.press(Key::Delete);
    assert_eq!(desk.options_in("Results"), ["Way out (Door)"]);
}
