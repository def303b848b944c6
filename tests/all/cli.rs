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

impl Run {
    /// With the paths that Windows prints, in JSON too, spelled as on the other systems.
    pub fn with_slashes(self) -> Self {
        let respell = |text: String| {
            if cfg!(windows) { text.replace(r"\\", "/").replace('\\', "/") } else { text }
        };
        Self { stdout: respell(self.stdout), stderr: respell(self.stderr), ..self }
    }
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

#[test]
fn a_repeated_id_fails_check_but_converts_and_exports_the_same_every_time() {
    let top = tempfile::tempdir().unwrap();
    let man = json!({"file_id": "man", "type": "stickman", "position": {"x": 0, "y": 0}});
    let stage = json!({"version": "1.5", "objects": [man, man]});
    fs::write(top.path().join("merged.scene"), stage.to_string()).unwrap();
    let run = backlot(top.path(), &["check", "merged.scene"]);
    assert!(
        run.code == 1 && run.stderr.contains("objects[1].file_id: duplicate"),
        "{}",
        run.stderr
    );

    let run = backlot(top.path(), &["convert", "merged.scene", "fixed.scene"]);
    assert!(run.code == 0 && run.stderr.contains("given a new id"), "{}", run.stderr);
    assert_eq!(backlot(top.path(), &["check", "fixed.scene"]).code, 0);
    for file in ["merged.scene", "fixed.scene"] {
        let objects = backlot::load_stage(top.path().join(file)).unwrap().objects;
        assert_eq!(Vec::from_iter(objects.iter().map(|it| &it.id)), ["man", "man_2"]);
    }
}

#[test]
fn an_atlas_leaves_out_props_of_the_same_name_and_names_both() {
    let top = project();
    fs::copy(fixture("stool-1.0.prop"), top.path().join("game/art/kite-2.prop")).unwrap();
    let words = ["export", "game", "--to", "atlas", "-o", "out", "--renderer", "vello-cpu"];
    let run = backlot(top.path(), &words);
    assert!(run.code == 1 && run.stderr.contains("kite-2.lfa is also exported"), "{}", run.stderr);
    assert!(!fs::read_to_string(top.path().join("out/atlas.json")).unwrap().contains("kite"));
}

#[cfg(unix)]
#[test]
fn control_characters_in_a_file_or_its_name_never_reach_the_terminal() {
    const TEXT: &str = "a\u{1B}[2J\u{9B}\u{7F}\r\nforged\u{202E}";
    let top = tempfile::tempdir().unwrap();
    let at = json!({"x": 0, "y": 0});
    let objects = json!([
        {"file_id": TEXT, "type": "prop", "asset_id": TEXT, "position": at},
        {"file_id": "b", "type": TEXT},
    ]);
    let stage = json!({"version": "1.5", "scene_name": TEXT, "objects": objects});
    let file = &format!("{TEXT}.scene");
    for name in [file, "plain.scene"] {
        fs::write(top.path().join(name), stage.to_string()).unwrap();
    }
    let commands: [&[&str]; 8] = [
        &["check", "."],
        &["check", ".", "--json"],
        &["info", file],
        &["info", file, file],
        &["convert", file, "a.svg"],
        &["export", ".", "--to", "json", "-o", TEXT],
        &["play", file, "--headless", "--seconds", "0.1"],
        &["new", TEXT],
    ];
    for words in commands {
        let run = backlot(top.path(), words);
        let said = run.stdout + &run.stderr;
        let is_raw = |sign: char| (sign.is_control() && sign != '\n') || sign == '\u{202E}';
        assert!(!said.contains(is_raw) && !said.contains("\nforged"), "{words:?}: {said:?}");
        assert!(said.contains("a\\u001b[2J"), "{words:?}: {said:?}");
    }
    assert_eq!(parsed(&backlot(top.path(), &["info", file]))["name"], TEXT);
}

#[test]
fn the_picture_of_a_stage_is_opaque() {
    let top = tempfile::tempdir().unwrap();
    for sky in ["sky_clear_day", "sky_sunset", "sky_starry_night"] {
        let stage = json!({"version": "1.5", "sky_id": sky, "objects": []});
        fs::write(top.path().join("a.scene"), stage.to_string()).unwrap();
        for size in [["--size", "640x400"], ["--scale", "0.3"]] {
            let words = ["render", "a.scene", "-o", "a.png", "--renderer", "vello-cpu"];
            assert_eq!(backlot(top.path(), &[&words[..], &size].concat()).code, 0);
            let bytes = fs::read(top.path().join("a.png")).unwrap();
            let picture = backlot::internals::render::decode_png(&bytes).unwrap();
            assert!(picture.rgba().chunks(4).all(|pixel| pixel[3] == 255), "{sky}");
        }
    }
}
