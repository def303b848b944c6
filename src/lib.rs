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
//! A prop that has animations also has [`Prop::pieces`], and [`Prop::pose`] says where they are:
//!
//! ```
//! let arm = backlot::load_prop("tests/files/arm-3.0.prop")?;
//! let pose = arm.pose("bob", 0.5).expect("it has that animation");
//! let grip = &arm.anchors[0];
//! assert_eq!(pose[grip.part.unwrap()].apply(grip.position), [170.0, -20.0]);
//! # Ok::<(), backlot::Error>(())
//! ```
//!
//! Where there is no disk, as in a browser or behind an engine's asset server, use
//! [`load_prop_from_bytes`] and [`load_stage_from_bytes`], or a [`StageLoader`] if fetching is async.
//!
//! x points right and y down, and a stage has 512 units to the metre. Angles are radians,
//! clockwise from the right. Colours are sRGB `[r, g, b, a]` with straight alpha. The types
//! implement serde's traits, so they also read the exported files.

// Without the editor, most of what changes or saves a document has no caller.
#![cfg_attr(not(feature = "editor"), allow(dead_code, unused_imports))]

#[doc(inline)]
pub use export::game::{
    Anchor, Animation, Body, Collider, Fill, Gradient, Key, Layer, Line, Material, Object, Outline,
    Part, PartPose, Piece, Playback, Player, Prop, Shape, SkyProp, Sound, Stage, StageLoader, Tile,
    Track, load_prop, load_prop_fetching, load_prop_from_bytes, load_stage, load_stage_from_bytes,
};
#[doc(inline)]
pub use file::Error;
#[doc(inline)]
pub use prop::{Channel, Ease, Repeat};

#[cfg(feature = "editor")]
#[doc(hidden)]
pub use cli::run;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
pub mod journey;

// `docs/architecture.md` gives the order in which these may use each other.
mod document;
mod export;
mod file;
mod geometry;
mod land;
mod motifs;
mod paint;
mod path;
mod project;
mod prop;
mod property;
mod rules;
mod sound;
mod stage;
mod system;
mod types;
mod world;

#[cfg(feature = "editor")]
mod app;
#[cfg(feature = "editor")]
mod cli;
#[cfg(feature = "editor")]
mod editor;
#[cfg(feature = "editor")]
mod exporters;
#[cfg(feature = "editor")]
mod graph;
#[cfg(feature = "svg")]
mod import;
#[cfg(feature = "editor")]
mod inventory;
#[cfg(feature = "editor")]
mod jobs;
#[cfg(feature = "editor")]
mod platform;
#[cfg(feature = "editor")]
mod player;
#[cfg(feature = "editor")]
mod render;
#[cfg(feature = "editor")]
mod sim;
#[cfg(feature = "editor")]
mod text;
#[cfg(feature = "editor")]
mod ui;
#[cfg(feature = "editor")]
mod workspaces;
