//! Setting keys, and changing those that are selected.

use std::collections::{HashMap, HashSet};

use super::frames::Frames;
use crate::document::limits;
use crate::prop::{Animation, Channel, Ease, Key, PartId, Parts, Repeat, Track};
use crate::ui::Retime;

pub fn rest_value(parts: &Parts, part: &PartId, channel: Channel) -> f64 {
    let is_hidden = channel == Channel::Visible && parts.get(part).is_some_and(|it| it.hidden);
    if is_hidden { 0.0 } else { channel.rest() }
}

pub fn value_of(
    parts: &Parts,
    animation: &Animation,
    (part, channel): (&PartId, Channel),
    playhead: f64,
) -> f64 {
    let keyed = animation.track(part, channel).and_then(|track| track.value_at(playhead));
    keyed.unwrap_or_else(|| rest_value(parts, part, channel))
}

/// Sets the key that is on the frame of `at`, or adds one.
pub fn put_key(track: &mut Track, frames: Frames, at: f64, value: f64) -> &mut Key {
    let same = track.keys.iter().rfind(|key| frames.frame(key.at) == frames.frame(at));
    track.set_key(same.map_or(at, |key| key.at), limits::clamp(value) + 0.0)
}

/// Keys a value as posing does. A new track starts from the rest pose, and one that ends a loop as
/// it starts goes on doing so.
pub fn set_value(
    parts: &Parts,
    animation: &mut Animation,
    (part, channel): (&PartId, Channel),
    at: f64,
    value: f64,
) {
    let (frames, end, repeat) = (Frames::of(animation), animation.seconds, animation.repeat);
    let track = animation.track_mut(part, channel);
    if track.keys.is_empty() {
        track.set_key(0.0, rest_value(parts, part, channel));
    }
    let has_end = track.keys.iter().any(|key| frames.frame(key.at) == frames.length());
    if at == 0.0 && repeat == Repeat::Loop && has_end && track.value_at(0.0) == track.value_at(end)
    {
        put_key(track, frames, end, value);
    }
    put_key(track, frames, at, value);
}

/// Ends each track that moves as it starts.
pub fn close_loops(animation: &mut Animation) {
    let (frames, end) = (Frames::of(animation), animation.seconds);
    for track in animation.tracks.iter_mut().filter(|track| track.keys.len() > 1) {
        if let Some(first) = track.value_at(0.0) {
            put_key(track, frames, end, first);
        }
    }
}

/// Some keys of an animation, known by their tracks and the bits of their times.
#[derive(Clone, Default, PartialEq)]
pub struct KeySelection(HashMap<(PartId, Channel), HashSet<u64>>);

impl KeySelection {
    pub fn of(animation: &Animation, wanted: impl Fn(&Track, &Key) -> bool) -> Self {
        let mut selection = Self::default();
        for track in &animation.tracks {
            selection
                .add(track, track.keys.iter().filter(|key| wanted(track, key)).map(|it| it.at));
        }
        selection
    }

