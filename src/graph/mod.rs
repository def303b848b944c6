//! The scene graph: a retained node for each record of a document, and their spatial index.

mod figure;
mod index;
mod library;
mod marker;
mod node;
mod panel;
mod prop;
mod retained;
mod stage;
mod view;

pub use figure::{Drawing, Figure};
pub use library::{Asset, Library};
pub use node::{Look, Node, NodeBuilder, Placed, Probe, Visual};
pub use prop::PropArt;
pub use retained::{Dirty, Graph};
pub use stage::{KeptSky, paint_sky};
pub use view::View;
