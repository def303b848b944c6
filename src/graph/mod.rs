//! The scene graph: a retained node for each record of a document, and their spatial index.

mod asset;
mod builtin;
mod camera;
mod drawing;
mod figure;
mod finish;
mod group;
mod index;
mod library;
mod marker;
mod node;
mod outline;
mod panel;
mod parts;
mod prop;
mod recolored;
mod retained;
mod sky;
mod view;
mod visual;
mod wireframe;

pub use asset::Asset;
pub use camera::Camera;
pub use drawing::{Drawing, SPECK_PIXELS};
pub use figure::Figure;
pub use finish::FinishArt;
pub use group::{Group, Mask};
pub use library::Library;
pub use node::{Look, Node, NodeBuilder};
pub use prop::PropArt;
pub use retained::{Dirty, Graph};
pub use sky::{KeptSky, paint_sky};
pub use view::View;
pub use visual::{Ink, Placed, Probe, SharedArt, Visual};
pub use wireframe::Wireframe;
