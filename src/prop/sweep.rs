//! A box around everywhere that an animation can take a part.

use std::f64::consts::{FRAC_PI_2, TAU};

use kurbo::{Point, Rect, Vec2};

use super::{Animation, Channel, Ease, Rig, Track};
use crate::geometry::bounds_of;
use crate::geometry::rings::corners_of;

/// The least and the greatest value.
type Span = [f64; 2];

/// Keeps a box finite, however scales multiply.
const ALL: Rect = Rect::new(-1e12, -1e12, 1e12, 1e12);

/// The span of each channel of each part, in one animation.
pub struct Sweep<'a> {
    rig: &'a Rig,
    spans: Vec<[Option<Span>; Channel::COUNT]>,
}

impl<'a> Sweep<'a> {
    pub fn new(rig: &'a Rig, animation: &Animation) -> Self {
        let mut spans = vec![[None; Channel::COUNT]; rig.joints().len()];
        for track in &animation.tracks {
            if let Some(place) = rig.place_of(&track.part) {
                let span = &mut spans[place][track.channel as usize];
                *span = span.or_else(|| span_of(track));
            }
        }
        Self { rig, spans }
    }

    /// Holds `bounds` of the part at `place` in every pose. It may be larger, as it takes each channel
    /// to be free of the others.
    pub fn of(&self, place: Option<usize>, mut bounds: Rect) -> Rect {
        let joints = self.rig.joints();
        for place in std::iter::successors(place, |place| joints[*place].parent) {
            let span = |it: Channel| self.spans[place][it as usize].unwrap_or([it.rest(); 2]);
            let pivot = joints[place].pivot.to_vec2();
            let Rect { x0, y0, x1, y1 } = bounds - pivot;
            let [x0, x1] = product([x0, x1], span(Channel::ScaleX));
            let [y0, y1] = product([y0, y1], span(Channel::ScaleY));
            let Rect { x0, y0, x1, y1 } = turned(Rect { x0, y0, x1, y1 }, span(Channel::Rotation));
            let ([left, right], [up, down]) = (span(Channel::X), span(Channel::Y));
            bounds = (Rect::new(x0 + left, y0 + up, x1 + right, y1 + down) + pivot).intersect(ALL);
        }
        bounds
    }
}

fn span_around(values: impl Iterator<Item = f64>) -> Option<Span> {
    values.map(|it| [it; 2]).reduce(|[low, high], [it, _]| [low.min(it), high.max(it)])
}

/// A curve may overshoot its keys, but not its controls.
fn span_of(track: &Track) -> Option<Span> {
    let controls = track.keys.windows(2).filter_map(|pair| {
        let Ease::Curve([_, first, _, second]) = pair[0].ease else { return None };
        Some([first, second].map(|it| pair[0].value + (pair[1].value - pair[0].value) * it))
    });
    span_around(track.keys.iter().map(|key| key.value).chain(controls.flatten()))
}

fn product([a, b]: Span, [c, d]: Span) -> Span {
    span_around([a * c, a * d, b * c, b * d].into_iter()).unwrap_or_default()
}

/// Around `rect` at every angle of a span. Each corner is furthest out at an end of its arc, or where
/// that crosses an axis.
fn turned(rect: Rect, [from, to]: Span) -> Rect {
    if [from, to] == [0.0; 2] {
        return rect;
    }
    let corners = corners_of(rect).map(|corner| corner.to_vec2());
    let extremes = corners.into_iter().flat_map(|corner| {
        let start = (corner.atan2() + from).rem_euclid(TAU);
        let end = start + (to - from).min(TAU);
        let axes = (0..8).map(|quarter| f64::from(quarter) * FRAC_PI_2);
        let angles = axes.filter(move |it| (start..end).contains(it)).chain([start, end]);
        angles.map(move |angle| Point::ZERO + Vec2::from_angle(angle) * corner.hypot())
    });
    bounds_of(extremes).unwrap_or(rect)
}
