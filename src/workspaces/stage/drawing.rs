//! The tools that drag out a rectangle: walls, background ground, and the eraser of walls.

use kurbo::{Line, Point, Rect, Vec2};

use super::adding::Adder;
use super::{StageWorkspace, Tool};
use crate::document::{Entry, Id, limits};
use crate::editor::{Drag, Gesture, Overlay, Pointer};
use crate::stage::{BackgroundGround, Object, Piece, Wall};
use crate::ui::{Cursor, Tone};

pub(super) fn press(
    workspace: &mut StageWorkspace,
    pointer: &Pointer,
) -> Box<dyn Gesture<StageWorkspace>> {
    let adder = Adder::new(workspace);
    let (corner, guides) = workspace.snap_point(pointer.at, pointer, |_| true);
    Box::new(Drawing { adder, corner, opposite: corner, guides })
}

struct Drawing {
    adder: Adder,
    corner: Point,
    opposite: Point,
    guides: Vec<Line>,
}

impl Drawing {
    fn area(&self) -> Rect {
        Rect::from_points(self.corner, self.opposite)
    }
}

impl Gesture<StageWorkspace> for Drawing {
    fn update(&mut self, workspace: &mut StageWorkspace, drag: &Drag) {
        let (mut opposite, guides) =
            workspace.snap_point(drag.pointer.at, &drag.pointer, |id| id < self.adder.first_id);
        if drag.is_constrained() {
            let way = opposite - self.corner;
            let side = way.x.abs().max(way.y.abs());
            opposite = self.corner + Vec2::new(side.copysign(way.x), side.copysign(way.y));
        }
        if limits::holds_rect(Rect::from_points(self.corner, opposite)) {
            (self.opposite, self.guides) = (opposite, guides);
            self.adder.preview(workspace, workspace.new_panel(self.area()));
        }
    }

    fn finish(self: Box<Self>, workspace: &mut StageWorkspace) {
        let advice = match workspace.tool {
            Tool::EraseWall => {
                workspace.preview_erasing(self.area());
                "Drag across a wall to cut a piece out of it."
            }
            _ => "Hold the button down and drag from one corner to the other.",
        };
        if !workspace.commit_added(workspace.tool.label()) {
            workspace.editor.tell(Tone::Plain, advice);
        }
    }

    fn overlay(&self, workspace: &StageWorkspace, overlay: &mut Overlay) {
        let area = self.area();
        if workspace.tool == Tool::EraseWall {
            overlay.document().rect(area, Overlay::REFUSED.faded(0.45));
            overlay.frame(area, Overlay::REFUSED);
        } else {
            overlay.frame(area, Overlay::SELECTED);
        }
        self.guides.iter().for_each(|guide| overlay.line(*guide, Overlay::SNAP));
        let [width, height] = [area.width(), area.height()].map(|side| overlay.camera.format(side));
        overlay.label(self.opposite, &format!("{width} × {height}"));
    }

    fn hint(&self) -> &'static str {
        "Shift makes a square. Hold Q to draw without snapping. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}

impl StageWorkspace {
    fn new_panel(&self, area: Rect) -> Option<Piece> {
        let (position, size, looks) = (area.center(), area.size(), &self.new_looks);
        match self.tool {
            _ if size.min_side() < limits::MIN_WALL_SIDE => None,
            Tool::Wall => Some(Piece::Wall(Wall {
                position,
                size,
                finish: looks.wall,
                tint: looks.tint.into(),
                motif_origin_offset: Vec2::ZERO,
            })),
            Tool::BackgroundGround => Some(Piece::BackgroundGround(BackgroundGround {
                position,
                size,
                finish: looks.background,
            })),
            _ => None,
        }
    }

    /// Fragments take their wall's place in the order, and the first takes its file id.
    fn preview_erasing(&mut self, area: Rect) {
        let mut cuts: Vec<(Id, Entry<Object>, Vec<Wall>)> = (self.editor.graph().touching(area))
            .filter_map(|(id, _)| {
                let entry = self.editor.document().objects.entry(id)?;
                let Piece::Wall(wall) = &entry.value.piece else { return None };
                let fragments = wall.without(area).filter(|_| entry.value.is_within_reach())?;
                Some((id, entry.clone(), fragments))
            })
            .collect();
        cuts.sort_by_key(|(id, ..)| *id);
        let mut file_ids = self.editor.art().file_ids.clone();
        self.editor.preview(|edit| {
            for (id, Entry { order, value }, fragments) in cuts {
                let mut pieces = fragments.into_iter().map(Piece::Wall);
                match (pieces.next(), edit.record(id)) {
                    (Some(first), Some(object)) => object.piece = first,
                    _ => edit.remove(id),
                }
                for piece in pieces {
                    let (file_id, extra) = (file_ids.fresh(piece.type_name()), value.extra.clone());
                    edit.insert(Entry { order, value: Object { file_id, piece, extra } });
                }
            }
        });
    }
}
