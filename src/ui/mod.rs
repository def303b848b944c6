//! Widgets, layout, focus and accessibility. Knows no document.

pub mod input;
