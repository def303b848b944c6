//! Direct: click a stickman, then the places that he is to walk to.

use std::borrow::Cow;

use kurbo::Point;

use super::route_overlay::{paint_routes, route_handles};
use super::stage_tool::StageTool;
use crate::document::{Id, limits};
use crate::editor::{
    Action, BoxedGesture, Drag, Editing, Gesture, Handle, Overlay, Pointer, Snap, Tool,
};
use crate::stage::Walker;
use crate::ui::{Cursor, Input, Key};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::routes::{
    MOVE_PLACE, choose_stickman, directed, directed_route, keeping_floors, route_in, stickman_at,
    stickmen, walker_of,
};
use crate::workspaces::stage::snapping::GRID;
use crate::workspaces::stage::state::routes::Aim;

const ADD_PLACE: &str = "Add Place";

pub struct DirectTool;

impl Tool<StageCanvas> for DirectTool {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        canvas.routes_mut().aim = None;
        let (index, added) = match aim(canvas, pointer)? {
            Aim::Choose(id) => {
                choose_stickman(canvas, id);
                return None;
            }
            Aim::Move(index) => (index, None),
            Aim::Add(index, at) => (index, Some(at)),
        };
        let from = directed_route(canvas).get(index).copied().filter(|_| added.is_none());
        let selected = canvas.routes_mut().place.replace(index);
        let drag = PlaceDrag { id: directed(canvas)?.0, index, from, selected };
        if let Some(at) = added {
            drag.preview(canvas, at);
        }
        Some(Box::new(drag))
    }

    fn hover(&self, canvas: &mut StageCanvas, pointer: &Pointer) {
        canvas.routes_mut().aim = aim(canvas, pointer);
    }

    fn hint(&self, canvas: &StageCanvas) -> &'static str {
        match directed(canvas) {
            Some(_) => "Click to add a place, drag one to move it. Delete removes it. F5 plays.",
            None => "Click a stickman to give him a route.",
        }
    }

    fn paint(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        paint_routes(canvas, overlay);
    }

    fn cursor(&self, canvas: &StageCanvas) -> Cursor {
        match canvas.routes().aim {
            Some(Aim::Choose(_)) => Cursor::Pointer,
            Some(Aim::Move(_)) => Cursor::Move,
            Some(Aim::Add(..)) => Cursor::Crosshair,
            None => Cursor::Default,
        }
    }
}

impl StageTool for DirectTool {
    fn prompt(&self, canvas: &StageCanvas) -> Cow<'static, str> {
        match directed(canvas) {
            Some(_) => "Click where he should walk",
            None if stickmen(canvas).is_empty() => "There is nobody to direct",
            None => "Click a stickman",
        }
        .into()
    }

    fn description(&self, canvas: &StageCanvas) -> &'static str {
        match directed(canvas) {
            Some(_) => "In Play he walks to each place in turn, until you take over.",
            None => "Click a stickman, then the places that he should walk to.",
        }
    }

    /// Selects the place under the pointer, for the context menu.
    fn right_click(&self, canvas: &mut StageCanvas, pointer: &Pointer) -> bool {
        if let Some(Aim::Move(index)) = aim(canvas, pointer) {
            canvas.routes_mut().place = Some(index);
        }
        true
    }

    fn intercept(&self, canvas: &mut StageCanvas, input: &Input) -> bool {
        let removes = matches!(input, Input::KeyDown { key: Key::Delete | Key::Backspace, .. });
        if removes {
            canvas.editor_mut().run(Action::RemovePlace);
        }
        removes
    }
}

/// Where a place at `at` ends up. With snapping on, it drops to the floor below it.
fn landing(canvas: &StageCanvas, at: Point, pointer: &Pointer) -> Point {
    let at = limits::clamp_point(at);
    if !canvas.snaps(pointer) {
        return at;
    }
    let at = Snap::to_grid(at, GRID).point;
    canvas.routes().floors.under(at).map_or(at, limits::clamp_point)
}

fn aim(canvas: &StageCanvas, pointer: &Pointer) -> Option<Aim> {
    let chosen = directed(canvas).map(|(id, _)| id);
    let is_free = |id: &Id| canvas.is_within_reach(*id);
    let stickman = stickman_at(canvas, pointer).filter(is_free);
    // A stickman's bounds are wide, so a click at his feet adds a place where he started.
    let is_at_his_feet = |id: &Id| {
        let is_low = |walker: Walker| {
            pointer.at.y > walker.position.y - canvas.options().reach * pointer.pixel
        };
        Some(*id) == chosen
            && !directed_route(canvas).is_empty()
            && walker_of(canvas, *id).is_some_and(is_low)
    };
    match Handle::nearest(route_handles(canvas), pointer, canvas.options().reach)
        .map(|handle| handle.role)
    {
        Some(Aim::Add(index, at)) => Some(Aim::Add(index, landing(canvas, at, pointer))),
        Some(aim) => Some(aim),
        None => stickman.filter(|id| !is_at_his_feet(id)).map(Aim::Choose).or_else(|| {
            chosen.map(|_| {
                Aim::Add(directed_route(canvas).len(), landing(canvas, pointer.at, pointer))
            })
        }),
    }
}

/// Adds a place, or moves one.
struct PlaceDrag {
    id: Id,
    index: usize,
    /// Where the place was; `None` for a new one.
    from: Option<Point>,
    /// The place that was selected before the press.
    selected: Option<usize>,
}

impl PlaceDrag {
    fn preview(&self, canvas: &mut StageCanvas, at: Point) {
        canvas.editor_mut().preview(|edit| {
            let Some(route) = route_in(edit, self.id) else { return };
            match (self.from, route.get_mut(self.index)) {
                (Some(_), Some(place)) => *place = at,
                _ => route.insert(self.index.min(route.len()), at),
            }
        });
    }
}

impl Gesture<StageCanvas> for PlaceDrag {
    fn update(&mut self, canvas: &mut StageCanvas, drag: &Drag) {
        let at = self.from.unwrap_or(drag.start) + drag.delta();
        let at = landing(canvas, at, &drag.pointer);
        self.preview(canvas, at);
    }

    fn finish(self: Box<Self>, canvas: &mut StageCanvas) {
        let label = if self.from.is_some() { MOVE_PLACE } else { ADD_PLACE };
        keeping_floors(canvas, |editor| {
            editor.commit(label);
        });
    }

    fn cancel(self: Box<Self>, canvas: &mut StageCanvas) {
        canvas.routes_mut().place = self.selected;
    }

    fn hint(&self) -> &'static str {
        "A place drops to the floor below it. Hold Q to leave it in the air. Esc cancels."
    }
}
