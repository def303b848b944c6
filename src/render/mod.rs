//! Damage, retained layers, and the three Vello back ends.

mod backend;
mod cpu;
mod damage;
mod encode;
mod glow;
mod gpu;
mod picture;
mod renderer;
mod scheduler;

pub use backend::{RenderError, Window};
pub use damage::PixelRect;
pub use glow::glow_reach;
pub use picture::{encode_png, picture, snapshot};
pub use renderer::{Renderer, RendererChoice};
pub use scheduler::{Frame, FrameStats, World};
