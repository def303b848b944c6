//! Backlot is a vector editor for the props, stages and worlds of 2D games.
//!
//! As a library it loads that work for a game. Leave out the editor, and its dependencies, with
//! `default-features = false`. [`load_prop`] and [`load_stage`] give triangles, outlines, convex
//! colliders, anchors, materials and placements: exactly what `backlot export --to json` writes.
//!
//! ```
//! let stage = backlot::load_stage("content/stages/starters/town_street.scene")?;
//! let loose = stage.objects.iter().filter(|object| object.body == backlot::Body::Dynamic);
//! for prop in loose.filter_map(|object| stage.props.get(object.prop.as_ref()?)) {
//!     assert!(prop.material.mass > 0.0 && !prop.colliders.is_empty());
//! }
//!
//! let prop = backlot::load_prop("content/props/wooden_crate.prop")?;
//! let fills = prop.shapes.iter().filter_map(|shape| shape.fill.as_ref());
//! assert!(fills.map(|fill| fill.triangles.len()).sum::<usize>() >= 2);
//! assert_eq!(prop.material.name, "wood");
//! assert_eq!(stage.props["props/wooden_crate"], prop);
//! # Ok::<(), backlot::Error>(())
//! ```
//!
//! Where there is no disk, as in a browser or behind an engine's asset server, use
//! [`load_prop_from_bytes`] and [`load_stage_from_bytes`], or a [`StageLoader`] if fetching is async.
//!
//! x points right and y down, and a stage has 512 units to the metre. Angles are radians,
//! clockwise from the right. Colours are sRGB `[r, g, b, a]` with straight alpha. The types
//! implement serde's traits, so they also read the exported files.
//!
//! Only the items listed on this page are a stable API. The modules are public so that the
//! program, its tests and its benchmarks can reach them, and may change in any release.

#[doc(inline)]
pub use export::game::{
    Anchor, Body, Collider, Fill, Gradient, Line, Material, Object, Outline, Prop, Shape, Sound,
    Stage, StageLoader, load_prop, load_prop_from_bytes, load_stage, load_stage_from_bytes,
};
#[doc(inline)]
pub use file::Error;

// A module uses only those declared above it; `tests/all/layering.rs` holds that.
#[doc(hidden)]
pub mod geometry;

#[doc(hidden)]
pub mod document;

#[doc(hidden)]
pub mod path;

#[doc(hidden)]
pub mod paint;

#[doc(hidden)]
pub mod property;

#[doc(hidden)]
pub mod file;

#[doc(hidden)]
pub mod project;

#[doc(hidden)]
pub mod prop;

#[doc(hidden)]
pub mod motifs;

#[doc(hidden)]
pub mod stage;

#[doc(hidden)]
pub mod world;

#[doc(hidden)]
pub mod export;

#[cfg(feature = "svg")]
#[doc(hidden)]
pub mod import;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod text;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod graph;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod render;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod exporters;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod sim;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod ui;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod player;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod editor;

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
