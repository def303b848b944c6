//! Keys on the clipboard.

use super::frames::Frames;
use super::keys::{KeySelection, merge};
use crate::prop::{Animation, Channel, Key, Part, PartId, Parts, Repeat};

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
                let keys = copied.iter().flat_map(|key| {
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
