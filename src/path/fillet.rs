//! The arc that rounds a corner between two segments, straight or curved.

use kurbo::{CubicBez, ParamCurve, PathSeg};

use crate::geometry::{arc_between, end_directions};

/// A turn of less than this, as its sine, is no corner.
const LEAST_TURN: f64 = 1e-3;

#[derive(Clone, Copy)]
pub struct Fillet {
    /// Where it leaves the segment that arrives, and where it meets the one that leaves.
    pub from: f64,
    pub to: f64,
    pub arc: CubicBez,
}

impl Fillet {
    /// Touches both segments, and takes at most half of each, with a smaller radius if it must.
    pub fn between(arriving: PathSeg, leaving: PathSeg, radius: f64) -> Option<Self> {
        let turn = end_directions(arriving)[1].cross(end_directions(leaving)[0]);
        if turn.abs() < LEAST_TURN {
            return None;
        }
        let direction = |segment: PathSeg, t: f64| end_directions(segment.subsegment(0.0..t))[1];
        // The circle that touches `arriving` at `from` grows until it first meets `leaving`.
        let circle = |from: f64| {
            let (touch, inwards) =
                (arriving.eval(from), direction(arriving, from).turn_90() * turn.signum());
            let curvature = |to: f64| {
                let chord = leaving.eval(to) - touch;
                2.0 * chord.dot(inwards) / chord.hypot2()
            };
            let to = greatest(curvature);
            (to, curvature(to))
        };
        let (mut fits, mut too_far) = (1.0, 0.5);
        for _ in 0..48 {
            let from = f64::midpoint(fits, too_far);
            let (to, curvature) = circle(from);
            if to < 0.5 - 1e-7 && curvature * radius >= 1.0 { fits = from } else { too_far = from }
        }
        let (from, to) = (fits, circle(fits).0);
        let directions = [direction(arriving, from), direction(leaving, to)];
        let arc = arc_between(arriving.eval(from), directions, leaving.eval(to));
        (from < 1.0 && arc.is_finite()).then_some(Self { from, to, arc })
    }
}

/// Where a function with one peak between 0 and 0.5 has it, by golden sections.
fn greatest(value: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (0.0, 0.5);
    for _ in 0..48 {
        let step = (high - low) * 0.382;
        if value(low + step) < value(high - step) { low += step } else { high -= step }
    }
    f64::midpoint(low, high)
}
