//! Resizing, turning and mirroring the pieces of a stage, and the marks that editing puts on them.

use std::f64::consts::{PI, TAU};
use std::ops::RangeInclusive;

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::{BackgroundGround, Object, Piece, Placement, Wall};
use crate::document::limits;
use crate::motifs::TerrainKind;

impl Piece {
    /// The rectangle of a wall or of background ground.
    pub fn panel(&self) -> Option<Rect> {
        Some(Rect::from_center_size(self.position()?, self.size()?))
    }

    pub fn size(&self) -> Option<Size> {
        match self {
            Self::Wall(Wall { size, .. })
            | Self::BackgroundGround(BackgroundGround { size, .. }) => Some(*size),
            _ => None,
        }
    }

    pub fn size_mut(&mut self) -> Option<&mut Size> {
        match self {
            Self::Wall(Wall { size, .. })
            | Self::BackgroundGround(BackgroundGround { size, .. }) => Some(size),
            _ => None,
        }
    }

    pub fn set_panel(&mut self, rect: Rect) {
        if let Some(size) = self.size_mut() {
            *size = rect.size();
            self.position_mut().into_iter().for_each(|position| *position = rect.center());
        }
    }

    /// That of artwork or of a prop.
    pub fn placement_mut(&mut self) -> Option<&mut Placement> {
        match self {
            Self::Artwork(artwork) => Some(&mut artwork.placement),
            Self::Prop(prop) => Some(&mut prop.placement),
            _ => None,
        }
    }

    pub fn translate(&mut self, by: Vec2) {
        self.position().into_iter().for_each(|position| self.move_to(position + by));
    }

    /// A stickman takes his route along.
    pub fn move_to(&mut self, to: Point) {
        if let Self::Stickman(stickman) = self {
            let by = to - stickman.position;
            stickman.route.iter_mut().for_each(|place| *place = limits::clamp_point(*place + by));
        }
        self.position_mut().into_iter().for_each(|position| *position = to);
    }

    /// The factors that it may be resized by; `None` if its size is fixed. What a file holds out of
    /// range may stay as it is or come nearer.
    pub fn resize_room(&self) -> Option<RangeInclusive<f64>> {
        let (least, most) = match self.size() {
            Some(size) => (limits::MIN_WALL_SIDE / size.min_side(), f64::MAX),
            None => {
                let Vec2 { x, y } = self.asset()?.1.scale;
                let (scale, range) = (Size::new(x.abs(), y.abs()), limits::ARTWORK_SCALE);
                (range.start() / scale.min_side(), range.end() / scale.max_side())
            }
        };
        Some(least.min(1.0)..=most.max(1.0))
    }

    /// A panel's size changes and not its scale, so its motif keeps its pitch.
    pub fn resize_about(&mut self, fixed: Point, factor: f64) {
        if factor != 1.0 {
            self.position_mut().into_iter().for_each(|at| *at = fixed + (*at - fixed) * factor);
            self.size_mut().into_iter().for_each(|size| *size *= factor);
            self.placement_mut().into_iter().for_each(|placement| placement.scale *= factor);
        }
    }

    /// Gives artwork or a prop this rotation, in radians, while `pivot` stays where it is.
    pub fn turn_to(&mut self, rotation: f64, pivot: Point) {
        if let Some(placement) = self.placement_mut().filter(|it| it.rotation != rotation) {
            let turn = Affine::rotate_about(rotation - placement.rotation, pivot);
            placement.position = turn * placement.position;
            let within_a_turn = rotation - TAU * ((rotation - PI) / TAU).ceil();
            // Quarter turns must add up to upright, which draws faster and saves as 0.
            placement.rotation = if within_a_turn.abs() < 1e-12 { 0.0 } else { within_a_turn };
        }
    }

    pub fn can_flip(&self) -> bool {
        self.asset().is_some()
            || matches!(self, Self::Terrain(it) if it.kind != TerrainKind::Ground)
    }

    /// Mirrors it in the upright line through `x`.
    pub fn flip_about(&mut self, x: f64) {
        let placement = match self {
            Self::Terrain(it) if it.kind != TerrainKind::Ground => Some(&mut it.placement),
            piece => piece.placement_mut(),
        };
        if let Some(placement) = placement {
            placement.position.x = 2.0 * x - placement.position.x;
            (placement.rotation, placement.flip_x) = (0.0 - placement.rotation, !placement.flip_x);
        }
    }
}

/// Matters only while editing, so it is kept among the keys that games pass over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Hidden,
    Locked,
}

impl Mark {
    pub fn key(self) -> &'static str {
        match self {
            Self::Hidden => "editor_hidden",
            Self::Locked => "editor_locked",
        }
    }
}

impl Object {
    pub fn is(&self, mark: Mark) -> bool {
        self.extra.get(mark.key()).is_some_and(|value| *value == true)
    }

    pub fn set(&mut self, mark: Mark, on: bool) {
        if on { self.extra.insert(mark.key(), true.into()) } else { self.extra.remove(mark.key()) }
    }

    /// Neither hidden nor locked.
    pub fn is_within_reach(&self) -> bool {
        !self.is(Mark::Hidden) && !self.is(Mark::Locked)
    }
}
