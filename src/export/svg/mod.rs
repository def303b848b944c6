//! Props and stages as SVG.

mod markup;
mod names;
mod parts;
mod prop;
mod stage;
mod xml;

pub use names::{GLOW, INKSCAPE, LIGHT, LOCKED, ORIGIN, PART, PIVOT};
pub use prop::{from_prop, ink_bounds};
pub use stage::{from_objects, from_stage};
pub(super) use stage::{motif_id, prop_texture, texture};
pub use xml::{Element, Xml};
