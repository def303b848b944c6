//! Dashes, made only where they can be seen but always counted from the start of the path.

use kurbo::Rect;

use super::Pen;
use super::clip::span_within;
use super::vertex::Vertex;

pub(super) struct Dashes {
    /// Where each dash starts and ends within one period.
    spans: Vec<(f64, f64)>,
    period: f64,
    offset: f64,
}

impl Dashes {
    /// The dashes of a pen. `None` for a solid one, and for dashes too fine to see, whose number
    /// has no bound.
    pub fn of(pen: &Pen, tolerance: f64) -> Option<Self> {
        // An odd list swaps dashes and gaps on each repeat.
        let lengths = pen.dashes.repeat(1 + pen.dashes.len() % 2);
        let mut period = 0.0;
        let mut spans = Vec::new();
        for pair in lengths.chunks_exact(2) {
            spans.push((period, period + pair[0]));
            period += pair[0] + pair[1];
        }
        let finest = (10.0 * tolerance).max(pen.width / 1000.0) * spans.len() as f64;
        (period > finest && period.is_finite()).then_some(Self {
            spans,
            period,
            offset: pen.dash_offset,
        })
    }

    /// Gives each dash of `line` that comes within `window`.
    pub fn cut(&self, line: &[Vertex], window: Rect, mut each: impl FnMut(&[Vertex])) {
        let mut dash: Vec<Vertex> = Vec::new();
        let mut current = (f64::NAN, 0);
        for edge in line.windows(2) {
            let (from, to) = (edge[0], edge[1]);
            let length = to.distance - from.distance;
            let Some((enter, leave)) = span_within(window, from.point, to.point) else { continue };
            let origin = from.distance + self.offset;
            let (seen_from, seen_to) = (origin + enter * length, origin + leave * length);
            let at = |distance: f64| match (distance - origin) / length {
                t if t > 0.0 && t < 1.0 - 1e-12 => {
                    Vertex { point: from.point.lerp(to.point, t), ..to }
                }
                t if t > 0.0 => to,
                _ => from,
            };
            let first_repeat = (seen_from / self.period).floor();
            for repeat in 0..=((seen_to / self.period).floor() - first_repeat) as u64 {
                let repeat = first_repeat + repeat as f64;
                for (index, (on, off)) in self.spans.iter().enumerate() {
                    let (on, off) = (repeat * self.period + on, repeat * self.period + off);
                    if on > seen_to || off < seen_from || (off == origin && on < off) {
                        continue;
                    }
                    if current != (repeat, index)
                        || dash.last().is_some_and(|end| end.point != from.point)
                    {
                        each(&dash);
                        dash.clear();
                        dash.push(at(on));
                        current = (repeat, index);
                    }
                    dash.push(at(off));
                }
            }
        }
        each(&dash);
    }
}
