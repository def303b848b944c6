//! What keeps a path editable as text. Only the editor needs it: the path alone is drawn.

use std::hash::{DefaultHasher, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::Affine;

use crate::document::named;
use crate::path::Path;

named! {
    /// Which part of each line lies on the text's origin.
    TextAlign {
        Left = "left" "Left",
        Center = "center" "Centre",
        Right = "right" "Right",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextFormat {
    /// The name of a font family.
    pub font: String,
    /// The height of an em.
    pub size: f64,
    /// As in CSS: 400 is regular and 700 bold.
    pub weight: u16,
    pub italic: bool,
    pub align: TextAlign,
    /// Added after each letter, in ems.
    pub letter_spacing: f64,
    /// From one baseline to the next, in ems.
    pub line_spacing: f64,
}

impl TextFormat {
    /// The font that comes with Backlot.
    pub const BUILT_IN_FONT: &str = "Inter";
    pub const WEIGHTS: RangeInclusive<f64> = 1.0..=1000.0;
    pub const LETTER_SPACINGS: RangeInclusive<f64> = -1.0..=10.0;
    pub const LINE_SPACINGS: RangeInclusive<f64> = 0.1..=10.0;
}

impl Default for TextFormat {
    fn default() -> Self {
        Self {
            font: Self::BUILT_IN_FONT.to_owned(),
            size: 48.0,
            weight: 400,
            italic: false,
            align: TextAlign::Left,
            letter_spacing: 0.0,
            line_spacing: 1.2,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub content: String,
    pub format: TextFormat,
    /// To the prop, from a space whose origin is on the first baseline.
    pub transform: Affine,
}

impl Text {
    pub const MOST_CHARACTERS: usize = 5000;

    /// How much the transform enlarges the height of the letters.
    pub fn scale(&self) -> f64 {
        let [a, b, ..] = self.transform.as_coeffs();
        Some(self.transform.determinant().abs() / a.hypot(b))
            .filter(|it| it.is_normal())
            .unwrap_or(1.0)
    }
}

/// Text, tied to the outlines that it was set as. Any tool may reshape those without knowing of
/// text, and the tie then no longer holds.
#[derive(Clone, Debug, PartialEq)]
pub struct TiedText {
    text: Arc<Text>,
    outlines: u64,
}

impl TiedText {
    pub fn new(text: Text, outlines: &Path) -> Self {
        Self { text: Arc::new(text), outlines: fingerprint(outlines) }
    }

    /// The text, if these still are its outlines.
    pub fn of(&self, outlines: &Path) -> Option<&Text> {
        (self.outlines == fingerprint(outlines)).then_some(&self.text)
    }
}

fn fingerprint(path: &Path) -> u64 {
    let mut hasher = DefaultHasher::new();
    for subpath in &path.subpaths {
        hasher.write_usize(2 * subpath.nodes.len() + usize::from(subpath.closed));
        for point in subpath.nodes.iter().flat_map(|it| it.segment.controls().chain([it.point])) {
            hasher.write_u64(point.x.to_bits());
            hasher.write_u64(point.y.to_bits());
        }
    }
    hasher.finish()
}
