//! Painting runs of ground, and placing ramps and steps. Terrain never overlaps.

use std::borrow::Cow;

use kurbo::{Point, Rect};

use super::stage_tool::{PLACING_HINT, StageTool};
use crate::document::{Id, limits};
use crate::editor::{Action, BoxedGesture, Drag, Editing, Gesture, Overlay, Pointer, Tool};
use crate::motifs::{TERRAIN_SIZE, TerrainKind};
use crate::stage::{Piece, Placement, Terrain};
use crate::ui::{Cursor, Ui};
use crate::workspaces::stage::art::lookup::{NO_ROOM, is_occupied};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::looks::LookCards;
use crate::workspaces::stage::operations::adding::Adder;
use crate::workspaces::stage::state::defaults::PieceDefaults;
use crate::workspaces::stage::state::ghost::Ghost;

/// One drag paints no more, however far the camera is zoomed out.
const MOST_IN_A_RUN: usize = 10_000;

#[derive(Clone, Copy)]
pub struct TerrainTool {
    kind: TerrainKind,
    /// The action whose label names the undo step.
    action: Action,
    prompt: &'static str,
}

impl TerrainTool {
    pub const GROUND: Self = Self {
        kind: TerrainKind::Ground,
        action: Action::PaintGround,
        prompt: "Drag to paint ground",
    };
    pub const RAMP: Self = Self {
        kind: TerrainKind::Ramp,
        action: Action::PlaceRamp,
        prompt: "Click to place a ramp",
    };
    pub const STEP: Self = Self {
        kind: TerrainKind::Step,
        action: Action::PlaceStep,
        prompt: "Click to place a step",
    };
}

impl Tool<StageCanvas> for TerrainTool {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        let adder = Adder::new(canvas);
        let first = block_under(canvas, pointer, adder.first_id());
        let mut run = Run { tool: *self, adder, first, last: first, count: 0 };
        run.show(canvas);
        Some(Box::new(run))
    }

    fn hover(&self, canvas: &mut StageCanvas, pointer: &Pointer) {
        let first_new = canvas.editor().document().objects.next_id();
        let center = block_under(canvas, pointer, first_new);
        let piece = new_terrain(canvas, self.kind, center);
        let ghost = Ghost::of(canvas.editor_mut(), &piece);
        canvas.pointer_mut().ghost =
            ghost.map(|ghost| ghost.refused(!has_room_at(canvas, center, first_new)));
    }

    fn hint(&self, _canvas: &StageCanvas) -> &'static str {
        PLACING_HINT
    }

    fn cursor(&self, canvas: &StageCanvas) -> Cursor {
        let is_refused = canvas.pointer().ghost.as_ref().is_some_and(Ghost::is_refused);
        if is_refused { Cursor::NotAllowed } else { Cursor::Crosshair }
    }
}

impl StageTool for TerrainTool {
    fn prompt(&self, _canvas: &StageCanvas) -> Cow<'static, str> {
        self.prompt.into()
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        if self.kind == TerrainKind::Ground {
            "Ground can be walked on. To restyle old ground, select it."
        } else {
            "It can be walked on, and takes the room of one block of ground."
        }
    }

    fn settings(&self, ui: &mut Ui, defaults: &mut PieceDefaults, cards: &mut LookCards) {
        let is_slope = self.kind != TerrainKind::Ground;
        let sides =
            |ui: &mut Ui| ui.choice("Rises", ["Left", "Right"], usize::from(!defaults.rises_left));
        if is_slope && let Some(Some(side)) = ui.section("Rises to the", sides) {
            defaults.rises_left = side == 0;
        }
        let finish = defaults.terrain_mut(self.kind);
        if let Some(Some(new)) =
            ui.section("New ground look", |ui| cards.ground(ui, Some(finish), is_slope))
        {
            *finish = new;
        }
    }
}

fn new_terrain(canvas: &StageCanvas, kind: TerrainKind, center: Point) -> Piece {
    let is_ground = kind == TerrainKind::Ground;
    let flip_x = !is_ground && canvas.defaults().rises_left;
    let finish = canvas.defaults().terrain(kind).clone();
    Piece::Terrain(Terrain {
        kind,
        finish,
        placement: Placement { flip_x, ..Placement::at(center) },
    })
}

/// The centre of the block under the pointer. With snapping it is in line with the nearest
/// terrain before `first_new`, so that the two meet; or, far from any, with the origin.
fn block_under(canvas: &StageCanvas, pointer: &Pointer, first_new: Id) -> Point {
    if !canvas.snaps(pointer) {
        return pointer.at;
    }
    let around = Rect::from_center_size(pointer.at, TERRAIN_SIZE * 4.0);
    let nearest = (canvas.editor().graph().touching(around))
        .filter(|(id, _)| {
            *id < first_new && canvas.piece(*id).is_some_and(|it| it.abilities().takes_room)
        })
        .map(|(_, bounds)| bounds)
        .min_by(|a, b| a.center().distance(pointer.at).total_cmp(&b.center().distance(pointer.at)));
    let corner = nearest.map_or(Point::ZERO, |bounds| bounds.origin());
    Terrain::cell(corner + TERRAIN_SIZE.to_vec2() / 2.0, pointer.at)
}

fn has_room_at(canvas: &StageCanvas, center: Point, first_new: Id) -> bool {
    let block = Terrain::block_at(center);
    limits::holds_rect(block) && !is_occupied(canvas.editor(), block, |id| id < first_new)
}

/// The free blocks between two corners.
struct Run {
    tool: TerrainTool,
    adder: Adder,
    first: Point,
    last: Point,
    count: usize,
}

impl Run {
    fn show(&mut self, canvas: &mut StageCanvas) {
        let blocks: Vec<Piece> = (Terrain::run(self.first, self.last).take(MOST_IN_A_RUN))
            .filter(|center| has_room_at(canvas, *center, self.adder.first_id()))
            .map(|center| new_terrain(canvas, self.tool.kind, center))
            .collect();
        self.count = blocks.len();
        self.adder.preview(canvas, blocks);
    }
}

impl Gesture<StageCanvas> for Run {
    fn update(&mut self, canvas: &mut StageCanvas, drag: &Drag) {
        let corners = match self.tool.kind {
            TerrainKind::Ground => {
                (self.first, Terrain::cell(self.first, drag.start + drag.delta()))
            }
            _ => [block_under(canvas, &drag.pointer, self.adder.first_id()); 2].into(),
        };
        if corners != (self.first, self.last) {
            (self.first, self.last) = corners;
            self.show(canvas);
        }
    }

    fn finish(self: Box<Self>, canvas: &mut StageCanvas) {
        if self.count == 0 {
            canvas.refuse(NO_ROOM);
        } else {
            canvas.commit_added(self.tool.action.label());
        }
    }

    fn overlay(&self, _canvas: &StageCanvas, overlay: &mut Overlay) {
        let area = Terrain::block_at(self.first).union(Terrain::block_at(self.last));
        match self.count {
            0 => overlay.area(area, Overlay::REFUSED),
            _ => overlay.frame(area, Overlay::HOVERED),
        }
    }

    fn hint(&self) -> &'static str {
        "Blocks go only where there is room. Shift keeps to one row. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
