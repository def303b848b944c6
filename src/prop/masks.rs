//! Masks, and plain shapes that look as a masked prop does, for formats that have none.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::{Boolean, Geometry, PartId, Parts, Prop, Shape};
use crate::geometry::{Cut, Region, Stencil};
use crate::paint::{Color, FillRule, Paint, Style};
use crate::path::Path;

/// Cuts shapes to the masks of their parts.
pub(super) struct Cutter<'a> {
    parts: &'a Parts,
    masks: HashMap<&'a PartId, Vec<(&'a Shape, Stencil)>>,
}

impl<'a> Cutter<'a> {
    pub fn new(prop: &'a Prop) -> Self {
        let masks = prop.masks().into_iter().map(|(part, masks)| {
            (part, masks.into_iter().map(|it| (it, Stencil::new(area(it), None))).collect())
        });
        Self { parts: &prop.info.parts, masks: masks.collect() }
    }

    /// The masks that cut into the `area` of `shape`, or `None` if one of them leaves nothing.
    fn crossing(
        &self,
        shape: &Shape,
        bounds: Rect,
        area: impl Fn() -> Region,
    ) -> Option<Vec<&'a Shape>> {
        let around = self.parts.lineage(shape.part.as_ref());
        let mut crossing = Vec::new();
        for (mask, stencil) in around.filter_map(|part| self.masks.get(&part.id)).flatten() {
            match stencil.cut(bounds, &area) {
                Cut::Whole => {}
                Cut::Part(_) => crossing.push(*mask),
                Cut::Nothing => return None,
            }
        }
        Some(crossing)
    }

    /// What the masks leave of the inside of a closed shape.
    pub fn inside<'s>(&self, shape: &'s Shape) -> Option<Cow<'s, Shape>> {
        if self.masks.is_empty() || shape.part.is_none() {
            return Some(Cow::Borrowed(shape));
        }
        match &self.crossing(shape, shape.geometry.bounds()?, || area(shape))?[..] {
            [] => Some(Cow::Borrowed(shape)),
            masks => intersection(shape, masks).map(Cow::Owned),
        }
    }

    /// What the masks leave of a shape's ink, back to front. An outline that a mask crosses becomes
    /// a filled shape, since no pen could end along the mask's edge.
    pub fn ink(&self, shape: &Shape) -> Vec<Shape> {
        let Style { outline, pen, .. } = &shape.style;
        let Some(bounds) = shape.geometry.bounds().filter(|_| shape.part.is_some()) else {
            return vec![shape.clone()];
        };
        // The inner edge of such a stroke turns over, and would leave a hole.
        let is_dot = bounds.size().max_side() < pen.width;
        let (bounds, tolerance) = (bounds.inflate(pen.reach(), pen.reach()), tolerance(shape));
        let path = || shape.geometry.to_bez_path(tolerance);
        let stroked = || Region::stroked(&path(), pen, Affine::IDENTITY, tolerance + pen.slack());
        let fill = shape.has_fill().then(|| self.inside(shape));
        let crossing = shape.style.has_outline().then(|| self.crossing(shape, bounds, stroked));
        if matches!(fill, None | Some(Some(Cow::Borrowed(_))))
            && crossing.as_ref().is_none_or(|it| it.as_ref().is_some_and(Vec::is_empty))
        {
            return vec![shape.clone()];
        }
        let filled = |fill: &Paint, fill_rule| Style {
            fill: fill.clone(),
            fill_rule,
            ..Style::flat(Color::TRANSPARENT, Color::TRANSPARENT, 0.0)
        };
        let fill = fill.flatten().map(|it| Shape {
            style: filled(&it.style.fill, it.style.fill_rule),
            ..it.into_owned()
        });
        let line = crossing.flatten().and_then(|masks| {
            let mut line = shape.clone();
            line.style.fill = Color::TRANSPARENT.into();
            if masks.is_empty() {
                return Some(line);
            }
            line.style = filled(outline, FillRule::NonZero);
            line.geometry = if pen.dashes.is_empty() && !is_dot {
                Geometry::Path(Path::from_elements(pen.edge_along(&path(), tolerance)))
            } else {
                Geometry::of_region(&stroked())
            };
            intersection(&line, &masks)
        });
        fill.into_iter().chain(line).collect()
    }
}

