//! What is wrong with a file or a project, for the Problems panels and `backlot check`.
//!
//! A new kind of problem of a stage's objects is one more source of faults in
//! `StageChecker::faults_of`.

mod copies;
mod doors;
mod fault;
mod files;
mod names;
mod problem;
mod shown;
mod stage;
mod values;

pub(super) use copies::Copies;
pub use doors::{WorldDoors, lost_places};
pub use files::{check_file, check_open, files_to_check, world_value_problems};
pub use problem::Problem;
pub use stage::StageChecker;
