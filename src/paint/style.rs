//! How a shape is filled and outlined.

use std::sync::Arc;

use kurbo::{Affine, Point};

use super::{Color, Tint};
use crate::document::named;
use crate::geometry::Pen;

#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    /// A transparent tint paints nothing.
    Solid(Tint),
    Gradient(Arc<Gradient>),
}

impl Paint {
    pub fn is_visible(&self) -> bool {
        match self {
            Self::Solid(tint) => tint.color().is_visible(),
            Self::Gradient(gradient) => gradient.stops.iter().any(|stop| stop.color.is_visible()),
        }
    }

    /// The one colour that stands in where a gradient cannot go.
    pub fn flat_color(&self) -> Color {
        match self {
            Self::Solid(tint) => tint.color(),
            Self::Gradient(gradient) => gradient.color_at(0.5),
        }
    }

    pub fn color_at(&self, point: Point) -> Color {
        let Self::Gradient(gradient) = self else { return self.flat_color() };
        let unit = gradient.transform.inverse() * point;
        gradient.color_at(match gradient.shape {
            GradientShape::Linear => unit.x,
            GradientShape::Radial => unit.to_vec2().hypot(),
        })
    }

    /// The flat colour or those of the stops, without their spellings.
    pub fn tints(&self) -> impl Iterator<Item = Tint> {
        let (flat, stops) = match self {
            Self::Solid(it) => (Some(Tint::linked(it.color(), it.swatch().cloned())), &[][..]),
            Self::Gradient(gradient) => (None, &gradient.stops[..]),
        };
        flat.into_iter().chain(stops.iter().map(Stop::tint))
    }

    /// Replaces each of [`Self::tints`] for which `change` gives another.
    fn recolor(&mut self, change: &impl Fn(&Tint) -> Option<Tint>) {
        for (index, old) in self.clone().tints().enumerate() {
            match (change(&old).filter(|new| *new != old), &mut *self) {
                (None, _) => {}
                (Some(new), Self::Solid(tint)) => *tint = new,
                (Some(new), Self::Gradient(it)) => Arc::make_mut(it).stops[index].set_tint(&new),
            }
        }
    }

    pub fn multiply(&mut self, by: Color) {
        match self {
            Self::Solid(tint) => *tint = tint.color().multiplied(by).into(),
            Self::Gradient(gradient) => {
                for stop in &mut Arc::make_mut(gradient).stops {
                    stop.color = stop.color.multiplied(by);
                }
            }
        }
    }

    pub fn transform(&mut self, transform: Affine) {
        if let Self::Gradient(gradient) = self {
            let gradient = Arc::make_mut(gradient);
            gradient.transform = transform * gradient.transform;
        }
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::Solid(color.into())
    }
}

named! {
    GradientShape {
        /// From x = 0 to x = 1.
        Linear = "linear" "Linear",
        /// From the origin to the unit circle.
        Radial = "radial" "Radial",
    }
}

/// Beyond its ends a gradient keeps their colours.
#[derive(Clone, Debug, PartialEq)]
pub struct Gradient {
    pub shape: GradientShape,
    /// From the unit space of `shape` to the space of what is painted.
    pub transform: Affine,
    /// The stops in order of offset, from 0 to 1.
    pub stops: Vec<Stop>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub offset: f64,
    pub color: Color,
    /// The id of the swatch that the colour follows.
    pub swatch: Option<Arc<str>>,
}

impl Stop {
    pub fn new(offset: f64, color: Color) -> Self {
        Self { offset, color, swatch: None }
    }

    pub fn tint(&self) -> Tint {
        Tint::linked(self.color, self.swatch.clone())
    }

    pub fn set_tint(&mut self, tint: &Tint) {
        (self.color, self.swatch) = (tint.color(), tint.swatch().cloned());
    }
}

impl Gradient {
    pub fn color_at(&self, offset: f64) -> Color {
        let after = self.stops.partition_point(|stop| stop.offset <= offset);
        match (self.stops[..after].last(), self.stops.get(after)) {
            (Some(a), Some(b)) => {
                a.color.mixed(b.color, (offset - a.offset) / (b.offset - a.offset))
            }
            (Some(end), None) | (None, Some(end)) => end.color,
            (None, None) => Color::TRANSPARENT,
        }
    }
}

named! {
    FillRule {
        NonZero = "nonzero" "Non-zero",
        EvenOdd = "evenodd" "Even-odd",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    pub fill: Paint,
    pub fill_rule: FillRule,
    pub outline: Paint,
    pub pen: Pen,
}

impl Style {
    pub fn flat(fill: impl Into<Tint>, outline: impl Into<Tint>, width: f64) -> Self {
        Self {
            fill: Paint::Solid(fill.into()),
            fill_rule: FillRule::NonZero,
            outline: Paint::Solid(outline.into()),
            pen: Pen::round(width),
        }
    }

    /// Makes the outline's paint the fill, for a shape drawn as the area that the outline would cover.
    pub fn fill_with_outline(&mut self) {
        self.fill = std::mem::replace(&mut self.outline, Color::TRANSPARENT.into());
        self.fill_rule = FillRule::NonZero;
    }

    pub fn has_outline(&self) -> bool {
        self.pen.width > 0.0 && self.outline.is_visible()
    }

    /// Replaces each gradient with its flat colour.
    pub fn flatten(&mut self) {
        for paint in [&mut self.fill, &mut self.outline] {
            if let Paint::Gradient(_) = paint {
                *paint = paint.flat_color().into();
            }
        }
    }

    /// The colours of the fill, then those of the outline.
    pub fn tints(&self) -> impl Iterator<Item = Tint> {
        self.fill.tints().chain(self.outline.tints())
    }

    pub fn has_swatches(&self) -> bool {
        self.tints().any(|tint| tint.swatch().is_some())
    }

    /// The style with each colour replaced for which `change` gives another; `None` if there is none.
    pub fn recolored(&self, change: impl Fn(&Tint) -> Option<Tint>) -> Option<Self> {
        self.tints().find(|old| change(old).is_some_and(|new| new != *old))?;
        let mut style = self.clone();
        style.fill.recolor(&change);
        style.outline.recolor(&change);
        Some(style)
    }
}
