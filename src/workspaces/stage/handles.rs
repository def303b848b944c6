//! The handles around the selection, and the drags that they start.

use kurbo::{Line, Point, Rect, Vec2};

use super::StageWorkspace;
use super::selection::Traits;
use super::transform::Together;
use crate::document::limits;
use crate::editor::{Compass, Drag, Gesture, Handle, HandleShape, Overlay, Pointer};
use crate::stage::Piece;
use crate::ui::Cursor;

/// Logical pixels from the top edge to the handle that turns.
const TURN_ARM: f64 = 36.0;
/// Logical pixels within which the edge of a wall can be grabbed, anywhere along it.
const EDGE_REACH: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Grip {
    Corner(Compass),
    Side(Compass),
    Turn,
}

impl Grip {
    pub fn cursor(self) -> Cursor {
        match self {
            Self::Corner(compass) | Self::Side(compass) => compass.cursor(),
            Self::Turn => Cursor::Grab,
        }
    }
}

impl StageWorkspace {
    pub(super) fn handles(&self) -> Vec<Handle<Grip>> {
        let traits = self.traits();
        let Some(bounds) = traits.bounds.filter(|_| traits.resizes() && self.repair.is_none())
        else {
            return Vec::new();
        };
        let square =
            |compass: Compass, grip| Handle::new(compass.on(bounds), HandleShape::Square, grip);
        let mut handles = Vec::new();
        match self.only_selected().and_then(|id| self.piece(id)) {
            Some(piece) if piece.panel().is_some() => {
                handles.extend(Compass::SIDES.map(|side| square(side, Grip::Side(side))));
            }
            Some(_) => {
                let at = Compass(0, -1).on(bounds) - (0.0, TURN_ARM * self.editor.camera.pixel());
                handles.push(Handle::new(at, HandleShape::Round, Grip::Turn));
            }
            None => {}
        }
        handles.extend(Compass::CORNERS.map(|corner| square(corner, Grip::Corner(corner))));
        handles
    }

    pub(super) fn grip_at(&self, pointer: &Pointer) -> Option<Grip> {
        let (mut handles, bounds) = (self.handles(), self.traits().bounds?);
        // On a small piece the hit areas move outwards, to leave a body that can be dragged.
        let outwards = |side: i8, length: f64| {
            f64::from(side) * (self.reach * pointer.pixel - length / 4.0).max(0.0)
        };
        for handle in &mut handles {
            if let Grip::Corner(Compass(x, y)) | Grip::Side(Compass(x, y)) = handle.role {
                handle.at += Vec2::new(outwards(x, bounds.width()), outwards(y, bounds.height()));
            }
        }
        let is_on_edge = |grip: &Grip| {
            let Grip::Side(side) = *grip else { return false };
            let (reach, middle) = (EDGE_REACH * pointer.pixel, side.on(bounds));
            let size = match side {
                Compass(0, _) => (bounds.width(), (2.0 * reach).min(bounds.height() / 2.0)),
                _ => ((2.0 * reach).min(bounds.width() / 2.0), bounds.height()),
            };
            Rect::from_center_size(middle, size).contains(pointer.at)
        };
        let edge = handles.iter().map(|handle| handle.role).find(is_on_edge);
        Handle::nearest(handles, pointer, self.reach).map(|handle| handle.role).or(edge)
    }
}

pub(super) fn press(
    workspace: &mut StageWorkspace,
    grip: Grip,
    pointer: &Pointer,
) -> Option<Box<dyn Gesture<StageWorkspace>>> {
    let traits = workspace.traits();
    let bounds = traits.bounds?;
    let placed = workspace.only_selected().and_then(|id| workspace.piece(id)?.asset());
    let rotation = placed.map_or(0.0, |(_, placement)| placement.rotation);
    let pointer = *pointer;
    Some(Box::new(Pull { grip, pointer, traits, bounds, rotation, guides: Vec::new(), note: None }))
}

/// A drag of a handle. A step that would take a piece out of range leaves the last one showing.
struct Pull {
    grip: Grip,
    /// Of the press, as are the three that follow.
    pointer: Pointer,
    traits: Traits,
    bounds: Rect,
    rotation: f64,
    guides: Vec<Line>,
    note: Option<(Point, String)>,
}

