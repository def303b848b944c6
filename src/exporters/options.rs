//! The settings of an export, and its result.

use std::error::Error;

use super::PngOptions;
use crate::export::CornerLimit;
use crate::render::{RenderError, Renderer, RendererChoice};

pub(super) type Exported<T> = Result<T, Box<dyn Error>>;

/// The options of an export. Each exporter reads those that apply to it.
pub struct Options {
    /// Pixels per unit.
    pub scale: f64,
    pub png: PngOptions,
    /// The name of the one that a [`Movie`](super::Movie) shows; without one, the first.
    pub animation: Option<String>,
    pub corners: CornerLimit,
    /// Whether an export to Godot is a whole project, with a player.
    pub godot_project: bool,
    pub renderer: RendererChoice,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            scale: 1.0,
            png: PngOptions::default(),
            animation: None,
            corners: CornerLimit::default(),
            godot_project: false,
            renderer: RendererChoice::VelloCpu,
        }
    }
}

impl Options {
    pub(super) fn start_renderer(&self) -> Result<Renderer, RenderError> {
        Renderer::new(self.renderer, None)
    }
}
