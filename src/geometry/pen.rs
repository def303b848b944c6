//! The geometry of an outline.

use kurbo::{BezPath, Cap, Join, Stroke};

#[derive(Clone, Debug, PartialEq)]
pub struct Pen {
    pub width: f64,
    pub cap: Cap,
    pub join: Join,
    pub miter_limit: f64,
    /// Lengths on and off in turn; empty for a solid line.
    pub dashes: Vec<f64>,
    pub dash_offset: f64,
}

impl Pen {
    /// Each kind of join, and what the user sees it called.
    pub const JOINS: [(Join, &str); 3] =
        [(Join::Round, "Round"), (Join::Miter, "Mitre"), (Join::Bevel, "Bevel")];

    /// A solid pen with round caps and joins, which is what `.prop` 1.x and `.lfa` draw.
    pub const fn round(width: f64) -> Self {
        Self {
            width,
            cap: Cap::Round,
            join: Join::Round,
            miter_limit: 4.0,
            dashes: Vec::new(),
            dash_offset: 0.0,
        }
    }

    /// The furthest that ink gets from the centre line.
    pub fn reach(&self) -> f64 {
        let cap = if self.cap == Cap::Square { std::f64::consts::SQRT_2 } else { 1.0 };
        let join = if self.join == Join::Miter { self.miter_limit } else { 1.0 };
        self.width / 2.0 * cap.max(join)
    }

    /// A tolerance that its width hides. Round a dot every piece of a stroke crosses every other, so a
    /// much finer one costs dearly.
    pub fn slack(&self) -> f64 {
        self.width / 200.0
    }

    /// The edge of what the pen covers along `path`, as curves to be filled by the non-zero rule.
    /// Ignores dashes.
    pub fn edge_along(&self, path: &BezPath, tolerance: f64) -> BezPath {
        let solid = Stroke::new(self.width).with_caps(self.cap).with_join(self.join);
        kurbo::stroke(
            path,
            &solid.with_miter_limit(self.miter_limit),
            &Default::default(),
            tolerance,
        )
    }

    pub fn scale(&mut self, factor: f64) {
        self.width *= factor;
        self.dash_offset *= factor;
        for dash in &mut self.dashes {
            *dash *= factor;
        }
    }
}
