//! Edit Game View: drag the frame of the game's screen, its corners, and the limits.

use std::borrow::Cow;

use kurbo::{Point, Rect, Vec2};

use super::stage_tool::StageTool;
use crate::editor::{
    BoxedGesture, Compass, Drag, EditDrag, Editing, Feedback, Handle, HandleShape, Overlay,
    Pointer, Snap, Tool,
};
use crate::stage::{GameView, STAGE_PIXELS, are_limits};
use crate::ui::Cursor;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::game_view::{game_view, offset, tidy};
use crate::workspaces::stage::snapping::GRID;

pub struct GameViewTool;

#[derive(Clone, Copy)]
enum Grip {
    Frame,
    Corner(Compass),
    Limit(Compass),
}

fn handles(view: GameView, offset: Vec2) -> impl Iterator<Item = Handle<Grip>> {
    let limits = view.limits.into_iter().flat_map(move |limits| {
        let places = Compass::CORNERS.into_iter().chain(Compass::SIDES);
        places.map(move |at| {
            Handle::new(at.on(limits + offset), HandleShape::Square, Grip::Limit(at))
        })
    });
    let frame = view.frame() + offset;
    limits.chain(
        Compass::CORNERS.map(|at| Handle::new(at.on(frame), HandleShape::Round, Grip::Corner(at))),
    )
}

fn grip_at(canvas: &StageCanvas, pointer: &Pointer) -> Option<Grip> {
    let (view, offset) = (game_view(canvas)?, offset(canvas));
    let handle = Handle::nearest(handles(view, offset), pointer, canvas.options().reach);
    let is_inside = (view.frame() + offset).contains(pointer.at);
    handle.map(|handle| handle.role).or(is_inside.then_some(Grip::Frame))
}

impl Grip {
    fn cursor(self) -> Cursor {
        match self {
            Self::Frame => Cursor::Move,
            Self::Corner(at) | Self::Limit(at) => at.cursor(),
        }
    }

    /// `view`, with this grip moved `by` and then placed by `snap`.
    fn moved(self, mut view: GameView, by: Vec2, snap: impl Fn(Point) -> Point) -> GameView {
        match self {
            Self::Frame => view.framing.center = snap(view.framing.center + by),
            Self::Corner(at) => {
                let reach = at.on(view.frame()) + by - view.framing.center;
                let zoom = STAGE_PIXELS.to_vec2().hypot() / 2.0 / reach.hypot();
                view.framing.zoom = tidy(zoom);
            }
            Self::Limit(at @ Compass(across, down)) => {
                let moved = view.limits.map(|limits| {
                    let to = snap(at.on(limits) + by);
                    Rect {
                        x0: if across < 0 { to.x } else { limits.x0 },
                        y0: if down < 0 { to.y } else { limits.y0 },
                        x1: if across > 0 { to.x } else { limits.x1 },
                        y1: if down > 0 { to.y } else { limits.y1 },
                    }
                });
                view.limits = moved.filter(|limits| are_limits(*limits)).or(view.limits);
            }
        }
        GameView { framing: view.framing.within_limits(), ..view }
    }
}

impl Tool<StageCanvas> for GameViewTool {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        let (grip, view) = (grip_at(canvas, pointer)?, game_view(canvas)?);
        let first_offset = offset(canvas);
        let update = move |canvas: &mut StageCanvas, drag: &Drag| {
            let snaps = canvas.snaps(&drag.pointer);
            let snap = |point| if snaps { Snap::to_grid(point, GRID).point } else { point };
            let moved = grip.moved(view, drag.delta() + first_offset - offset(canvas), snap);
            canvas.editor_mut().preview(|edit| edit.info().game_view = Some(moved));
            Feedback::default()
        };
        let hint = "Shift keeps to one axis. Hold Q to work without snapping. Esc cancels.";
        EditDrag::new("Set Game View", update).hint(hint, grip.cursor()).start()
    }

    fn paint(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        for handle in game_view(canvas).into_iter().flat_map(|it| handles(it, offset(canvas))) {
            overlay.handle(&handle);
        }
    }

    fn hint(&self, _canvas: &StageCanvas) -> &'static str {
        "Drag the frame to move it, and a corner to zoom. Esc leaves."
    }

    fn cursor(&self, canvas: &StageCanvas) -> Cursor {
        let grip = canvas.editor().hover.pointer.and_then(|pointer| grip_at(canvas, &pointer));
        grip.map_or(Cursor::Default, Grip::cursor)
    }
}

impl StageTool for GameViewTool {
    fn prompt(&self, _canvas: &StageCanvas) -> Cow<'static, str> {
        "Drag the frame to what the game shows first".into()
    }
}
