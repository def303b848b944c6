//! Projects, the references by which their files find each other, and where those files are read.

mod assets;
mod moves;
mod paths;
mod spelling;

pub use assets::Assets;
pub use moves::Move;
pub use paths::{
    CONTENT, PROPS, Project, STAGES, STARTERS, identify, normalize, rebaser, with_slashes,
};
pub use spelling::{Listing, composed, other_spelling, searchable};
