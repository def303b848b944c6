//! The built-in drawings, as plain shapes that the screen and the exporters share.

mod canvas;

pub use canvas::Canvas;
