//! The font collection, and setting a string in it.

use std::sync::Arc;

use kurbo::{BezPath, Size};
use parley::fontique::{Blob, Collection, CollectionOptions, SourceCache};
use parley::{
    Alignment, AlignmentOptions, Cluster, FontContext, FontFamily, FontFamilyName, FontFeatures,
    FontWeight, GenericFamily, Layout, LayoutContext, LineHeight, OverflowWrap, StyleProperty,
};
use skrifa::{FontRef, MetadataProvider};

use super::outline::Outlines;
use crate::prop::TextFormat;

static INTER: &[u8] = damascene_fonts_inter::INTER_VARIABLE;
/// What that font calls itself.
const INTER_FAMILY: &str = "Inter Variable";

/// Text is cut after far more than a window can show, so that a huge name costs no more than a long
/// one.
const MOST_CHARACTERS: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextStyle {
    pub size: u8,
    pub weight: u16,
    /// Whether every digit has the same width.
    pub tabular: bool,
}

impl TextStyle {
    pub const BODY: Self = Self { size: 13, weight: 420, tabular: false };
    pub const MEDIUM: Self = Self { weight: 520, ..Self::BODY };
    pub const STRONG: Self = Self { weight: 600, ..Self::BODY };
    pub const DIGITS: Self = Self { tabular: true, ..Self::BODY };
    pub const SMALL: Self = Self { size: 12, ..Self::BODY };
    pub const TITLE: Self = Self { size: 15, ..Self::STRONG };

    /// The height of a line. It is even, so that a line centres on whole pixels.
    pub fn line_height(self) -> f64 {
        (f64::from(self.size) * 0.7).round() * 2.0
    }

    pub(super) fn properties(self) -> [StyleProperty<'static, ()>; 6] {
        let features = if self.tabular { "\"tnum\", \"calt\" 0" } else { "\"calt\" 0" };
        [
            FontFamily::Source("Inter Variable, sans-serif, emoji".into()).into(),
            StyleProperty::FontSize(self.size.into()),
            FontWeight::new(self.weight.into()).into(),
            FontFeatures::from(features).into(),
            StyleProperty::LineHeight(LineHeight::Absolute(self.line_height() as f32)),
            StyleProperty::OverflowWrap(OverflowWrap::Anywhere),
        ]
    }
}

/// How text is fitted to the width that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fit {
    /// One line, however long.
    Line,
    /// One line, cut short with an ellipsis.
    Elide(u32),
    Wrap(u32),
    WrapCentered(u32),
}

/// Text as a path, with the top left corner of its box at the origin.
pub struct Outlined {
    pub path: BezPath,
    pub size: Size,
}

pub struct Fonts {
    pub(super) context: FontContext,
    pub(super) layouts: LayoutContext<()>,
    pub(super) outlines: Outlines,
    /// Whether a character that Inter lacks is looked for in the system's fonts.
    may_load_system: bool,
    has_system: bool,
    /// Sorted; empty until they are asked for.
    families: Vec<String>,
}

impl Fonts {
    /// Inter alone, which looks the same on every machine, until another font is asked for by name.
    pub fn bundled() -> Self {
        let options = CollectionOptions { shared: false, system_fonts: false };
        let mut collection = Collection::new(options);
        collection.register_fonts(Blob::new(Arc::new(INTER)), None);
        Self {
            context: FontContext { collection, source_cache: SourceCache::default() },
            layouts: LayoutContext::new(),
            outlines: Outlines::default(),
            may_load_system: false,
            has_system: false,
            families: Vec::new(),
        }
    }

    /// Inter, then the system's fonts. Listing those is slow, so it waits for the first character
    /// that Inter lacks.
    pub fn with_system() -> Self {
        Self { may_load_system: true, ..Self::bundled() }
    }

    pub fn outline(&mut self, text: &str, style: TextStyle, fit: Fit, scale: f64) -> Outlined {
        let wraps = matches!(fit, Fit::Wrap(_) | Fit::WrapCentered(_));
        let shown = |c: char| if c.is_control() && !(wraps && c == '\n') { ' ' } else { c };
        let text: String = text.chars().take(MOST_CHARACTERS).map(shown).collect();
        let mut layout = self.layout(&text, style, scale);
        let mut width = None;
        match fit {
            Fit::Elide(room) if layout.width() > room as f32 => {
                let room = room as f32 - self.layout("…", style, scale).width();
                let kept = text.get(..bytes_within(&layout, room)).unwrap_or_default();
                layout = self.layout(&format!("{}…", kept.trim_end()), style, scale);
            }
            Fit::Line | Fit::Elide(_) => {}
            Fit::Wrap(room) | Fit::WrapCentered(room) => {
                layout.break_all_lines(Some(room as f32));
                let centered = fit == Fit::WrapCentered(room);
                let alignment = if centered { Alignment::Center } else { Alignment::Left };
                layout.align(alignment, AlignmentOptions::default());
                width = centered.then_some(f64::from(room));
            }
        }
        let width = width.unwrap_or(f64::from(layout.width()).ceil());
        let height = style.line_height() * scale * layout.len().max(1) as f64;
        Outlined { path: self.outlines.of(&layout), size: Size::new(width, height.round()) }
    }

