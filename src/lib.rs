//! Backlot is a vector editor for the props, stages and worlds of 2D games.
//!
//! Only the items listed on this page are a stable API. The modules are public so that the
//! program, its tests and its benchmarks can reach them, and may change in any release.

// A module uses only those declared above it; `tests/all/layering.rs` holds that.
#[doc(hidden)]
pub mod geometry;

#[doc(hidden)]
pub mod model;

#[doc(hidden)]
pub mod art;

#[doc(hidden)]
pub mod formats;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod text;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod scene;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod render;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod ui;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod editor;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod play;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod workspaces;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod app;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod platform;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod cli;

pub mod journey;
