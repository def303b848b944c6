//! A dope sheet: a ruler with a playhead, over rows of keys. It counts in frames.

mod event;
mod gesture;
mod lane;
mod paint;
mod scale;
mod sheet;

pub use event::{Retime, TimelineEvent};
pub use lane::{Lane, Mark, MarkShape};
