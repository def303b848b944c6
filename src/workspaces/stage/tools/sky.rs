//! Arrange the Sky: drag the props of a sky of one's own, and resize them by a corner.

use std::borrow::Cow;

use kurbo::{Affine, Point, Rect};

use super::stage_tool::StageTool;
use crate::editor::{
    BoxedGesture, Compass, Drag, EditDrag, Editing, Feedback, Handle, HandleShape, Overlay,
    Pointer, Tool,
};
use crate::graph::Probe;
use crate::stage::SkyProp;
use crate::ui::Cursor;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::sky::{rounded_scale, sky_units};

pub struct SkyTool;

/// One repeat of a prop in the sky.
#[derive(Clone, Copy)]
struct Repeat {
    index: usize,
    /// From the prop to the space that the tools work in.
    transform: Affine,
    /// The repeat's bounds, in the space that the tools work in.
    bounds: Rect,
}

#[derive(Clone, Copy)]
enum Grip {
    Body(Repeat),
    Corner(Repeat),
}

fn props(canvas: &StageCanvas) -> &[SkyProp] {
    canvas.editor().document().info.sky_props()
}

/// Back to front.
fn repeats_in_view(canvas: &StageCanvas) -> Vec<Repeat> {
    let camera = &canvas.editor().camera;
    let view = camera.whole_view();
    let to_tools =
        camera.view().transform().inverse().pre_translate(view.viewport.origin().to_vec2());
    let mut repeats = Vec::new();
    for (index, prop) in props(canvas).iter().enumerate() {
        let Some(own) = canvas.library().get(&prop.asset).map(|it| it.visible_bounds) else {
            continue;
        };
        for place in prop.copies(own, view.viewport.size(), view.framing.center, 0.0) {
            let transform = to_tools * place;
            repeats.push(Repeat { index, transform, bounds: transform.transform_rect_bbox(own) });
        }
    }
    repeats
}

fn corner(repeat: Repeat) -> Handle<Repeat> {
    Handle::new(Point::new(repeat.bounds.x1, repeat.bounds.y1), HandleShape::Square, repeat)
}

fn grip_at(canvas: &StageCanvas, pointer: &Pointer) -> Option<Grip> {
    let repeats = repeats_in_view(canvas);
    let corners = repeats.iter().copied().map(corner);
    if let Some(handle) = Handle::nearest(corners, pointer, canvas.options().reach / 2.0) {
        return Some(Grip::Corner(handle.role));
    }
    let probe = Probe::around(pointer.at, 2.0, pointer.pixel);
    let has_ink = |repeat: &Repeat| {
        let asset = canvas.library().get(&props(canvas)[repeat.index].asset);
        asset.is_some_and(|asset| asset.visual.meets(repeat.transform, probe))
    };
    let under = repeats.into_iter().rev().filter(|repeat| repeat.bounds.contains(pointer.at));
    under.clone().find(has_ink).or(under.clone().next()).map(Grip::Body)
}

impl Grip {
    fn repeat(self) -> Repeat {
        let (Self::Body(repeat) | Self::Corner(repeat)) = self;
        repeat
    }

    fn cursor(self) -> Cursor {
        match self {
            Self::Body(_) => Cursor::Move,
            Self::Corner(_) => Compass(1, 1).cursor(),
        }
    }
}

impl Tool<StageCanvas> for SkyTool {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        let grip = grip_at(canvas, pointer)?;
        let Repeat { index, transform, bounds } = grip.repeat();
        let (before, start) = (props(canvas)[index].clone(), pointer.screen);
        let update = move |canvas: &mut StageCanvas, drag: &Drag| {
            // The sky stays behind when the canvas pans, so only the way across the screen counts.
            let start = canvas.editor().camera.to_document(start);
            let by = Drag { start, ..*drag }.delta();
            let (mut prop, units) = (before.clone(), sky_units(canvas) / drag.pointer.pixel);
            if let Grip::Corner(_) = grip {
                let diagonal = bounds.size().to_vec2();
                prop.scale =
                    rounded_scale(prop.scale * (1.0 + by.dot(diagonal) / diagonal.hypot2()));
                let to_origin = transform.translation() - bounds.origin().to_vec2();
                prop.position += to_origin * (prop.scale / before.scale - 1.0) * units;
            } else {
                prop.position += by * units;
            }
            prop.position = prop.position.round();
            canvas.editor_mut().preview(|edit| {
                if let Some(sky) = &mut edit.info().own_sky {
                    sky.props[index] = prop;
                }
            });
            Feedback::default()
        };
        let label = if let Grip::Corner(_) = grip { "Resize in Sky" } else { "Move in Sky" };
        EditDrag::new(label, update)
            .hint("Shift keeps to one axis. Esc cancels.", grip.cursor())
            .start()
    }

    fn paint(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        let hovered = canvas.editor().hover.pointer.and_then(|pointer| grip_at(canvas, &pointer));
        for repeat in repeats_in_view(canvas) {
            let is_hovered = hovered.is_some_and(|grip| grip.repeat().index == repeat.index);
            overlay.frame(
                repeat.bounds,
                if is_hovered { Overlay::SELECTED } else { Overlay::HOVERED },
            );
            overlay.handle(&corner(repeat));
        }
    }

    fn hint(&self, _canvas: &StageCanvas) -> &'static str {
        "Drag a prop of the sky to move it, and its corner to resize it. Esc leaves."
    }

    fn cursor(&self, canvas: &StageCanvas) -> Cursor {
        let grip = canvas.editor().hover.pointer.and_then(|pointer| grip_at(canvas, &pointer));
        grip.map_or(Cursor::Default, Grip::cursor)
    }
}

impl StageTool for SkyTool {
    fn prompt(&self, _canvas: &StageCanvas) -> Cow<'static, str> {
        "Drag cards from the library into the sky".into()
    }
}
