//! Textures: making, reusing, filling and reading them.

use wgpu::TextureUsages;

use super::device::Gpu;
use crate::paint::Image;
use crate::render::backend::Result;
use crate::render::{PixelRect, RenderError};

pub(super) const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

#[derive(Clone)]
pub(super) struct Texture {
    pub texture: wgpu::Texture,
    pub view: wgpu::TextureView,
}

fn extent(rect: PixelRect) -> wgpu::Extent3d {
    wgpu::Extent3d { width: rect.width(), height: rect.height(), depth_or_array_layers: 1 }
}

fn rows_of(bytes: u32) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout { bytes_per_row: Some(bytes), ..Default::default() }
}

impl Texture {
    pub fn new(gpu: &Gpu, width: u32, height: u32) -> Self {
        // Only vello writes through a storage binding, and only its device has them.
        let storage = gpu.device.limits().max_storage_textures_per_shader_stage > 0;
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: extent(PixelRect::of_size(width, height)),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: TextureUsages::RENDER_ATTACHMENT
                | TextureUsages::TEXTURE_BINDING
                | TextureUsages::COPY_SRC
                | TextureUsages::COPY_DST
                | if storage { TextureUsages::STORAGE_BINDING } else { TextureUsages::empty() },
            view_formats: &[],
        });
        Self { view: texture.create_view(&Default::default()), texture }
    }

    pub fn of(gpu: &Gpu, image: &Image) -> Self {
        let made = Self::new(gpu, image.width(), image.height());
        gpu.count(|work| work.bytes_sent += image.rgba().len() as u64);
        gpu.queue.write_texture(
            made.texture.as_image_copy(),
            image.rgba(),
            rows_of(image.width() * 4),
            made.texture.size(),
        );
        made
    }

    pub fn bounds(&self) -> PixelRect {
        PixelRect::of_size(self.texture.width(), self.texture.height())
    }

    pub fn bytes(&self) -> u64 {
        4 * self.bounds().area()
    }

    pub fn copy(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        from: PixelRect,
        target: &Self,
        to: PixelRect,
    ) {
        encoder.copy_texture_to_texture(self.corner(from), target.corner(to), extent(from));
    }

    fn corner(&self, rect: PixelRect) -> wgpu::TexelCopyTextureInfo<'_> {
        let origin = wgpu::Origin3d { x: rect.x0 as u32, y: rect.y0 as u32, z: 0 };
        wgpu::TexelCopyTextureInfo { origin, ..self.texture.as_image_copy() }
    }

    /// Reads the texture back, which waits for the GPU.
    pub fn read(&self, gpu: &Gpu) -> Result<Image> {
        let (width, height) = (self.texture.width(), self.texture.height());
        let padded_row = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(padded_row) * u64::from(height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        gpu.count(|work| work.bytes_read_back += buffer.size());
        let target = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout: rows_of(padded_row) };
        gpu.submit(|encoder| {
            encoder.copy_texture_to_buffer(
                self.texture.as_image_copy(),
                target,
                self.texture.size(),
            )
        });
        // A failure to map shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        gpu.wait()?;
        let bytes = buffer.get_mapped_range(..).map_err(RenderError::of)?;
        let rows = bytes.chunks(padded_row as usize).flat_map(|row| &row[..width as usize * 4]);
        Ok(Image::new(width, height, rows.copied().collect()))
    }
}

/// The last few working textures, in sizes rounded up so that they are often of use again.
#[derive(Default)]
pub(super) struct Scratch(Vec<Texture>);

impl Scratch {
    const KEPT: usize = 6;
    /// Older textures are kept only while all of them take less than this.
    const MOST_BYTES: u64 = 6 << 20;

    pub fn textures(&self) -> &[Texture] {
        &self.0
    }

    /// A texture at least as large as `rect`, with whatever was last drawn in it.
    pub fn get(&mut self, gpu: &Gpu, rect: PixelRect) -> Texture {
        let rounded =
            |side: u32| side.max(64).next_power_of_two().min(side.next_multiple_of(512).max(64));
        let size = PixelRect::of_size(rounded(rect.width()), rounded(rect.height()));
        let texture = match self.0.iter().position(|texture| texture.bounds() == size) {
            Some(index) => self.0.remove(index),
            None => Texture::new(gpu, size.width(), size.height()),
        };
        self.0.insert(0, texture.clone());
        while self.0.len() > Self::KEPT
            || (self.0.len() > 1
                && self.0.iter().map(Texture::bytes).sum::<u64>() > Self::MOST_BYTES)
        {
            self.0.pop();
        }
        texture
    }
}
