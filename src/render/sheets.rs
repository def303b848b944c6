//! Pictures of each layer by itself. A pan over layers with parallax only stacks them anew.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use kurbo::{Affine, Rect, Size, Vec2};

use super::PixelRect;
use super::cpu::rasterize_on_this_thread;
use super::damage::on_screen;
use crate::graph::{Dirty, Graph, LayerNodes, View};
use crate::paint::{DisplayList, Image, Painter};

const CELL: Size = Size::new(256.0, 128.0);
const MOST_BYTES: f64 = (96 << 20) as f64;
/// With more damage than this, finding the cells that it touches is not worth while.
const MOST_DAMAGE: usize = 256;

/// A layer's place, and a cell's column and row from the layer's origin.
type Key = (usize, i64, i64);

struct Cell {
    parallax: Vec2,
    /// Made by the first thread that needs it. `None` where the layer has nothing.
    picture: Arc<OnceLock<Option<Image>>>,
}

#[derive(Default)]
pub(super) struct Sheets {
    /// The graph's identity, and the view that the cells were last laid under.
    shown: Option<(u64, View)>,
    cells: Mutex<HashMap<Key, Cell>>,
}

/// Where a cell lies in the pixels of its layer's `view`.
fn place_of((_, column, row): Key, view: &View) -> Rect {
    let corner = Vec2::new(column as f64 * CELL.width, row as f64 * CELL.height);
    CELL.to_rect() + view.offset().floor() + corner
}

impl Sheets {
    /// Whether there is room for all the layers of `graph` on a canvas of this size.
    pub fn have_room(graph: &Graph, canvas: Size) -> bool {
        graph.layers().count() as f64 * (canvas + 2.0 * CELL).area() * 4.0 <= MOST_BYTES
    }

    /// Drops the cells that are out of date or out of sight. `view` is in the window's pixels.
    pub fn follow(&mut self, graph: &Graph, view: View, damage: &[Dirty]) {
        let before = self.shown.replace((graph.identity(), view));
        let cells = self.cells.get_mut().unwrap_or_else(PoisonError::into_inner);
        let is_pan = |(identity, before): (u64, View)| {
            identity == graph.identity() && view.scroll_since(&before).is_some()
        };
        if !before.is_some_and(is_pan) || damage.len() > MOST_DAMAGE || !graph.has_parallax() {
            return cells.clear();
        }
        cells.retain(|key, cell| {
            let place = PixelRect::around(place_of(*key, &view.with_parallax(cell.parallax)));
            let meets = |rect: PixelRect| !rect.intersect(place).is_empty();
            let is_hit =
                |dirty: &Dirty| dirty.is_on(cell.parallax) && meets(on_screen(dirty, &view));
            meets(PixelRect::around(view.viewport)) && !damage.iter().any(is_hit)
        });
    }

    /// Draws `layer` with a painter in device pixels. `view` is the layer's own, in those pixels, and
    /// `paint` draws a missing cell with a painter in the layer's units.
    pub fn paint(
        &self,
        painter: &mut Painter,
        layer: LayerNodes,
        view: &View,
        paint: impl Fn(Painter),
    ) {
        let Rect { x0, y0, x1, y1 } = painter.window() - view.offset().floor();
        let span =
            |from: f64, to: f64, side: f64| (from / side).floor() as i64..(to / side).ceil() as i64;
        for row in span(y0, y1, CELL.height) {
            for column in span(x0, x1, CELL.width) {
                let key = (layer.place(), column, row);
                let (place, picture) = (place_of(key, view), self.picture(key, layer));
                let to_cell: Affine = view.transform().then_translate(-place.origin().to_vec2());
                let picture = picture.get_or_init(|| {
                    let mut list = DisplayList::default();
                    paint(Painter::new(&mut list, to_cell, CELL.to_rect()));
                    let draw =
                        || rasterize_on_this_thread(&list, CELL.width as u32, CELL.height as u32);
                    (!list.items().is_empty()).then(draw)
                });
                if let Some(image) = picture {
                    painter.image(image, place);
                }
            }
        }
    }

    fn picture(&self, key: Key, layer: LayerNodes) -> Arc<OnceLock<Option<Image>>> {
        let new = || Cell { parallax: layer.look().parallax, picture: Arc::default() };
        let mut cells = self.cells.lock().unwrap_or_else(PoisonError::into_inner);
        cells.entry(key).or_insert_with(new).picture.clone()
    }
}
