//! The round brush that adds land, and carves it.

use std::borrow::Cow;

use kurbo::{BezPath, Circle, Point, Shape as _};

use super::stage_tool::StageTool;
use crate::editor::{BoxedGesture, Drag, Editing, Gesture, Overlay, Pointer, Tool};
use crate::geometry::Pen;
use crate::paint::Color;
use crate::path::{Path, Sample, Subpath, Trail};
use crate::ui::{Cursor, Input, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::land::{add_land, carve};
use crate::workspaces::stage::state::brush_size::BrushSize;

/// A wide brush makes much of every tremble of the hand.
const SMOOTHING: f64 = 0.8;
/// How far the edge of a stroke may stray, to have few vertices, as a share of the brush's width.
const TOLERANCE: f64 = 0.01;
/// Holes and islands below this share of its width are left between strokes, and never meant.
const CRUMB: f64 = 0.125;

pub struct LandBrushTool;

fn carves(canvas: &StageCanvas, pointer: &Pointer) -> bool {
    canvas.defaults().carves != pointer.modifiers.alt
}

fn ink(carves: bool) -> Color {
    if carves { Overlay::REFUSED } else { Overlay::SELECTED }
}

pub fn paint_ring(overlay: &mut Overlay, center: Point, size: BrushSize, color: Color) {
    let tolerance = overlay.camera.pixel() / 10.0;
    overlay.path(&Circle::new(center, size.width() / 2.0).to_path(tolerance), color);
}

impl Tool<StageCanvas> for LandBrushTool {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        Some(Box::new(Stroke {
            size: canvas.defaults().land_brush,
            carves: carves(canvas, pointer),
            samples: vec![sample(pointer.at)],
            line: Path::through([pointer.at; 2], false),
        }))
    }

    fn paint(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        if let Some(pointer) = canvas.editor().hover.pointer {
            paint_ring(
                overlay,
                pointer.at,
                canvas.defaults().land_brush,
                ink(carves(canvas, &pointer)),
            );
        }
    }

    fn hint(&self, canvas: &StageCanvas) -> &'static str {
        if canvas.defaults().carves {
            "Drag to carve. Alt adds. [ and ] change the size. Esc puts the tool down."
        } else {
            "Drag to add land. Alt carves. [ and ] change the size. Esc puts the tool down."
        }
    }
}

impl StageTool for LandBrushTool {
    fn prompt(&self, canvas: &StageCanvas) -> Cow<'static, str> {
        if canvas.defaults().carves { "Drag to carve land" } else { "Drag to add land" }.into()
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        "Start on land to add to it. Carve caves and overhangs out of it."
    }

    fn options(&self, ui: &mut Ui, canvas: &mut StageCanvas) {
        canvas.defaults_mut().land_brush.row(ui);
    }

    fn intercept(&self, canvas: &mut StageCanvas, input: &Input) -> bool {
        canvas.defaults_mut().land_brush.follow_key(input)
    }
}

fn sample(point: Point) -> Sample {
    Sample { point, pressure: 1.0 }
}

/// A stroke is only shown until the release, as combining it with long land would take several frames.
struct Stroke {
    size: BrushSize,
    carves: bool,
    samples: Vec<Sample>,
    line: Path,
}

impl Stroke {
    fn start(&self) -> Point {
        self.samples[0].point
    }

    fn area(&self) -> Path {
        let has_length = self.line.bounds().is_some_and(|it| it.size().max_side() > 0.0);
        let swept = has_length.then(|| self.line.outline(&Pen::round(self.size.width())));
        let dab = Circle::new(self.start(), self.size.width() / 2.0).bounding_box();
        let Some(mut swept) = swept.flatten() else {
            return Path { subpaths: vec![Subpath::ellipse(dab)] };
        };
        for ring in &mut swept.subpaths {
            ring.simplify(TOLERANCE * self.size.width());
        }
        swept
    }
}

impl Gesture<StageCanvas> for Stroke {
    fn trace(&mut self, pointer: &Pointer) {
        self.samples.push(sample(pointer.at));
    }

    fn update(&mut self, canvas: &mut StageCanvas, drag: &Drag) {
        canvas.editor_mut().hover = Default::default();
        self.carves = carves(canvas, &drag.pointer);
        let ends = [self.start(), drag.start + drag.delta()];
        // Detail that is small beside the brush would only cost vertices.
        let detail = drag.pointer.pixel.max(self.size.width() / 64.0);
        let trail = Trail::new(&self.samples, ends, detail, SMOOTHING);
        self.line = match trail.filter(|_| !drag.is_constrained()) {
            Some(trail) => Path { subpaths: vec![trail.fitted()] },
            None => Path::through(ends, false),
        };
    }

    fn finish(self: Box<Self>, canvas: &mut StageCanvas) {
        let crumb = CRUMB * self.size.width();
        if self.carves {
            carve(canvas, self.area(), crumb);
        } else {
            add_land(canvas, self.area(), self.start(), crumb);
        }
    }

    fn overlay(&self, _canvas: &StageCanvas, overlay: &mut Overlay) {
        let (line, color): (BezPath, _) = (self.line.to_bez_path(), ink(self.carves));
        let pen = Pen::round(self.size.width());
        overlay.document().stroke_with(&line, &pen, &color.faded(0.5).into());
        paint_ring(overlay, line.current_position().unwrap_or(self.start()), self.size, color);
    }

    fn pans_at_edge(&self) -> bool {
        false
    }

    fn hint(&self) -> &'static str {
        "Shift keeps to one axis. Alt swaps adding and carving. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
