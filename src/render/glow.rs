//! Glow: light from outlines, blurred and added to the world.
//!
//! A wide blur is done on a coarser grid, so that it never takes more than 19 taps. That grid
//! moves with the document, which lets a pan reuse glow like any other pixels.

use kurbo::{Affine, Point, Rect};

use super::PixelRect;
use crate::geometry::union_of;
use crate::graph::View;
use crate::paint::{DisplayList, Item, Painter};

const SIGMA_UNITS: f64 = 3.0;
const MOST_SIGMA_PIXELS: f64 = 24.0;
const LEAST_SIGMA_CELLS: f64 = 1.5;

#[derive(Clone, Copy)]
pub(super) struct Blur {
    /// Device pixels on a side of one cell of the grid.
    pub cell: i32,
    /// In cells.
    pub sigma: f32,
    /// In cells.
    pub radius: i32,
}

impl Blur {
    fn of(view: &View) -> Self {
        let pixels = (SIGMA_UNITS * view.framing.zoom).min(MOST_SIGMA_PIXELS) * view.pixel_ratio;
        let cell = (pixels / LEAST_SIGMA_CELLS).log2().floor().exp2().max(1.0);
        // Drawing on a coarse grid and stretching it back blur too, by a variance of a quarter cell.
        let sigma = ((pixels / cell).powi(2) - if cell > 1.0 { 0.25 } else { 0.0 }).sqrt();
        Self { cell: cell as i32, sigma: sigma as f32, radius: (3.0 * sigma).ceil() as i32 }
    }

    /// The weights of the taps, from one side to the other. They add up to 256.
    pub fn weights(&self) -> Vec<u16> {
        let bell = (-self.radius..=self.radius)
            .map(|tap| (-0.5 * (tap as f32 / self.sigma).powi(2)).exp());
        let total: f32 = bell.clone().sum();
        // Rounding the running sum keeps the errors from adding up.
        let (mut sum, mut given) = (0.0, 0);
        bell.map(|weight| {
            sum += weight;
            let owed = (256.0 * sum / total).round() as u16;
            owed - std::mem::replace(&mut given, owed)
        })
        .collect()
    }
}

/// How many device pixels from its outline glow can be seen.
pub fn glow_reach(view: &View) -> f64 {
    let blur = Blur::of(view);
    f64::from((blur.radius + 2) * blur.cell)
}

/// The light that reaches one rectangle of a patch.
pub(super) struct Emission {
    pub target: PixelRect,
    pub blur: Blur,
    /// The device pixel at the corner of the first cell.
    pub origin: (i32, i32),
    /// The extent of the grid, from (0, 0).
    pub cells: PixelRect,
    /// The light before it is blurred, drawn in cells.
    pub light: DisplayList,
}

impl Emission {
    /// The light that `paint` draws, in the document's units. `None` if none reaches `target`.
    pub fn over(target: PixelRect, view: &View, paint: impl FnOnce(Painter)) -> Option<Self> {
        let blur = Blur::of(view);
        let (cell, reach) = (f64::from(blur.cell), glow_reach(view));
        let phase = Point::new(
            view.offset().x.floor().rem_euclid(cell),
            view.offset().y.floor().rem_euclid(cell),
        );
        let needed: Rect = target.to_rect().inflate(reach, reach) - phase.to_vec2();
        let grid = PixelRect::around(needed.scale_from_origin(1.0 / cell));
        let origin = (grid.x0 * blur.cell + phase.x as i32, grid.y0 * blur.cell + phase.y as i32);
        let cells = PixelRect::of_size(grid.width(), grid.height());
        let mut emission = Self { target, blur, origin, cells, light: DisplayList::default() };
        let to_cells = emission.cells_to_device().inverse() * view.transform();
        paint(Painter::new(&mut emission.light, to_cells, cells.to_rect()));
        let lit = union_of(emission.light.items().iter().map(Item::bounds))?;
        let lit = emission.cells_to_device().transform_rect_bbox(lit).inflate(reach, reach);
        let target = target.intersect(PixelRect::around(lit));
        (!target.is_empty()).then_some(Self { target, ..emission })
    }

    fn cells_to_device(&self) -> Affine {
        Affine::scale(self.blur.cell.into())
            .then_translate((self.origin.0.into(), self.origin.1.into()).into())
    }
}
