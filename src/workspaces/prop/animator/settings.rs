//! The switches of the Animate mode. They belong to the tab, and are not saved.

use super::limb::Bending;

pub struct Settings {
    pub shows_onion_skins: bool,
    /// How many there are on each side of the playhead.
    pub onion_skins: u32,
    pub frames_between_skins: f64,
    pub shows_path: bool,
    pub lists_only_animated: bool,
    /// Changing an animation's length stretches its keys too.
    pub stretches_keys: bool,
    /// The most parts of a chain that bend.
    pub most_joints: usize,
    pub bending: Bending,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            shows_onion_skins: false,
            onion_skins: 2,
            frames_between_skins: 2.0,
            shows_path: true,
            lists_only_animated: false,
            stretches_keys: true,
            most_joints: 3,
            bending: Bending::default(),
        }
    }
}
