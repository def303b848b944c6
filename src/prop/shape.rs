//! One drawn shape of a prop.

use std::borrow::Cow;

use kurbo::{Affine, BezPath, Circle, Rect, Shape as _};

use super::{LayerId, PartId, Text, TiedText};
use crate::document::Extra;
use crate::geometry::Region;
use crate::paint::Style;
use crate::path::{Path, Subpath};

#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    Circle(Circle),
    Path(Path),
}

impl Geometry {
    pub fn of_region(region: &Region) -> Self {
        let subpaths = region.rings().flat_map(|ring| Path::through(ring, true).subpaths);
        Self::Path(Path { subpaths: subpaths.collect() })
    }

    pub fn is_closed(&self) -> bool {
        match self {
            Self::Circle(_) => true,
            Self::Path(path) => path.is_closed(),
        }
    }

    /// The geometry as a kurbo path: exact for a path, and within `tolerance` for a circle.
    pub fn to_bez_path(&self, tolerance: f64) -> BezPath {
        match self {
            Self::Circle(circle) => circle.to_path(tolerance),
            Self::Path(path) => path.to_bez_path(),
        }
    }

    /// The tight bounds, without the outline.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Circle(circle) => Some(circle.bounding_box()),
            Self::Path(path) => path.bounds(),
        }
    }

    /// A circle stays one unless the transform would squash it.
    pub fn transform(&mut self, transform: Affine) {
        let [a, b, c, d, ..] = transform.as_coeffs();
        let (x_scale, y_scale) = (a.hypot(b), c.hypot(d));
        let keeps_circles = (x_scale - y_scale).abs() <= 1e-12 * x_scale
            && (a * c + b * d).abs() <= 1e-12 * x_scale * y_scale;
        match self {
            Self::Circle(circle) if keeps_circles => {
                *circle = Circle::new(transform * circle.center, circle.radius * x_scale);
            }
            _ => self.make_path().transform(transform),
        }
    }

    /// The path, or for a circle the path that [`Self::make_path`] would turn it into.
    pub fn as_path(&self) -> Cow<'_, Path> {
        match self {
            Self::Path(path) => Cow::Borrowed(path),
            Self::Circle(circle) => {
                Cow::Owned(Path { subpaths: vec![Subpath::ellipse(circle.bounding_box())] })
            }
        }
    }

    /// The path, or for a circle one that is true to it, for working out new geometry.
    pub fn as_fine_path(&self) -> Cow<'_, Path> {
        match self {
            Self::Path(path) => Cow::Borrowed(path),
            Self::Circle(it) => Cow::Owned(Path { subpaths: vec![Subpath::fine_circle(*it)] }),
        }
    }

    /// Turns a circle into four cubics, so that it can be reshaped.
    pub fn make_path(&mut self) -> &mut Path {
        match self {
            Self::Path(path) => path,
            Self::Circle(_) => {
                *self = Self::Path(self.as_path().into_owned());
                self.make_path()
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub geometry: Geometry,
    pub style: Style,
    pub layer: LayerId,
    /// Empty until it is given one.
    pub name: String,
    /// The innermost part that it is in.
    pub part: Option<PartId>,
    /// A mask is not drawn, and clips the rest of its part.
    pub mask: bool,
    pub hidden: bool,
    pub locked: bool,
    /// Read it through [`Self::text`].
    pub tied_text: Option<TiedText>,
    pub extra: Extra,
}

impl Shape {
    pub fn new(geometry: Geometry, style: Style, layer: LayerId) -> Self {
        Self {
            geometry,
            style,
            layer,
            name: String::new(),
            part: None,
            mask: false,
            hidden: false,
            locked: false,
            tied_text: None,
            extra: Extra::default(),
        }
    }

    /// Whether it is a mask that is switched on.
    pub fn clips(&self) -> bool {
        self.mask && !self.hidden
    }

    pub fn has_fill(&self) -> bool {
        self.geometry.is_closed() && self.style.fill.is_visible()
    }

    /// The bounds, with half the outline's width added on every side.
    pub fn visible_bounds(&self) -> Option<Rect> {
        let margin = if self.style.has_outline() { self.style.pen.width / 2.0 } else { 0.0 };
        Some(self.geometry.bounds()?.inflate(margin, margin))
    }

    /// The text whose outlines the geometry is, unless it has been reshaped since.
    pub fn text(&self) -> Option<&Text> {
        let Geometry::Path(outlines) = &self.geometry else { return None };
        self.tied_text.as_ref()?.of(outlines)
    }

    /// Says that the geometry, as it is now, is the outlines of `text`.
    pub fn tie_text(&mut self, text: Option<Text>) {
        self.tied_text = text.map(|text| TiedText::new(text, self.geometry.make_path()));
    }

    /// Moves the geometry, its text and its gradients. The outline keeps its width.
    pub fn transform(&mut self, transform: Affine) {
        let text = self.text().map(|it| Text { transform: transform * it.transform, ..it.clone() });
        self.geometry.transform(transform);
        self.tie_text(text);
        self.style.fill.transform(transform);
        self.style.outline.transform(transform);
    }
}
