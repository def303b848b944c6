//! Keeps the world layer in step with a graph and its view.
//!
//! An edit repaints its damage, and a pan moves pixels and paints what comes into view. Any other
//! change of view repaints everything: at once or, with a great deal in view, tile by tile over
//! the next frames while the old picture stands in, stretched.

use kurbo::{Affine, Vec2};
use rayon::prelude::*;

use super::backend::{Backend, Layer, Result};
use super::damage::cover;
use super::glow::Emission;
use super::{GraphView, PixelRect, glow_reach};
use crate::graph::{Dirty, Graph, View};
use crate::paint::{DisplayList, Painter};

/// About as many nodes as can be drawn within a frame.
const NODES_PER_FRAME: usize = 30_000;
const TILE: (usize, usize) = (384, 216);
/// Past this change of scale, the old picture is no likeness of the new.
const MOST_STRETCH: f64 = 32.0;
/// A smaller repaint is not worth sharing among the cores.
const PIXELS_PER_LIST: u64 = 40_000;
/// A list of this many items is freed by another core, while the frame goes on.
const SLOW_TO_FREE: usize = 2000;

#[derive(Default)]
pub(super) struct GraphLayer {
    /// The identity of the graph that the layer shows, and the view of it.
    shown: Option<(u64, View)>,
    /// Tiles that still show the stretched old picture; the last is painted first.
    pending_tiles: Vec<PixelRect>,
}

#[derive(Default)]
pub(super) struct Change {
    pub repainted: Vec<PixelRect>,
    /// What changed without being repainted.
    pub moved: Vec<PixelRect>,
}

impl GraphLayer {
    pub fn is_refining(&self) -> bool {
        !self.pending_tiles.is_empty()
    }

    /// `at_once` repaints all of it in this frame, however much that is.
    pub fn draw(
        &mut self,
        backend: &mut dyn Backend,
        world: Option<&GraphView>,
        window: PixelRect,
        at_once: bool,
    ) -> Result<Change> {
        let mut change = Change::default();
        let canvas_of = |view: &View| PixelRect::around(view.viewport).intersect(window);
        let mut shown = std::mem::replace(
            &mut self.shown,
            world.map(|world| (world.graph.identity(), world.view)),
        );
        let elsewhere = |(_, old): &mut (u64, View)| {
            Some(canvas_of(old)) != world.map(|world| canvas_of(&world.view))
        };
        if let Some(old) = shown.take_if(elsewhere).map(|(_, old)| canvas_of(&old)) {
            erase(backend, old)?;
            change.moved.push(old);
            self.pending_tiles.clear();
        }
        let Some(GraphView { graph, view, damage }) = world else { return Ok(change) };
        let canvas = canvas_of(view);
        let before = shown
            .filter(|(identity, _)| *identity == graph.identity() && !at_once)
            .map(|(_, old)| old);
        let overlaps = |shift: &Vec2| {
            shift.x.abs() < canvas.width().into() && shift.y.abs() < canvas.height().into()
        };

        let mut stale: Vec<PixelRect> = damage.iter().map(|dirty| on_screen(dirty, view)).collect();
        match before.and_then(|old| view.scroll_since(&old)).filter(overlaps) {
            Some(Vec2::ZERO) => stale.extend(self.next_tiles(graph, view)),
            Some(shift) => {
                stale.extend(self.scroll(backend, canvas, shift.x as i32, shift.y as i32));
                change.moved.push(canvas);
            }
            None if at_once || nodes_in(canvas, graph, view) < NODES_PER_FRAME => {
                self.pending_tiles.clear();
                stale = vec![canvas];
            }
            None => {
                self.show_stretched(
                    backend,
                    canvas,
                    before.map(|old| view.transform() * old.transform().inverse()),
                )?;
                change.moved.push(canvas);
                stale.clear();
            }
        }
        change.repainted = cover(stale, canvas, backend.most_repaints());
        repaint(backend, &change.repainted, graph, view).map(|()| change)
    }

