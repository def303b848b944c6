//! Listing and changing the colours of a whole prop.

use std::collections::HashMap;

use super::{Prop, Shape};
use crate::document::Id;
use crate::paint::{Color, Tint};

/// One of the colours that a prop shows.
#[derive(Clone, Debug, PartialEq)]
pub struct ColorUse {
    pub tint: Tint,
    /// The shapes that show it, back to front.
    pub shapes: Vec<Id>,
    /// Where the first of them has it, among the tints of its style.
    pub place: usize,
}

impl Shape {
    /// The tints of its style that can be seen, each with its place among them all.
    pub fn shown_tints(&self) -> impl Iterator<Item = (usize, Tint)> {
        let (has_fill, has_outline) =
            (self.has_fill() && !self.mask, self.style.has_outline() && !self.mask);
        let fill = self.style.fill.tints().map(move |tint| has_fill.then_some(tint));
        let outline = self.style.outline.tints().map(move |tint| has_outline.then_some(tint));
        (fill.chain(outline).enumerate())
            .filter_map(|(place, tint)| Some((place, tint.filter(|it| it.color().is_visible())?)))
    }
}

impl Prop {
    /// Each colour once, in the order in which they are first painted.
    pub fn colors(&self) -> Vec<ColorUse> {
        let (mut uses, mut indices) = (Vec::new(), HashMap::new());
        for (id, _, shape) in self.paint_order() {
            for (place, tint) in shape.shown_tints() {
                let index = *indices.entry(tint.clone()).or_insert_with(|| {
                    uses.push(ColorUse { tint, shapes: Vec::new(), place });
                    uses.len() - 1
                });
                if uses[index].shapes.last() != Some(&id) {
                    uses[index].shapes.push(id);
                }
            }
        }
        uses
    }

    pub fn has_swatches(&self) -> bool {
        self.shapes.iter().any(|(_, shape)| shape.style.has_swatches())
            || self.info.layers.iter().any(|layer| layer.style.has_swatches())
    }

    /// Replaces each colour for which `change` gives another.
    pub fn recolor(&mut self, change: impl Fn(&Tint) -> Option<Tint>) {
        let shapes = self.shapes.iter();
        let styles = shapes.filter_map(|(id, it)| Some((id, it.style.recolored(&change)?)));
        for (id, style) in Vec::from_iter(styles) {
            if let Some(shape) = self.shapes.get_mut(id) {
                shape.style = style;
            }
        }
        for layer in &mut self.info.layers {
            if let Some(style) = layer.style.recolored(&change) {
                layer.style = style;
            }
        }
    }
}

/// Other colours for one placement of a prop.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Recolor {
    pub swaps: Vec<Swap>,
    /// Multiplies every channel of every colour, after the swaps.
    pub tint: Option<Color>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Swap {
    /// If it follows a swatch, the swap holds whatever colour that swatch is given.
    pub from: Tint,
    pub to: Color,
}

impl Recolor {
    pub const MOST_SWAPS: usize = 256;

    pub fn is_empty(&self) -> bool {
        self.swaps.is_empty() && self.tint.is_none()
    }

    /// The place of the swap that applies to `tint`. Two swatches of one colour are kept apart.
    fn place_of(&self, tint: &Tint) -> Option<usize> {
        let from = || self.swaps.iter().map(|swap| &swap.from);
        let is_same =
            |it: &Tint| it.swatch() == tint.swatch() && (it.swatch().is_some() || it == tint);
        // A colour may have been linked or unlinked since it was swapped.
        let is_alike = |it: &Tint| {
            it.color() == tint.color() && (it.swatch().is_none() || tint.swatch().is_none())
        };
        from().position(is_same).or_else(|| from().position(is_alike))
    }

    /// What `tint` is swapped for.
    pub fn swapped(&self, tint: &Tint) -> Option<Color> {
        Some(self.swaps[self.place_of(tint)?].to)
    }

    /// `None` takes the swap away. A swap past the limit is not made.
    pub fn set_swap(&mut self, from: &Tint, to: Option<Color>) {
        if let Some(place) = self.place_of(from) {
            self.swaps.remove(place);
        }
        if let Some(to) = to.filter(|to| *to != from.color() && self.swaps.len() < Self::MOST_SWAPS)
        {
            self.swaps.push(Swap { from: from.clone(), to });
            // Equal paints must compare equal, in whatever order they were chosen.
            self.swaps
                .sort_by_cached_key(|it| (it.from.swatch().cloned(), it.from.color().to_string()));
        }
    }

    pub fn applied_to(&self, prop: &Prop) -> Prop {
        let mut prop = prop.clone();
        prop.recolor(|tint| {
            let color = self.swapped(tint).unwrap_or(tint.color());
            Some(self.tint.map_or(color, |by| color.multiplied(by)).into())
        });
        prop
    }
}
