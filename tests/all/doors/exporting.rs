//! `backlot export --to game`, and the program that it makes.

use std::process::Command;

use backlot::internals::ui::Role;

use super::ruled::{fetching_the_key, locked_farm};
use super::*;
use crate::cli::backlot;
use crate::driver::Driver;

#[test]
fn the_folder_plays_without_its_project_and_is_no_editor() {
    let (top, mut farm) = (tempfile::tempdir().unwrap(), locked_farm());
    let (project, barrel) = (top.path().join("project"), top.path().join("barrel.prop"));
    farm.barn.push(json!({"file_id": "barrel", "type": "prop", "asset_id": barrel, "position": {"x": 9000, "y": 0}}));
    farm.write(&project);
    fs::copy(project.join("content/props/crate.prop"), &barrel).unwrap();
    fs::copy(&barrel, project.join("content/props/unused.prop")).unwrap();
    fs::write(top.path().join("input.json"), fetching_the_key()).unwrap();
    let play = ["--headless", "--seconds", "5", "--input", "input.json"];
    let in_editor =
        backlot(top.path(), &[&["play", &format!("project/{WORLD}")], &play[..]].concat());
    assert!(in_editor.stdout.contains("barrel") && in_editor.stdout.contains(r#""won": true"#));

    let run = backlot(top.path(), &["export", "project", "--to", "game", "-o", "build"]);
    assert!(run.code == 0 && !run.stderr.contains("warning"), "{}", run.stderr);
    assert!(run.stdout.contains("crate.prop") && !run.stdout.contains("unused.prop"));
    fs::remove_dir_all(&project).unwrap();
    fs::remove_file(&barrel).unwrap();
    fs::rename(top.path().join("build"), top.path().join("sent")).unwrap();

    let game = |arguments: &[&str]| {
        let mut command = Command::new(top.path().join("sent/farm"));
        command.current_dir(top.path()).args(arguments).output().unwrap()
    };
    let played = game(&play);
    assert_eq!(String::from_utf8_lossy(&played.stderr), "");
    assert_eq!(String::from_utf8_lossy(&played.stdout), in_editor.stdout);
    assert_eq!(game(&["new", "project"]).status.code(), Some(2));
    let unknown = game(&["--world", "moon"]);
    assert!(String::from_utf8_lossy(&unknown.stderr).contains("--world must name one of: farm"));
}

#[test]
fn what_cannot_be_a_game_is_refused_before_anything_is_written() {
    let top = tempfile::tempdir().unwrap();
    let project = top.path().join("data");
    Farm::new().write(&project);
    let refuses = |source: &str, output: &str, cause: &str| {
        let run = backlot(&project, &["export", source, "--to", "game", "-o", output]);
        assert!(run.code == 1 && run.stderr.contains(cause), "{}", run.stderr);
        assert!(!project.join(output).join("README.txt").exists());
    };
    refuses("content/stages/yard.scene", "build", "a game is made from a .world file");
    refuses("content/props", "build", "holds no world");
    refuses(".", "..", "would replace the project's own files");
    fs::remove_file(project.join("content/stages/yard.scene")).unwrap();
    refuses(".", "build", "the scene of its start, res://content/stages/yard.scene, is missing");
}

#[test]
fn the_export_menu_makes_a_game_of_the_world_in_front_and_says_what_it_lacks() {
    let mut desk = Farm::new().desk();
    let output = desk.folder.path().join("build");
    fs::remove_file(desk.folder.path().join("content/props/crate.prop")).unwrap();
    desk.menu(&["File", "Export", "Export a Game for Playtesters…"]);
    desk.click(Role::Button, "Export");
    desk.choose_file(&output);
    let program = output.join("farm").with_extension(std::env::consts::EXE_EXTENSION);
    assert!(program.is_file() && output.join("data").join(WORLD).is_file());
    assert!(desk.text().contains("../props/crate.prop is missing"), "{}", desk.text());
}
