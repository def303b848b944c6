//! Fonts, text layout and line editing, on parley. Text leaves this module as glyph outlines.
//!
//! A [`TextStyle`] is in logical pixels. Everything else is in device pixels.

mod editor;
mod fonts;
mod outline;

pub use editor::{LineEditor, LineView, Motion};
pub use fonts::{Fit, Fonts, TextStyle};
pub use lucide_icons::Icon;
pub use outline::icon_outline;
