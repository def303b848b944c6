//! A layer of a prop.

use crate::document::Extra;
use crate::paint::Style;

/// Names a layer even when layers are reordered. Readers number layers from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LayerId(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub id: LayerId,
    pub name: String,
    /// What a new shape on this layer starts with. Shapes own their style.
    pub style: Style,
    /// How strongly outlines glow; none at 0 or less.
    pub glow: f64,
    pub hidden: bool,
    pub locked: bool,
    pub extra: Extra,
}

impl Layer {
    /// The only layer of a new prop, and of a file that names none.
    pub fn main(style: Style) -> Self {
        Self::new(LayerId(0), "main", style)
    }

    /// Whether it is shown and unlocked.
    pub fn is_open(&self) -> bool {
        !self.hidden && !self.locked
    }

    pub fn new(id: LayerId, name: &str, style: Style) -> Self {
        let (name, extra) = (name.to_owned(), Extra::default());
        Self { id, name, style, glow: 0.0, hidden: false, locked: false, extra }
    }
}
