//! Plane geometry in `f64`, on kurbo. The y axis points down.

mod angles;
mod bounds;
mod clip;
mod convex;
mod dash;
mod fit;
mod flatten;
mod hit;
mod pen;
mod region;
pub mod rings;
mod runs;
mod segment;
mod stencil;
mod stroke;
#[cfg(feature = "editor")]
mod thin;
mod vertex;

pub use angles::{angle_between, at_round_angle, carried, direction, on_diagonal};
pub use bounds::{bounds_of, touches, union_of};
pub use clip::{Clipper, Polygons, on_pixel_grid, span_within};
pub use convex::{clean_polygon, convex_hull, convex_parts, signed_area, wedges};
pub use fit::{crossing, fit_cubic, fit_segments, unit};
pub use flatten::{Detail, flatten_fill};
pub use hit::{distance_within, meets_rect, winding};
pub use pen::Pen;
pub use region::Region;
pub use runs::{Runs, points_of};
pub use segment::{arc_between, control_box, controls_of, end_directions};
pub use stencil::{Cut, Stencil};
pub use stroke::flatten_stroke;
#[cfg(feature = "editor")]
pub use thin::thinned;
