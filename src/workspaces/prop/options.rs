//! Switches that belong to the tab, and are not saved.

use kurbo::Line;

use crate::paint::{Color, Tint};
use crate::prop::TextFormat;

/// Why what a game would do with the prop is disabled while it is scenery.
pub const IS_SCENERY: &str = "Scenery is only a picture: it has no anchors, collision or physics.";

#[derive(Default)]
pub struct Options {
    /// The prop is only to be looked at, so the panels leave out what a game would do with it.
    pub is_scenery: bool,
    pub hides_rulers: bool,
    pub shows_stickman: bool,
    pub shows_collision: bool,
    pub shows_distances: bool,
    /// The prop is repeated around itself, as a finish is.
    pub shows_neighbours: bool,
    pub is_light: bool,
    pub is_wireframe: bool,
    /// Scaling shapes also scales the widths of their outlines.
    pub scales_outlines: bool,
    /// The next press of the Select tool puts the pivot there.
    pub places_pivot: bool,
    /// What the measure tool last measured.
    pub tape: Option<Line>,
    /// The gradient tool and the eyedropper work on the outline, not the fill.
    pub paints_outline: bool,
    /// The entry of the palette whose name and colour are shown for editing.
    pub edited_swatch: Option<Tint>,
    /// What that entry is being changed to, while there is a preview.
    pub swatch_preview: Option<Color>,
    /// How many more pages of the prop's colours are listed than the first.
    pub more_colors: usize,
    /// What the next text starts with.
    pub text_format: TextFormat,
}
