//! Copying, deleting and ordering.

use std::collections::HashSet;

use super::*;

#[test]
fn copies_get_ids_of_their_own_and_every_step_is_undone() {
    let mut desk = open([art("tree", (0.0, -320.0))]);
    let before = desk.stage().clone();
    desk.key_in('s');
    desk.click_on((0.0, -400.0));
    desk.press(Shortcut::ctrl('d'));
    desk.press(Shortcut::ctrl('x'));
    desk.key_in('v');
    for at in [(-400.0, -600.0), (400.0, -600.0)] {
        desk.point_to(at);
        desk.press(Shortcut::ctrl('v'));
        assert!(desk.piece_bounds().last().unwrap().center().distance(at.into()) < 12.0);
    }
    assert_eq!(
        (desk.stage_tool(), desk.done_steps()),
        (Action::EditScenery, vec!["Duplicate", "Delete", "Paste", "Paste"])
    );
    let ids: HashSet<_> = desk.stage().objects.iter().map(|(_, it)| it.file_id.clone()).collect();
    assert_eq!(ids.len(), 3);
    for _ in 0..4 {
        desk.press(Shortcut::ctrl('z'));
    }
    assert_eq!(*desk.stage(), before);
    for _ in 0..4 {
        desk.press(Shortcut::ctrl('y'));
    }
    desk.save_and_reopen_stage();
}

#[test]
fn artwork_pasted_into_another_project_still_shows() {
    let mut desk = open([art("tree", (0.0, -320.0))]);
    let other = tempfile::tempdir().unwrap();
    desk.key_in('s');
    desk.click_on((0.0, -400.0));
    desk.press(Shortcut::ctrl('c'));
    desk.file = town::write_project(other.path(), &Stage::default());
    desk.app.open(&desk.file);
    desk.press(Shortcut::ctrl('v'));
    desk.save_and_reopen_stage();
    assert!(desk.dialogs().is_empty() && desk.piece_bounds()[0].size() == TREE.size());
}

#[test]
fn order_changes_within_a_band_in_a_stage_of_any_size() {
    for bystanders in [0, 5000] {
        let far_off =
            (0..bystanders).map(|it| wall(CRATE + kurbo::Vec2::new(f64::from(it) * 200.0, 9000.0)));
        let pile = [0.0, 96.0, 192.0].map(|x| wall(Rect::new(x, -640.0, x + 400.0, -320.0)));
        let mut desk = open(pile.into_iter().chain(far_off).chain([art("crate", (300.0, -400.0))]));
        let lefts = |desk: &Desk| -> Vec<f64> {
            desk.walls().iter().filter(|it| it.position.y < 0.0).map(|it| it.bounds().x0).collect()
        };
        desk.key_in('s');
        desk.click_on((50.0, -560.0));
        desk.press(Shortcut::ctrl(']'));
        assert_eq!(lefts(&desk), [96.0, 0.0, 192.0]);
        desk.press(Key::End);
        assert_eq!(lefts(&desk), [0.0, 96.0, 192.0]);
        desk.press(Key::Home);
        desk.press(Shortcut::ctrl('d'));
        assert_eq!(lefts(&desk), [96.0, 192.0, 0.0, 32.0], "a new wall goes in front even of that");
        desk.click_on((300.0, -400.0));
        assert_eq!(desk.picked(), ["Crate"], "no wall passes artwork");
    }
}

#[test]
fn the_same_edit_of_the_same_stage_never_makes_the_same_id() {
    let mut ids = HashSet::new();
    for _ in 0..2 {
        let mut desk = open([art("crate", (0.0, -400.0))]);
        desk.key_in('s');
        for _ in 0..2 {
            desk.click_on((0.0, -400.0));
            desk.press(Shortcut::ctrl('d'));
            let (_, copy) = desk.stage().objects.in_order().nth(1).unwrap();
            assert!(ids.insert(copy.file_id.clone()), "{ids:?}");
            desk.press(Shortcut::ctrl('z'));
        }
    }
}

#[test]
fn a_stage_with_a_repeated_id_opens_with_a_warning_and_a_save_repairs_it() {
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| {
        let man = r#"{"file_id": "man", "type": "stickman", "position": {"x": 0, "y": 0}}"#;
        let text = format!(r#"{{"version": "1.5", "objects": [{man}, {man}]}}"#);
        std::fs::write(folder.join("merged.scene"), text).unwrap();
        folder.join("merged.scene")
    });
    assert!(desk.text().contains("given a new id"));
    desk.press(Key::Escape);
    desk.press(Shortcut::ctrl('s'));
    let saved = backlot::internals::stage::load_stage_strictly(&desk.file).unwrap();
    assert_eq!(saved.value.objects.len(), 2);
}
