//! Projects, and the references by which their files find each other.

mod paths;

pub use paths::{CONTENT, Project, normalize, rebaser};
