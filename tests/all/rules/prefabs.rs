//! Rules inside prefabs, placed or spawned.

use backlot::internals::render::RendererChoice;
use backlot::internals::ui::Key;
use backlot::internals::workspaces::playing::Plays;
use backlot::internals::workspaces::stage::StageWorkspace;

use super::*;
use crate::desk::Desk;
use crate::driver::Driver;

const GATE: &str = "res://content/stages/gate.scene";

/// A pad that removes the door beside it, and hides the stage's fog.
fn write_with_gate(level: &Level, folder: &Path) -> PathBuf {
    let actions =
        json!([{"remove": {"object": "door"}}, {"add": "opened"}, {"hide": {"tag": "fog"}}]);
    let pad = ruled(area("pad", 0.0), json!([{"when": "player_enters", "do": actions}]));
    let gate =
        json!({"version": "2.0", "objects": [pad, prop("door", "door", "block", (600.0, 0.0))]});
    let file = level.write(folder);
    fs::write(file.with_file_name("gate.scene"), gate.to_string()).unwrap();
    file
}

fn play(level: &Level) -> Played {
    let folder = tempfile::tempdir().unwrap();
    write_with_gate(level, folder.path());
    Played::of(folder)
}

fn copy(id: &str, x: f64) -> Value {
    json!({"file_id": id, "type": "prefab", "asset_id": GATE, "position": {"x": x, "y": 0}})
}

#[test]
fn each_copy_has_its_own_targets() {
    let mut game = play(&Level::of([copy("east", 1000.0), copy("west", -2000.0)]));
    assert!(game.walk(1.0, 2.0).feet().x > 2500.0);
    assert_eq!([game.seen("east/door").is_some(), game.seen("west/door").is_some()], [false, true]);
    assert_near(game.walk(-1.0, 4.0).feet(), (-1270.0, 0.0), 3.0);
}

#[test]
fn a_spawned_prefab_blocks_and_has_its_rules_which_may_name_what_was_there() {
    let spout = |id, x| json!({"file_id": id, "type": "marker", "position": {"x": x, "y": 0}, "rules": at_start(json!([{"spawn": GATE}]))});
    let fog = with(prop("fog", "cube", "still", (0.0, -3000.0)), json!({"tags": ["fog"]}));
    let mut game = play(&Level::of([spout("east", 1000), spout("west", -2000), fog]));
    assert_near(game.seen("spawned#1/door"), (1600.0, -600.0), 1.0);
    assert_near(game.walk(-1.0, 2.0).feet(), (-1270.0, 0.0), 3.0);
    assert!(game.seen("fog").is_some());
    assert!(game.walk(1.0, 3.0).feet().x > 2500.0);
    assert_eq!(
        (game.get("opened"), game.seen("fog"), game.seen("spawned#1/door")),
        (1.0, None, None)
    );
}

#[test]
fn they_run_in_the_editors_play() {
    let level = Level::of([copy("here", 0.0)]);
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| write_with_gate(&level, folder));
    desk.press(Key::Function(5));
    desk.skip(std::time::Duration::from_millis(50));
    let simulation = desk.workspace::<StageWorkspace>().playback().simulation().unwrap();
    assert_eq!(simulation.rules().progress().variables.get("opened"), 1.0);
}
