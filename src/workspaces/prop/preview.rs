//! The picture beside the canvas: the prop as a game draws it, made in the background.

use kurbo::{Point, Rect, Size};

use super::PropWorkspace;
use crate::document::Framing;
use crate::editor::Job;
use crate::graph::{Graph, PropArt, View};
use crate::paint::{Color, Image, Painter};
use crate::prop::Prop;
use crate::render::{Renderer, RendererChoice, snapshot};
use crate::ui::{Icon, Layout, Ui};

/// Logical pixels.
const SIZE: Size = Size::new(232.0, 132.0);

#[derive(Default)]
pub struct Preview {
    /// Art that is too large is cropped, not made smaller.
    crops: bool,
    /// Set while the panel shows.
    pixel_ratio: Option<f64>,
    started: Option<(u64, View, Color)>,
    making: Option<Job<Option<Image>>>,
    image: Option<Image>,
}

/// Opaque, since glow is light that is added to what lies behind.
fn picture(prop: &Prop, view: View, background: Color) -> Option<Image> {
    let mut renderer = Renderer::new(RendererChoice::VelloCpu, None).ok()?;
    let backdrop = |painter: &mut Painter| painter.rect(painter.window(), background);
    snapshot(&mut renderer, &Graph::new(&mut PropArt, prop), view, backdrop).ok()
}

impl PropWorkspace {
    fn preview_framing(&self) -> Framing {
        let Some(art) = self.art_bounds() else {
            return Framing { center: Point::ZERO, zoom: 1.0 };
        };
        let fitted = Framing::fitting(art, SIZE * 0.94);
        Framing { zoom: if self.preview.crops { 1.0 } else { fitted.zoom.min(1.0) }, ..fitted }
    }

    pub(super) fn follow_preview(&mut self) {
        if let Some(made) = self.preview.making.as_ref().and_then(Job::poll) {
            (self.preview.making, self.preview.image) = (None, made.ok().flatten());
        }
        let is_busy = self.preview.making.is_some() || self.editor.has_draft();
        let Some(pixel_ratio) = self.preview.pixel_ratio.filter(|_| !is_busy) else { return };
        let viewport = (SIZE * pixel_ratio).round().to_rect();
        let view = View { framing: self.preview_framing(), viewport, pixel_ratio };
        let background = self.background();
        let wanted = Some((self.editor.generation(), view, background));
        if std::mem::replace(&mut self.preview.started, wanted) != wanted {
            let prop = self.prop().clone();
            self.preview.making =
                Some(self.services.jobs.spawn(move |_| picture(&prop, view, background)));
        }
    }

    pub(super) fn preview_panel(&mut self, ui: &mut Ui) {
        self.preview.pixel_ratio = Some(ui.stamps().scale());
        let title = match self.preview_framing().zoom {
            1.0 => "Preview at true size".to_owned(),
            zoom => format!("Preview at {:.0} %", zoom * 100.0),
        };
        let crops = self.preview.crops;
        if ui.panel_header(&title, |ui| {
            ui.icon_button(Icon::Scan, "Always true size").selected(crops).clicked()
        }) {
            self.preview.crops = !crops;
        }
        let (image, background) = (self.preview.image.clone(), self.background());
        ui.drawing("Preview", Layout::row().height(SIZE.height + 8.0), move |painter, area| {
            painter.rect(area, background);
            let corner = (area.center() - SIZE.to_vec2() / 2.0).round();
            image
                .iter()
                .for_each(|image| painter.image(image, Rect::from_origin_size(corner, SIZE)));
        });
    }
}
