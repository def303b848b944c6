//! The scripts that exported scenes use. None holds any text of the user's.

use super::value::{Property, file};
use crate::document::{Named, named};

const FOLDER: &str = "backlot/";

named! {
    Script {
        Camera = "camera.gd" "Camera",
        Main = "main.gd" "Main",
        Parallax = "parallax.gd" "Parallax",
        Player = "player.gd" "Player",
        Settling = "settling.gd" "Settling",
        Sky = "sky.gd" "Sky",
        Travel = "travel.gd" "Travel",
    }
}

impl Script {
    /// Gives it to a node. The properties that it declares must come after this.
    pub fn attached(self) -> Property {
        ("script", file("Script", format!("{FOLDER}{}", self.id())))
    }
}

/// The text of the script at a place in the export folder, if it is one of ours.
pub fn script_text(path: &str) -> Option<&'static str> {
    Some(match Script::from_id(path.strip_prefix(FOLDER)?)? {
        Script::Camera => include_str!("../../../assets/godot/camera.gd"),
        Script::Main => include_str!("../../../assets/godot/main.gd"),
        Script::Parallax => include_str!("../../../assets/godot/parallax.gd"),
        Script::Player => include_str!("../../../assets/godot/player.gd"),
        Script::Settling => include_str!("../../../assets/godot/settling.gd"),
        Script::Sky => include_str!("../../../assets/godot/sky.gd"),
        Script::Travel => include_str!("../../../assets/godot/travel.gd"),
    })
}
