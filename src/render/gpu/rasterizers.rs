//! vello and vello_gpu, each drawing a batch of items into the corner of a scratch texture.

use std::sync::Arc;

use kurbo::{Affine, Rect};
use vello::peniko::{self, Blob, ImageAlphaType, ImageData, ImageFormat};
use vello_common::geometry::RectU16;
use vello_common::paint::ImageSource;
use vello_gpu::{ClearSettings, RenderSize, TargetInit, TextureBindings, TextureId};

use super::device::Gpu;
use super::texture::{FORMAT, Texture};
use crate::paint::Item;
use crate::render::backend::Result;
use crate::render::encode::{Uploads, encode};
use crate::render::{PixelRect, RenderError};

/// vello, which works in compute shaders. What it draws is not premultiplied.
pub(super) struct Compute {
    renderer: vello::Renderer,
    scene: vello::Scene,
    images: Uploads<ImageData>,
}

impl Compute {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let options = vello::RendererOptions {
            antialiasing_support: vello::AaSupport::area_only(),
            ..Default::default()
        };
        let renderer = vello::Renderer::new(&gpu.device, options).map_err(RenderError::of)?;
        Ok(Self { renderer, scene: vello::Scene::new(), images: Uploads::default() })
    }

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        items: &[&Item],
        rect: PixelRect,
        target: &Texture,
    ) -> Result {
        self.images.prepare(items.iter().copied(), |image| {
            gpu.count(|work| work.bytes_sent += image.rgba().len() as u64);
            ImageData {
                data: Blob::new(Arc::new(image.rgba().to_vec())),
                format: ImageFormat::Rgba8,
                alpha_type: ImageAlphaType::AlphaPremultiplied,
                width: image.width(),
                height: image.height(),
            }
        });
        self.scene.reset();
        keep_atlas(&mut self.scene);
        encode(&mut self.scene, items, rect, &mut |image| self.images.get(image).cloned());
        let params = vello::RenderParams {
            base_color: peniko::Color::TRANSPARENT,
            width: rect.width(),
            height: rect.height(),
            antialiasing_method: vello::AaConfig::Area,
        };
        self.renderer
            .render_to_texture(&gpu.device, &gpu.queue, &self.scene, &target.view, &params)
            .map_err(RenderError::of)
    }
}

/// A scene of solid fills alone makes vello 0.11 drop its image atlas, yet go on believing that
/// the images are in it. One gradient outside the target prevents that.
fn keep_atlas(scene: &mut vello::Scene) {
    let unseen = Rect::new(-3.0, -3.0, -2.0, -2.0);
    let gradient = peniko::Gradient::new_linear((0.0, 0.0), (1.0, 0.0));
    let gradient = gradient.with_stops([peniko::Color::BLACK, peniko::Color::WHITE]);
    scene.fill(peniko::Fill::NonZero, Affine::IDENTITY, &gradient, None, &unseen);
}

/// vello_gpu, which finds coverage on the CPU and needs no more of a GPU than WebGL2.
pub(super) struct Strips {
    renderer: vello_gpu::Renderer,
    resources: vello_gpu::Resources,
    scene: vello_gpu::Scene,
    images: Uploads<Texture>,
}

impl Strips {
    pub fn new(gpu: &Gpu) -> Self {
        let config = vello_gpu::RenderTargetConfig { format: FORMAT, width: 64, height: 64 };
        let (renderer, resources) = vello_gpu::Renderer::new(&gpu.device, &config);
        Self {
            renderer,
            resources,
            scene: vello_gpu::Scene::new(64, 64),
            images: Uploads::default(),
        }
    }

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        items: &[&Item],
        rect: PixelRect,
        target: &Texture,
    ) -> Result {
        self.images.prepare(items.iter().copied(), |image| Texture::of(gpu, image));
        self.scene.reset_and_resize(rect.width() as u16, rect.height() as u16);
        let (mut bindings, mut bound) = (TextureBindings::new(), 0);
        encode(&mut self.scene, items, rect, &mut |image| {
            bound += 1;
            bindings.insert(TextureId(bound), self.images.get(image)?.view.clone());
            let region = RectU16::new(0, 0, image.width() as u16, image.height() as u16);
            Some(ImageSource::external_texture(TextureId(bound), region, true))
        });
        let size = RenderSize {
            width: target.bounds().width() as u16,
            height: target.bounds().height() as u16,
        };
        // Each render must be submitted before the next, as they share buffers.
        gpu.submit(|encoder| {
            let (Self { renderer, resources, scene, .. }, Gpu { device, queue, .. }) = (self, gpu);
            let clear =
                TargetInit::Clear(ClearSettings::Viewport { color: peniko::Color::TRANSPARENT });
            renderer.render(
                scene,
                resources,
                device,
                queue,
                encoder,
                &size,
                &target.view,
                None,
                &bindings,
                clear,
            )
        })
        .map_err(RenderError::of)
    }
}
