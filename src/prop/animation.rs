//! Animations: tracks of keys that move a prop's parts.

use std::sync::Arc;

use super::{Ease, PartId};
use crate::document::{Extra, Named, Packable, Packer, bytes_of, named};

named! {
    /// What an animation does at its end.
    #[derive(serde::Serialize, serde::Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    Repeat {
        /// It starts again.
        Loop = "loop" "Loop",
        /// It stays in its last pose.
        Once = "once" "Once",
        /// It runs back to its start, and then forwards again.
        PingPong = "ping_pong" "Back and Forth",
    }
}

impl Repeat {
    /// Where an animation that is `seconds` long has got to, `time` seconds after it started.
    pub fn playhead(self, seconds: f64, time: f64) -> f64 {
        match self {
            Self::Once => time.clamp(0.0, seconds),
            Self::Loop => time.rem_euclid(seconds),
            Self::PingPong => seconds - (time.rem_euclid(2.0 * seconds) - seconds).abs(),
        }
    }
}

named! {
    /// What a track changes of its part, relative to the rest pose and about the pivot.
    #[derive(serde::Serialize, serde::Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    Channel {
        /// A shift along the parent's x axis.
        X = "x" "X",
        /// A shift along the parent's y axis.
        Y = "y" "Y",
        /// Radians, clockwise.
        Rotation = "rotation" "Rotation",
        /// A factor, applied before the rotation.
        ScaleX = "scale_x" "Scale X",
        /// A factor, applied before the rotation.
        ScaleY = "scale_y" "Scale Y",
        /// A factor of the part's own opacity.
        Opacity = "opacity" "Opacity",
        /// 1 or 0, whether or not the part is hidden at rest. It never eases.
        Visible = "visible" "Visible",
    }
}

impl Channel {
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// The value that leaves a part that is not hidden as it is at rest.
    pub fn rest(self) -> f64 {
        match self {
            Self::X | Self::Y | Self::Rotation => 0.0,
            Self::ScaleX | Self::ScaleY | Self::Opacity | Self::Visible => 1.0,
        }
    }

    /// The value at `playhead` of `keys` that are in order of time. `read` gives a key's time,
    /// value and ease. The first key holds before it, and the last after it.
    pub(crate) fn sample<K>(
        self,
        keys: &[K],
        read: impl Fn(&K) -> (f64, f64, Ease),
        playhead: f64,
    ) -> Option<f64> {
        let passed = keys.partition_point(|key| read(key).0 <= playhead);
        let (start, from, ease) = read(keys.get(passed.saturating_sub(1))?);
        let next = keys.get(passed).filter(|_| passed > 0 && self != Self::Visible);
        let Some((end, to, _)) = next.map(read) else { return Some(from) };
        // The division can round up to 1, where a held value would already jump.
        let progress = ((playhead - start) / (end - start)).min(1f64.next_down());
        Some(from + (to - from) * ease.apply(progress))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    pub name: String,
    /// Positive.
    pub seconds: f64,
    pub repeat: Repeat,
    /// What the timeline snaps to, and what pictures of it are taken at. Playing ignores it.
    pub frame_rate: f64,
    /// A track's part may be missing. Of two tracks for one channel of a part, the first counts.
    pub tracks: Vec<Track>,
    /// The tracks of properties that Backlot does not know, as they were read.
    pub unknown_tracks: Vec<Arc<serde_json::Value>>,
    pub extra: Extra,
}

impl Animation {
    pub const USUAL_FRAME_RATE: f64 = 30.0;

    pub fn new(name: impl Into<String>, seconds: f64) -> Self {
        Self {
            name: name.into(),
            seconds,
            repeat: Repeat::default(),
            frame_rate: Self::USUAL_FRAME_RATE,
            tracks: Vec::new(),
            unknown_tracks: Vec::new(),
            extra: Extra::default(),
        }
    }

    /// Where it has got to, `time` seconds after it started.
    pub fn playhead(&self, time: f64) -> f64 {
        self.repeat.playhead(self.seconds, time)
    }

