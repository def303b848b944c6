//! Size for Stage: the whole prop, scaled beside the stickman as one pending edit.

use kurbo::{Affine, Line, Point, Rect, Size, Vec2};

use super::tools::Tool;
use super::{PropWorkspace, each_shape};
use crate::document::Framing;
use crate::editor::{Overlay, RULER};
use crate::motifs::{STICKMAN_BOUNDS, STICKMAN_HEIGHT, stickman_guide};
use crate::prop::Prop;
use crate::ui::{Icon, Tone, Ui};

/// The longest visible edge, in stickmen.
const PRESETS: [(&str, f64); 3] = [("Small", 0.35), ("Room", 1.0), ("Big", 2.0)];
const STEP: f64 = 1.1;
/// From his feet to the art.
const STANDS_OFF: f64 = 220.0;
/// Logical pixels at the bottom of the canvas that the controls cover: on one line, and wrapped
/// over a narrow canvas.
const BAR_ROOM: [f64; 2] = [80.0, 190.0];
const NARROW: f64 = 680.0;

pub struct Sizing {
    /// Every candidate is made from this, never from another candidate.
    entry: Prop,
    longest: f64,
    framing: Framing,
    /// For each step of the pending edit, so that undo within it stays in step.
    factors: Vec<Factor>,
    /// Save was chosen, so the controls ask for an answer first.
    pub holds_up_save: bool,
}

/// Steps are counted, so that opposite ones cancel exactly.
#[derive(Clone, Copy)]
struct Factor {
    base: f64,
    steps: i32,
}

impl PropWorkspace {
    pub(super) fn longest_edge(&self) -> Option<f64> {
        self.art_bounds().map(|bounds| bounds.size().max_side()).filter(|edge| edge.is_normal())
    }

    pub(super) fn begin_sizing(&mut self) {
        self.use_tool(Tool::Select);
        let Some(longest) = self.longest_edge() else { return };
        let (entry, framing) = (self.prop().clone(), self.editor.camera.framing());
        let factors = vec![Factor { base: 1.0, steps: 0 }];
        self.sizing = Some(Sizing { entry, longest, framing, factors, holds_up_save: false });
        self.editor.selection.clear();
        self.editor.begin_pending();
        self.frame_comparison();
    }

    pub(super) fn end_sizing(&mut self, keep: bool) {
        let Some(sizing) = self.sizing.take() else { return };
        if keep {
            self.editor.keep_pending("Size for Stage");
        } else {
            self.editor.cancel_pending();
        }
        self.editor.camera.set_framing(sizing.framing);
    }

    fn try_size(&mut self, choose: impl FnOnce(Factor, f64) -> Factor) -> Option<()> {
        let (sizing, done) = (self.sizing.as_mut()?, self.editor.steps().1);
        let factor = choose(*sizing.factors.get(done)?, sizing.longest);
        let Some(candidate) = sizing.entry.scaled(factor.base * STEP.powi(factor.steps)) else {
            self.editor.tell(Tone::Warning, "That size would be outside the range of coordinates.");
            return None;
        };
        self.editor.preview(|edit| {
            for (id, scaled) in candidate.shapes.iter() {
                each_shape(edit, [&id], |shape| shape.clone_from(scaled));
            }
            *edit.info() = candidate.info;
        });
        if self.editor.commit("Resize") {
            sizing.factors.truncate(done + 1);
            sizing.factors.push(factor);
        }
        Some(())
    }

    /// On the floor under the art, to its left.
    fn feet(&self) -> Point {
        self.art_bounds().map_or(self.info().origin, |art| Point::new(art.x0 - STANDS_OFF, art.y1))
    }

    pub(super) fn stickman_bounds(&self) -> Rect {
        STICKMAN_BOUNDS + self.feet().to_vec2()
    }

    fn comparison(&self) -> Rect {
        self.art_bounds().into_iter().fold(self.stickman_bounds(), |all, art| all.union(art))
    }

    /// The part of the canvas that neither rulers nor controls cover.
    fn clear_area(&self) -> Rect {
        let canvas = self.editor.camera.viewport();
        let bottom = BAR_ROOM[usize::from(canvas.width() < NARROW)].min(canvas.height() / 2.0);
        Rect::new(canvas.x0 + RULER, canvas.y0 + RULER, canvas.x1, canvas.y1 - bottom)
    }

    pub(super) fn frame_comparison(&mut self) {
        let area = self.clear_area();
        let room = Size::new(area.width().max(1.0), area.height().max(1.0)) * 0.85;
        let Framing { center, zoom } = Framing::fitting(self.comparison(), room);
        let center = center + (self.editor.camera.viewport().center() - area.center()) / zoom;
        self.editor.camera.set_framing(Framing { center, zoom });
    }

    pub(super) fn paint_stickman(&self, overlay: &mut Overlay) {
        let (feet, all, zoom) = (self.feet(), self.comparison(), overlay.camera.framing().zoom);
        overlay.line(
            Line::new((all.x0, feet.y), (all.x1 + STANDS_OFF / 2.0, feet.y)),
            Overlay::HOVERED,
        );
        let place = Affine::translate(Vec2::new(feet.x, feet.y));
        stickman_guide(&mut overlay.document().transformed(place), zoom);
    }

    pub(super) fn sizing_bar(&mut self, ui: &mut Ui) {
        let share = self.longest_edge().unwrap_or_default() / STICKMAN_HEIGHT;
        let mut prompt = format!("{share:.2} × the stickman");
        if self.sizing.as_ref().is_some_and(|sizing| sizing.holds_up_save) {
            prompt += ". Not saved: choose Keep size or Cancel, then save.";
        }
        ui.capture_bar(&prompt, |ui| {
            for (label, share) in PRESETS {
                if ui.button(label).clicked() {
                    self.try_size(|_, longest| Factor {
                        base: share * STICKMAN_HEIGHT / longest,
                        steps: 0,
                    });
                    self.frame_comparison();
                }
            }
            for (icon, label, step) in
                [(Icon::Minus, "Make smaller", -1), (Icon::Plus, "Make bigger", 1)]
            {
                if ui.icon_button(icon, label).clicked() {
                    self.try_size(|now, _| Factor { steps: now.steps + step, ..now });
                    if !self
                        .clear_area()
                        .contains_rect(self.editor.camera.rect_to_screen(self.comparison()))
                    {
                        self.frame_comparison();
                    }
                }
            }
            if ui.button("Keep size").primary().clicked() {
                self.end_sizing(true);
            }
            if ui.button("Cancel").clicked() {
                self.end_sizing(false);
            }
        });
    }
}
