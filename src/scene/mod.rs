//! Retained nodes and their spatial index, and the display list that all drawing goes through.

mod display_list;
mod figure;
mod image;
mod index;
mod library;
mod marker;
mod node;
mod painter;
mod panel;
mod prop;
mod retained;
mod stage;
mod view;

pub use display_list::{DisplayList, Item};
pub use figure::{Drawing, Figure};
pub use image::Image;
pub use library::{Asset, Library};
pub use node::{Depict, Look, Node, Placed, Probe, Visual};
pub use painter::{Painter, Stamp};
pub use prop::PropArt;
pub use retained::{Dirty, Scene};
pub use stage::{KeptSky, local_bounds, paint_sky};
pub use view::View;
