//! A project as a whole: which file uses which, moving files, what is wrong, and search.

mod duplicate;
mod endpoints;
mod index;
mod journal;
mod linked;
mod linked_world;
mod links;
mod mending;
mod open;
mod places;
pub mod problems;
mod search;

pub use duplicate::duplicate;
pub use endpoints::SceneEndpoints;
pub use index::{ProjectIndex, Use};
pub use journal::{finish_interrupted_move, is_taken};
pub use linked::{LinkedFiles, world_files};
pub use links::{may_link, visit_links};
pub use mending::{has_fixed_place, move_files, why_not_a_name};
pub use open::{Contents, OpenDocument};
pub use places::Place;
pub use search::{Hit, Hits, Searcher};
