//! The sample game: offered on the first run, and won by a recorded input.

use std::fs;
use std::path::Path;

use backlot::internals::app::project::{self, SAMPLE_GAME};
use backlot::internals::stage::Stage;
use backlot::internals::ui::Role;
use serde_json::{Value, json};

use crate::cli::backlot;
use crate::desk::Desk;
use crate::driver::Driver;
use crate::harness::Harness;

const OFFER: &str = "Play the sample game";

fn replay(project: &Path) -> Value {
    let input = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files/fox_trail.input.json");
    let input = input.to_str().unwrap();
    let run = backlot(
        project,
        &["play", SAMPLE_GAME, "--headless", "--seconds", "150", "--input", input],
    );
    assert_eq!(run.stderr, "");
    serde_json::from_str(&run.stdout).unwrap()
}

fn new_project() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    project::create(folder.path()).unwrap();
    folder
}

#[test]
fn a_recorded_input_wins_it() {
    let end = replay(new_project().path());
    assert_eq!((&end["won"], &end["stage"]), (&json!(true), &json!("peak")));
    assert!(end["variables"]["coins"].as_f64().unwrap() > 20.0);
}

#[test]
fn without_the_key_the_same_input_ends_at_the_locked_door() {
    let folder = new_project();
    let mine = folder.path().join(SAMPLE_GAME).with_file_name("mine.scene");
    let mut stage: Value = serde_json::from_slice(&fs::read(&mine).unwrap()).unwrap();
    stage["objects"].as_array_mut().unwrap().retain(|it| it["type_id"] != "key");
    fs::write(&mine, stage.to_string()).unwrap();
    let end = replay(folder.path());
    assert_eq!((&end["won"], &end["stage"]), (&json!(false), &json!("mine")));
}

#[test]
fn a_game_finds_its_doors() {
    let folder = new_project();
    let mine =
        backlot::load_stage(folder.path().join(SAMPLE_GAME).with_file_name("mine.scene")).unwrap();
    let doors = mine.objects.iter().filter_map(|it| Some((&*it.name, it.endpoint.as_deref()?)));
    assert_eq!(Vec::from_iter(doors), [("To the meadow", "mine_west"), ("Lift", "mine_lift")]);
}

#[test]
fn the_first_run_offers_it_and_the_next_does_not() {
    let user = tempfile::tempdir().unwrap();
    let mut app = Harness::new(user.path());
    app.start(None);
    app.click(Role::Button, OFFER);
    assert_eq!(app.desktop.title, "fox_trail.world – Backlot");
    assert!(app.pane().is_playing() && !app.has(Role::Button, OFFER));
    drop(app);
    let mut app = Harness::new(user.path());
    app.start(None);
    assert!(!app.has(Role::Button, OFFER));
}

#[test]
fn a_project_that_lacks_it_is_left_alone() {
    let mut desk = Desk::with_stage(&Stage::default());
    desk.menu(&["Help", "Play the Sample Game"]);
    assert!(desk.pane().is_playing());
    assert!(!desk.folder.path().join(SAMPLE_GAME).exists());
}
