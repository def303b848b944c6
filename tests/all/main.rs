//! Every integration test, in one binary so that it links once.
mod art;
#[cfg(feature = "editor")]
mod cli;
mod collision;
mod content;
mod formats;
#[cfg(feature = "editor")]
mod physics;
#[cfg(feature = "editor")]
mod widgets;
mod world;