impl Pull {
    fn resize(&mut self, workspace: &mut StageWorkspace, corner: Compass, drag: &Drag) {
        let fixed = match drag.pointer.modifiers.alt || workspace.resizes_from_center {
            true => self.bounds.center(),
            false => corner.opposite().on(self.bounds),
        };
        let diagonal = corner.on(self.bounds) - fixed;
        let factor = 1.0 + (drag.pointer.at - drag.start).dot(diagonal) / diagonal.hypot2();
        if self.traits.may_resize(fixed, factor) {
            workspace.begin_together(Together::Resize);
            workspace.preview_each(|piece| piece.resize_about(fixed, factor));
            self.note = Some((drag.pointer.at, format!("{:.0} %", factor * 100.0)));
        }
    }

    fn move_side(&mut self, workspace: &mut StageWorkspace, side: Compass, drag: &Drag) {
        let by = drag.pointer.at - drag.start;
        let wanted = match side {
            Compass(0, _) => Point::new(drag.pointer.at.x, side.on(self.bounds).y + by.y),
            _ => Point::new(side.on(self.bounds).x + by.x, drag.pointer.at.y),
        };
        let stays = |id| !workspace.editor.selection.contains(&id);
        let (to, mut guides) = workspace.snap_point(wanted, &drag.pointer, stays);
        let (mut rect, least) = (self.bounds, limits::MIN_WALL_SIDE);
        match side {
            Compass(-1, _) => rect.x0 = to.x.min(rect.x1 - least),
            Compass(1, _) => rect.x1 = to.x.max(rect.x0 + least),
            Compass(_, -1) => rect.y0 = to.y.min(rect.y1 - least),
            _ => rect.y1 = to.y.max(rect.y0 + least),
        }
        if limits::holds_rect(rect) {
            workspace.preview_each(|piece| {
                if rect != self.bounds {
                    piece.set_panel(rect);
                }
            });
            guides.retain(|guide| (guide.p0.y == guide.p1.y) == (side.0 == 0));
            let [width, height] =
                [rect.width(), rect.height()].map(|it| workspace.editor.camera.format(it));
            (self.guides, self.note) =
                (guides, Some((drag.pointer.at, format!("{width} × {height}"))));
        }
    }

    fn turn(&mut self, workspace: &mut StageWorkspace, drag: &Drag) {
        /// Within this many degrees of a quarter turn, snapping takes that.
        const PULL: f64 = 3.0;
        let pivot = self.bounds.center();
        let swept = (drag.pointer.at - pivot).atan2() - (drag.start - pivot).atan2();
        let free = (self.rotation + swept).to_degrees();
        let nearest = |step: f64| (free / step).round() * step;
        let snaps = workspace.snaps && drag.pointer.may_snap;
        let degrees = match drag.is_constrained() {
            true => nearest(15.0),
            false if snaps && (free - nearest(90.0)).abs() <= PULL => nearest(90.0),
            false => free,
        };
        if limits::holds_rect(self.bounds.inflate(self.bounds.height(), self.bounds.width())) {
            workspace.preview_each(|piece: &mut Piece| piece.turn_to(degrees.to_radians(), pivot));
            let shown = (degrees.round() + 180.0).rem_euclid(360.0) - 180.0;
            self.note = Some((drag.pointer.at, format!("{shown}°")));
        }
    }
}

impl Gesture<StageWorkspace> for Pull {
    fn update(&mut self, workspace: &mut StageWorkspace, drag: &Drag) {
        match self.grip {
            Grip::Corner(corner) => self.resize(workspace, corner, drag),
            Grip::Side(side) => self.move_side(workspace, side, drag),
            Grip::Turn => self.turn(workspace, drag),
        }
    }

    fn finish(self: Box<Self>, workspace: &mut StageWorkspace) {
        workspace.editor.commit(if self.grip == Grip::Turn { "Rotate" } else { "Resize" });
    }

    /// Hit areas are wide, so a click in one is meant for whatever lies there.
    fn click(self: Box<Self>, workspace: &mut StageWorkspace) {
        if !workspace.editor.is_pending() {
            workspace.note_pieces_at(&self.pointer);
            if !workspace.picks.here.is_empty() {
                crate::editor::select::press(workspace, &self.pointer).click(workspace);
            }
        }
    }

    fn overlay(&self, _workspace: &StageWorkspace, overlay: &mut Overlay) {
        self.guides.iter().for_each(|guide| overlay.line(*guide, Overlay::SNAP));
        self.note.iter().for_each(|(at, text)| overlay.label(*at, text));
    }

    fn hint(&self) -> &'static str {
        match self.grip {
            Grip::Corner(_) => "Alt resizes from the centre. Esc or right click cancels.",
            Grip::Side(_) => "Hold Q to resize without snapping. Esc or right click cancels.",
            Grip::Turn => "Shift turns by 15°. Esc or right click cancels.",
        }
    }

    fn cursor(&self) -> Cursor {
        self.grip.cursor()
    }
}
