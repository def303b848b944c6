//! The measures of a character. Those of the user's own player are the stickman's, scaled.

use kurbo::{Point, QuadBez, Rect, Size, Vec2};

use super::floor::STEEPEST_SLOPE;
use super::units::{DT, GRAVITY};
use crate::motifs::{STICKMAN_HALF_WIDTH, STICKMAN_HEIGHT};
use crate::stage::Gait;

#[cfg(feature = "internals")]
pub const WALK_SPEED: f64 = Gait::STICKMAN.speed;
#[cfg(feature = "internals")]
pub const JUMP_HEIGHT: f64 = Gait::STICKMAN.jump;

/// The stickman's highest step: more than a stair of a step block, and less than a whole block.
const STEP_HEIGHT: f64 = 96.0;
/// Slides him off a fixed edge that his feet do not reach. Against a loose prop with a low base
/// it would act as a wedge, and jam the prop on the ground.
const BEVEL: f64 = 22.0;
/// How far his body reaches beyond his feet.
const OVERHANG: f64 = 14.0;
/// He walks over loose props that are lower than this.
const ANKLE_HEIGHT: f64 = 16.0;

const GROUND_ACCELERATION: f64 = 14_000.0;
const AIR_ACCELERATION: f64 = 8000.0;
/// His gravity scale while he rises after the jump key was let go.
const HOP_GRAVITY_SCALE: f64 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physique {
    /// The size of the body.
    pub size: Size,
    pub gait: Gait,
}

impl Physique {
    pub const STICKMAN: Self =
        Self { size: Size::new(2.0 * STICKMAN_HALF_WIDTH, STICKMAN_HEIGHT), gait: Gait::STICKMAN };

    pub fn body_at(self, feet: Point) -> Rect {
        Rect::from_origin_size(feet - (self.half_width(), self.size.height), self.size)
    }

    fn stature(self) -> f64 {
        self.size.height / STICKMAN_HEIGHT
    }

    /// The speed, as a multiple of the stickman's.
    pub(super) fn pace(self) -> f64 {
        self.gait.speed / Gait::STICKMAN.speed
    }

    /// Scales the details of its sides, which must fit both its width and its height.
    fn girth(self) -> f64 {
        self.stature().min(self.half_width() / STICKMAN_HALF_WIDTH)
    }

    pub(super) fn half_width(self) -> f64 {
        self.size.width / 2.0
    }

    /// What is small and fast needs more than its share, or a slope would outrun its feet.
    pub(super) fn step_height(self) -> f64 {
        (STEP_HEIGHT * self.stature())
            .max(2.0 * self.climb_speed() * DT)
            .min(self.size.height / 2.0)
    }

    pub(super) fn foot_reach(self) -> f64 {
        self.half_width() - OVERHANG * self.girth()
    }

    pub(super) fn climb_speed(self) -> f64 {
        self.gait.speed * STEEPEST_SLOPE
    }

    pub(super) fn acceleration(self, is_on_floor: bool) -> f64 {
        self.pace() * if is_on_floor { GROUND_ACCELERATION } else { AIR_ACCELERATION }
    }

    pub(super) fn gravity(self) -> f64 {
        self.gait.gravity_scale * GRAVITY
    }

    pub(super) fn hop_gravity_scale(self) -> f64 {
        HOP_GRAVITY_SCALE * (self.gait.gravity_scale / Gait::STICKMAN.gravity_scale)
    }

    pub(super) fn jump_speed(self) -> f64 {
        (2.0 * self.gravity() * self.gait.jump).sqrt()
    }

    /// How far it gets in a running jump that lands `rise` higher up.
    pub fn jump_length(self, rise: f64) -> f64 {
        let time_to_fall = |height: f64| (2.0 * height.max(0.0) / self.gravity()).sqrt();
        self.gait.speed * (time_to_fall(self.gait.jump) + time_to_fall(self.gait.jump - rise))
    }

    /// The way of its feet in a running jump to the right from (0, 0), down to `depth` below that.
    pub fn jump_arc(self, depth: f64) -> QuadBez {
        let length = self.jump_length(-depth);
        let slope = self.jump_speed() / self.gait.speed;
        let control = Vec2::new(1.0, -slope) * length / 2.0;
        QuadBez::new(Point::ZERO, control.to_point(), Point::new(length, depth))
    }

    /// The outline about its feet that meets what is fixed.
    pub(super) fn hull(self) -> Vec<Point> {
        self.outline(self.step_height(), BEVEL * self.girth())
    }

    /// The outline about its feet that pushes what is loose.
    pub(super) fn pushing_hull(self) -> Vec<Point> {
        self.outline(ANKLE_HEIGHT * self.stature(), 1.0)
    }

    fn outline(self, clearance: f64, bevel: f64) -> Vec<Point> {
        let (top, bottom) = (-self.size.height, -clearance);
        let (side, inner) = (self.half_width(), self.half_width() - bevel);
        let right = [(inner, top), (side, top + bevel), (side, bottom - bevel), (inner, bottom)];
        let left = right.into_iter().rev().map(|(x, y)| (-x, y));
        right.into_iter().chain(left).map(Point::from).collect()
    }
}
