//! The back end on wgpu: vello or vello_gpu draws the damage, and our shaders do the rest.

mod device;
mod load;
mod passes;
mod rasterizers;
mod screen;
mod texture;

use std::sync::Arc;

use kurbo::Vec2;

pub(super) use self::device::Adapter;
use self::device::Gpu;
use self::passes::{Params, Pass, Passes};
use self::rasterizers::{Compute, Strips};
use self::screen::Screen;
use self::texture::{Scratch, Texture};
use super::backend::{Backend, Layer, Result};
use super::encode::items_in;
use super::glow::Emission;
use super::{GpuWork, PixelRect, RenderError, Window};
use crate::paint::{DisplayList, Image};

pub(super) struct GpuBackend {
    layers: [Texture; 3],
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

    fn paint(&mut self, target: &Texture, rect: PixelRect, list: &DisplayList) -> Result {
        let gpu = &self.gpu;
        gpu.check()?;
        for piece in rect.pieces(load::PIECE.0, load::PIECE.1) {
            let batches = load::batches(items_in(list.items(), piece), piece);
            if batches.is_empty() {
                self.passes.run(gpu, Pass::Erase, Params::default(), &[], &target.view, piece);
            }
            for (index, (items, load)) in batches.iter().enumerate() {
                for item in items {
                    gpu.count(|work| load::count(item, work));
                }
                let scratch = self.scratch[0].get(gpu, piece);
                let compute = self.compute.as_mut().filter(|_| *load <= 1.0);
                let params = Params {
                    offset: [-piece.x0, -piece.y0],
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
                self.passes.run(gpu, pass, params, &[&scratch], &target.view, piece);
            }
        }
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

    fn resize(&mut self, width: u32, height: u32) -> Result {
        let most = self.gpu.device.limits().max_texture_dimension_2d;
        if width.max(height) > most {
            return Err(RenderError(format!(
                "the graphics adapter draws at most {most} pixels a side"
            )));
        }
        self.gpu.check()?;
        self.layers = std::array::from_fn(|_| Texture::new(&self.gpu, width, height));
        self.spare = Texture::new(&self.gpu, width, height);
        self.screen.resize(&self.gpu, width, height);
        self.gpu.check()
    }

    fn repaint(&mut self, layer: Layer, rects: &[PixelRect], list: &DisplayList) -> Result {
        let layer = self.layers[layer as usize].clone();
        for rect in rects {
            self.paint(&layer, *rect, list)?;
        }
        Ok(())
    }

    fn add_glow(
        &mut self,
        &Emission { target, blur, origin, cells, ref light }: &Emission,
    ) -> Result {
        let [first, second] = [1, 2].map(|index| self.scratch[index].get(&self.gpu, cells));
        self.paint(&first, cells, light)?;
        let params = Params {
            cell: blur.cell as f32,
            sigma: blur.sigma,
            radius: blur.radius,
            ..Params::default()
        };
        let (gpu, world) = (&self.gpu, &self.layers[Layer::World as usize].view);
        self.passes.run(
            gpu,
            Pass::Blur,
            Params { direction: [1, 0], ..params },
            &[&first],
            &second.view,
            cells,
        );
        self.passes.run(
            gpu,
            Pass::Blur,
            Params { direction: [0, 1], ..params },
            &[&second],
            &first.view,
            cells,
        );
        self.passes.run(
            gpu,
            Pass::Shine,
            Params { offset: [-origin.0, -origin.1], ..params },
            &[&first],
            world,
            target,
        );
        Ok(())
    }

    fn scroll(&mut self, from: PixelRect, dx: i32, dy: i32) {
        let world = &mut self.layers[Layer::World as usize];
        self.gpu.submit(|encoder| {
            passes::clear(encoder, &self.spare);
            world.copy(encoder, from, &self.spare, from.shifted(dx, dy));
        });
        std::mem::swap(world, &mut self.spare);
    }

    fn stretch(&mut self, canvas: PixelRect, factor: f64, shift: Vec2) {
        let world = &mut self.layers[Layer::World as usize];
        let params = Params {
            offset: [-shift.x.round() as i32, -shift.y.round() as i32],
            cell: factor as f32,
            ..Params::default()
        };
        self.gpu.submit(|encoder| passes::clear(encoder, &self.spare));
        self.passes.run(&self.gpu, Pass::Stretch, params, &[world], &self.spare.view, canvas);
        std::mem::swap(world, &mut self.spare);
    }

    /// A swap chain keeps no earlier frame, so all of it is composited.
    fn present(&mut self, _damage: &[PixelRect]) -> Result<bool> {
        let (gpu, layers) = (&self.gpu, self.layers.each_ref());
        gpu.check()?;
        let composite = |view: &_| {
            self.passes.run(
                gpu,
                Pass::Composite,
                Params::default(),
                &layers,
                view,
                layers[0].bounds(),
            )
        };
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
            .chain([&self.spare])
            .chain(self.scratch.iter().flat_map(Scratch::textures));
        textures.map(|texture| texture.bounds().area() * 4).sum()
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