    /// Moves the pixels that stay in view, and returns what comes into view.
    fn scroll(
        &mut self,
        backend: &mut dyn Backend,
        canvas: PixelRect,
        dx: i32,
        dy: i32,
    ) -> [PixelRect; 4] {
        let kept = canvas.shifted(dx, dy).intersect(canvas);
        backend.scroll(kept.shifted(-dx, -dy), dx, dy);
        for tile in &mut self.pending_tiles {
            *tile = tile.shifted(dx, dy).intersect(canvas);
        }
        self.pending_tiles.retain(|tile| !tile.is_empty());
        canvas.without(kept)
    }

    /// Stretches the old picture, until the tiles are painted. `stretch` leads from the pixels that
    /// are there to where they now belong.
    fn show_stretched(
        &mut self,
        backend: &mut dyn Backend,
        canvas: PixelRect,
        stretch: Option<Affine>,
    ) -> Result {
        self.pending_tiles = canvas.pieces(TILE.0, TILE.1).collect();
        let from_middle =
            |tile: &PixelRect| tile.to_rect().center().distance(canvas.to_rect().center());
        self.pending_tiles.sort_by(|a, b| from_middle(b).total_cmp(&from_middle(a)));
        match stretch.map(|it| (it.as_coeffs()[0], it.translation())) {
            Some((factor, shift))
                if factor.max(1.0 / factor) < MOST_STRETCH && shift.hypot() < 1e6 =>
            {
                backend.stretch(canvas, factor, shift);
                Ok(())
            }
            _ => erase(backend, canvas),
        }
    }

    fn next_tiles(&mut self, graph: &Graph, view: &View) -> Vec<PixelRect> {
        let (mut tiles, mut nodes) = (Vec::new(), 0);
        while nodes < NODES_PER_FRAME
            && let Some(tile) = self.pending_tiles.pop()
        {
            nodes += nodes_in(tile, graph, view);
            tiles.push(tile);
        }
        tiles
    }
}

/// How many nodes touch `rect`, counted no further than a frame's worth.
fn nodes_in(rect: PixelRect, graph: &Graph, view: &View) -> usize {
    graph
        .touching(view.transform().inverse().transform_rect_bbox(rect.to_rect()))
        .take(NODES_PER_FRAME)
        .count()
}

fn erase(backend: &mut dyn Backend, rect: PixelRect) -> Result {
    backend.repaint(Layer::World, &cover([rect], rect, 1), &DisplayList::default())
}

fn repaint(backend: &mut dyn Backend, rects: &[PixelRect], graph: &Graph, view: &View) -> Result {
    let list_of = |rect: PixelRect| {
        let mut list = DisplayList::default();
        graph.paint(
            &mut Painter::new(&mut list, view.transform(), rect.to_rect()),
            view.pixel_ratio,
        );
        list
    };
    let list: DisplayList = if rects.iter().map(|rect| rect.area()).sum::<u64>() < PIXELS_PER_LIST {
        rects.iter().copied().map(list_of).collect()
    } else {
        let rows = |rect: &PixelRect| {
            (rect.height() as usize).div_ceil(3 * rayon::current_num_threads()).max(96)
        };
        let bands: Vec<PixelRect> =
            rects.iter().flat_map(|rect| rect.pieces(rect.width() as usize, rows(rect))).collect();
        bands.into_par_iter().with_max_len(1).map(list_of).collect::<Vec<_>>().into_iter().collect()
    };
    backend.repaint(Layer::World, rects, &list)?;
    if list.items().len() >= SLOW_TO_FREE {
        rayon::spawn(|| drop(list));
    }
    if graph.glows() {
        for rect in rects {
            for light in Emission::within(*rect, graph, view, backend.most_repaints()) {
                backend.add_glow(&light)?;
            }
        }
    }
    Ok(())
}

fn on_screen(dirty: &Dirty, view: &View) -> PixelRect {
    // One pixel more, for a panel's edge that is moved to a whole one.
    let margin = 1.0
        + dirty.screen_margin * view.pixel_ratio
        + if dirty.glows { glow_reach(view) } else { 0.0 };
    PixelRect::around(view.transform().transform_rect_bbox(dirty.bounds).inflate(margin, margin))
}
