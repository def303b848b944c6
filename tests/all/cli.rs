//! The commands that work on files, run as a user runs them.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::formats::fixture;

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn backlot(folder: &Path, arguments: &[&str]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_backlot"));
    let output = command.current_dir(folder).args(arguments).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Run { code: output.status.code().unwrap(), stdout, stderr }
}

/// A project whose stage finds its lantern but not its stool.
fn project() -> tempfile::TempDir {
    let top = tempfile::tempdir().unwrap();
    for (name, folder) in
        [("yard-1.5.scene", "content"), ("lantern-1.1.prop", "art"), ("kite-2.lfa", "art")]
    {
        let folder = top.path().join("game").join(folder);
        fs::create_dir_all(&folder).unwrap();
        fs::copy(fixture(name), folder.join(name)).unwrap();
    }
    top
}

fn parsed(run: &Run) -> Value {
    serde_json::from_str(&run.stdout).unwrap()
}

#[test]
fn check_passes_a_project_with_missing_artwork() {
    let top = project();
    fs::write(top.path().join("game/notes.txt"), "not ours").unwrap();
    fs::write(top.path().join("game/._hidden.prop"), "nor this").unwrap();
    let run = backlot(top.path(), &["check", "game"]);
    assert_eq!((run.code, run.stdout.as_str()), (0, "3 files checked: 0 errors, 2 warnings\n"));
    assert!(
        run.stderr.contains("objects[3].asset_id: missing artwork stool-1.0.prop"),
        "{}",
        run.stderr
    );
}

#[test]
fn check_reports_every_damaged_file_and_exits_1() {
    let top = project();
    fs::write(top.path().join("bad.prop"), "{\"version\": \"1.1\",\n \"shapes\": [7]}").unwrap();
    let run = backlot(top.path(), &["check", "bad.prop", "absent.lfa", "game/art", "--json"]);
    assert_eq!(run.code, 1);
    assert_eq!(
        run.stderr,
        "error: bad.prop:2:13: shapes[0]: expected an object, found 7\n\
         error: absent.lfa: no such file\n"
    );
    let report = parsed(&run);
    assert_eq!(
        (&report["ok"], &report["errors"], &report["files"][3]["ok"]),
        (&json!(false), &json!(2), &json!(true))
    );
    let fault = json!({"line": 2, "column": 13, "place": "shapes[0]", "cause": "expected an object, found 7"});
    assert_eq!(report["files"][0]["errors"], json!([fault]));
}

#[test]
fn info_describes_props_and_stages() {
    let stool = parsed(&backlot(&fixture(""), &["info", "stool-1.0.prop"]));
    assert_eq!((&stool["name"], &stool["radius"]), (&json!("Stool"), &json!(6.0)));
    assert_eq!(stool["draw_radius"], 30f64.hypot(60.0));
    assert_eq!(
        stool["bounds"],
        json!({"position": {"x": -31.5, "y": -61.5}, "size": {"x": 63.0, "y": 68.0}})
    );
    assert_eq!(stool["payload"]["points"].as_array().unwrap().len(), 4);
    assert_eq!(stool["payload"]["fill_color"], "#AA3322");
    assert_eq!(
        stool["colliders"][1],
        json!({"kind": "circle", "points": [{"x": 0.0, "y": 0.0}], "radius": 5.5})
    );

    let yard = parsed(&backlot(&fixture(""), &["info", "yard-1.5.scene"]));
    assert_eq!((&yard["objects"], &yard["types"]["terrain"]), (&json!(8), &json!(2)));
}

#[test]
fn convert_keeps_references_working_and_names_what_is_lost() {
    let top = project();
    assert_eq!(
        backlot(top.path(), &["convert", "game/content/yard-1.5.scene", "out.SCENE"]).code,
        0
    );
    let assets = &parsed(&backlot(top.path(), &["info", "out.SCENE"]))["assets"];
    assert_eq!(assets[0], "game/art/lantern-1.1.prop");

    let run = backlot(top.path(), &["convert", "game/art/lantern-1.1.prop", "out.lfa"]);
    assert_eq!((run.code, run.stdout.as_str()), (0, ""));
    assert!(run.stderr.contains("warning: out.lfa: .lfa cannot hold a material"), "{}", run.stderr);
}

#[test]
fn bad_input_exits_1_and_bad_usage_2() {
    let top = project();
    fs::create_dir(top.path().join("empty")).unwrap();
    let cases: [(&[&str], i32); 6] = [
        (&["convert", "game/art/kite-2.lfa", "out.scene"], 1),
        (&["convert", "game/art/kite-2.lfa", "out.txt"], 1),
        (&["check", "empty"], 1),
        (&["info", "game"], 1),
        (&["check"], 2),
        (&["info", "a.prop", "--loud"], 2),
    ];
    for (arguments, code) in cases {
        let run = backlot(top.path(), arguments);
        assert_eq!(run.code, code, "{arguments:?}");
        assert!(run.stderr.starts_with("error: "), "{}", run.stderr);
    }
    assert!(!top.path().join("out.scene").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_desktop_entry_is_added_and_removed() {
    let (data, program) = (tempfile::tempdir().unwrap(), env!("CARGO_BIN_EXE_backlot"));
    let run = |arguments: &[&str]| {
        let mut command = Command::new(program);
        let output = command.env("XDG_DATA_HOME", data.path()).args(arguments).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    };
    let files = run(&["desktop-entry"]);
    let entry = fs::read_to_string(data.path().join("applications/backlot.desktop")).unwrap();
    let program = fs::canonicalize(program).unwrap();
    assert!(entry.contains(&format!("Exec=\"{}\" %f\nIcon=backlot\n", program.display())));
    assert!(data.path().join("icons/hicolor/scalable/apps/backlot.svg").is_file());
    assert_eq!(run(&["desktop-entry", "--remove"]), files);
    assert!(files.lines().all(|file| !Path::new(file).exists()));
}

#[test]
fn it_gives_its_version_examples_and_completions() {
    let said = |arguments: &[&str]| backlot(Path::new("."), arguments).stdout;
    assert_eq!(said(&["--version"]), concat!("backlot ", env!("CARGO_PKG_VERSION"), "\n"));
    assert!(said(&["--help"]).contains("Examples:\n  backlot "));
    assert!(said(&["completions", "bash"]).contains("--renderer"));
}