    fn layout(&mut self, text: &str, style: TextStyle, scale: f64) -> Layout<()> {
        self.load_fonts_for(text);
        let mut builder = self.layouts.ranged_builder(&mut self.context, text, scale as f32, true);
        for property in style.properties() {
            builder.push_default(property);
        }
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout
    }

    /// Loads the system's fonts if `text` needs them.
    pub(super) fn load_fonts_for(&mut self, text: &str) {
        if !self.may_load_system || text.is_ascii() {
            return;
        }
        let Ok(inter) = FontRef::new(INTER).map(|font| font.charmap()) else { return };
        if text.chars().any(|c| !c.is_control() && inter.map(c).is_none()) {
            self.load_system();
        }
    }

    fn load_system(&mut self) {
        self.may_load_system = false;
        if !std::mem::replace(&mut self.has_system, true) {
            self.context.collection.load_system_fonts();
        }
    }

    /// The fonts that lettering can be set in: the built-in one, then the system's by name.
    pub fn families(&mut self) -> &[String] {
        if self.families.is_empty() {
            self.load_system();
            let is_built_in =
                |name: &str| [INTER_FAMILY, TextFormat::BUILT_IN_FONT].contains(&name);
            let names = self.context.collection.family_names().filter(|name| !is_built_in(name));
            self.families = names.map(str::to_owned).collect();
            self.families.sort_by_cached_key(|name| name.to_lowercase());
            self.families.dedup();
            self.families.insert(0, TextFormat::BUILT_IN_FONT.to_owned());
        }
        &self.families
    }

    pub fn has_family(&mut self, name: &str) -> bool {
        if name == TextFormat::BUILT_IN_FONT {
            return true;
        }
        self.load_system();
        self.context.collection.family_id(name).is_some()
    }

    /// The font `name`, then those that stand in for it and for the letters that it lacks.
    pub(super) fn family_list(&mut self, name: &str) -> FontFamily<'static> {
        let is_other = name != TextFormat::BUILT_IN_FONT && self.has_family(name);
        let own = is_other.then(|| FontFamilyName::Named(name.to_owned().into()));
        let rest = [FontFamilyName::Named(INTER_FAMILY.into()), GenericFamily::SansSerif.into()];
        FontFamily::List(own.into_iter().chain(rest).collect())
    }
}

/// The length of the longest start of the text that is no wider than `room`.
fn bytes_within(layout: &Layout<()>, mut room: f32) -> usize {
    std::iter::successors(Cluster::from_byte_index(layout, 0), Cluster::next_logical)
        .take_while(|cluster| {
            room -= cluster.advance();
            room >= 0.0
        })
        .last()
        .map_or(0, |cluster| cluster.text_range().end)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size(text: &str, style: TextStyle, fit: Fit) -> Size {
        Fonts::bundled().outline(text, style, fit, 1.0).size
    }

    #[test]
    fn long_text_is_cut_or_wrapped_to_its_room() {
        let text = "A name that is much too long for its row";
        let elided = size(text, TextStyle::BODY, Fit::Elide(100));
        assert!((85.0..=100.0).contains(&elided.width) && elided.height == 18.0, "{elided}");
        let wrapped = size(text, TextStyle::BODY, Fit::Wrap(100));
        assert!(wrapped.width <= 100.0 && wrapped.height == 54.0, "{wrapped}");
    }

    #[test]
    fn tabular_digits_share_a_width() {
        let width = |text, style| size(text, style, Fit::Line).width;
        assert_eq!(width("1111", TextStyle::DIGITS), width("8888", TextStyle::DIGITS));
        assert!(width("1111", TextStyle::BODY) < width("8888", TextStyle::BODY));
    }

    #[test]
    fn system_fonts_wait_for_a_character_that_inter_lacks() {
        let mut fonts = Fonts::with_system();
        fonts.outline("Größe… 45° Дерево", TextStyle::BODY, Fit::Line, 1.0);
        assert!(fonts.may_load_system);
        fonts.outline("木", TextStyle::BODY, Fit::Line, 1.0);
        assert!(!fonts.may_load_system);
    }
}
