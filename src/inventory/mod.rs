//! A project as a whole: which file uses which, moving files, what is wrong, and search.

mod duplicate;
mod index;
mod journal;
mod linked;
mod links;
mod mending;
mod open;
pub mod problems;
mod search;

pub use duplicate::duplicate;
pub use index::{ProjectIndex, Use};
pub use journal::{finish_interrupted_move, is_taken};
pub use linked::LinkedFiles;
pub use mending::{has_fixed_place, move_files, why_not_a_name};
pub use open::{Contents, OpenDocument};
pub use search::{Hit, Hits, Searcher};
