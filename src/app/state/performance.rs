//! View → Performance: what the last frame cost, and which pixels it repainted.

use std::time::Duration;

use kurbo::{Affine, Rect};

use crate::document::Named;
use crate::paint::{Color, Painter};
use crate::render::{Frame, FrameStats, Renderer};
use crate::ui::{Align, Ui};

#[derive(Default)]
pub struct Performance {
    is_shown: bool,
    renderer: String,
    time: Duration,
    stats: FrameStats,
}

impl Performance {
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn toggle(&mut self) {
        self.is_shown = !self.is_shown;
    }

    /// True if there is something new to show. Showing it repaints only the overlay, and such a
    /// frame is not news, or the window would never rest.
    pub fn note(&mut self, renderer: &Renderer, stats: &FrameStats, time: Duration) -> bool {
        let is_news = self.is_shown
            && (self.renderer.is_empty() || stats.world_pixels() + stats.sky_pixels() > 0);
        if is_news {
            self.renderer = format!("{} on {}", renderer.running().id(), renderer.adapter());
            (self.time, self.stats) = (time, stats.clone());
        }
        is_news
    }

    /// Shows the figures in a corner of the canvas.
    pub fn view(&self, ui: &mut Ui) {
        if self.is_shown {
            let (world, sky) = (self.stats.world_pixels(), self.stats.sky_pixels());
            ui.overlay("Performance", Align::Start, Align::End, |ui| {
                ui.padded(|ui| {
                    ui.label(&format!("Last frame {:.1} ms", self.time.as_secs_f64() * 1e3));
                    ui.caption(&self.renderer);
                    ui.caption(&format!("Repainted {world} px of world, {sky} px of sky"));
                });
            });
        }
    }

    /// Tints what was repainted.
    pub fn paint(&self, frame: &mut Frame) {
        if !self.is_shown {
            return;
        }
        let window = Rect::new(0.0, 0.0, frame.width.into(), frame.height.into());
        let mut painter = Painter::new(&mut frame.overlay, Affine::IDENTITY, window);
        for (rects, color) in [(&self.stats.sky, 0x4C9AFF30), (&self.stats.world, 0xFF3DA540)] {
            for rect in rects {
                painter.rect(rect.to_rect(), Color::rgba(color));
            }
        }
    }
}