fn tolerance(shape: &Shape) -> f64 {
    shape.visible_bounds().map_or(0.0, |it| it.size().max_side() / 1e5).max(1e-9)
}

fn area(shape: &Shape) -> Region {
    let (tolerance, is_even_odd) = (tolerance(shape), shape.style.fill_rule == FillRule::EvenOdd);
    Region::filled(&shape.geometry.to_bez_path(tolerance), is_even_odd, tolerance)
}

fn intersection(shape: &Shape, masks: &[&Shape]) -> Option<Shape> {
    let path = Boolean::Intersect.of(&[&[shape], masks].concat());
    let style = Style { fill_rule: FillRule::NonZero, ..shape.style.clone() };
    (!path.subpaths.is_empty()).then(|| Shape {
        geometry: Geometry::Path(path),
        style,
        ..shape.clone()
    })
}

fn fade(paint: &mut Paint, opacity: f64) {
    match paint {
        Paint::Solid(tint) => *paint = tint.color().faded(opacity).into(),
        Paint::Gradient(gradient) => {
            for stop in &mut Arc::make_mut(gradient).stops {
                stop.color = stop.color.faded(opacity);
            }
        }
    }
}

impl Prop {
    /// The prop with masks cut in, the opacity of parts in each colour, and without hidden parts
    /// and shapes.
    pub fn baked(&self) -> Cow<'_, Self> {
        if !self.info.parts.iter().any(|part| part.hidden || part.opacity < 1.0)
            && !self.shapes.iter().any(|(_, shape)| shape.mask || shape.hidden)
        {
            return Cow::Borrowed(self);
        }
        let (cutter, mut shapes) = (Cutter::new(self), Vec::new());
        for (.., shape) in self.paint_order() {
            if shape.mask || self.info.hides(shape) {
                continue;
            }
            let around = self.info.parts.lineage(shape.part.as_ref());
            let opacity: f64 = around.map(|part| part.opacity).product();
            for mut piece in cutter.ink(shape) {
                if opacity < 1.0 {
                    fade(&mut piece.style.fill, opacity);
                    fade(&mut piece.style.outline, opacity);
                }
                shapes.push(piece);
            }
        }
        let mut info = self.info.clone();
        for part in info.parts.iter_mut() {
            (part.opacity, part.hidden) = (1.0, false);
        }
        Cow::Owned(Self { info, shapes: shapes.into_iter().collect() })
    }

    /// What [`Self::baked`] draws otherwise than the prop does, or leaves out: what, and how.
    pub fn baking_losses(&self) -> Vec<&'static str> {
        let (info, masks) = (&self.info, self.masks());
        let is_masked = |shape: &Shape| {
            info.parts.lineage(shape.part.as_ref()).any(|part| masks.contains_key(&part.id))
        };
        let losses = [
            (
                info.parts.iter().any(|part| part.opacity < 1.0),
                "a part's opacity as a whole: it goes to each colour, so overlaps show through",
            ),
            (
                self.shapes.iter().any(|(_, shape)| info.hides(shape)),
                "hidden parts and shapes: they are left out",
            ),
            (
                !masks.is_empty()
                    && self.visible_shapes().any(|(layer, shape)| {
                        layer.glow > 0.0 && shape.style.has_outline() && is_masked(shape)
                    }),
                "the glow of an outline that a mask crosses: that becomes a fill",
            ),
        ];
        losses.into_iter().filter_map(|(is_lost, what)| is_lost.then_some(what)).collect()
    }
}
