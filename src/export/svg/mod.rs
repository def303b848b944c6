//! Props and stages as SVG.

mod markup;
mod prop;
mod stage;

pub use prop::{from_prop, ink_bounds};
pub use stage::{from_objects, from_stage};
pub(super) use stage::{motif_id, texture};

/// Attributes by which a prop that goes out and comes back keeps its place and its glow.
pub const ORIGIN: &str = "data-backlot-origin";
pub const GLOW: &str = "data-backlot-glow";
/// The class of the blurred copies that stand in for glow.
pub const LIGHT: &str = "backlot-light";
pub const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";
