//! Union, subtraction, intersection and exclusion of shapes.

use super::{Geometry, Shape};
use crate::document::named;
use crate::paint::FillRule;
use crate::path::{Area, Overlap, Path, Plane};

named! {
    Boolean {
        Union = "union" "Union",
        Subtract = "subtract" "Subtract",
        Intersect = "intersect" "Intersect",
        Exclude = "exclude" "Exclude",
    }
}

impl Boolean {
    /// Combines shapes that are given back to front: subtraction takes the rest from the first. The
    /// result fills by either rule, and has no subpaths if nothing is left.
    pub fn of(self, shapes: &[&Shape]) -> Path {
        let operands = shapes.iter().map(|it| (it.geometry.clone(), it.style.fill_rule));
        self.apply(&Vec::from_iter(operands), &|_| true).unwrap_or_default()
    }

    /// As [`Self::of`]. `go_on` hears how much is done, from 0 to 1; `None` if it said to stop.
    pub fn apply(
        self,
        operands: &[(Geometry, FillRule)],
        go_on: &dyn Fn(f64) -> bool,
    ) -> Option<Path> {
        let bounds = Vec::from_iter(operands.iter().filter_map(|it| it.0.bounds()));
        let Some(mut plane) = Plane::around(&bounds) else { return Some(Path::default()) };
        let count = operands.len() as f64;
        let (mut done, all) = (0, count * (count.log2() + 1.0));
        let mut step = |work: usize| {
            done += work;
            go_on((done as f64 / all).min(1.0))
        };
        let mut areas = Vec::with_capacity(operands.len());
        for (geometry, rule) in operands {
            areas.push(step(1).then(|| geometry.area(&mut plane, *rule))?);
        }
        let first = (self == Self::Subtract).then(|| areas.remove(0));
        let rule = match self {
            Self::Union | Self::Subtract => Overlap::Union,
            Self::Intersect => Overlap::Intersect,
            Self::Exclude => Overlap::Xor,
        };
        let mut result = Area::of_all(&mut plane, areas, rule, &mut step)?;
        if let Some(first) = first {
            result = first.combined(&mut plane, result, Overlap::Difference);
        }
        Some(result.to_path(&plane))
    }
}
