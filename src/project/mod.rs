//! Projects, the references by which their files find each other, and where those files are read.

mod assets;
mod paths;

pub use assets::Assets;
pub use paths::{CONTENT, Project, normalize, rebaser, with_slashes};
