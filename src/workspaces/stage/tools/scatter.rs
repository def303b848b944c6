//! The scatter brush, which strews a set of cards along a drag, each a little different.

use std::borrow::Cow;
use std::f64::consts::TAU;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use kurbo::{Point, Rect, Vec2};

use super::brush::{piece_of, shelf_settings};
use super::land_brush::paint_ring;
use super::stage_tool::StageTool;
use crate::document::{Named, limits};
use crate::editor::{Action, BoxedGesture, Drag, Editing, Gesture, Overlay, Pointer, Tool};
use crate::stage::Piece;
use crate::ui::{Align, Cursor, Icon, Input, Layout, Tone, Ui};
use crate::workspaces::stage::assets::asset_name;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::catalog::Shelf;
use crate::workspaces::stage::looks::LookCards;
use crate::workspaces::stage::operations::adding::Adder;
use crate::workspaces::stage::snapping::footing;
use crate::workspaces::stage::state::defaults::PieceDefaults;

/// One drag strews no more, however far the camera is zoomed out.
const MOST_IN_A_DRAG: usize = 2000;
const NO_CARDS: &str = "Pick some cards in the library";

pub struct ScatterTool;

impl Tool<StageCanvas> for ScatterTool {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        let cards = canvas.defaults().scattered.clone();
        let models = Vec::from_iter(cards.iter().filter_map(|card| piece_of(canvas, card)));
        if models.is_empty() {
            canvas.editor_mut().tell(Tone::Plain, format!("{NO_CARDS} first."));
            return None;
        }
        let mut strew = Strew {
            adder: Adder::new(canvas),
            dice: Dice::default(),
            models,
            pieces: Vec::new(),
            last: pointer.at,
            trail: Vec::new(),
            at: pointer.at,
        };
        strew.add_one(canvas);
        strew.adder.preview(canvas, strew.pieces.clone());
        Some(Box::new(strew))
    }

    fn paint(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        if let Some(pointer) = canvas.editor().hover.pointer {
            paint_ring(overlay, pointer.at, canvas.defaults().scatter.size, Overlay::HOVERED);
        }
    }

    fn hint(&self, _canvas: &StageCanvas) -> &'static str {
        "Click cards to add them to the set, then drag. [ and ] change the size."
    }
}

impl StageTool for ScatterTool {
    fn prompt(&self, canvas: &StageCanvas) -> Cow<'static, str> {
        if canvas.defaults().scattered.is_empty() { NO_CARDS } else { "Drag to scatter" }.into()
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        "Click cards in the library to add them to the set, or to take them out."
    }

    fn options(&self, ui: &mut Ui, canvas: &mut StageCanvas) {
        let settings = &mut canvas.defaults_mut().scatter;
        settings.size.row(ui);
        let spacing = |ui: &mut Ui| ui.number("Spacing", settings.spacing).range(1.0..=1e6).show();
        if let Some(spacing) = ui.property("Spacing", spacing).and_then(|edit| edit.value()) {
            settings.spacing = spacing;
        }
        let scales = limits::ARTWORK_SCALE.start() * 100.0..=limits::ARTWORK_SCALE.end() * 100.0;
        range_row(ui, "Scale", "%", scales, &mut settings.scale);
        range_row(ui, "Turn", "°", -180.0..=180.0, &mut settings.turn);
        for (label, switch) in
            [("Flip at random", &mut settings.flips), ("Stand on the ground", &mut settings.stands)]
        {
            *switch = ui.toggle(label, *switch).unwrap_or(*switch);
        }
        card_rows(ui, canvas);
    }

    fn settings(&self, ui: &mut Ui, defaults: &mut PieceDefaults, _cards: &mut LookCards) {
        for &shelf in Shelf::ALL {
            if defaults.scattered.iter().any(|card| card.shelf == shelf) {
                shelf_settings(ui, defaults, shelf);
            }
        }
    }

    fn intercept(&self, canvas: &mut StageCanvas, input: &Input) -> bool {
        canvas.defaults_mut().scatter.size.follow_key(input)
    }
}

fn card_rows(ui: &mut Ui, canvas: &mut StageCanvas) {
    let mut removed = None;
    for (index, card) in canvas.defaults().scattered.iter().enumerate() {
        let name = asset_name(&card.reference, "", canvas.library());
        ui.scope(&card.reference, |ui| {
            ui.group(Layout::row().align(Align::Center), |ui| {
                ui.group(Layout::row().grow(), |ui| ui.paragraph(name));
                if ui.icon_button(Icon::X, &format!("Take out {name}")).clicked() {
                    removed = Some(index);
                }
            })
        });
    }
    if let Some(index) = removed {
        canvas.defaults_mut().scattered.remove(index);
    }
}

