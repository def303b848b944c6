//! Fonts, text layout and text editing, on parley. Text leaves this module as glyph outlines.
//!
//! A [`TextStyle`] is in logical pixels. [`Lettering`] is in the units of a document, and
//! everything else in device pixels.

mod editor;
mod fonts;
mod lettering;
mod outline;

pub use editor::{LineView, Marks, Motion, TextEditor};
pub use fonts::{Fit, Fonts, TextStyle};
pub use lettering::Lettering;
pub use lucide_icons::Icon;
pub use outline::icon_outline;
