//! Where a GPU's frames go: a window's surface, or a texture to be read.

use std::sync::Arc;

use wgpu::CurrentSurfaceTexture as Current;

use super::device::{Adapter, Gpu};
use super::texture::{FORMAT, Texture};
use crate::paint::Image;
use crate::render::backend::Result;
use crate::render::{RenderError, Window};

pub(super) enum Screen {
    Memory(Texture),
    Window(Box<WindowSurface>),
}

pub(super) struct WindowSurface {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// Kept, with the window, to make a new surface when one is lost.
    instance: wgpu::Instance,
    window: Arc<dyn Window>,
    /// Frames in a row that the surface showed, though it no longer suits the window.
    suboptimal_frames: u32,
}

impl Screen {
    pub fn new(gpu: &Gpu, adapter: Adapter, window: Option<&Arc<dyn Window>>) -> Result<Self> {
        let Adapter { adapter, surface, instance } = adapter;
        let Some((surface, window)) = surface.zip(window.cloned()) else {
            return Ok(Self::Memory(Texture::new(gpu, 1, 1)));
        };
        // The layers already hold sRGB values, which an sRGB format would encode again.
        let plain = |format: &wgpu::TextureFormat| {
            [FORMAT, wgpu::TextureFormat::Bgra8Unorm].contains(format)
        };
        let format = surface.get_capabilities(&adapter).formats.into_iter().find(plain);
        let (format, config) = (format.zip(surface.get_default_config(&adapter, 1, 1)))
            .ok_or_else(|| RenderError::of("the window offers no plain 8-bit format"))?;
        let present_mode = wgpu::PresentMode::AutoVsync;
        let config = wgpu::SurfaceConfiguration {
            format,
            present_mode,
            desired_maximum_frame_latency: 1,
            ..config
        };
        let surface = WindowSurface { surface, config, instance, window, suboptimal_frames: 0 };
        Ok(Self::Window(Box::new(surface)))
    }

    pub fn format(&self) -> wgpu::TextureFormat {
        match self {
            Self::Memory(_) => FORMAT,
            Self::Window(window) => window.config.format,
        }
    }

    pub fn resize(&mut self, gpu: &Gpu, width: u32, height: u32) {
        match self {
            Self::Memory(texture) => *texture = Texture::new(gpu, width, height),
            Self::Window(window) => {
                (window.config.width, window.config.height) = (width, height);
                window.surface.configure(&gpu.device, &window.config);
            }
        }
    }

    /// Draws and shows a frame. Returns false if the window cannot take one just now.
    pub fn present(&mut self, gpu: &Gpu, draw: impl FnOnce(&wgpu::TextureView)) -> Result<bool> {
        match self {
            Self::Memory(texture) => draw(&texture.view),
            Self::Window(window) => {
                let Some(frame) = window.next_frame(gpu)? else { return Ok(false) };
                draw(&frame.texture.create_view(&Default::default()));
                window.window.before_present();
                gpu.queue.present(frame);
                // Only once, as some drivers are never content.
                if window.suboptimal_frames == 1 {
                    window.surface.configure(&gpu.device, &window.config);
                }
            }
        }
        Ok(true)
    }

    pub fn read(&self, gpu: &Gpu) -> Result<Image> {
        match self {
            Self::Memory(texture) => texture.read(gpu),
            Self::Window(_) => Err(RenderError::unreadable_window()),
        }
    }
}

impl WindowSurface {
    fn next_frame(&mut self, gpu: &Gpu) -> Result<Option<wgpu::SurfaceTexture>> {
        match self.surface.get_current_texture() {
            Current::Success(frame) => {
                self.suboptimal_frames = 0;
                return Ok(Some(frame));
            }
            Current::Suboptimal(frame) => {
                self.suboptimal_frames = self.suboptimal_frames.saturating_add(1);
                return Ok(Some(frame));
            }
            Current::Timeout | Current::Occluded => return Ok(None),
            Current::Validation => return Err(RenderError::of("the window's surface was refused")),
            Current::Lost => {
                self.surface =
                    self.instance.create_surface(self.window.clone()).map_err(RenderError::of)?
            }
            Current::Outdated => {}
        }
        self.surface.configure(&gpu.device, &self.config);
        Ok(None)
    }
}
