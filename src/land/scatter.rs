//! Where the props of a scatter stand.
//!
//! Each cell of a lattice has one line across it, at a place that the seed gives, and a prop stands
//! where the outline crosses that. So a prop slides with the outline under it, and no other moves.

use kurbo::{Affine, Point, Rect};

use super::Scatter;
use super::bend::frame;
use super::spans::{Knot, Span};
use crate::geometry::span_within;
use crate::motifs::Dice;

/// A cell is one spacing wide and this deep, so the floor of a cave differs from the hill above it.
const CELL_DEPTH: f64 = 700.0;

/// Adds the transform of each prop on `span` whose origin may be in `window`. `bounds` are the prop's,
/// and keep it from standing out over the end of a run.
pub fn scatter(rule: &Scatter, span: &Span, bounds: Rect, window: Rect, placed: &mut Vec<Affine>) {
    let clearance = 0.4 * bounds.width();
    for (before, pair) in span.knots.windows(2).enumerate() {
        let Some((enter, leave)) = span_within(window, pair[0].point, pair[1].point) else {
            continue;
        };
        let way = pair[1].point - pair[0].point;
        let is_steep = way.y.abs() > way.x.abs();
        let in_cells = |Point { x, y }: Point| {
            let (along, across) = if is_steep { (y, x) } else { (x, y) };
            Point::new(along / rule.spacing, across / CELL_DEPTH + 0.37)
        };
        let (from, to) = (in_cells(pair[0].point), in_cells(pair[1].point));
        let [first, last] = [enter, leave].map(|t| from.lerp(to, t).x.floor() as i64);
        for column in first.min(last)..=first.max(last) {
            let share = |along: f64| (along - from.x) / (to.x - from.x);
            let row_at = |t: f64| from.lerp(to, t.clamp(0.0, 1.0)).y.floor() as i64;
            let [a, b] = [column, column + 1].map(|side| row_at(share(side as f64)));
            for row in a.min(b)..=a.max(b) {
                let mut dice = Dice::new(column, row.wrapping_add(i64::from(rule.seed) << 31));
                let t = share(column as f64 + dice.between(0.1, 0.9));
                let at = pair[0].at + t * (pair[1].at - pair[0].at);
                let scale = dice.between(rule.min_scale, rule.max_scale);
                let is_clear = (!span.starts_run || at >= clearance * scale)
                    && (!span.ends_run || span.length() - at >= clearance * scale);
                if (0.0..1.0).contains(&t) && row_at(t) == row && is_clear {
                    let across = if dice.chance(0.5) { -scale } else { scale };
                    let stance = stance(rule, span.between(before, at));
                    placed.push(stance * Affine::scale_non_uniform(across, scale));
                }
            }
        }
    }
}

fn stance(rule: &Scatter, knot: Knot) -> Affine {
    let square = frame(knot).pre_translate((0.0, rule.sink).into());
    if rule.leans { square } else { Affine::translate(square.translation()) }
}
