//! `backlot render`, `bench` and `new`, run as a user runs them.

use std::fs;
use std::process::Command;

use backlot::internals::paint::Image;
use backlot::internals::render::decode_png;
use serde_json::Value;
use tempfile::TempDir;

use super::{covered_area, is_opaque, worst_difference};
use crate::cli::backlot;
use crate::town::{town, write_project};

/// A red square from (-30, -30) to (-10, -10).
fn with_a_square() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let points = r#"[{"x": -30, "y": -30}, {"x": -10, "y": -30}, {"x": -10, "y": -10}, {"x": -30, "y": -10}]"#;
    let shape = format!(
        r##"{{"points": {points}, "closed": true, "fill_color": "#FF0000", "outline_width": 0}}"##
    );
    fs::write(
        folder.path().join("square.prop"),
        format!(r#"{{"version": "1.1", "shapes": [{shape}]}}"#),
    )
    .unwrap();
    folder
}

fn render(folder: &TempDir, arguments: &str) -> Image {
    let run = backlot(
        folder.path(),
        &format!("render {arguments} -o out.png").split(' ').collect::<Vec<_>>(),
    );
    assert_eq!((run.code, run.stdout.as_str()), (0, ""), "{}", run.stderr);
    decode_png(&fs::read(folder.path().join("out.png")).unwrap()).unwrap()
}

#[test]
fn the_centre_lands_in_the_middle_and_a_prop_is_fitted_by_default() {
    let folder = with_a_square();
    let image = render(&folder, "square.prop --size 2100x100 --center -30,-10 --zoom 2");
    assert_eq!((image.width(), image.height(), covered_area(&image)), (2100, 100, 1600.0));
    assert_eq!(
        [(1050, 49), (1049, 49), (1050, 50)].map(|(x, y)| image.pixel(x, y)),
        [[255, 0, 0, 255], [0; 4], [0; 4]]
    );
    assert_eq!(covered_area(&render(&folder, "square.prop --size 100x200")), 90.0 * 90.0);
}

#[test]
fn a_stage_is_drawn_from_its_saved_camera() {
    let folder = tempfile::tempdir().unwrap();
    write_project(folder.path(), &town(25));
    let saved = render(&folder, "content/stages/town.scene --size 400x300");
    let given =
        render(&folder, "content/stages/town.scene --size 400x300 --center 0,0 --zoom 0.125");
    assert!(is_opaque(&saved) && worst_difference(&saved, &given).0 == 0);
}

#[test]
fn bad_usage_exits_2_and_bad_input_exits_1() {
    let folder = with_a_square();
    for option in [
        "--size=0x5",
        "--size=16385x5",
        "--zoom=0",
        "--zoom=nan",
        "--zoom=-1",
        "--center=1",
        "--center=inf,0",
        "--renderer=skia",
    ] {
        assert_eq!(
            backlot(folder.path(), &["render", "square.prop", "-o", "a.png", option]).code,
            2,
            "{option}"
        );
    }
    fs::write(folder.path().join("bad.prop"), "{\"version\": \"1.1\",\n \"shapes\": [7]}").unwrap();
    for command in
        [&["render", "bad.prop", "-o", "a.png"][..], &["bench", "bad.prop"], &["info", "bad.prop"]]
    {
        let run = backlot(folder.path(), command);
        assert!(
            run.code == 1 && run.stderr.contains("bad.prop:2:") && run.stderr.contains("shapes[0]"),
            "{}",
            run.stderr
        );
    }
    assert!(!folder.path().join("a.png").exists());
}

#[test]
fn a_named_renderer_that_cannot_start_is_an_error_but_auto_falls_back() {
    let folder = with_a_square();
    for (renderer, code) in [("vello", 1), ("vello-gpu", 1), ("auto", 0)] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_backlot"));
        command.current_dir(folder.path()).env("WGPU_BACKEND", "noop");
        let output = command
            .args(["render", "square.prop", "-o", "a.png", "--renderer", renderer])
            .output()
            .unwrap();
        assert_eq!(
            (
                output.status.code(),
                String::from_utf8_lossy(&output.stderr).contains("cannot start")
            ),
            (Some(code), code == 1)
        );
    }
}

#[test]
fn bench_reports_each_part_and_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = write_project(folder.path(), &town(100));
    let before = fs::read(&file).unwrap();
    let run = backlot(
        folder.path(),
        &[
            "bench",
            "content/stages/town.scene",
            "--size",
            "900x600",
            "--frames",
            "4",
            "--renderer",
            "vello-cpu",
        ],
    );
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let [full, pan, zoom, drag] = ["full_redraw", "pan_step", "zoom_step", "drag_step"]
        .map(|part| report[part]["world_pixels"].as_f64().unwrap());
    assert_eq!(full, report["canvas"][0].as_f64().unwrap() * report["canvas"][1].as_f64().unwrap());
    assert!(zoom == full && pan == 0.0 && (1.0..full / 3.0).contains(&drag), "{report}");
    assert!((0.0..1.5).contains(&report["error_of_255"].as_f64().unwrap()), "{report}");
    assert!(["zoom_sweep", "frame_all"].iter().all(|part| report[part]["p95_ms"].is_f64()));
    assert_eq!(
        (&report["renderer"], &report["idle_frames"], fs::read(&file).unwrap()),
        (&"vello-cpu".into(), &0.into(), before)
    );
}

#[test]
fn new_makes_a_sound_project_and_never_overwrites_one() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!([(); 2].map(|()| backlot(folder.path(), &["new", "my game"]).code), [0, 1]);
    assert!(
        backlot(folder.path(), &["check", "my game"]).stdout.ends_with("0 errors, 0 warnings\n")
    );
    assert!(backlot(folder.path(), &["completions", "bash"]).stdout.contains("--renderer"));
}
