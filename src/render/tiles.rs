//! Repaints parts of a picture of a graph, tile by tile from one point outwards, while time lasts.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use kurbo::{Affine, Point, Rect};

use super::PixelRect;
use super::backend::Result;
use super::glow::Emission;
use super::impostors::{Impostors, PatchImpostors, TintedPictures};
use super::patch::{Patch, Patches};
use super::sheets::Sheets;
use crate::graph::{Gathered, Graph, Ink, LayerLook, LayerNodes, Node, SharedArt, View};
use crate::paint::{Color, DisplayList, Painter};

/// A tile that would take more microseconds than this is cut up, so that time cannot run far over.
const MOST_COST: f64 = 3000.0;
/// For fewer microseconds than this, it is not worth waking another core.
const WORTH_SHARING: f64 = 400.0;
const SMALLEST_SIDE: u32 = 2;

/// What a picture shows.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub graph: &'a Graph,
    pub view: View,
    pub impostors: &'a Impostors,
    /// An exact picture leaves every shape to Vello, but for the tiles of finishes.
    pub is_exact: bool,
    /// Where to take each layer from, in place of drawing it.
    pub sheets: Option<&'a Sheets>,
}

/// How to go through the tiles.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// The size of a tile, in the least crowded parts.
    pub tile: (u32, u32),
    pub focus: Point,
    /// No tile is begun after this.
    pub deadline: Option<Instant>,
    /// Whether one tile is painted however late it is.
    pub must_progress: bool,
}

impl Subject<'_> {
    /// Has `draw` draw patches for as much of `rects` as the plan allows. Returns where they lay.
    pub fn repaint(
        self,
        rects: &[PixelRect],
        plan: Plan,
        draw: impl FnOnce(&dyn Patches) -> Result,
    ) -> Result<Vec<PixelRect>> {
        let tiles = Tiles { subject: self, plan, queue: Mutex::default() };
        let mut first: Vec<PixelRect> =
            rects.iter().flat_map(|rect| rect.tiles(plan.tile)).collect();
        if let [only] = first[..]
            && self.costs_more(only, WORTH_SHARING)
        {
            first = only.halves().into_iter().filter(|half| !half.is_empty()).collect();
        }
        tiles.enqueue(first.into_iter());
        if tiles.left() > 0 {
            draw(&tiles)?;
        }
        Ok(std::mem::take(&mut tiles.queue().taken))
    }

    /// Whether drawing `rect` is likely to take more than `microseconds`.
    pub fn costs_more(self, rect: PixelRect, microseconds: f64) -> bool {
        let mut cost = 0.0;
        self.graph.layers().any(|layer| {
            let view = self.view.with_parallax(layer.look().parallax);
            let area = view.transform().inverse().transform_rect_bbox(rect.to_rect());
            let mut impostors = self.impostors_at(view.scale(), layer.look().tint);
            layer.touching(area).any(|node| {
                cost += self.cost(node, area, impostors.as_mut());
                cost > microseconds
            })
        })
    }

    fn impostors_at(&self, scale: f64, tint: Color) -> Option<PatchImpostors<'_>> {
        (!self.is_exact).then(|| self.impostors.for_patch(self.graph, scale, tint))
    }

    /// The microseconds that the part of `node` in `area` takes, roughly.
    fn cost(&self, node: &Node, area: Rect, impostors: Option<&mut PatchImpostors>) -> f64 {
        let of_impostor = impostors.and_then(|impostors| match node.shared_art() {
            Some(art) => impostors.cost(&art),
            None => Some((0.0, impostors.cost_of_pieces(node)?)),
        });
        let (making, drawing) = of_impostor.unwrap_or_else(|| (0.0, node.cost(self.view.scale())));
        let share = node.bounds.intersect(area).area() / node.bounds.area();
        // A smaller tile would not make a picture any sooner.
        making.min(MOST_COST / 4.0) + drawing * share.min(1.0)
    }

    /// `None` if it would cost more than `most`.
    fn patch(&self, rect: PixelRect, most: f64) -> Option<Patch> {
        let view = View { viewport: self.view.viewport - rect.corner(), ..self.view };
        let list = match self.sheets {
            Some(sheets) => self.stacked(sheets, &view, rect.at_origin().to_rect()),
            None => self.drawn(&view, rect.at_origin().to_rect(), most)?,
        };
        let light = |mut painter: Painter| {
            for layer in self.graph.layers() {
                let shift = view.parallax_shift(layer.look().parallax);
                self.paint_layer(
                    painter.transformed(Affine::translate(shift)),
                    layer,
                    0.0,
                    Ink::Light,
                );
            }
        };
        let glow = self.graph.glows().then(|| Emission::over(rect.at_origin(), &view, light));
        Some(Patch { rect, list, glow: glow.flatten() })
    }

    /// `None` if it would cost more than `most`.
    fn drawn(&self, view: &View, clip: Rect, most: f64) -> Option<DisplayList> {
        let (mut list, mut gathered, mut cost) = (DisplayList::default(), Vec::new(), 0.0);
        let place = |layer: LayerLook| view.with_parallax(layer.parallax).transform();
        for layer in self.graph.layers() {
            let painter = Painter::new(&mut list, place(layer.look()), clip);
            let (area, mut impostors) =
                (painter.window(), self.impostors_at(view.scale(), layer.look().tint));
            let nodes = layer.gather(&painter, view.pixel_ratio, |node| {
                cost += self.cost(node, area, impostors.as_mut());
                cost <= most
            })?;
            gathered.push((layer.look(), nodes, impostors));
        }
        for (look, nodes, impostors) in gathered {
            self.paint(
                Painter::new(&mut list, place(look), clip),
                look,
                &nodes,
                Ink::Paint,
                impostors,
            );
        }
        Some(list)
    }

    fn stacked(&self, sheets: &Sheets, view: &View, clip: Rect) -> DisplayList {
        let mut list = DisplayList::default();
        for layer in self.graph.layers() {
            let mut painter = Painter::new(&mut list, Affine::IDENTITY, clip);
            sheets.paint(&mut painter, layer, &view.with_parallax(layer.look().parallax), |cell| {
                self.paint_layer(cell, layer, view.pixel_ratio, Ink::Paint);
            });
        }
        list
    }

    fn paint_layer(&self, painter: Painter, layer: LayerNodes, pixel_ratio: f64, ink: Ink) {
        let impostors = self.impostors_at(painter.scale(), layer.look().tint);
        if let Some(nodes) = layer.gather(&painter, pixel_ratio, |_| true) {
            self.paint(painter, layer.look(), &nodes, ink, impostors);
        }
    }

    fn paint(
        &self,
        painter: Painter,
        look: LayerLook,
        nodes: &Gathered,
        ink: Ink,
        mut impostors: Option<PatchImpostors>,
    ) {
        let pictures = TintedPictures(self.impostors, look.tint);
        let painter = painter.with_pictures(&pictures);
        let mut painter = if self.is_exact { painter } else { painter.with_small_shapes_whole() };
        let stand_in = |painter: &mut Painter, art: &SharedArt| {
            impostors.as_mut().is_some_and(|it| it.paint(painter, art, ink))
        };
        painter.group(look.opacity, None, |painter| {
            painter.tinted(look.tint, |painter| nodes.paint(painter, ink, stand_in));
        });
    }
}

