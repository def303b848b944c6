//! Painting runs of ground, and placing ramps and steps. Terrain never overlaps.

use kurbo::{Point, Rect};

use super::StageWorkspace;
use super::adding::Adder;
use super::brush::Ghost;
use crate::document::{Id, limits};
use crate::editor::{Drag, Gesture, Overlay, Pointer};
use crate::motifs::{GroundFinish, TERRAIN_SIZE, TerrainKind};
use crate::stage::{Piece, Placement, Terrain};
use crate::ui::Cursor;

/// One drag paints no more, however far the camera is zoomed out.
const MOST_IN_A_RUN: usize = 10_000;
pub(super) const NO_ROOM: &str = "There is ground there already.";

impl StageWorkspace {
    fn new_terrain(&self, kind: TerrainKind, center: Point) -> Piece {
        let is_ground = kind == TerrainKind::Ground;
        let flip_x = !is_ground && self.new_looks.rises_left;
        let finish = if is_ground { self.new_looks.ground } else { GroundFinish::Legacy };
        Piece::Terrain(Terrain {
            kind,
            finish,
            placement: Placement { flip_x, ..Placement::at(center) },
        })
    }

    /// The centre of the block under the pointer. With snapping it is in line with the nearest
    /// terrain before `first_new`, so that the two meet; or, far from any, with the origin.
    fn block_under(&self, pointer: &Pointer, first_new: Id) -> Point {
        if !(self.snaps && pointer.may_snap) {
            return pointer.at;
        }
        let around = Rect::from_center_size(pointer.at, TERRAIN_SIZE * 4.0);
        let nearest = (self.editor.graph().touching(around))
            .filter(|(id, _)| {
                *id < first_new && self.piece(*id).is_some_and(|it| it.abilities().takes_room)
            })
            .map(|(_, bounds)| bounds)
            .min_by(|a, b| {
                a.center().distance(pointer.at).total_cmp(&b.center().distance(pointer.at))
            });
        let corner = nearest.map_or(Point::ZERO, |bounds| bounds.origin());
        Terrain::cell(corner + TERRAIN_SIZE.to_vec2() / 2.0, pointer.at)
    }

    fn has_room_at(&self, center: Point, first_new: Id) -> bool {
        let block = Terrain::block_at(center);
        limits::holds_rect(block) && !self.is_occupied(block, |id| id < first_new)
    }
}

pub(super) fn ghost(
    workspace: &mut StageWorkspace,
    kind: TerrainKind,
    pointer: &Pointer,
) -> Option<Ghost> {
    let first_new = workspace.editor.document().objects.next_id();
    let center = workspace.block_under(pointer, first_new);
    let mut ghost = Ghost::of(workspace, &workspace.new_terrain(kind, center))?;
    ghost.is_refused = !workspace.has_room_at(center, first_new);
    Some(ghost)
}

pub(super) fn press(
    workspace: &mut StageWorkspace,
    kind: TerrainKind,
    pointer: &Pointer,
) -> Box<dyn Gesture<StageWorkspace>> {
    let adder = Adder::new(workspace);
    let first = workspace.block_under(pointer, adder.first_id);
    let mut run = Run { kind, adder, first, last: first, count: 0 };
    run.show(workspace);
    Box::new(run)
}

/// The free blocks between two corners.
struct Run {
    kind: TerrainKind,
    adder: Adder,
    first: Point,
    last: Point,
    count: usize,
}

impl Run {
    fn show(&mut self, workspace: &mut StageWorkspace) {
        let blocks: Vec<Piece> = (Terrain::run(self.first, self.last).take(MOST_IN_A_RUN))
            .filter(|center| workspace.has_room_at(*center, self.adder.first_id))
            .map(|center| workspace.new_terrain(self.kind, center))
            .collect();
        self.count = blocks.len();
        self.adder.preview(workspace, blocks);
    }
}

impl Gesture<StageWorkspace> for Run {
    fn update(&mut self, workspace: &mut StageWorkspace, drag: &Drag) {
        let corners = match self.kind {
            TerrainKind::Ground => {
                (self.first, Terrain::cell(self.first, drag.start + drag.delta()))
            }
            _ => [workspace.block_under(&drag.pointer, self.adder.first_id); 2].into(),
        };
        if corners != (self.first, self.last) {
            (self.first, self.last) = corners;
            self.show(workspace);
        }
    }

    fn finish(self: Box<Self>, workspace: &mut StageWorkspace) {
        match self.count {
            0 => workspace.refuse(NO_ROOM),
            _ => drop(workspace.commit_added(workspace.tool.label())),
        }
    }

    fn overlay(&self, _workspace: &StageWorkspace, overlay: &mut Overlay) {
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
