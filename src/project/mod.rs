//! Projects, the references by which their files find each other, and where those files are read.

mod assets;
mod paths;
mod spelling;

pub use assets::Assets;
pub use paths::{CONTENT, Project, normalize, rebaser, with_slashes};
pub use spelling::{composed, other_spelling};
