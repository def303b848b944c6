//! Colours and paints, and the painter that turns shapes into a display list.

mod canvas;
mod color;
mod display_list;
mod image;
mod painter;
mod pictures;
mod style;

pub use canvas::Canvas;
pub use color::{Color, Tint};
pub use display_list::{DisplayList, Item};
pub use image::{Image, WeakImage};
pub use painter::{Painter, Stamp, nearest_pixel};
pub use pictures::{PictureKey, Pictures, Rasterize};
pub use style::{FillRule, Gradient, GradientShape, Paint, Stop, Style};
