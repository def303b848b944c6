//! Where a piece is, and how it is turned, scaled and mirrored.

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::reader;
use crate::document::limits;
use crate::file::fault::{Fault, Range, Read};
use crate::file::json::{Fields, Json, ObjectWriter};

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

    /// The scale, with a negative x where it is mirrored.
    pub fn signed_scale(&self) -> Vec2 {
        Vec2::new(if self.flip_x { -self.scale.x } else { self.scale.x }, self.scale.y)
    }

    /// From local space, about the origin of what is placed, to the stage.
    pub fn transform(&self) -> Affine {
        let Vec2 { x, y } = self.signed_scale();
        let turned = Affine::rotate(self.rotation) * Affine::scale_non_uniform(x, y);
        turned.then_translate(self.position.to_vec2())
    }

    /// Whether it only moves what is placed.
    pub fn is_shift(&self) -> bool {
        *self == Self::at(self.position)
    }

    /// Where a local point lies on the stage. One that would be beyond its edge stops there.
    pub fn place(&self, point: Point) -> Point {
        limits::clamp_point(if self.is_shift() {
            point + self.position.to_vec2()
        } else {
            self.transform() * point
        })
    }

    /// Neither turned nor upside down. It may be mirrored.
    pub fn is_upright(&self) -> bool {
        self.rotation == 0.0 && self.scale.y >= 0.0
    }

    /// The bounds on the stage of a rectangle of this size about the local origin.
    #[inline]
    pub fn bounds_of(&self, size: Size) -> Rect {
        // Walls take the short way, and a stage may have millions.
        if self.rotation == 0.0 && self.scale == Vec2::new(1.0, 1.0) {
            return Rect::from_center_size(self.position, size);
        }
        self.transform().transform_rect_bbox(Rect::from_center_size(Point::ZERO, size))
    }

    pub(super) fn read(fields: &mut Fields, scales: Range) -> Read<Self> {
        let scale = fields.part("scale", |scale| match scale.xy(scales)? {
            Point { x: 0.0, .. } | Point { y: 0.0, .. } => {
                Err(Fault::invalid(scale.json.raw, "must not be zero"))
            }
            scale => Ok(scale.to_vec2()),
        })?;
        Ok(Self {
            position: reader::position(fields)?,
            rotation: fields.number("rotation", Range::Finite)?.unwrap_or(0.0),
            scale: scale.unwrap_or(Vec2::new(1.0, 1.0)),
            flip_x: fields.or_default("flip_x", Json::boolean)?,
        })
    }

    pub(super) fn write(&self, out: &mut ObjectWriter) {
        out.point("position", self.position);
        out.number("rotation", self.rotation);
        out.point("scale", self.scale.to_point());
        out.flag("flip_x", self.flip_x);
    }
}
