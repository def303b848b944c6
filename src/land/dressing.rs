//! A kit on one outline: what to draw in any part of it, and where an edit changes that.

use std::sync::{Arc, OnceLock};

use kurbo::{Affine, BezPath, Rect};

use super::bend::{bend, frame, tiles};
use super::kit::{Kit, Tier, TrimArt};
use super::outline::Outline;
use super::scatter::scatter;
use super::spans::{Span, spans_through};
use crate::geometry::{touches, union_of};
use crate::paint::Paint;
use crate::path::Path;

/// Art fades out as it shrinks from twice this many pixels to this many.
const LEAST_EDGE_PIXELS: f64 = 0.75;
const LEAST_PROP_PIXELS: f64 = 2.0;
/// How far, in pixels, the polygons of edge art may stray from its curves.
const TOLERANCE: f64 = 0.2;
/// An edit that reaches more chunks than this is not worth looking into.
const MOST_COMPARED: usize = 24;
const MOST_PROPS_COMPARED: f64 = 200.0;

/// A placed prop takes about as much memory as this many points.
const POINTS_PER_PROP: f64 = 20.0;

/// What is looked at.
#[derive(Clone, Copy)]
pub struct Sight {
    pub window: Rect,
    /// Pixels per unit.
    pub scale: f64,
}

/// Something to draw, in the outline's coordinates.
pub enum Mark<'a> {
    /// Filled by the non-zero rule.
    Area(&'a BezPath, &'a Paint),
    /// An index into the kit's props, and the transform from about that prop's origin.
    Prop(usize, Affine),
}

type LazySpans = OnceLock<Arc<[Span]>>;

pub struct Dressing {
    kit: Arc<Kit>,
    outline: Outline,
    /// For each chunk of the outline, the spans of each trim.
    spans: Vec<OnceLock<Box<[LazySpans]>>>,
}

impl Dressing {
    /// It takes time only to go through the path once.
    pub fn new(kit: Arc<Kit>, path: &Path) -> Self {
        let outline = Outline::new(path);
        Self { kit, spans: outline.chunks().iter().map(|_| OnceLock::new()).collect(), outline }
    }

    /// Around the outline and all that is drawn along it.
    pub fn bounds(&self) -> Option<Rect> {
        Some(self.outline.bounds()?.inflate(self.kit.reach(), self.kit.reach()))
    }

    /// About how many points all of it has at most, at `scale` pixels to a unit.
    pub fn most_points(&self, scale: f64) -> f64 {
        let per_unit = self.kit.trims.iter().map(|trim| match &trim.art {
            TrimArt::Edge { strip, .. } => {
                let rings = strip.coats(TOLERANCE / scale).iter().flat_map(|coat| &coat.rings);
                rings.map(Vec::len).sum::<usize>() as f64 / strip.bounds.width()
            }
            TrimArt::Scatter { rule, .. } => POINTS_PER_PROP / rule.spacing,
        });
        per_unit.sum::<f64>() * self.outline.rough_length()
    }

    /// Gives what can be seen of one tier, back to front. Whatever the window, a place looks the same.
    pub fn draw(&self, tier: Tier, Sight { window, scale }: Sight, mut mark: impl FnMut(Mark)) {
        for (index, trim) in self.kit.trims.iter().enumerate().filter(|(_, it)| it.tier() == tier) {
            let near = window.inflate(trim.reach, trim.reach);
            match &trim.art {
                TrimArt::Edge { rule, strip, cap } => {
                    let opacity = strip.bounds.size().min_side() * scale / LEAST_EDGE_PIXELS - 1.0;
                    if opacity <= 0.0 {
                        continue;
                    }
                    let spans = self.spans_touching(index, near);
                    let shown =
                        spans.iter().flat_map(|span| tiles(span, strip, cap.is_some(), window));
                    let shown = Vec::from_iter(shown);
                    if !shown.is_empty() {
                        bend(
                            strip.coats(TOLERANCE / scale),
                            strip.bounds.width(),
                            &shown,
                            |area, paint| {
                                let faint = (opacity < 1.0)
                                    .then(|| paint.flat_color().faded(opacity).into());
                                mark(Mark::Area(area, faint.as_ref().unwrap_or(paint)));
                            },
                        );
                    }
                    let ends = spans.iter().flat_map(|span| {
                        let [start, end] = span.ends();
                        [(span.starts_run, start, -1.0), (span.ends_run, end, 1.0)]
                    });
                    for (_, knot, way) in ends.filter(|it| it.0 && near.contains(it.1.point)) {
                        let Some(cap) = cap else { break };
                        let own = Affine::scale_non_uniform(way * rule.scale, rule.scale);
                        mark(Mark::Prop(
                            *cap,
                            frame(knot) * own.then_translate((0.0, rule.sink).into()),
                        ));
                    }
                }
                TrimArt::Scatter { rule, prop, bounds } => {
                    let size = bounds.size().max_side() * rule.max_scale;
                    if size.min(rule.spacing) * scale < LEAST_PROP_PIXELS {
                        continue;
                    }
                    let mut placed = Vec::new();
                    for span in self.spans_touching(index, near) {
                        scatter(rule, span, *bounds, near, &mut placed);
                    }
                    placed.retain(|it| touches(it.transform_rect_bbox(*bounds), window));
                    for transform in placed {
                        mark(Mark::Prop(*prop, transform));
                    }
                }
            }
        }
    }

