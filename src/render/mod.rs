//! Damage, retained layers, and the three Vello back ends.

mod atlas;
mod backend;
mod choosing;
mod cpu;
mod damage;
mod encode;
mod frame;
mod glow;
mod gpu;
mod graph_layer;
mod impostors;
mod overview;
mod packing;
mod patch;
mod picture;
mod pixel_rect;
mod region;
mod renderer;
mod scheduler;
mod sheets;
mod sprite;
mod starts;
mod tiles;
mod trial;
mod uploads;

pub use atlas::export_atlas;
pub use backend::{RenderError, Window};
pub use choosing::{RendererChoice, Trials};
pub use frame::{Frame, FrameStats, GpuWork, GraphView};
pub use glow::glow_reach;
pub use packing::{PAGE_SIDE, Packing, Place};
pub use picture::{decode_png, encode_png, paste, picture, snapshot, straight_rgba};
pub use pixel_rect::PixelRect;
pub use renderer::Renderer;
pub use sprite::{
    Sprite, glow_halo, objects_ink, objects_sprite, prop_sprite, stage_graph, stage_picture,
};
pub use starts::StartMark;
pub use trial::run_trial;
