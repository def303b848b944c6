//! The names that the SVG exporter writes and the importer looks for.

/// The attribute by which a prop that is exported and imported again keeps its place.
pub const ORIGIN: &str = "data-backlot-origin";
/// The attribute that holds a layer's glow.
pub const GLOW: &str = "data-backlot-glow";
/// The class of the blurred copies that stand in for glow.
pub const LIGHT: &str = "backlot-light";
/// The namespace of layer and object labels.
pub const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";
/// The attribute that marks a group as a part, or as one run of it. It holds the part's place.
pub const PART: &str = "data-backlot-part";
/// The attribute that holds a part's pivot.
pub const PIVOT: &str = "data-backlot-pivot";
/// The attribute that marks a part or a shape as locked.
pub const LOCKED: &str = "data-backlot-locked";
