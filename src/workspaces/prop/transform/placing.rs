//! How the selection lies, and the transform that gives it another position, size, angle or skew.

use kurbo::{Affine, Circle, Point, Rect, Shape as _, Vec2};

use super::axes::{Axes, nearest_to_level};
use crate::editor::gizmo::{OrientedBox, Transform, turn_about};
use crate::geometry::union_of;
use crate::prop::Geometry;

/// What the geometry of a selection may not tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub axes: Axes,
    /// `None` for the centre.
    pub pivot: Option<Point>,
}

impl Pose {
    pub fn after(self, step: Step) -> Self {
        let moved = |pivot| if step.fixed == Some(pivot) { pivot } else { step.affine * pivot };
        Self { axes: self.axes.under(step.affine), pivot: self.pivot.map(moved) }
    }
}

/// One transform of the selection.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub affine: Affine,
    /// The point that stays where it is. A move has none.
    pub fixed: Option<Point>,
}

impl Step {
    pub fn moving(by: Vec2) -> Self {
        Self { affine: Affine::translate(by), fixed: None }
    }

    pub fn about(fixed: Point, affine: Affine) -> Self {
        Self { affine, fixed: Some(fixed) }
    }

    fn linear_about(fixed: Point, linear: Affine) -> Self {
        let linear = linear.with_translation(Vec2::ZERO);
        Self::about(fixed, linear.with_translation(fixed - linear * fixed))
    }
}

impl From<Transform> for Step {
    fn from(transform: Transform) -> Self {
        let fixed = match transform {
            Transform::Stretch { fixed, .. } | Transform::Turn { pivot: fixed, .. } => fixed,
            Transform::Reframe { from, .. } => from.center(),
        };
        Self::about(fixed, transform.affine())
    }
}

/// A value that was typed. Angles are in degrees.
#[derive(Clone, Copy)]
pub enum Change {
    Left(f64),
    Top(f64),
    Width(f64),
    Height(f64),
    Angle(f64),
    Skew(f64),
}

#[derive(Clone, Copy, Debug)]
pub struct Placing {
    /// Around the geometry, upright.
    pub bounds: Rect,
    /// Around the geometry, along its axes. Its angle leaves out whole quarter turns, so that a
    /// box with upright sides is the document's to the last bit.
    pub frame: OrientedBox,
    pub(super) pose: Pose,
}

impl Placing {
    /// `None` if the shapes have no points.
    pub(super) fn new(shapes: &[&Geometry], pose: Pose) -> Option<Self> {
        let bounds = union_of(shapes.iter().filter_map(|it| it.bounds()))?;
        let angle = nearest_to_level(pose.axes.x).atan2();
        if angle.abs() < 1e-12 {
            return Some(Self { bounds, frame: OrientedBox::upright(bounds), pose });
        }
        let to_local = Affine::rotate(-angle);
        let mut rect = union_of(shapes.iter().filter_map(|it| bounds_under(it, to_local)))?;
        // Rounding gives a turned line a breadth, which a handle could then blow up.
        let noise = 1e-13 * rect.origin().to_vec2().hypot().max(rect.size().max_side());
        if rect.height() < noise {
            rect.y1 = rect.y0;
        } else if rect.width() < noise {
            rect.x1 = rect.x0;
        }
        Some(Self { bounds, frame: OrientedBox { rect, angle }, pose })
    }

    /// The pivot, if it was put somewhere.
    pub fn own_pivot(&self) -> Option<Point> {
        self.pose.pivot
    }

    pub fn pivot(&self) -> Point {
        self.pose.pivot.unwrap_or(self.frame.center())
    }

    /// Degrees, clockwise.
    pub fn angle(&self) -> f64 {
        self.pose.axes.x.atan2().to_degrees() + 0.0
    }

    /// Degrees that the top leans to the right.
    pub fn skew(&self) -> f64 {
        let Axes { x, y } = self.pose.axes;
        (-x.dot(y)).atan2(x.cross(y)).to_degrees() + 0.0
    }

    /// Along the selection's own axes.
    pub fn size(&self) -> Vec2 {
        self.swapped_for_frame(self.frame.rect.size().to_vec2())
    }

