//! Glyphs as paths.

use std::collections::HashMap;

use kurbo::{Affine, BezPath, Vec2};
use lucide_icons::{Icon, LUCIDE_FONT_BYTES};
use parley::{GlyphRun, Layout, PositionedLayoutItem};
use skrifa::instance::{LocationRef, NormalizedCoord, Size};
use skrifa::outline::{
    DrawSettings, Engine, GlyphStyles, HintingInstance, HintingOptions, OutlinePen, SmoothMode,
    Target,
};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::paint::{Color, Style};
use crate::path::Path;
use crate::prop::{Boolean, Geometry, LayerId, Shape};

/// Moves points up and down only, so that horizontal strokes are sharp and spacing is untouched.
const LIGHT_HINTING: Target = Target::Smooth {
    mode: SmoothMode::Light,
    symmetric_rendering: true,
    preserve_linear_metrics: true,
};

/// A font's data and its index in that data.
type FontKey = (u64, u32);

/// One font at one size and weight.
struct Face {
    hinting: Option<HintingInstance>,
    glyphs: HashMap<u32, BezPath>,
}

#[derive(Default)]
pub(super) struct Outlines {
    /// Each font's styles for hinting, which are slow to work out and the same at every size.
    styles: HashMap<FontKey, GlyphStyles>,
    faces: HashMap<(FontKey, u32, Vec<NormalizedCoord>), Face>,
    /// The glyphs of lettering, which is all laid out at one size.
    letters: HashMap<(FontKey, Vec<NormalizedCoord>, u32), Path>,
}

/// Dragging through the weights of a variable font must not fill the memory.
const MOST_LETTERS: usize = 4096;

impl Outlines {
    pub fn of(&mut self, layout: &Layout<()>) -> BezPath {
        let mut path = BezPath::new();
        for run in glyph_runs(layout) {
            self.append(&run, &mut path);
        }
        path
    }

    /// The outline for artwork: not fitted to pixels, and with one edge around each letter.
    pub fn exact(&mut self, layout: &Layout<()>) -> Path {
        if self.letters.len() > MOST_LETTERS {
            self.letters.clear();
        }
        let mut path = Path::default();
        for glyphs in glyph_runs(layout) {
            let (run, data) = (glyphs.run(), glyphs.run().font());
            let Ok(font) = FontRef::from_index(data.data.as_ref(), data.index) else { continue };
            let (coords, size) = (coords_of(&glyphs), Size::new(run.font_size()));
            // A font without italics is slanted instead.
            let slant = f64::from(run.synthesis().skew().unwrap_or(0.0)).to_radians().tan();
            for glyph in glyphs.positioned_glyphs() {
                let key = ((data.data.id(), data.index), coords.clone(), glyph.id);
                let letter = self.letters.entry(key).or_insert_with(|| {
                    let settings = DrawSettings::unhinted(size, &coords[..]);
                    without_overlaps(draw(&font, GlyphId::new(glyph.id), settings))
                });
                let mut letter = letter.clone();
                let at = Vec2::new(glyph.x.into(), glyph.y.into());
                letter.transform(Affine::skew(-slant, 0.0).then_translate(at));
                path.subpaths.append(&mut letter.subpaths);
            }
        }
        path
    }

    fn append(&mut self, glyphs: &GlyphRun<()>, path: &mut BezPath) {
        let run = glyphs.run();
        let data = run.font();
        let Ok(font) = FontRef::from_index(data.data.as_ref(), data.index) else { return };
        let (shapes, size) = (font.outline_glyphs(), Size::new(run.font_size()));
        let coords = coords_of(glyphs);
        let font_key = (data.data.id(), data.index);
        let key = (font_key, run.font_size().to_bits(), coords.clone());
        let face = self.faces.entry(key).or_insert_with(|| {
            let styles = self.styles.entry(font_key).or_insert_with(|| GlyphStyles::new(&shapes));
            let engine = Engine::Auto(Some(styles.clone()));
            let options = HintingOptions { engine, target: LIGHT_HINTING };
            let hinting = HintingInstance::new(&shapes, size, &coords[..], options).ok();
            Face { hinting, glyphs: HashMap::new() }
        });
        for glyph in glyphs.positioned_glyphs() {
            let outline = face.glyphs.entry(glyph.id).or_insert_with(|| {
                let settings = match &face.hinting {
                    Some(hinting) => DrawSettings::hinted(hinting, false),
                    None => DrawSettings::unhinted(size, &coords[..]),
                };
                draw(&font, GlyphId::new(glyph.id), settings)
            });
            let place = Affine::translate((f64::from(glyph.x), f64::from(glyph.y.round())));
            path.extend(outline.iter().map(|element| place * element));
        }
    }
}

fn glyph_runs(layout: &Layout<()>) -> impl Iterator<Item = GlyphRun<'_, ()>> {
    layout.lines().flat_map(|line| line.items()).filter_map(|item| match item {
        PositionedLayoutItem::GlyphRun(run) => Some(run),
        PositionedLayoutItem::InlineBox(_) => None,
    })
}

fn coords_of(glyphs: &GlyphRun<()>) -> Vec<NormalizedCoord> {
    let coords = glyphs.run().normalized_coords().iter();
    coords.map(|c| NormalizedCoord::from_bits(c.to_bits())).collect()
}

/// Variable fonts build a letter of strokes that overlap, and an outline would show each of them.
fn without_overlaps(glyph: BezPath) -> Path {
    let style = Style::flat(Color::BLACK, Color::BLACK, 0.0);
    let shape = Shape::new(Geometry::Path(Path::from_elements(glyph)), style, LayerId::default());
    Boolean::Union.of(&[&shape])
}

/// An icon in the square from the origin to `size`.
pub fn icon_outline(icon: Icon, size: f64) -> BezPath {
    let Ok(font) = FontRef::new(LUCIDE_FONT_BYTES) else { return BezPath::new() };
    let glyph = font.charmap().map(icon.unicode()).unwrap_or_default();
    let settings = DrawSettings::unhinted(Size::new(size as f32), LocationRef::default());
    Affine::translate((0.0, size)) * draw(&font, glyph, settings)
}

/// A glyph's path, which is empty if the glyph has no outline or a broken one.
fn draw(font: &FontRef, glyph: GlyphId, settings: DrawSettings) -> BezPath {
    let mut pen = PathPen::default();
    match font.outline_glyphs().get(glyph).map(|shape| shape.draw(settings, &mut pen)) {
        Some(Ok(_)) => Affine::FLIP_Y * pen.0,
        _ => BezPath::new(),
    }
}

#[derive(Default)]
struct PathPen(BezPath);

impl OutlinePen for PathPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.curve_to((ax, ay), (bx, by), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
