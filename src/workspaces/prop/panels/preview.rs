//! The picture beside the canvas: the prop as a game draws it, made in the background.

use kurbo::{Point, Rect, Size};

use crate::document::Framing;
use crate::editor::{Editing, Job, Jobs};
use crate::graph::{Backdrop, Graph, PropArt, View, paint_sky};
use crate::paint::{Color, Image, Painter};
use crate::prop::Prop;
use crate::render::{Renderer, RendererChoice, snapshot};
use crate::ui::{Icon, Layout, Ui};
use crate::workspaces::legibility::paint_edges;
use crate::workspaces::prop::canvas::PropCanvas;

/// The picture's size in logical pixels.
const SIZE: Size = Size::new(232.0, 132.0);

pub struct Preview {
    jobs: Jobs,
    /// Art that is too large is cropped, not made smaller.
    crops: bool,
    /// The art has the size and the sky that the stage gives it.
    is_staged: bool,
    /// Known once the panel has been shown.
    pixel_ratio: Option<f64>,
    started: Option<(u64, View, Color, Option<Backdrop>)>,
    making: Option<Job<Option<Image>>>,
    image: Option<Image>,
}

/// The picture is opaque, since glow is light that is added to what lies behind.
fn picture(prop: &Prop, view: View, background: Color, sky: Option<Backdrop>) -> Option<Image> {
    let mut renderer = Renderer::new(RendererChoice::VelloCpu, None).ok()?;
    let backdrop = |painter: &mut Painter| {
        if let Some(sky) = &sky {
            return paint_sky(painter, sky, &view);
        }
        painter.rect(painter.window(), background);
        paint_edges(
            &mut painter.transformed(view.transform()),
            prop,
            background,
            0.75 / view.framing.zoom,
        );
    };
    snapshot(&mut renderer, &Graph::new(&mut PropArt::default(), prop), view, backdrop).ok()
}

impl Preview {
    pub fn new(jobs: Jobs) -> Self {
        Self {
            jobs,
            crops: false,
            is_staged: false,
            pixel_ratio: None,
            started: None,
            making: None,
            image: None,
        }
    }

    fn framing(&self, canvas: &PropCanvas) -> Framing {
        let Some(art) = canvas.art_bounds() else {
            return Framing { center: Point::ZERO, zoom: 1.0 };
        };
        let fitted = Framing::fitting(art, SIZE * 0.94);
        let whole = if self.crops { 1.0 } else { fitted.zoom.min(1.0) };
        Framing {
            zoom: if self.is_staged { canvas.game_view().stage().zoom } else { whole },
            ..fitted
        }
    }

    pub fn follow(&mut self, canvas: &PropCanvas) {
        if let Some(made) = self.making.as_ref().and_then(Job::poll) {
            (self.making, self.image) = (None, made.ok().flatten());
        }
        let is_busy = self.making.is_some() || canvas.editor().has_draft();
        let Some(pixel_ratio) = self.pixel_ratio.filter(|_| !is_busy) else { return };
        let viewport = (SIZE * pixel_ratio).round().to_rect();
        let view = View { framing: self.framing(canvas), viewport, pixel_ratio };
        let background = canvas.background();
        let sky = self.is_staged.then(|| canvas.game_view().stage().sky);
        let wanted = Some((canvas.editor().generation(), view, background, sky.clone()));
        if self.started != wanted {
            self.started = wanted;
            let prop = canvas.prop().clone();
            self.making = Some(self.jobs.spawn(move |_| picture(&prop, view, background, sky)));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &PropCanvas) {
        self.pixel_ratio = Some(ui.stamps().scale());
        let title = format!("Preview at {:.0} %", self.framing(canvas).zoom * 100.0);
        ui.panel_header(&title, |ui| {
            let staged = ui.icon_button(Icon::CloudSun, "As on the stage").selected(self.is_staged);
            self.is_staged ^= staged.clicked();
            let crops = self.crops && !self.is_staged;
            if ui.icon_button(Icon::Scan, "Always true size").selected(crops).clicked() {
                (self.crops, self.is_staged) = (!crops, false);
            }
        });
        let (image, background) = (self.image.clone(), canvas.background());
        ui.drawing("Preview", Layout::row().height(SIZE.height + 8.0), move |painter, area| {
            painter.rect(area, background);
            let corner = (area.center() - SIZE.to_vec2() / 2.0).round();
            if let Some(image) = &image {
                painter.image(image, Rect::from_origin_size(corner, SIZE));
            }
        });
    }
}