    pub fn add(&mut self, track: &Track, times: impl IntoIterator<Item = f64>) {
        let times = Vec::from_iter(times.into_iter().map(f64::to_bits));
        if !times.is_empty() {
            self.0.entry((track.part.clone(), track.channel)).or_default().extend(times);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_part(&self, part: &PartId) -> bool {
        self.0.keys().any(|(own, _)| own == part)
    }

    /// Tells which keys of `track` are selected.
    pub fn within(&self, track: &Track) -> impl Fn(&Key) -> bool + Copy + use<'_> {
        let times = self.0.get(&(track.part.clone(), track.channel));
        move |key| times.is_some_and(|times| times.contains(&key.at.to_bits()))
    }

    pub fn keys<'a>(&'a self, animation: &'a Animation) -> impl Iterator<Item = &'a Key> {
        animation.tracks.iter().flat_map(|track| {
            let is_selected = self.within(track);
            track.keys.iter().filter(move |key| is_selected(key))
        })
    }

    /// The first and the last frame.
    pub fn span(&self, animation: &Animation) -> Option<[f64; 2]> {
        let frames = self.keys(animation).map(|key| [Frames::of(animation).frame(key.at); 2]);
        frames.reduce(|[first, last], [frame, _]| [first.min(frame), last.max(frame)])
    }

    /// The tracks that have selected keys.
    fn tracks<'a>(&self, animation: &'a mut Animation) -> impl Iterator<Item = &'a mut Track> {
        animation.tracks.iter_mut().filter(|it| it.keys.iter().any(self.within(it)))
    }

    pub fn change(&self, animation: &mut Animation, change: impl Fn(&mut Key)) {
        for track in self.tracks(animation) {
            let is_selected = self.within(track);
            for key in track.keys_mut().iter_mut().filter(|key| is_selected(key)) {
                change(key);
            }
        }
    }

    /// A track goes with its last key.
    pub fn delete(&self, animation: &mut Animation) {
        animation.tracks.retain_mut(|track| {
            let is_selected = self.within(track);
            if !track.keys.iter().any(is_selected) {
                return true;
            }
            track.keys_mut().retain(|key| !is_selected(key));
            !track.keys.is_empty()
        });
    }

    /// Moves the keys, no earlier than the start, and returns where they went. A shift keeps their
    /// spacing, and a stretch puts them on whole frames. A key replaces any that it lands on.
    pub fn retime(&self, animation: &mut Animation, mut retime: Retime) -> Self {
        let frames = Frames::of(animation);
        let ends = self.span(animation).unwrap_or_default().map(|frame| retime.apply(frame));
        retime.shift -= ends[0].min(ends[1]).min(0.0).floor();
        let is_shift = retime.factor == 1.0;
        if is_shift {
            retime.shift = retime.shift.round();
        }
        let mut moved = Self::default();
        for track in self.tracks(animation) {
            let is_selected = self.within(track);
            let mut keys = Vec::from_iter(track.keys.iter().filter(|it| is_selected(it)).cloned());
            if retime.factor < 0.0 {
                reverse(&mut keys);
            }
            for key in &mut keys {
                let frame = retime.apply(frames.frame(key.at));
                let frame = if is_shift { frame } else { frame.round() };
                key.at = frames.seconds(frame.max(0.0) + 0.0);
            }
            if !retime.copies {
                track.keys_mut().retain(|key| !is_selected(key));
            }
            moved.add(track, keys.iter().map(|key| key.at));
            if is_shift { replace(track, frames, keys) } else { merge(track, frames, keys) }
        }
        moved
    }
}

/// Puts keys in the opposite order, with the curves between them run backwards.
fn reverse(keys: &mut [Key]) {
    keys.reverse();
    let mut eases = Vec::from_iter(keys.iter().map(|key| key.ease));
    eases.rotate_left(1);
    for (key, ease) in keys.iter_mut().zip(eases) {
        key.ease = match ease {
            Ease::Curve([x1, y1, x2, y2]) => Ease::Curve([x2, y2, x1, y1].map(|it| 1.0 - it)),
            straight => straight,
        };
    }
}

/// Adds keys in place of those on their frames. Of new keys on one frame, the last stays.
pub fn merge(track: &mut Track, frames: Frames, keys: Vec<Key>) {
    let (mut taken, frame) = (HashSet::new(), |key: &Key| frames.frame(key.at).to_bits());
    let keys = Vec::from_iter(keys.into_iter().rev().filter(|key| taken.insert(frame(key))));
    replace(track, frames, keys);
}

/// Adds all the keys, in place of those on their frames. Two at one time are a jump.
fn replace(track: &mut Track, frames: Frames, keys: Vec<Key>) {
    let frame = |key: &Key| frames.frame(key.at).to_bits();
    let taken = HashSet::<u64>::from_iter(keys.iter().map(frame));
    track.keys_mut().retain(|key| !taken.contains(&frame(key)));
    track.keys_mut().extend(keys);
    track.sort();
}