#[derive(Default)]
struct Queue {
    /// The nearest to the focus is last.
    waiting: Vec<PixelRect>,
    /// How many tiles are being weighed, and may yet come back in parts.
    in_doubt: usize,
    taken: Vec<PixelRect>,
}

struct Tiles<'a> {
    subject: Subject<'a>,
    plan: Plan,
    queue: Mutex<Queue>,
}

/// Counts a tile as in doubt while it lives, so that a panic leaves no thread waiting.
struct Doubt<'a>(&'a Tiles<'a>);

impl Drop for Doubt<'_> {
    fn drop(&mut self) {
        self.0.queue().in_doubt -= 1;
    }
}

impl Tiles<'_> {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn enqueue(&self, tiles: impl Iterator<Item = PixelRect>) {
        let distance = |tile: &PixelRect| tile.to_rect().center().distance_squared(self.plan.focus);
        let waiting = &mut self.queue().waiting;
        waiting.extend(tiles);
        waiting.sort_by(|a, b| distance(b).total_cmp(&distance(a)));
    }

    fn is_late(&self, queue: &Queue) -> bool {
        let is_owed = self.plan.must_progress && queue.taken.is_empty() && queue.in_doubt == 0;
        !is_owed && self.plan.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn take(&self) -> Option<(PixelRect, Doubt<'_>)> {
        loop {
            let mut queue = self.queue();
            if self.is_late(&queue) || (queue.waiting.is_empty() && queue.in_doubt == 0) {
                return None;
            }
            if let Some(tile) = queue.waiting.pop() {
                queue.in_doubt += 1;
                return Some((tile, Doubt(self)));
            }
            drop(queue);
            std::thread::yield_now();
        }
    }
}

impl Patches for Tiles<'_> {
    fn next(&self) -> Option<Patch> {
        loop {
            let (tile, _doubt) = self.take()?;
            let can_be_cut = tile.width().max(tile.height()) > SMALLEST_SIDE;
            let is_live = !self.subject.is_exact;
            let most = if can_be_cut && is_live { MOST_COST } else { f64::INFINITY };
            if let Some(patch) = self.subject.patch(tile, most) {
                self.queue().taken.push(tile);
                return Some(patch);
            }
            self.enqueue(tile.halves().into_iter());
        }
    }

    fn left(&self) -> usize {
        let queue = self.queue();
        if self.is_late(&queue) { 0 } else { queue.waiting.len() }
    }
}
