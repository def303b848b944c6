//! The versions, keys and spellings that the reader and the writer of `.prop` share.

use kurbo::{Cap, Join};

use crate::file::json::Version;

pub const VERSIONS: [Version; 4] = [(1, 0), V1_1, V2, V3];
pub const V1_1: Version = (1, 1);
pub const V2: Version = (2, 0);
pub const V3: Version = (3, 0);

/// The only tags that other readers accept under `tags`.
pub const KNOWN_TAGS: [&str; 5] = ["nature", "buildings", "walls", "roads", "objects"];

/// The known ones among `tags`, each once.
pub fn known_tags(tags: &[String]) -> Vec<String> {
    let mut known = Vec::new();
    for tag in tags.iter().filter(|tag| KNOWN_TAGS.contains(&tag.as_str())) {
        if !known.contains(tag) {
            known.push(tag.clone());
        }
    }
    known
}

/// The keys of a fill or an outline.
pub struct PaintKeys {
    pub color: &'static str,
    /// How an `.lfa` file spelled the colour, where `color` cannot say it so.
    pub spelling: &'static str,
    pub gradient: &'static str,
    /// The id of the swatch that a flat colour follows. Since 3.0.
    pub swatch: &'static str,
}

pub const FILL: PaintKeys = PaintKeys {
    color: "fill_color",
    spelling: "fill_lfa",
    gradient: "fill_gradient",
    swatch: "fill_swatch",
};
pub const OUTLINE: PaintKeys = PaintKeys {
    color: "outline_color",
    spelling: "outline_lfa",
    gradient: "outline_gradient",
    swatch: "outline_swatch",
};

pub const CAPS: [(&str, Cap); 3] =
    [("round", Cap::Round), ("butt", Cap::Butt), ("square", Cap::Square)];
pub const JOINS: [(&str, Join); 3] =
    [("round", Join::Round), ("miter", Join::Miter), ("bevel", Join::Bevel)];

/// A cap's name in files, which is also its name in SVG.
pub fn cap_id(cap: Cap) -> &'static str {
    CAPS.iter().find(|it| it.1 == cap).map_or("round", |it| it.0)
}

/// A join's name in files, which is also its name in SVG.
pub fn join_id(join: Join) -> &'static str {
    JOINS.iter().find(|it| it.1 == join).map_or("round", |it| it.0)
}
