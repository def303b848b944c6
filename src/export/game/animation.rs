//! The public types of animation.

use serde::{Deserialize, Serialize};

use crate::prop::{Channel, Ease, Repeat};

/// Tracks that move a prop's parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Animation {
    /// What its author called it.
    pub name: String,
    /// The animation's length, which is positive.
    pub seconds: f64,
    /// What it does at its end.
    pub repeat: Repeat,
    /// If two tracks are for one property of a part, the first counts.
    pub tracks: Vec<Track>,
}

/// One property of one part, over time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Track {
    /// An index into [`Prop::parts`](super::Prop::parts).
    pub part: usize,
    /// What it changes.
    pub property: Channel,
    /// In order of time. The first holds before its time, and the last after it.
    pub keys: Vec<Key>,
}

/// A value at a time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Key {
    /// Seconds from the start.
    pub at: f64,
    /// Relative to the rest pose.
    pub value: f64,
    /// The way to the next key.
    pub ease: Ease,
}

/// The animation that an object plays. After t seconds it is at `offset` + `speed` × t.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Playback {
    /// An [`Animation::name`]. The prop may lack it, and then stays at rest.
    pub name: String,
    /// A negative one runs it backwards.
    pub speed: f64,
    /// In the animation's own seconds.
    pub offset: f64,
}
