//! Which skies, finishes and blocks of terrain there are, and how large the fixed things are.

use kurbo::{Point, Size};

use crate::document::named;

/// From the ankles to the top of the head.
pub const STICKMAN_HEIGHT: f64 = 939.5;
pub const TERRAIN_SIZE: Size = Size::new(256.0, 128.0);

named! {
    Sky {
        Neutral = "sky_neutral" "Neutral",
        ClearDay = "sky_clear_day" "Clear Day",
        CloudyDay = "sky_cloudy_day" "Cloudy Day",
        Sunset = "sky_sunset" "Sunset",
        StarryNight = "sky_starry_night" "Starry Night",
    }
}

named! {
    WallFinish {
        Paint = "finish_wall_paint" "Paint",
        Brick = "finish_wall_brick" "Brick",
        Wood = "finish_wall_wood" "Wood",
    }
}

named! {
    GroundFinish {
        Legacy = "finish_ground_legacy" "Plain",
        Grass = "finish_ground_grass" "Grass",
        Dirt = "finish_ground_dirt" "Dirt",
        Sidewalk = "finish_ground_sidewalk" "Sidewalk",
        Asphalt = "finish_ground_asphalt" "Asphalt",
        Brick = "finish_ground_brick" "Brick",
        Wood = "finish_ground_wood" "Wood",
    }
}

named! {
    TerrainKind {
        Ground = "ground" "Ground",
        Ramp = "ramp" "Ramp",
        Step = "step" "Step",
    }
}

impl TerrainKind {
    /// The solid outline about the block's centre, clockwise.
    pub fn outline(self) -> &'static [Point] {
        const fn at(x: f64, y: f64) -> Point {
            Point::new(x * TERRAIN_SIZE.width / 2.0, y * TERRAIN_SIZE.height / 2.0)
        }
        const GROUND: [Point; 4] = [at(-1., -1.), at(1., -1.), at(1., 1.), at(-1., 1.)];
        const RAMP: [Point; 3] = [at(-1., 1.), at(1., -1.), at(1., 1.)];
        const STEP: [Point; 6] =
            [at(-1., 0.), at(0., 0.), at(0., -1.), at(1., -1.), at(1., 1.), at(-1., 1.)];
        match self {
            Self::Ground => &GROUND,
            Self::Ramp => &RAMP,
            Self::Step => &STEP,
        }
    }
}
