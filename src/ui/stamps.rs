//! Text, icons and rounded boxes, each flattened once for the current scale.

use std::cell::OnceCell;
use std::hash::Hash;
use std::rc::Rc;

use kurbo::{Affine, BezPath, Point, Rect, Shape, Size};

use super::id::{Id, IdMap};
use crate::paint::{Color, Painter, Stamp};
use crate::text::{Fit, Fonts, Icon, TextStyle, icon_outline};

/// A string that is laid out and ready to draw.
pub struct ShapedText {
    /// In logical pixels.
    pub size: Size,
    stamp: Stamp,
    turned: OnceCell<Stamp>,
    text: Rc<str>,
    style: TextStyle,
}

impl ShapedText {
    pub fn draw(&self, painter: &mut Painter, top_left: Point, color: Color) {
        painter.stamp(&self.stamp, top_left, color);
    }

    /// Draws the text turned a quarter to the left about `corner`, its top left corner.
    pub fn draw_upwards(&self, painter: &mut Painter, corner: Point, color: Color) {
        painter.stamp(self.turned.get_or_init(|| self.stamp.turned_left()), corner, color);
    }
}

/// Keeps what was used lately: when one generation is full, the one before it is dropped.
struct Cache<T> {
    young: IdMap<T>,
    old: IdMap<T>,
}

impl<T: Clone> Cache<T> {
    const GENERATION: usize = 2048;

    fn new() -> Self {
        Self { young: IdMap::default(), old: IdMap::default() }
    }

    fn get(&mut self, key: Id, make: impl FnOnce() -> T) -> T {
        if let Some(found) = self.young.get(&key) {
            return found.clone();
        }
        let value = self.old.remove(&key).unwrap_or_else(make);
        if self.young.len() >= Self::GENERATION {
            self.old = std::mem::take(&mut self.young);
        }
        self.young.insert(key, value.clone());
        value
    }
}

pub struct Stamps {
    pub(super) fonts: Fonts,
    scale: f64,
    texts: Cache<Rc<ShapedText>>,
    shapes: Cache<Stamp>,
}

impl Stamps {
    pub(super) fn new(fonts: Fonts) -> Self {
        Self { fonts, scale: 1.0, texts: Cache::new(), shapes: Cache::new() }
    }

    pub fn scale(&self) -> f64 {
        self.scale
    }

    pub(super) fn set_scale(&mut self, scale: f64) {
        if scale != self.scale {
            (self.scale, self.texts, self.shapes) = (scale, Cache::new(), Cache::new());
        }
    }

    /// The thinnest sharp line, in logical pixels.
    pub fn hairline(&self) -> f64 {
        self.scale.floor().max(1.0) / self.scale
    }

    /// One line of text.
    pub fn text(&mut self, text: &str, style: TextStyle) -> Rc<ShapedText> {
        self.fitted(text, style, Fit::Line)
    }

    pub(super) fn refit(&mut self, lettering: &ShapedText, fit: Fit) -> Rc<ShapedText> {
        self.fitted(&lettering.text, lettering.style, fit)
    }

    pub fn fitted(&mut self, text: &str, style: TextStyle, fit: Fit) -> Rc<ShapedText> {
        self.texts.get(Id::ROOT.with((text, style, fit)), || {
            let outlined = self.fonts.outline(text, style, fit, self.scale);
            let (size, stamp) = (outlined.size / self.scale, Stamp::new(&outlined.path));
            Rc::new(ShapedText { turned: OnceCell::new(), size, stamp, text: text.into(), style })
        })
    }

    /// An icon of `size` logical pixels, with its top left corner at the origin.
    pub fn icon(&mut self, icon: Icon, size: f64) -> Stamp {
        let pixels = (size * self.scale).round();
        let key = Id::ROOT.with((icon.unicode(), pixels as u32));
        self.shapes.get(key, || Stamp::new(&icon_outline(icon, pixels)))
    }

    /// The shape that `key` names. `path` gives it in logical pixels.
    pub(super) fn shape(&mut self, key: impl Hash, path: impl FnOnce() -> BezPath) -> Stamp {
        self.shapes.get(Id::ROOT.with(key), || Stamp::new(&(Affine::scale(self.scale) * path())))
    }

    /// A rounded box, or with `border` only that much inside its edge.
    pub(super) fn rounded(&mut self, size: Size, radius: f64, border: Option<f64>) -> Stamp {
        let size = (size * self.scale).round();
        let radius = (radius * self.scale).min(size.min_side() / 2.0);
        let border = border.map(|border| (border * self.scale).round());
        let key = [size.width, size.height, radius, border.unwrap_or(0.0)].map(f64::to_bits);
        self.shapes.get(Id::ROOT.with(key), || {
            let outline = |rect: Rect, radius: f64| -> BezPath {
                rect.to_rounded_rect(radius.max(0.0)).to_path(0.02)
            };
            let mut path = outline(size.to_rect(), radius);
            if let Some(border) = border {
                path.extend(
                    outline(size.to_rect().inset(-border), radius - border).reverse_subpaths(),
                );
            }
            Stamp::new(&path)
        })
    }
}
