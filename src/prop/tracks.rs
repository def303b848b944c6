//! How animations follow changes to the drawing.

use std::sync::Arc;

use kurbo::{Affine, Point, Vec2};

use super::{Animation, Channel, Key, PartId, Track};
use crate::document::limits;

/// An entry of a transform that is this much smaller than the others is rounding.
const NEGLIGIBLE: f64 = 1e-12;

impl Animation {
    /// Makes the parts for which `moves` is true move as before, now that their art has been
    /// scaled, turned or mirrored by `transform`.
    pub(super) fn transform_tracks(&mut self, transform: Affine, moves: impl Fn(&PartId) -> bool) {
        let linear = transform.with_translation(Vec2::ZERO);
        if linear == Affine::IDENTITY {
            return;
        }
        let [a, b, c, d, ..] = linear.as_coeffs();
        let (along, across) = (a.abs() + d.abs(), b.abs() + c.abs());
        let swaps_axes = across > along;
        let is_oblique = along.min(across) > NEGLIGIBLE * along.max(across);
        let mut shifted = Vec::new();
        for track in self.tracks.iter_mut().filter(|track| moves(&track.part)) {
            let (channel, factor) = match (track.channel, swaps_axes) {
                (Channel::X | Channel::Y, _) if is_oblique => {
                    shifted.extend((!shifted.contains(&track.part)).then(|| track.part.clone()));
                    continue;
                }
                (Channel::X, false) => (Channel::X, a),
                (Channel::Y, false) => (Channel::Y, d),
                (Channel::X, true) => (Channel::Y, b),
                (Channel::Y, true) => (Channel::X, c),
                (Channel::ScaleX, true) => (Channel::ScaleY, 1.0),
                (Channel::ScaleY, true) => (Channel::ScaleX, 1.0),
                (Channel::Rotation, _) => (Channel::Rotation, linear.determinant().signum()),
                _ => continue,
            };
            track.channel = channel;
            if factor != 1.0 {
                for key in track.keys_mut() {
                    key.value = limits::clamp(key.value * factor) + 0.0;
                }
            }
        }
        for part in shifted {
            self.turn_shifts(&part, linear);
        }
    }

    /// Each axis now depends on both, so both get a key wherever either has one.
    fn turn_shifts(&mut self, part: &PartId, linear: Affine) {
        let [x, y] = [Channel::X, Channel::Y].map(|it| self.track_mut(part, it).clone());
        let shift = |at| Point::new(x.value_at(at).unwrap_or(0.0), y.value_at(at).unwrap_or(0.0));
        let keys: Vec<(&Key, Point)> =
            if x.keys.iter().map(|it| it.at).eq(y.keys.iter().map(|it| it.at)) {
                let pairs = x.keys.iter().zip(y.keys.iter());
                pairs.map(|(x, y)| (x, Point::new(x.value, y.value))).collect()
            } else {
                let mut keys = Vec::from_iter(x.keys.iter().chain(y.keys.iter()));
                keys.sort_by(|a, b| a.at.total_cmp(&b.at));
                keys.dedup_by_key(|key| key.at);
                keys.into_iter().map(|key| (key, shift(key.at))).collect()
            };
        for channel in [Channel::X, Channel::Y] {
            let turned = keys.iter().map(|&(key, shift)| {
                let Point { x, y } = limits::clamp_point(linear * shift);
                Key { value: if channel == Channel::X { x } else { y }, ..key.clone() }
            });
            self.track_mut(part, channel).keys = Arc::new(turned.collect());
        }
    }

    /// The tracks of the parts that `heir` gives an id, for the parts of those ids. `None` if there
    /// are none.
    pub fn excerpt(&self, heir: impl Fn(&PartId) -> Option<PartId>) -> Option<Self> {
        let copy = |track: &Track| Some(Track { part: heir(&track.part)?, ..track.clone() });
        let tracks = Vec::from_iter(self.tracks.iter().filter_map(copy));
        let Self { seconds, repeat, frame_rate, .. } = *self;
        (!tracks.is_empty()).then(|| Self {
            tracks,
            repeat,
            frame_rate,
            ..Self::new(&self.name, seconds)
        })
    }
}
