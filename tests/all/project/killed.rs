//! The real program, killed or short of room while it moves a folder.

use std::process::{Command, Stdio};

use super::*;

const PROGRAM: &str = env!("CARGO_BIN_EXE_backlot");
const MOVE: [&str; 3] = ["move", "content/props", "content/art/things"];
const JOURNAL: &str = ".backlot-move";

/// Some of the files that need mending are in the folder that moves.
fn busy_project() -> tempfile::TempDir {
    let project = project();
    for index in 0..12 {
        write(&project.path().join(format!("content/stages/{index}.scene")), YARD);
        write(&project.path().join(format!("content/props/{index}.prop")), GATE);
    }
    project
}

fn before_and_after() -> [BTreeMap<String, String>; 2] {
    let project = busy_project();
    let before = files_of(project.path());
    succeeds(project.path(), &MOVE);
    [before, files_of(project.path())]
}

/// Kills a move `delay` after `is_due`, unless it has ended by then.
fn kill_a_move(root: &Path, is_due: impl Fn() -> bool, delay: Duration) {
    let mut command = Command::new(PROGRAM);
    let mut moving = command.current_dir(root).args(MOVE).stdout(Stdio::null()).spawn().unwrap();
    while !is_due() && moving.try_wait().unwrap().is_none() {}
    std::thread::sleep(delay);
    moving.kill().unwrap();
    moving.wait().unwrap();
}

#[test]
fn killed_while_moving_the_project_is_wholly_old_or_wholly_new_to_the_next_command() {
    let ([before, after], mut outcomes) = (before_and_after(), BTreeMap::new());
    for round in 0..60 {
        let project = busy_project();
        let root = project.path();
        // Each marks the start of a phase: the plan, the new texts, and the renames.
        let sign = [JOURNAL, "content/stages/.backlot-move-20", "content/art"][round % 3];
        kill_a_move(
            root,
            || root.join(sign).exists(),
            Duration::from_micros(round as u64 / 3 * 40),
        );
        let was_interrupted = root.join(JOURNAL).exists();
        let said = succeeds(root, &["uses", "types.json"]).stderr;
        assert_eq!(said.contains("a move was interrupted"), was_interrupted, "{said}");
        let found = files_of(root);
        assert!(found == before || found == after, "torn in round {round}: {:?}", found.keys());
        *outcomes.entry((was_interrupted, found == after)).or_insert(0) += 1;
    }
    println!("by whether it was interrupted, and is done: {outcomes:?}");
}

/// Kills moves until one is caught after its folder has moved, and before `file` is mended.
fn caught_halfway(file: &str) -> tempfile::TempDir {
    let caught = (0..500).find_map(|_| {
        let project = busy_project();
        let (root, old) = (project.path(), fs::read(project.path().join(file)).unwrap());
        kill_a_move(root, || root.join("content/art/things").exists(), Duration::ZERO);
        (fs::read(root.join(file)).unwrap() == old).then_some(project)
    });
    caught.expect("no kill came in time")
}

#[test]
fn the_window_finishes_an_interrupted_move_before_it_opens_a_stage() {
    let ([_, after], project) = (before_and_after(), caught_halfway(STAGE));
    let mut desk = Desk::on(RendererChoice::VelloCpu, |_| project.path().join(STAGE));
    assert!(desk.text().contains("a move was interrupted, and is now finished"));
    assert_eq!(desk.dialogs(), [""; 0], "no artwork is missing");
    assert_eq!(files_of(project.path()), after);
}

#[test]
fn a_file_that_was_edited_since_the_kill_is_not_overwritten() {
    let project = caught_halfway(STAGE);
    replace_in(&project.path().join(STAGE), "Old oak", "New oak");
    let said = succeeds(project.path(), &["uses", "types.json"]).stderr;
    assert!(said.contains("yard.scene: it changed during a move, and was not mended"), "{said}");
    let found = files_of(project.path());
    assert!(found[STAGE].contains("New oak") && !found.keys().any(|it| it.contains(JOURNAL)));
}

#[test]
fn a_journal_that_leads_out_of_its_project_is_not_followed() {
    let top = tempfile::tempdir().unwrap();
    let root = top.path().join("game");
    write_project(&root);
    write(&top.path().join("notes.txt"), "mine");
    let plan = r#"{"steps": [["../notes.txt", "content/notes.txt"]], "rewrites": []}"#;
    write(&root.join(JOURNAL), format!("{plan}\ncommitted\n"));
    assert!(succeeds(&root, &["check", "."]).stderr.contains("unfinished move is damaged"));
    assert!(top.path().join("notes.txt").exists());
}

/// A limit on the size of files fails a write halfway, as a full disk does.
#[cfg(unix)]
#[test]
fn without_room_nothing_moves_and_the_cause_is_given() {
    let project = project();
    write(&project.path().join("content/stages/zoo.scene"), format!("{YARD}{:20000}", ""));
    let before = files_of(project.path());
    let cramped = ["-c", r#"trap "" XFSZ; ulimit -f 16; exec "$@""#, "sh", PROGRAM];
    let run = Command::new("sh").current_dir(project.path()).args(cramped).args(MOVE).output();
    let said = String::from_utf8(run.unwrap().stderr).unwrap();
    assert!(said.contains("zoo.scene: cannot be written: File too large"), "{said}");
    assert_eq!(files_of(project.path()), before);
}