    /// Where the picture differs from `earlier`, which has the same kit, if that is only about some moved segments.
    /// What `earlier` has worked out away from those is taken over.
    pub fn difference(&self, earlier: &Self) -> Option<Rect> {
        let moved = self.outline.difference(&earlier.outline)?;
        let kept = self.outline.inherit(&earlier.outline, moved);
        let mut areas = vec![moved];
        for (index, trim) in self.kit.trims.iter().enumerate() {
            let near = moved.inflate(trim.course.influence(), trim.course.influence());
            if self.outline.chunks_touching(near).count() > MOST_COMPARED {
                return None;
            }
            for &chunk in &kept {
                if let Some(spans) = earlier.spans_of(chunk, index).get()
                    && !touches(self.outline.chunks()[chunk].bounds, near)
                    && !spans.iter().any(|span| touches(span.bounds, near))
                {
                    self.spans_of(chunk, index).get_or_init(|| spans.clone());
                }
            }
            let both = [self, earlier].map(|it| it.spans_touching(index, near));
            let changed = unshared(&both, |a, b| a.looks_like(b));
            let length: f64 = changed.iter().flatten().map(|span| span.length()).sum();
            if let TrimArt::Scatter { rule, bounds, .. } = &trim.art
                && length < MOST_PROPS_COMPARED * rule.spacing
            {
                let placed = changed.map(|spans| {
                    let mut placed = Vec::new();
                    for span in spans {
                        scatter(rule, span, *bounds, span.bounds, &mut placed);
                    }
                    placed
                });
                let is_same = |a: &Affine, b: &Affine| {
                    a.as_coeffs().iter().zip(b.as_coeffs()).all(|(a, b)| (a - b).abs() < 1e-6)
                };
                let changed = unshared(&placed, is_same).into_iter().flatten();
                areas.extend(changed.map(|it| it.transform_rect_bbox(*bounds)));
            } else {
                areas.extend(changed.into_iter().flatten().filter_map(|span| trim.ink_on(span)));
            }
        }
        union_of(areas)
    }

    fn spans_of(&self, chunk: usize, trim: usize) -> &LazySpans {
        let empty = || self.kit.trims.iter().map(|_| OnceLock::new()).collect();
        &self.spans[chunk].get_or_init(empty)[trim]
    }

    /// The spans of a trim that touch `area`, each once and always in the same order.
    fn spans_touching(&self, trim: usize, area: Rect) -> Vec<&Span> {
        let spans = self.outline.chunks_touching(area).flat_map(|chunk| {
            let cut = || spans_through(&self.outline, chunk, &self.kit.trims[trim].course).into();
            self.spans_of(chunk, trim).get_or_init(cut).iter()
        });
        let near = spans.filter(|span| touches(span.bounds, area));
        let mut named = Vec::from_iter(near.map(|span| (span.identity(), span)));
        named.sort_unstable_by_key(|(identity, _)| *identity);
        named.dedup_by_key(|(identity, _)| *identity);
        named.into_iter().map(|(_, span)| span).collect()
    }
}

/// The items of each list that the other lacks.
fn unshared<T: Copy>([a, b]: &[Vec<T>; 2], is_same: impl Fn(&T, &T) -> bool) -> [Vec<T>; 2] {
    [(a, b), (b, a)].map(|(these, others)| {
        these.iter().filter(|it| !others.iter().any(|other| is_same(it, other))).copied().collect()
    })
}
