//! What the `godot` of a type names.

/// What a type stands for in the user's Godot project, with its path there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding<'a> {
    Scene(&'a str),
    Script(&'a str),
}

impl<'a> Binding<'a> {
    /// Begins the path of anything in a Godot project.
    pub const SCHEME: &'static str = "res://";

    /// The error says what a path must be like.
    pub fn of(path: &'a str) -> Result<Self, &'static str> {
        match path.strip_prefix(Self::SCHEME).and_then(|inside| inside.rsplit_once('.')) {
            Some((_, "tscn" | "scn")) => Ok(Self::Scene(path)),
            Some((_, "gd" | "cs")) => Ok(Self::Script(path)),
            _ => Err("a path in Godot starts with res:// and ends in .tscn, .scn, .gd or .cs"),
        }
    }
}
