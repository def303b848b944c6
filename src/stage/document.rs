//! A stage: walls, ground, artwork and actors under a sky.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size, Vec2};

use crate::document::{Document, Extra, Framing, Records, named};
use crate::motifs::{GroundFinish, Sky, TerrainKind, WallFinish};
use crate::paint::Tint;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stage {
    pub info: StageInfo,
    pub objects: Records<Object>,
    /// Saved with the stage, but outside its history.
    pub camera: Framing,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StageInfo {
    pub name: String,
    pub sky: Sky,
    pub extra: Extra,
}

impl Document for Stage {
    type Info = StageInfo;
    type Record = Object;

    fn info(&self) -> &StageInfo {
        &self.info
    }

    fn info_mut(&mut self) -> &mut StageInfo {
        &mut self.info
    }

    fn records(&self) -> &Records<Object> {
        &self.objects
    }

    fn records_mut(&mut self) -> &mut Records<Object> {
        &mut self.objects
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// Unique within the stage.
    pub file_id: Arc<str>,
    pub piece: Piece,
    pub extra: Extra,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Wall(Wall),
    BackgroundGround(BackgroundGround),
    Terrain(Terrain),
    // Boxed so that a stage of a million walls does not pay for their size.
    Artwork(Box<Artwork>),
    Prop(Box<PlacedProp>),
    Stickman(Stickman),
    /// A type or layout that Backlot does not know. All its other keys are in [`Object::extra`].
    Unknown {
        type_name: Arc<str>,
        position: Option<Point>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wall {
    /// The centre.
    pub position: Point,
    pub size: Size,
    pub finish: WallFinish,
    pub tint: Tint,
    /// From a fragment to the centre of the wall that it was cut from. Drawing ignores it.
    pub motif_origin_offset: Vec2,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BackgroundGround {
    /// The centre.
    pub position: Point,
    pub size: Size,
    pub finish: GroundFinish,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    pub kind: TerrainKind,
    pub placement: Placement,
    /// Shown by [`TerrainKind::Ground`] alone.
    pub finish: GroundFinish,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Artwork {
    /// The path of a prop, as the file gives it.
    pub asset: Arc<str>,
    /// Stands in for the prop's name while it is missing.
    pub display_name: Arc<str>,
    pub depth: Depth,
    pub placement: Placement,
    /// The prop's visible bounds about its origin, when it was last seen.
    pub last_known_bounds: Option<Rect>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlacedProp {
    pub asset: Arc<str>,
    pub placement: Placement,
    pub role: Role,
    /// -1, 0 or 1: behind, level with or before stickmen.
    pub draw_order: i8,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stickman {
    /// The feet.
    pub position: Point,
    /// The places on the stage that he walks to in Play, in order.
    pub route: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub position: Point,
    /// Radians, clockwise.
    pub rotation: f64,
    pub scale: Vec2,
    pub flip_x: bool,
}

impl Placement {
    pub fn at(position: Point) -> Self {
        Self { position, rotation: 0.0, scale: Vec2::new(1.0, 1.0), flip_x: false }
    }

    /// From local space, about the origin of what is placed, to the stage.
    pub fn transform(&self) -> Affine {
        let x_scale = if self.flip_x { -self.scale.x } else { self.scale.x };
        let turned =
            Affine::rotate(self.rotation) * Affine::scale_non_uniform(x_scale, self.scale.y);
        turned.then_translate(self.position.to_vec2())
    }
}

/// The semantic draw order, back to front. Within a band, the order of records decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Band {
    BackgroundGround,
    Walls,
    FarArt,
    NearArt,
    Terrain,
    FloorArt,
    BehindActors,
    Actors,
    BeforeActors,
}

impl Piece {
    pub fn band(&self) -> Band {
        match self {
            Self::BackgroundGround(_) => Band::BackgroundGround,
            Self::Wall(_) => Band::Walls,
            Self::Terrain(_) => Band::Terrain,
            Self::Artwork(artwork) => match artwork.depth {
                Depth::Far => Band::FarArt,
                Depth::Near => Band::NearArt,
                Depth::Floor => Band::FloorArt,
            },
            Self::Prop(prop) if prop.draw_order < 0 => Band::BehindActors,
            Self::Prop(prop) if prop.draw_order > 0 => Band::BeforeActors,
            Self::Prop(_) | Self::Stickman(_) | Self::Unknown { .. } => Band::Actors,
        }
    }

    /// Scenery takes no part in play, and only Edit Scenery picks it.
    pub fn is_scenery(&self) -> bool {
        matches!(self, Self::Wall(_) | Self::BackgroundGround(_) | Self::Artwork(_))
    }

    pub fn position(&self) -> Option<Point> {
        match self {
            Self::Wall(Wall { position, .. })
            | Self::BackgroundGround(BackgroundGround { position, .. })
            | Self::Stickman(Stickman { position, .. }) => Some(*position),
            Self::Terrain(terrain) => Some(terrain.placement.position),
            Self::Artwork(artwork) => Some(artwork.placement.position),
            Self::Prop(prop) => Some(prop.placement.position),
            Self::Unknown { position, .. } => *position,
        }
    }

    /// `None` for an unknown object, which is kept exactly as it was read.
    pub fn position_mut(&mut self) -> Option<&mut Point> {
        match self {
            Self::Wall(Wall { position, .. })
            | Self::BackgroundGround(BackgroundGround { position, .. })
            | Self::Stickman(Stickman { position, .. }) => Some(position),
            Self::Terrain(terrain) => Some(&mut terrain.placement.position),
            Self::Artwork(artwork) => Some(&mut artwork.placement.position),
            Self::Prop(prop) => Some(&mut prop.placement.position),
            Self::Unknown { .. } => None,
        }
    }

    /// The prop that this piece shows, and where.
    pub fn asset(&self) -> Option<(&Arc<str>, &Placement)> {
        match self {
            Self::Artwork(artwork) => Some((&artwork.asset, &artwork.placement)),
            Self::Prop(prop) => Some((&prop.asset, &prop.placement)),
            _ => None,
        }
    }
}

named! {
    Depth {
        Near = "near" "Near",
        Far = "far" "Far",
        Floor = "floor" "On the floor",
    }
}

named! {
    /// How a placed prop takes part in play.
    Role {
        /// A dynamic body.
        Loose = "loose" "Loose",
        /// Does not collide.
        Still = "still" "Still",
        /// Fixed and solid.
        Block = "block" "Block",
        /// Can be stood on from above only.
        Support = "support" "Support",
    }
}
