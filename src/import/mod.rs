//! Reading SVG. usvg resolves CSS, units, `use` and text; we flatten its tree into a prop.

mod arcs;
mod clip;
mod context;
mod convert;
mod fonts;
mod load;
mod losses;
mod paint;
mod path;
mod source;
mod walk;

pub use load::{is_svg, load, load_art, parse};