/// An end that passes the other takes it along.
fn range_row(
    ui: &mut Ui,
    label: &str,
    unit: &str,
    within: RangeInclusive<f64>,
    ends: &mut [f64; 2],
) {
    ui.property(label, |ui| {
        for (end, (word, prefix)) in [("from", "Min"), ("to", "Max")].into_iter().enumerate() {
            let name = format!("{label} {word}");
            let edit =
                ui.number(&name, ends[end]).prefix(prefix).unit(unit).range(within.clone()).show();
            if let Some(value) = edit.and_then(|edit| edit.value()) {
                ends[end] = value;
                *ends = [ends[0].min(value), ends[1].max(value)];
            }
        }
    });
}

#[derive(Default)]
struct Dice {
    seed: RandomState,
    throws: u64,
}

impl Dice {
    fn between(&mut self, [least, most]: [f64; 2]) -> f64 {
        self.throws += 1;
        least
            + (most - least) * (self.seed.hash_one(self.throws) >> 11) as f64 / (1u64 << 53) as f64
    }
}

struct Strew {
    adder: Adder,
    dice: Dice,
    /// A piece for each card, at the origin.
    models: Vec<Piece>,
    pieces: Vec<Piece>,
    /// Where the brush was for the last piece.
    last: Point,
    /// Where it has been since the last frame.
    trail: Vec<Point>,
    at: Point,
}

impl Strew {
    fn add_one(&mut self, canvas: &StageCanvas) -> Option<()> {
        let (settings, dice) = (&canvas.defaults().scatter, &mut self.dice);
        let bounds_of = |piece: &Piece| canvas.editor().art().bounds(piece);
        let mut piece =
            self.models.get(dice.between([0.0, self.models.len() as f64]) as usize)?.clone();
        let factors = piece.resize_factors()?;
        let factor = (dice.between(settings.scale) / 100.0).clamp(*factors.start(), *factors.end());
        piece.resize_about(Point::ZERO, factor);
        if settings.flips && dice.between([0.0, 1.0]) < 0.5 {
            piece.flip_about(0.0);
        }
        let (bounds, radius) = (bounds_of(&piece)?, settings.size.width() / 2.0);
        let way = Vec2::from_angle(dice.between([0.0, TAU]));
        let spot = self.last + way * radius * dice.between([0.0, 1.0]).sqrt();
        // On a slope, the ground at the brush's rim is well above or below its middle.
        let ground = [spot.x, self.last.x].into_iter().filter(|_| settings.stands).find_map(|x| {
            let foot = Rect::new(x, self.last.y, x, self.last.y);
            let (level, _) = footing(canvas.editor(), foot, [2.0 * radius; 2], &|_| true)?;
            Some(Point::new(x, level))
        });
        let held = if ground.is_some() {
            Point::new(bounds.center().x, bounds.y1)
        } else {
            bounds.center()
        };
        let to = ground.unwrap_or(spot);
        let rotation =
            piece.resolve().placement.rotation + dice.between(settings.turn).to_radians();
        piece.turn_to(rotation, held);
        piece.translate(to - held);
        let fits = limits::holds_rect(bounds_of(&piece)?) && limits::holds_point(piece.position()?);
        fits.then(|| self.pieces.push(piece))
    }
}

impl Gesture<StageCanvas> for Strew {
    fn trace(&mut self, pointer: &Pointer) {
        self.trail.push(pointer.at);
    }

    fn update(&mut self, canvas: &mut StageCanvas, drag: &Drag) {
        canvas.editor_mut().hover = Default::default();
        self.at = drag.pointer.at;
        let (spacing, before) = (canvas.defaults().scatter.spacing, self.pieces.len());
        for point in std::mem::take(&mut self.trail).into_iter().chain([self.at]) {
            let steps = (self.last.distance(point) / spacing) as usize;
            for _ in 0..steps.min(MOST_IN_A_DRAG - self.pieces.len()) {
                self.last += (point - self.last).normalize() * spacing;
                self.add_one(canvas);
            }
        }
        if self.pieces.len() > before {
            self.adder.preview(canvas, self.pieces.clone());
        }
    }

    fn finish(self: Box<Self>, canvas: &mut StageCanvas) {
        canvas.commit_added(Action::ScatterTool.label());
    }

    fn overlay(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        paint_ring(overlay, self.at, canvas.defaults().scatter.size, Overlay::HOVERED);
    }

    fn hint(&self) -> &'static str {
        "Let go to keep them. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