    /// Takes a pair from the order of the axes to that of the frame, or back.
    fn swapped_for_frame(&self, pair: Vec2) -> Vec2 {
        let is_across = self.pose.axes.x.dot(Vec2::from_angle(self.frame.angle)).abs() < 0.5;
        if is_across { Vec2::new(pair.y, pair.x) } else { pair }
    }

    /// Turns the document's axes onto the selection's.
    fn rotation(&self) -> Affine {
        let Vec2 { x, y } = self.pose.axes.x;
        Affine::new([x, y, -y, x, 0.0, 0.0])
    }

    pub fn step_for(&self, change: Change) -> Step {
        let ratio = |new: f64, old: f64| {
            if old > 0.0 && (new - old).abs() > 1e-12 * old { new / old } else { 1.0 }
        };
        let stretch = |factors: Vec2| {
            let fixed =
                self.own_pivot().unwrap_or(self.frame.to_document(self.frame.rect.origin()));
            let (factors, angle) = (self.swapped_for_frame(factors), self.frame.angle);
            Step::from(Transform::Stretch { fixed, factors, angle })
        };
        match change {
            Change::Left(x) => Step::moving(Vec2::new(x - self.bounds.x0, 0.0)),
            Change::Top(y) => Step::moving(Vec2::new(0.0, y - self.bounds.y0)),
            Change::Width(width) => stretch(Vec2::new(ratio(width, self.size().x), 1.0)),
            Change::Height(height) => stretch(Vec2::new(1.0, ratio(height, self.size().y))),
            Change::Angle(degrees) => {
                // Rounding keeps a quarter turn exact.
                let by = degrees - self.angle();
                let by = if (by - by.round()).abs() < 1e-12 { by.round() } else { by };
                Step::about(self.pivot(), turn_about(self.pivot(), by))
            }
            Change::Skew(degrees) => {
                let by = self.skew().to_radians().tan() - degrees.to_radians().tan();
                let linear = self.rotation() * Affine::skew(by, 0.0) * self.rotation().inverse();
                Step::linear_about(self.pivot(), if by == 0.0 { Affine::IDENTITY } else { linear })
            }
        }
    }

    /// What does to this selection as `step` did to one that lay as `then`: along its own axes, and
    /// about its own pivot or the same place in its box.
    pub fn repeating(&self, step: Step, then: &Self) -> Step {
        let Some(fixed) = step.fixed else { return step };
        let [a, b, c, d, ..] = step.affine.as_coeffs();
        // A turn is the same along any axes, and the mirror commands use the document's.
        let is_turn = a == d && b == -c;
        let is_mirror = fixed == then.pivot() && (b, c, a * d) == (0.0, 0.0, -1.0);
        let mut linear = step.affine;
        if !is_turn && !is_mirror && self.pose.axes.x != then.pose.axes.x {
            let turn = self.rotation() * then.rotation().inverse();
            linear = turn * linear * turn.inverse();
        }
        if fixed == then.pivot() {
            return Step::linear_about(self.pivot(), linear);
        }
        let share =
            |offset: f64, then: f64, now: f64| if then > 0.0 { offset / then * now } else { 0.0 };
        let offset = then.rotation().inverse() * (fixed - then.frame.center()).to_point();
        let offset = Point::new(
            share(offset.x, then.size().x, self.size().x),
            share(offset.y, then.size().y, self.size().y),
        );
        Step::linear_about(self.frame.center() + (self.rotation() * offset).to_vec2(), linear)
    }
}

fn bounds_under(geometry: &Geometry, rotation: Affine) -> Option<Rect> {
    match geometry {
        Geometry::Circle(it) => Some(Circle::new(rotation * it.center, it.radius).bounding_box()),
        Geometry::Path(path) => union_of(path.subpaths.iter().flat_map(|subpath| {
            let first = subpath.nodes.first().map(|node| rotation * node.point);
            let segments = subpath.segments().map(|(_, it)| (rotation * it).bounding_box());
            segments.chain(first.map(|point| Rect::from_points(point, point)))
        })),
    }
}
