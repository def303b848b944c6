//! The retained layers in memory.

use std::ops::Range;

use super::pixels::Pixels;
use super::surface::Surface;
use crate::paint::{DisplayList, Item};
use crate::render::PixelRect;
use crate::render::backend::{Layer, WorldPlace};

const CELL_WIDTH: usize = 32;
const CELL_HEIGHT: usize = 16;

/// What a part of the window needs of the layers. Compositing is bound by how much memory it reads.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Needs {
    /// Whether the sky may be more than one colour along a row.
    pub sky: bool,
    /// Whether the overlay may have ink.
    pub overlay: bool,
}

#[derive(Default)]
pub(super) struct Layers {
    pub sky: Pixels,
    pub world: Surface,
    pub place: WorldPlace,
    pub overlay: Pixels,
    /// Cells of the window, row by row.
    needs: Vec<Vec<Needs>>,
}

impl Layers {
    pub fn new(width: u32, height: u32, margin: u32) -> Self {
        let row = vec![Needs::default(); (width as usize).div_ceil(CELL_WIDTH)];
        Self {
            sky: Pixels::new(width, height),
            world: Surface::new(width + 2 * margin, height + 2 * margin),
            place: WorldPlace::default(),
            overlay: Pixels::new(width, height),
            needs: vec![row; (height as usize).div_ceil(CELL_HEIGHT)],
        }
    }

    pub fn pixels_mut(&mut self, layer: Layer) -> &mut Pixels {
        match layer {
            Layer::Sky => &mut self.sky,
            Layer::Overlay => &mut self.overlay,
        }
    }

    /// `list` is all that `layer` now shows.
    pub fn note(&mut self, layer: Layer, list: &DisplayList) {
        self.set_need(layer, self.sky.bounds(), false);
        for item in list.items() {
            let bounds = PixelRect::around(item.bounds());
            if layer == Layer::Sky && matches!(item, Item::Rects { count: 1, .. }) {
                self.set_need(layer, PixelRect { x1: bounds.x0 + 1, ..bounds }, true);
                self.set_need(layer, PixelRect { x0: bounds.x1 - 1, ..bounds }, true);
            } else {
                self.set_need(layer, bounds, true);
            }
        }
    }

    fn set_need(&mut self, layer: Layer, rect: PixelRect, is_needed: bool) {
        let rect @ PixelRect { x0, y0, x1, y1 } = rect.intersect(self.sky.bounds());
        if rect.is_empty() {
            return;
        }
        for row in &mut self.needs[cells(y0 as usize..y1 as usize, CELL_HEIGHT)] {
            for needs in &mut row[cells(x0 as usize..x1 as usize, CELL_WIDTH)] {
                match layer {
                    Layer::Sky => needs.sky = is_needed,
                    Layer::Overlay => needs.overlay = is_needed,
                }
            }
        }
    }

    /// `columns` of a row, cut into spans that each have the same needs.
    pub fn spans(
        &self,
        y: i32,
        columns: Range<usize>,
    ) -> impl Iterator<Item = (Range<usize>, Needs)> {
        let cells = cells(columns.clone(), CELL_WIDTH);
        let mut next = cells.start * CELL_WIDTH;
        self.needs[y as usize / CELL_HEIGHT][cells].chunk_by(|a, b| a == b).map(move |run| {
            let start = next;
            next += run.len() * CELL_WIDTH;
            (start.max(columns.start)..next.min(columns.end), run[0])
        })
    }
}

fn cells(pixels: Range<usize>, cell: usize) -> Range<usize> {
    pixels.start / cell..pixels.end.div_ceil(cell)
}
