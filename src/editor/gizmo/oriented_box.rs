//! A rectangle at any angle.

use kurbo::{Affine, Point, Rect, Shape as _, Vec2};

use crate::editor::{Compass, Overlay};
use crate::ui::Cursor;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OrientedBox {
    /// The box in its local space: the document's, turned by `angle` about the origin.
    pub rect: Rect,
    /// Radians, clockwise.
    pub angle: f64,
}

impl OrientedBox {
    /// Local space is then the document's to the last bit.
    pub fn upright(rect: Rect) -> Self {
        Self { rect, angle: 0.0 }
    }

    pub fn to_document(self, local: Point) -> Point {
        Affine::rotate(self.angle) * local
    }

    pub fn to_local(self, point: Point) -> Point {
        Affine::rotate(-self.angle) * point
    }

    pub fn center(self) -> Point {
        self.to_document(self.rect.center())
    }

    pub fn paint(self, overlay: &mut Overlay) {
        let outline = Affine::rotate(self.angle) * self.rect.to_path(0.0);
        overlay.stroke(&outline, 1.0, Overlay::SELECTED);
    }

    /// The cursor that points the way a corner or side faces on screen.
    pub fn cursor(self, Compass(x, y): Compass) -> Cursor {
        let facing = Vec2::from_angle(Vec2::new(x.into(), y.into()).atan2() + self.angle);
        let sign = |along: f64| {
            let least = 22.5_f64.to_radians().sin();
            i8::from(along > least) - i8::from(along < -least)
        };
        Compass(sign(facing.x), sign(facing.y)).cursor()
    }
}
