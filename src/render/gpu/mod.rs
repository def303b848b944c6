//! The back end on wgpu: vello or vello_gpu draws the damage, and our shaders do the rest.

mod device;
mod habits;
mod load;
mod memory;
mod passes;
mod ramps;
mod rasterizers;
mod screen;
mod texture;

use std::sync::Arc;

use kurbo::Vec2;
use rayon::prelude::*;

pub(super) use self::device::Adapter;
use self::device::Gpu;
pub(super) use self::memory::VideoMemory;
use self::passes::{Params, Pass, Passes};
use self::rasterizers::{Compute, Strips};
use self::screen::Screen;
use self::texture::{Scratch, Texture};
use super::backend::{Backend, Layer, Result, WorldPlace};
use super::encode::items_in;
use super::glow::Emission;
use super::patch::{Patch, Patches};
use super::{GpuWork, PixelRect, RenderError, Window};
use crate::paint::{DisplayList, Image};

pub(super) struct GpuBackend {
    /// The texture of each `Layer`.
    layers: [Texture; 2],
    world: Texture,
    /// The world layer's twin, since a texture cannot be copied onto itself.
    spare: Texture,
    /// Working textures: one for drawing damage, and one for each direction of a blur.
    scratch: [Scratch; 3],
    compute: Option<Compute>,
    /// vello_gpu, which also takes any one item that is too much for vello.
    strips: Option<Strips>,
    passes: Passes,
    screen: Screen,
    gpu: Gpu,
    adapter: String,
}

impl GpuBackend {
    /// A back end on vello if `compute`, else on vello_gpu.
    pub fn new(adapter: Adapter, compute: bool, window: Option<&Arc<dyn Window>>) -> Result<Self> {
        let (gpu, info) = (adapter.open(compute)?, adapter.adapter.get_info());
        let screen = Screen::new(&gpu, adapter, window)?;
        let backend = Self {
            layers: std::array::from_fn(|_| Texture::new(&gpu, 1, 1)),
            world: Texture::new(&gpu, 1, 1),
            spare: Texture::new(&gpu, 1, 1),
            scratch: Default::default(),
            compute: compute.then(|| Compute::new(&gpu)).transpose()?,
            strips: (!compute).then(|| Strips::new(&gpu)),
            passes: Passes::new(&gpu, screen.format()),
            screen,
            gpu,
            adapter: format!("{} ({})", info.name, info.backend),
        };
        backend.gpu.check().map(|()| backend)
    }

    /// Draws the part `rect` of a list whose origin is at `origin` of the target.
    fn paint(
        &mut self,
        target: &Texture,
        origin: (i32, i32),
        rect: PixelRect,
        list: &DisplayList,
    ) -> Result {
        let gpu = &self.gpu;
        gpu.check()?;
        for piece in rect.pieces(load::PIECE.0, load::PIECE.1) {
            let batches = load::batches(items_in(list.items(), piece), piece);
            let placed = piece.shifted(origin.0, origin.1);
            if batches.is_empty() {
                self.passes.run(gpu, Pass::Erase, Params::default(), &[], &target.view, placed);
            }
            for (index, (items, load)) in batches.iter().enumerate() {
                for item in items {
                    gpu.count(|work| load::count(item, work));
                }
                let scratch = self.scratch[0].get(gpu, piece);
                let compute = self.compute.as_mut().filter(|_| *load <= 1.0);
                let params = Params {
                    offset: [-placed.x0, -placed.y0],
                    straight_alpha: compute.is_some().into(),
                    ..Params::default()
                };
                match compute {
                    Some(compute) => compute.draw(gpu, items, piece, &scratch)?,
                    None => self
                        .strips
                        .get_or_insert_with(|| Strips::new(gpu))
                        .draw(gpu, items, piece, &scratch)?,
                }
                let pass = if index == 0 { Pass::Replace } else { Pass::PlaceOver };
                self.passes.run(gpu, pass, params, &[&scratch], &target.view, placed);
            }
        }
        Ok(())
    }

    fn draw_patch(&mut self, Patch { rect, list, glow }: &Patch) -> Result {
        let (world, (x, y)) = (self.world.clone(), (rect.x0, rect.y0));
        self.paint(&world, (x, y), rect.at_origin(), list)?;
        let Some(Emission { target, blur, origin, cells, light }) = glow else { return Ok(()) };
        let [first, second] = [1, 2].map(|index| self.scratch[index].get(&self.gpu, *cells));
        self.paint(&first, (0, 0), *cells, light)?;
        let params = Params {
            cell: blur.cell as f32,
            sigma: blur.sigma,
            radius: blur.radius,
            ..Params::default()
        };
        for (direction, from, to) in [([1, 0], &first, &second), ([0, 1], &second, &first)] {
            let params = Params { direction, ..params };
            self.passes.run(&self.gpu, Pass::Blur, params, &[from], &to.view, *cells);
        }
        let params = Params { offset: [-origin.0 - x, -origin.1 - y], ..params };
        let lit = target.shifted(x, y);
        self.passes.run(&self.gpu, Pass::Shine, params, &[&first], &world.view, lit);
        Ok(())
    }
}

