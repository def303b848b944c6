//! The shared pen, pencil, vertex tool and knife, under the rules of a stage.

use std::borrow::Cow;

use super::stage_tool::StageTool;
use crate::document::Id;
use crate::editor::paths::{
    KnifeTool, PathCanvas, PenTool, PencilTool, VertexTool, breaks_handles_switch, knife_rows, pen,
    smoothing_row, vertex_under,
};
use crate::editor::{
    Arrange, BoxedGesture, Drag, Editing, Gesture, Overlay, Pointer, Tool, select,
};
use crate::path::Path;
use crate::ui::{Cursor, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::land::{carve, carve_with_pen};

impl StageTool for VertexTool {
    fn prompt(&self, canvas: &StageCanvas) -> Cow<'static, str> {
        if canvas.has_selection() {
            "Drag a vertex or an edge"
        } else {
            "Click a shape to reshape it"
        }
        .into()
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        "Click land, an area or a path to show its vertices. Double click an edge to add one, or a vertex to smooth it."
    }

    fn right_click(&self, canvas: &mut StageCanvas, pointer: &Pointer) -> bool {
        match vertex_under(canvas, pointer) {
            Some(vertex) if canvas.paths().picked().contains(&vertex) => {}
            Some(vertex) => canvas.paths_mut().pick([vertex]),
            None => select::select_for_menu(canvas, pointer),
        }
        true
    }
}

impl StageTool for KnifeTool {
    fn prompt(&self, _canvas: &StageCanvas) -> Cow<'static, str> {
        "Drag across land to cut it".into()
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        "Each part becomes a piece of its own, which can have another style."
    }

    fn options(&self, ui: &mut Ui, canvas: &mut StageCanvas) {
        knife_rows(ui, canvas);
    }
}

/// A tool that draws land, or the outline of what to carve out of it.
pub struct DrawLand<T>(pub T);

impl<T: Tool<StageCanvas>> Tool<StageCanvas> for DrawLand<T> {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        if pointer.clicks == 2 && carve_with_pen(canvas) {
            return None;
        }
        let first_new = canvas.editor().document().objects.next_id();
        let inner = self.0.press(canvas, pointer)?;
        Some(Box::new(Drawing { inner, first_new }))
    }

    fn paint(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        self.0.paint(canvas, overlay);
    }

    fn hint(&self, canvas: &StageCanvas) -> &'static str {
        self.0.hint(canvas)
    }
}

impl StageTool for DrawLand<PenTool> {
    fn prompt(&self, canvas: &StageCanvas) -> Cow<'static, str> {
        if canvas.defaults().carves { "Click round what to carve" } else { "Click round the land" }
            .into()
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        "End on the first point to make land. A path that is left open is a ledge or a bridge."
    }

    fn options(&self, ui: &mut Ui, canvas: &mut StageCanvas) {
        breaks_handles_switch(ui, canvas);
    }
}

impl StageTool for DrawLand<PencilTool> {
    fn prompt(&self, canvas: &StageCanvas) -> Cow<'static, str> {
        if canvas.defaults().carves { "Draw round what to carve" } else { "Draw round the land" }
            .into()
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        "End where you began to make land. A line that is left open is a ledge or a bridge."
    }

    fn options(&self, ui: &mut Ui, canvas: &mut StageCanvas) {
        smoothing_row(ui, canvas);
    }
}

/// One press of the pen, or one stroke of the pencil.
struct Drawing {
    inner: BoxedGesture<StageCanvas>,
    first_new: Id,
}

impl Drawing {
    /// The path so far, while it is to carve with.
    fn cutter(&self, canvas: &StageCanvas) -> Option<Path> {
        let of_pen = canvas.only_selected().filter(|_| canvas.paths().is_drawing());
        let piece = canvas.piece(of_pen.unwrap_or(self.first_new))?;
        Some(piece.path().filter(|_| canvas.defaults().carves)?.on_stage().into_owned())
    }

    fn end(self, canvas: &mut StageCanvas, keep: fn(BoxedGesture<StageCanvas>, &mut StageCanvas)) {
        // The pencil's stroke is whole on release, and the pen's path once it is closed.
        match self.cutter(canvas).filter(|it| it.is_closed() || !canvas.paths().is_drawing()) {
            Some(cutter) => {
                canvas.editor_mut().cancel();
                pen::cancel(canvas);
                carve(canvas, cutter, 0.0);
            }
            None => {
                keep(self.inner, canvas);
                canvas.note_tool_used();
            }
        }
    }
}

impl Gesture<StageCanvas> for Drawing {
    fn trace(&mut self, pointer: &Pointer) {
        self.inner.trace(pointer);
    }

    fn update(&mut self, canvas: &mut StageCanvas, drag: &Drag) {
        self.inner.update(canvas, drag);
    }

    fn finish(self: Box<Self>, canvas: &mut StageCanvas) {
        self.end(canvas, |inner, canvas| inner.finish(canvas));
    }

    fn click(self: Box<Self>, canvas: &mut StageCanvas) {
        self.end(canvas, |inner, canvas| inner.click(canvas));
    }

    fn cancel(self: Box<Self>, canvas: &mut StageCanvas) {
        self.inner.cancel(canvas);
    }

    fn overlay(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        // Land on land cannot be seen.
        if let Some(cutter) = self.cutter(canvas) {
            overlay.path(&cutter.to_bez_path(), Overlay::REFUSED);
        }
        self.inner.overlay(canvas, overlay);
    }

    fn pans_at_edge(&self) -> bool {
        self.inner.pans_at_edge()
    }

    fn hint(&self) -> &'static str {
        self.inner.hint()
    }

    fn cursor(&self) -> Cursor {
        self.inner.cursor()
    }
}
