//! What the renderers draw: rectangles, polygons and images, in device pixels, already clipped.
//!
//! Curves, outlines and text are all flattened before they get here. The renderers then have
//! nothing to disagree about, and the load of a frame can be counted.

use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Affine, Rect, Vec2};

use super::{Color, FillRule, Image, Paint};
use crate::geometry::Polygons;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// `count` copies of `first`, each `pitch` to the right of the last.
    Rects { first: Rect, pitch: f64, count: u32, color: Color },
    Fill {
        polygons: Arc<Polygons>,
        offset: Vec2,
        rule: FillRule,
        paint: Paint,
        /// Whether the shape is small, and so was not clipped.
        is_small: bool,
    },
    /// The part `shown` of an image that is stretched over `place`.
    Image { image: Image, place: Rect, shown: Rect },
    /// A cached picture with a clear border, under `transform`. `shown` is on whole pixels.
    Impostor { image: Image, transform: Affine, shown: Rect },
    /// Items that are drawn together, and then faded and clipped as a whole.
    Group { items: Vec<Item>, opacity: f32, mask: Option<(Arc<Polygons>, FillRule)>, bounds: Rect },
}

impl Item {
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rects { first, pitch, count, .. } => {
                Rect { x1: first.x1 + pitch * f64::from(count - 1), ..*first }
            }
            Self::Fill { polygons, offset, .. } => polygons.bounds() + *offset,
            Self::Image { shown, .. } | Self::Impostor { shown, .. } => *shown,
            Self::Group { bounds, .. } => *bounds,
        }
    }

    /// Multiplies its colours. Pictures stay as they are.
    pub(super) fn multiply(&mut self, by: Color) {
        match self {
            Self::Rects { color, .. } => *color = color.multiplied(by),
            Self::Fill { paint, .. } => paint.multiply(by),
            Self::Group { items, .. } => {
                for item in items {
                    item.multiply(by);
                }
            }
            Self::Image { .. } | Self::Impostor { .. } => {}
        }
    }

    /// Like `==`, but skips comparing shared polygons, which cached text has frame after frame.
    fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (
                Self::Fill { polygons: a, offset, rule, paint, .. },
                Self::Fill {
                    polygons: b,
                    offset: other_offset,
                    rule: other_rule,
                    paint: other_paint,
                    ..
                },
            ) if Arc::ptr_eq(a, b) => {
                (offset, rule, paint) == (other_offset, other_rule, other_paint)
            }
            _ => self == other,
        }
    }

    fn key(&self) -> [u64; 4] {
        let bounds = self.bounds();
        [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(f64::to_bits)
    }
}

/// Items to draw, back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DisplayList {
    pub(crate) items: Vec<Item>,
}

impl DisplayList {
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The bounds of every item that is in only one of the lists, or that changed its place in the
    /// order. Outside them, both lists draw the same pixels.
    pub fn differences(&self, other: &Self) -> Vec<Rect> {
        let same = |(a, b): &(&Item, &Item)| a.is_same(b);
        let front = self.items.iter().zip(&other.items).take_while(same).count();
        let (old, new) = (&self.items[front..], &other.items[front..]);
        let back = old.iter().rev().zip(new.iter().rev()).take_while(same).count();
        let (old, new) = (&old[..old.len() - back], &new[..new.len() - back]);

        let mut places: HashMap<[u64; 4], Vec<usize>> = HashMap::new();
        for (place, item) in old.iter().enumerate() {
            places.entry(item.key()).or_default().push(place);
        }
        let mut differences = Vec::new();
        let mut unmatched = 0;
        for item in new {
            let candidates = places.get(&item.key()).into_iter().flatten();
            match candidates.copied().find(|&place| place >= unmatched && old[place].is_same(item))
            {
                Some(place) => {
                    differences.extend(old[unmatched..place].iter().map(Item::bounds));
                    unmatched = place + 1;
                }
                None => differences.push(item.bounds()),
            }
        }
        differences.extend(old[unmatched..].iter().map(Item::bounds));
        differences
    }
}
