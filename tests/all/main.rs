//! Every integration test, in one binary so that it links once.
mod art;
#[cfg(feature = "editor")]
mod cli;
mod collision;
mod content;
mod export;
#[cfg(feature = "editor")]
mod export_png;
mod formats;
mod godot;
#[cfg(feature = "editor")]
mod svg_in;
#[cfg(feature = "editor")]
mod svg_out;
#[cfg(feature = "editor")]
mod physics;
#[cfg(feature = "editor")]
mod widgets;
mod world;
