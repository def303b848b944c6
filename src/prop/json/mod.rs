//! `.prop`: reads 1.0, 1.1 and 2.0, and writes 1.1 unless its readers would get the prop wrong.
//!
//! The versions share one layout. 2.0 adds the keys that change drawing or collision; the keys
//! that change neither are written in either version, and 1.1 readers skip them.

mod aids;
mod read;
mod read_shape;
mod version;
mod write;

pub use read::read;
pub use write::write;

use crate::file::json::Version;

const VERSIONS: [Version; 3] = [(1, 0), (1, 1), FULL];
const FULL: Version = (2, 0);

/// The only tags that other readers accept under `tags`.
const KNOWN_TAGS: [&str; 5] = ["nature", "buildings", "walls", "roads", "objects"];

/// The known ones among `tags`, each once.
fn known_tags(tags: &[String]) -> Vec<String> {
    let mut known = Vec::new();
    for tag in tags.iter().filter(|tag| KNOWN_TAGS.contains(&tag.as_str())) {
        if !known.contains(tag) {
            known.push(tag.clone());
        }
    }
    known
}

/// The keys of a fill or an outline.
struct PaintKeys {
    color: &'static str,
    /// How an `.lfa` file spelled the colour, where `color` cannot say it so.
    spelling: &'static str,
    gradient: &'static str,
}

const FILL: PaintKeys =
    PaintKeys { color: "fill_color", spelling: "fill_lfa", gradient: "fill_gradient" };
const OUTLINE: PaintKeys =
    PaintKeys { color: "outline_color", spelling: "outline_lfa", gradient: "outline_gradient" };

const CAPS: [(&str, kurbo::Cap); 3] =
    [("round", kurbo::Cap::Round), ("butt", kurbo::Cap::Butt), ("square", kurbo::Cap::Square)];
const JOINS: [(&str, kurbo::Join); 3] =
    [("round", kurbo::Join::Round), ("miter", kurbo::Join::Miter), ("bevel", kurbo::Join::Bevel)];

/// SVG spells these the same way.
pub fn cap_id(cap: kurbo::Cap) -> &'static str {
    CAPS.iter().find(|it| it.1 == cap).map_or("round", |it| it.0)
}

pub fn join_id(join: kurbo::Join) -> &'static str {
    JOINS.iter().find(|it| it.1 == join).map_or("round", |it| it.0)
}
