//! The retained layers in memory.

use std::ops::Range;

use super::pixels::Pixels;
use super::surface::Surface;
use crate::paint::DisplayList;
use crate::render::PixelRect;
use crate::render::backend::WorldPlace;

const CELL_WIDTH: usize = 32;
const CELL_HEIGHT: usize = 16;

#[derive(Default)]
pub(super) struct Layers {
    pub sky: Pixels,
    pub world: Surface,
    pub place: WorldPlace,
    pub overlay: Pixels,
    /// Which cells of the overlay may have ink, row by row. Over the canvas few do, and
    /// compositing is bound by how much memory it reads.
    inked: Vec<Vec<bool>>,
}

impl Layers {
    pub fn new(width: u32, height: u32, margin: u32) -> Self {
        let row = vec![false; (width as usize).div_ceil(CELL_WIDTH)];
        let inked = vec![row; (height as usize).div_ceil(CELL_HEIGHT)];
        Self {
            sky: Pixels::new(width, height),
            world: Surface::new(width + 2 * margin, height + 2 * margin),
            place: WorldPlace::default(),
            overlay: Pixels::new(width, height),
            inked,
        }
    }

    /// `list` is all that the overlay now shows.
    pub fn note_overlay(&mut self, list: &DisplayList) {
        for row in &mut self.inked {
            row.fill(false);
        }
        let window = self.sky.bounds();
        let rects =
            list.items().iter().map(|item| PixelRect::around(item.bounds()).intersect(window));
        for PixelRect { x0, y0, x1, y1 } in rects.filter(|rect| !rect.is_empty()) {
            for row in &mut self.inked[cells(y0 as usize..y1 as usize, CELL_HEIGHT)] {
                row[cells(x0 as usize..x1 as usize, CELL_WIDTH)].fill(true);
            }
        }
    }

    /// `columns` of a row, cut into spans, each with whether the overlay may have ink in it.
    pub fn overlay_spans(
        &self,
        y: i32,
        columns: Range<usize>,
    ) -> impl Iterator<Item = (Range<usize>, bool)> {
        let cells = cells(columns.clone(), CELL_WIDTH);
        let mut next = cells.start * CELL_WIDTH;
        self.inked[y as usize / CELL_HEIGHT][cells].chunk_by(|a, b| a == b).map(move |run| {
            let start = next;
            next += run.len() * CELL_WIDTH;
            (start.max(columns.start)..next.min(columns.end), run[0])
        })
    }
}

fn cells(pixels: Range<usize>, cell: usize) -> Range<usize> {
    pixels.start / cell..pixels.end.div_ceil(cell)
}
