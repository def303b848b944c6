//! Reading SVG. We resolve its CSS and bound its size, usvg resolves units, `use` and text, and we
//! flatten usvg's tree into a prop.

mod arcs;
mod boxes;
mod clip;
mod context;
mod convert;
mod css;
mod element;
mod entities;
mod expansion;
mod fonts;
mod load;
mod losses;
mod names;
mod paint;
mod path;
mod plain;
mod source;
mod unsupported;
mod walk;

pub use load::{extensions, format_of, is_svg, load, load_art, parse};