impl Backend for GpuBackend {
    fn adapter(&self) -> String {
        self.adapter.clone()
    }

    fn most_repaints(&self) -> usize {
        8
    }

    fn tile(&self) -> (u32, u32) {
        (960, 544)
    }

    fn resize(&mut self, width: u32, height: u32, margin: u32) -> Result<u32> {
        let most = self.gpu.device.limits().max_texture_dimension_2d;
        if width.max(height) > most {
            return Err(RenderError(format!(
                "the graphics adapter draws at most {most} pixels a side"
            )));
        }
        self.gpu.check()?;
        self.layers = std::array::from_fn(|_| Texture::new(&self.gpu, width, height));
        let margin = margin.min((most - width.max(height)) / 2);
        [self.world, self.spare] =
            [(); 2].map(|()| Texture::new(&self.gpu, width + 2 * margin, height + 2 * margin));
        self.screen.resize(&self.gpu, width, height);
        self.gpu.check().map(|()| margin)
    }

    fn repaint(&mut self, layer: Layer, rects: &[PixelRect], list: &DisplayList) -> Result {
        let layer = self.layers[layer as usize].clone();
        for rect in rects {
            self.paint(&layer, (0, 0), *rect, list)?;
        }
        Ok(())
    }

    /// Patches are made on all cores while the GPU draws the last ones. Waiting for those makes
    /// the GPU's time count towards the budget.
    fn repaint_world(&mut self, patches: &dyn Patches) -> Result {
        let mut is_first = true;
        while patches.left() > 0 {
            let threads = 0..patches.left().min(rayon::current_num_threads());
            let made: Vec<Patch> = threads.into_par_iter().filter_map(|_| patches.next()).collect();
            if !std::mem::take(&mut is_first) {
                self.gpu.wait()?;
            }
            for patch in &made {
                self.draw_patch(patch)?;
            }
        }
        Ok(())
    }

    fn scroll(&mut self, from: PixelRect, dx: i32, dy: i32) {
        self.gpu
            .submit(|encoder| self.world.copy(encoder, from, &self.spare, from.shifted(dx, dy)));
        self.set_world_aside();
    }

    fn set_world_aside(&mut self) {
        std::mem::swap(&mut self.world, &mut self.spare);
    }

    fn stretch(&mut self, rects: &[PixelRect], factor: f64, shift: Vec2) {
        let params = Params {
            offset: [-shift.x.round() as i32, -shift.y.round() as i32],
            cell: factor as f32,
            ..Params::default()
        };
        for rect in rects {
            self.passes.run(
                &self.gpu,
                Pass::Stretch,
                params,
                &[&self.spare],
                &self.world.view,
                *rect,
            );
        }
    }

    /// A swap chain keeps no earlier frame, so all of it is composited.
    fn present(&mut self, _damage: &[PixelRect], world: WorldPlace) -> Result<bool> {
        let (gpu, [sky, overlay]) = (&self.gpu, &self.layers);
        gpu.check()?;
        let PixelRect { x0, y0, x1, y1 } = world.canvas;
        let params =
            Params { offset: world.offset.into(), canvas: [x0, y0, x1, y1], ..Params::default() };
        let layers = [sky, &self.world, overlay];
        let composite =
            |view: &_| self.passes.run(gpu, Pass::Composite, params, &layers, view, sky.bounds());
        let shown = self.screen.present(gpu, composite)?;
        gpu.check().map(|()| shown)
    }

    fn read(&mut self) -> Result<Image> {
        self.screen.read(&self.gpu)
    }

    fn take_work(&mut self) -> GpuWork {
        self.gpu.work.take()
    }

    fn video_bytes(&self) -> u64 {
        let textures = self
            .layers
            .iter()
            .chain([&self.world, &self.spare])
            .chain(self.scratch.iter().flat_map(Scratch::textures));
        let images = self
            .compute
            .iter()
            .map(Compute::image_bytes)
            .chain(self.strips.iter().map(Strips::image_bytes));
        textures.map(Texture::bytes).chain(images).sum()
    }

    fn finish(&mut self) {
        // A failure is kept, and reported by the next frame.
        let _ = self.gpu.wait();
    }

    #[cfg(feature = "internals")]
    fn lose_device(&mut self) {
        self.gpu.device.destroy();
    }
}
