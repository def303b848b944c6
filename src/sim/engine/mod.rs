//! Runs the rules of one stage. It knows no physics: it is told where the free bodies are, and
//! answers with the [`Effect`]s that its rules have on them.

mod acting;
mod effect;
mod firing;
mod meetings;
mod report;
mod rulebook;
mod silhouette;
mod spawning;
mod state;
mod stepping;
mod taking_part;
mod things;
mod track;
mod values;

pub use effect::Trip;
pub(super) use effect::{Effect, Sighting};
pub use report::Bubble;
pub use state::Engine;
