//! What the context menu was opened on.

use kurbo::Point;

use crate::editor::paths::Vertex;

#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub on: Part,
    /// The place of the click, snapped.
    pub at: Point,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Part {
    #[default]
    Canvas,
    Vertex,
    /// The segment that arrives at a vertex, and how far along it.
    Outline(Vertex, f64),
    Shape,
    /// The picked marker, and the corner of it if the click was on one.
    Marker(Option<usize>),
}
