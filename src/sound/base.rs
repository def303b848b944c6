//! What a recipe can be based on.

use crate::document::named;

named! {
    /// Linefire's seven presets, its fixed recipes, and moods of music.
    Base {
        Blip = "blip" "blip",
        Explosion = "explosion" "explosion",
        Hit = "hit" "hit",
        Jump = "jump" "jump",
        Laser = "laser" "laser",
        Pickup = "pickup" "pickup",
        Powerup = "powerup" "powerup",
        ShotSoft = "shot_soft" "shot_soft",
        ShotZap = "shot_zap" "shot_zap",
        ShotLaunch = "shot_launch" "shot_launch",
        ShotThunk = "shot_thunk" "shot_thunk",
        LaserCutout = "laser_cutout" "laser_cutout",
        CollectSoft = "collect_soft" "collect_soft",
        ArrivalLow = "arrival_low" "arrival_low",
        ClearWarm = "clear_warm" "clear_warm",
        Engine = "engine" "engine",
        Beam = "beam" "beam",
        Upbeat = "upbeat" "upbeat",
        Chill = "chill" "chill",
        Heroic = "heroic" "heroic",
        Dark = "dark" "dark",
        Battle = "battle" "battle",
    }
}

impl Base {
    pub fn is_music(self) -> bool {
        matches!(self, Self::Upbeat | Self::Chill | Self::Heroic | Self::Dark | Self::Battle)
    }

    /// Whether the seed changes it.
    pub fn has_seeds(self) -> bool {
        use Base::*;
        self.is_music() || matches!(self, Blip | Explosion | Hit | Jump | Laser | Pickup | Powerup)
    }
}
