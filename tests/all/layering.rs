//! A module uses only those before it in one fixed order.

use std::fs;
use std::path::{Path, PathBuf};

const ORDER: [&str; 14] = [
    "geometry",
    "model",
    "art",
    "formats",
    "text",
    "scene",
    "render",
    "ui",
    "editor",
    "play",
    "workspaces",
    "app",
    "platform",
    "cli",
];
const PLATFORM_CRATES: [&str; 5] = ["winit", "rfd", "accesskit_winit", "arboard", "notify"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn modules_use_only_earlier_ones_and_only_platform_touches_the_desktop() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in sources(&src) {
        let inside = file.strip_prefix(&src).unwrap();
        if inside.components().count() == 1 {
            continue;
        }
        let module = inside.iter().next().unwrap().to_str().unwrap();
        let rank = ORDER
            .iter()
            .position(|name| *name == module)
            .unwrap_or_else(|| panic!("{module} has no place in the order"));
        let text = fs::read_to_string(&file).unwrap();
        let code: String =
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let later = ORDER[rank + 1..].iter().map(|name| format!("crate::{name}"));
        let desktop =
            PLATFORM_CRATES.iter().filter(|_| module != "platform").map(|name| format!("{name}::"));
        // A list after `crate::` would hide its modules from this search.
        for forbidden in later.chain(desktop).chain(["crate::{".to_owned()]) {
            assert!(!code.contains(&forbidden), "{} uses {forbidden}", inside.display());
        }
    }
}
