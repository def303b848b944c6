//! vello and vello_gpu, each drawing a batch of items into the corner of a scratch texture.

use std::sync::Arc;

use kurbo::{Affine, Rect};
use vello::peniko::{self, Blob, ImageAlphaType, ImageData, ImageFormat};
use vello_common::geometry::RectU16;
use vello_common::multi_atlas::AtlasConfig;
use vello_common::paint::{ImageId, ImageSource};
use vello_gpu::{ClearSettings, RenderSize, TargetInit, TextureBindings, TextureId};

use super::device::Gpu;
use super::ramps::Ramps;
use super::texture::{FORMAT, Texture};
use crate::paint::Item;
use crate::render::backend::Result;
use crate::render::encode::encode;
use crate::render::uploads::{Uploads, pixmap_of};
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

    pub fn image_bytes(&self) -> u64 {
        self.images.copies().map(|image| image.data.len() as u64).sum()
    }

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        items: &[&Item],
        rect: PixelRect,
        target: &Texture,
    ) -> Result {
        self.images.forget_unused();
        self.images.prepare(items.iter().copied(), &mut |image| {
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
    images: Uploads<Upload>,
    ramps: Ramps,
}

enum Upload {
    /// Images that share a page of the atlas share a draw call.
    InAtlas(ImageId, u64),
    Apart(Texture),
}

/// The side of a page of vello_gpu's atlas, which every adapter allows.
const PAGE: u16 = 2048;
/// The longest side of an image that goes into the atlas.
const LARGEST_IN_ATLAS: u32 = 640;

impl Strips {
    pub fn new(gpu: &Gpu) -> Self {
        let config = vello_gpu::RenderTargetConfig { format: FORMAT, width: 64, height: 64 };
        let mut settings = vello_gpu::RenderSettings::default();
        // It panics when it runs out of pages. What is in them has a cap of its own.
        settings.memory_settings.image_atlas_config =
            AtlasConfig { atlas_size: (PAGE, PAGE), max_atlases: 256, ..AtlasConfig::default() };
        let (renderer, resources) = vello_gpu::Renderer::new_with(&gpu.device, &config, settings);
        Self {
            renderer,
            resources,
            scene: vello_gpu::Scene::new(64, 64),
            images: Uploads::default(),
            ramps: Ramps::new(gpu.device.limits().max_texture_dimension_2d),
        }
    }

    /// Only a new renderer has an empty table of gradients.
    fn make_room_for_gradients(&mut self, gpu: &Gpu, items: &[&Item]) {
        let add_to = |ramps: &mut Ramps| items.iter().for_each(|item| ramps.add(item));
        add_to(&mut self.ramps);
        if self.ramps.overflows() {
            *self = Self::new(gpu);
            add_to(&mut self.ramps);
        }
    }

    pub fn image_bytes(&self) -> u64 {
        let bytes = |upload: &Upload| match upload {
            Upload::InAtlas(_, bytes) => *bytes,
            Upload::Apart(texture) => texture.bytes(),
        };
        self.images.copies().map(bytes).sum()
    }

    fn upload(&mut self, gpu: &Gpu, items: &[&Item]) {
        let (Self { renderer, resources, images, .. }, Gpu { device, queue, .. }) = (self, gpu);
        let unused = images.forget_unused();
        // Freed room is cleared by a command, which must run before new pixels are written there.
        if !unused.is_empty() {
            gpu.submit(|encoder| {
                for upload in unused {
                    if let Upload::InAtlas(id, _) = upload {
                        renderer.destroy_image(resources, encoder, id);
                    }
                }
            });
        }
        images.prepare(items.iter().copied(), &mut |image| {
            if image.width().max(image.height()) > LARGEST_IN_ATLAS {
                return Upload::Apart(Texture::of(gpu, image));
            }
            let (pixmap, bytes) = (pixmap_of(image), image.rgba().len() as u64);
            gpu.count(|work| work.bytes_sent += bytes);
            let id = gpu.submit(|encoder| {
                renderer.upload_image(resources, device, queue, encoder, &pixmap)
            });
            Upload::InAtlas(id, bytes)
        });
    }

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        items: &[&Item],
        rect: PixelRect,
        target: &Texture,
    ) -> Result {
        self.make_room_for_gradients(gpu, items);
        self.upload(gpu, items);
        self.scene.reset_and_resize(rect.width() as u16, rect.height() as u16);
        let (mut bindings, mut bound) = (TextureBindings::new(), 0);
        encode(&mut self.scene, items, rect, &mut |image| {
            let texture = match self.images.get(image)? {
                Upload::InAtlas(id, _) => return Some(ImageSource::opaque_id(*id)),
                Upload::Apart(texture) => texture,
            };
            bound += 1;
            bindings.insert(TextureId(bound), texture.view.clone());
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
