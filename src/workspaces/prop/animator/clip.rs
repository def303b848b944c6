//! Keys on the clipboard.

use kurbo::{CubicBez, ParamCurve};

use super::frames::Frames;
use super::keys::{KeySelection, merge};
use crate::document::limits;
use crate::prop::{Animation, Channel, Ease, Key, Part, PartId, Parts, Repeat, Track};

pub struct KeyClip {
    /// In the order of the timeline.
    parts: Vec<CopiedPart>,
}

struct CopiedPart {
    id: PartId,
    name: String,
    /// The earliest key of the whole clip is at 0.
    tracks: Vec<(Channel, Vec<Key>)>,
}

impl KeyClip {
    /// `owners` are the parts that have `selected` keys.
    pub fn copy<'a>(
        animation: &Animation,
        selected: &KeySelection,
        owners: impl Iterator<Item = (&'a PartId, &'a str)>,
    ) -> Self {
        let start = selected.keys(animation).map(|key| key.at).fold(f64::INFINITY, f64::min);
        let parts = owners.map(|(id, name)| {
            let tracks = animation.tracks.iter().filter(|track| track.part == *id).map(|track| {
                let is_selected = selected.within(track);
                let keys = track.keys.iter().filter(|key| is_selected(key));
                (
                    track.channel,
                    Vec::from_iter(keys.map(|it| Key { at: it.at - start, ..it.clone() })),
                )
            });
            let tracks = tracks.filter(|(_, keys)| !keys.is_empty()).collect();
            CopiedPart { id: id.clone(), name: name.to_owned(), tracks }
        });
        Self { parts: parts.collect() }
    }

    pub fn key_count(&self) -> usize {
        self.parts.iter().flat_map(|part| &part.tracks).map(|(_, keys)| keys.len()).sum()
    }

    pub fn part_ids(&self) -> Vec<PartId> {
        self.parts.iter().map(|part| part.id.clone()).collect()
    }

    /// Which part gets the keys of which of the clip's. As many `selected` parts as were copied
    /// take them in order, and any number take those of one. Otherwise they go to the parts that
    /// they came from, or in another prop to those of the same names.
    pub fn targets(&self, parts: &Parts, selected: Vec<PartId>) -> Vec<(PartId, usize)> {
        if self.parts.len() == selected.len() || (self.parts.len() == 1 && !selected.is_empty()) {
            return selected.into_iter().zip((0..self.parts.len()).cycle()).collect();
        }
        let own = self.parts.iter().enumerate().filter_map(|(place, copied)| {
            let is_namesake = |part: &&Part| !part.name.is_empty() && part.name == copied.name;
            let part = parts.get(&copied.id).or_else(|| parts.iter().find(is_namesake))?;
            Some((part.id.clone(), place))
        });
        own.collect()
    }

    /// Adds the keys from `playhead` on, and returns them. In a loop, those that pass the end come
    /// round to the start, which is how one leg gets the steps of the other.
    pub fn paste(
        &self,
        animation: &mut Animation,
        targets: &[(PartId, usize)],
        playhead: f64,
    ) -> KeySelection {
        let (frames, loops) = (Frames::of(animation), animation.repeat == Repeat::Loop);
        let (length, mut pasted) = (frames.length(), KeySelection::default());
        for (part, place) in targets {
            for (channel, copied) in &self.parts[*place].tracks {
                let frame = |key: &Key| frames.frame(playhead + key.at);
                let wraps = loops && copied.last().is_some_and(|key| frame(key) > length);
                let mut copied =
                    Track { keys: copied.clone().into(), ..Track::new(part.clone(), *channel) };
                if wraps && copied.keys.iter().all(|key| frame(key) != length) {
                    // Without a key on the seam, the part would stand still there and then jump.
                    cut(&mut copied, animation.seconds - playhead);
                }
                let keys = copied.keys.iter().flat_map(|key| {
                    let early = Some(frame(key)).filter(|it| !wraps || *it <= length);
                    let late = Some(frame(key) - length).filter(|it| wraps && *it >= 0.0);
                    let places = early.into_iter().chain(late);
                    places.map(move |frame| Key { at: frames.seconds(frame), ..key.clone() })
                });
                // Where a whole cycle meets itself, its first key leads on and its last does not.
                let keys = Vec::from_iter(keys.rev());
                let track = animation.track_mut(part, *channel);
                pasted.add(track, keys.iter().map(|key| key.at));
                merge(track, frames, keys);
            }
        }
        pasted
    }
}

/// Adds a key between two others, and leaves the motion as it is.
fn cut(track: &mut Track, at: f64) {
    let next = track.keys.partition_point(|key| key.at < at);
    let Some(value) = track.value_at(at).filter(|_| (1..track.keys.len()).contains(&next)) else {
        return;
    };
    let (from, to) = (&track.keys[next - 1], &track.keys[next]);
    let [leaving, arriving] = split(from.ease, (at - from.at) / (to.at - from.at));
    track.keys_mut()[next - 1].ease = leaving;
    track.set_key(at, value).ease = arriving;
}

/// The easing before `progress` and after it, each scaled to run from 0 to 1.
fn split(ease: Ease, progress: f64) -> [Ease; 2] {
    let Ease::Curve([x1, y1, x2, y2]) = ease else { return [ease; 2] };
    let curve = CubicBez::new((0.0, 0.0), (x1, y1), (x2, y2), (1.0, 1.0));
    // With these for its y, a curve's y is its own parameter.
    let t = Ease::Curve([x1, 1.0 / 3.0, x2, 2.0 / 3.0]).apply(progress);
    [0.0..t, t..1.0].map(|range| {
        let CubicBez { p0, p1, p2, p3 } = curve.subsegment(range);
        let handles = [p1, p2].map(|handle| {
            let (offset, size) = (handle - p0, p3 - p0);
            [(offset.x / size.x).clamp(0.0, 1.0), offset.y / size.y]
        });
        let [[x1, y1], [x2, y2]] = handles;
        let is_usable = handles.as_flattened().iter().all(|it| limits::COORDINATE.contains(it));
        if is_usable { Ease::Curve([x1, y1, x2, y2]) } else { Ease::Linear }
    })
}
