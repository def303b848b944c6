//! The settings of an export, and its result.

use std::error::Error;

use super::PngOptions;
use crate::render::{RenderError, Renderer, RendererChoice};

pub(super) type Exported<T> = Result<T, Box<dyn Error>>;

/// Only the exporters that draw pixels use these.
pub struct Options {
    /// Pixels per unit.
    pub scale: f64,
    pub png: PngOptions,
    pub renderer: RendererChoice,
}

impl Default for Options {
    fn default() -> Self {
        Self { scale: 1.0, png: PngOptions::default(), renderer: RendererChoice::VelloCpu }
    }
}

impl Options {
    pub(super) fn start_renderer(&self) -> Result<Renderer, RenderError> {
        Renderer::new(self.renderer, None)
    }
}
