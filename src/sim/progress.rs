//! What lasts for a whole game, from one stage to the next.

use super::recording::Recording;
use crate::rules::Variables;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub variables: Variables,
    /// The step in which the game was won.
    pub won_at: Option<u64>,
    /// The steps taken on all stages together.
    pub steps: u64,
    pub input: Recording,
}
