//! New geometry from one shape's: offset, or cut in parts.

use kurbo::{Circle, Join};

use super::Geometry;
use crate::geometry::Pen;
use crate::paint::FillRule;
use crate::path::{Area, Path, Plane, Winding};

impl Geometry {
    /// What the geometry fills.
    pub(super) fn area(&self, plane: &mut Plane, rule: FillRule) -> Area {
        let winding = if rule == FillRule::EvenOdd { Winding::EvenOdd } else { Winding::NonZero };
        Area::inside(plane, &self.as_fine_path(), winding)
    }

    /// The edge moved out by `distance`, or in if that is negative. An open path gets an edge all
    /// round it. `None` if nothing is left.
    pub fn offset(&self, rule: FillRule, distance: f64, join: Join) -> Option<Self> {
        let path = match self {
            _ if distance == 0.0 => return Some(self.clone()),
            Self::Circle(Circle { center, radius }) => {
                let radius = radius + distance;
                return (radius > 0.0).then(|| Self::Circle(Circle::new(*center, radius)));
            }
            Self::Path(path) if !path.is_closed() => {
                path.outline(&Pen { join, ..Pen::round(2.0 * distance.abs()) })?
            }
            Self::Path(_) => {
                let mut plane = Plane::around(&[self.bounds()?])?;
                self.area(&mut plane, rule).to_path(&plane).offset(distance, join)
            }
        };
        (!path.subpaths.is_empty()).then_some(Self::Path(path))
    }

    /// The two or more parts that `blade` cuts it into, or none.
    pub fn divided(&self, rule: FillRule, blade: &Path) -> Vec<Path> {
        let bounds = self.bounds().zip(blade.bounds());
        let plane = bounds.and_then(|(own, blade)| Plane::around(&[own, own.union(blade)]));
        let Some(mut plane) = plane else { return Vec::new() };
        let parts = if self.is_closed() {
            self.area(&mut plane, rule).divided(&mut plane, blade)
        } else {
            self.as_path().divided(&mut plane, blade)
        };
        if parts.len() > 1 { parts } else { Vec::new() }
    }
}