    /// The seconds after which it repeats, or ends.
    pub fn period(&self) -> f64 {
        if self.repeat == Repeat::PingPong { 2.0 * self.seconds } else { self.seconds }
    }

    /// Whether it stays as it is from `time` on, when time runs at `speed`.
    pub fn has_ended(&self, time: f64, speed: f64) -> bool {
        let is_at_an_end = if speed > 0.0 { time >= self.seconds } else { time <= 0.0 };
        speed == 0.0 || (self.repeat == Repeat::Once && is_at_an_end)
    }

    pub fn track(&self, part: &str, channel: Channel) -> Option<&Track> {
        self.tracks.iter().find(|track| track.channel == channel && *track.part == *part)
    }

    /// The track is added, without keys, if there is none.
    pub fn track_mut(&mut self, part: &PartId, channel: Channel) -> &mut Track {
        let place = self.tracks.iter().position(|it| it.channel == channel && it.part == *part);
        let place = place.unwrap_or_else(|| {
            self.tracks.push(Track::new(part.clone(), channel));
            self.tracks.len() - 1
        });
        &mut self.tracks[place]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    pub part: PartId,
    pub channel: Channel,
    /// In order of time. Two at one time make a jump. A clone shares them until one is changed.
    pub keys: Arc<Vec<Key>>,
    pub extra: Extra,
}

impl Track {
    pub fn new(part: PartId, channel: Channel) -> Self {
        Self { part, channel, keys: Arc::default(), extra: Extra::default() }
    }

    /// `None` without keys.
    pub fn value_at(&self, playhead: f64) -> Option<f64> {
        self.channel.sample(&self.keys, |key| (key.at, key.value, key.ease), playhead)
    }

    /// Call [`Self::sort`] after changing their times.
    pub fn keys_mut(&mut self) -> &mut Vec<Key> {
        Arc::make_mut(&mut self.keys)
    }

    /// Keys at one time keep their order.
    pub fn sort(&mut self) {
        if !self.keys.is_sorted_by(|a, b| a.at <= b.at) {
            self.keys_mut().sort_by(|a, b| a.at.total_cmp(&b.at));
        }
    }

    /// Gives the key at `at` this value. If there is none, adds one that eases as the one before.
    pub fn set_key(&mut self, at: f64, value: f64) -> &mut Key {
        let keys = self.keys_mut();
        let mut passed = keys.partition_point(|key| key.at <= at);
        let before = keys[..passed].last();
        if before.is_none_or(|key| key.at != at) {
            let ease = before.map(|key| key.ease).unwrap_or_default();
            keys.insert(passed, Key::new(at, value, ease));
            passed += 1;
        }
        keys[passed - 1].value = value;
        &mut keys[passed - 1]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    /// Seconds from the start.
    pub at: f64,
    pub value: f64,
    /// The way to the next key.
    pub ease: Ease,
    pub extra: Extra,
}

impl Key {
    pub fn new(at: f64, value: f64, ease: Ease) -> Self {
        Self { at, value, ease, extra: Extra::default() }
    }
}

impl Packable for Animation {
    fn pack(&mut self, base: &Self, packer: &mut Packer) {
        packer.list(&mut self.tracks, &base.tracks);
    }

    fn heap_bytes(&self) -> usize {
        self.name.len() + bytes_of(&self.tracks)
    }

    fn is_same(&self, other: &Self) -> bool {
        self == other && self.tracks.iter().zip(&other.tracks).all(|(a, b)| a.is_same(b))
    }
}

impl Packable for Track {
    fn pack(&mut self, base: &Self, packer: &mut Packer) {
        packer.list(self.keys_mut(), &base.keys);
    }

    fn heap_bytes(&self) -> usize {
        bytes_of(&self.keys)
    }

    fn is_same(&self, other: &Self) -> bool {
        self == other && self.keys.iter().zip(&*other.keys).all(|(a, b)| a.is_same(b))
    }
}

impl Packable for Key {
    fn is_same(&self, other: &Self) -> bool {
        let bits = |key: &Self| [key.at, key.value].map(f64::to_bits);
        self == other && bits(self) == bits(other)
    }
}
