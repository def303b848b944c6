//! Snapping. Snappers propose, one ranker picks, and the result says what was hit.

use kurbo::{Line, Point, Vec2};

use super::Overlay;
use crate::document::{Named, named};

named! {
    /// What a snap hit. The kinds are listed in falling priority.
    SnapKind {
        Vertex = "vertex" "Vertex",
        Anchor = "anchor" "Anchor",
        Intersection = "intersection" "Intersection",
        Midpoint = "midpoint" "Midpoint",
        Center = "center" "Centre",
        Guide = "guide" "Guide",
        Edge = "edge" "Edge",
        Grid = "grid" "Grid",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Snap {
    /// Use it as it is: adding a difference to another point would lose its last bits.
    pub point: Point,
    pub kind: SnapKind,
    /// Lines that show what the point lines up with.
    pub guides: Vec<Line>,
}

impl Snap {
    pub fn new(point: Point, kind: SnapKind) -> Self {
        Self { point, kind, guides: Vec::new() }
    }

    /// The crossing of grid lines nearest to `point`.
    pub fn to_grid(point: Point, spacing: f64) -> Self {
        // Adding zero turns -0 into 0.
        let nearest = (point.to_vec2() / spacing).round() * spacing + Vec2::ZERO;
        Self::new(nearest.to_point(), SnapKind::Grid)
    }

    /// The nearest proposal of the foremost kind within `reach`. The grid reaches everywhere.
    pub fn best(
        proposals: impl IntoIterator<Item = Self>,
        wanted: Point,
        reach: f64,
    ) -> Option<Self> {
        let distance = |snap: &Self| snap.point.distance(wanted);
        (proposals.into_iter())
            .filter(|snap| snap.kind == SnapKind::Grid || distance(snap) <= reach)
            .min_by(|a, b| {
                (a.kind as u8).cmp(&(b.kind as u8)).then(distance(a).total_cmp(&distance(b)))
            })
    }

    pub fn paint(&self, overlay: &mut Overlay) {
        for guide in &self.guides {
            overlay.line(*guide, Overlay::SNAP);
        }
        overlay.cross(self.point, Overlay::SNAP);
        overlay.label(self.point, self.kind.label());
    }
}
