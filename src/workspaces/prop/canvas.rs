//! What the canvas shows, and which tool gets its input.

use kurbo::Rect;

use super::pull::Feedback;
use super::snapping::Moving;
use super::tools::{Tool, draw, eyedropper, gradient, markers, pen, transform, vertices};
use super::{Held, PropWorkspace, commands, guides};
use crate::document::Id;
use crate::editor::{
    Arrange, Command, Editing, Editor, Overlay, Pointer, Takeover, Workspace, paint_rulers,
};
use crate::geometry::{Pen, bounds_of, union_of};
use crate::graph::PropArt;
use crate::paint::{Color, Painter};
use crate::path::{Path, Segment};
use crate::prop::Geometry;
use crate::ui::Cursor;
use crate::workspaces::playing::Plays;

const LIGHT_CANVAS: Color = Color::rgb(0xD9DCE1);
const LINE_EDGE: Color = Color::rgb(0x80858F);
const LIGHT_GRID: Color = Color::rgba(0x00000030);

impl PropWorkspace {
    pub(super) fn background(&self) -> Color {
        if self.options.is_light { LIGHT_CANVAS } else { self.theme.background }
    }

    /// A pale edge behind lines of nearly the canvas's colour, as the usual outline is.
    fn paint_hidden_lines(&self, painter: &mut Painter) {
        /// Past this many shapes or nodes it would slow every frame.
        const MOST: usize = 300;
        let (camera, background) = (&self.editor.camera, self.background());
        let blends_in = |color: Color| {
            color
                .r
                .abs_diff(background.r)
                .max(color.g.abs_diff(background.g))
                .max(color.b.abs_diff(background.b))
                < 32
        };
        let mut painter = painter.transformed(camera.view().transform());
        for (_, shape) in self
            .prop()
            .shapes
            .iter()
            .take(MOST)
            .filter(|(id, _)| self.editor.graph().node(*id).is_some())
        {
            let style = &shape.style;
            if !shape.has_fill()
                && blends_in(style.outline.flat_color())
                && shape.geometry.as_path().node_count() <= MOST
            {
                let pen =
                    Pen { width: style.pen.width + 2.0 * camera.pixel(), ..style.pen.clone() };
                painter.stroke_with(
                    shape.geometry.to_bez_path(painter.tolerance()),
                    &pen,
                    &LINE_EDGE.into(),
                );
            }
        }
    }

    fn paint_tool(&self, overlay: &mut Overlay) {
        match self.tool {
            Tool::Select | Tool::WholeProp => transform::paint(self, overlay),
            Tool::Vertices => vertices::paint(self, overlay),
            Tool::Pen => pen::paint(self, overlay),
            Tool::Draw(_) => {
                let snap = self.pointer.and_then(|it| self.snap(it.at, &it, Moving::Nothing));
                Feedback { snap, note: None }.paint(overlay);
                self.selected_ink()
                    .into_iter()
                    .for_each(|ink| overlay.frame(ink, Overlay::SELECTED));
            }
            Tool::Gradient => gradient::paint(self, overlay),
            Tool::Eyedropper => eyedropper::paint(self, overlay),
            Tool::Markers => {}
        }
    }
}

/// By its first few nodes, since this is asked on every frame.
fn kind_of(path: &Path) -> &'static str {
    let is_curved = path.nodes().take(16).any(|(_, node)| node.segment != Segment::Line);
    match (path.is_closed(), is_curved, path.node_count()) {
        (true, true, _) => "Curved shape",
        (true, false, 3) => "Triangle",
        (true, false, 4) => "Box",
        (true, false, _) => "Polygon",
        (false, true, _) => "Curve",
        (false, false, _) => "Line",
    }
}

impl Editing for PropWorkspace {
    type Art = PropArt;

    fn editor(&self) -> &Editor<PropArt> {
        &self.editor
    }

    fn editor_mut(&mut self) -> &mut Editor<PropArt> {
        &mut self.editor
    }
}

impl Workspace for PropWorkspace {
    fn commands() -> Vec<Command<Self>> {
        commands::all()
    }

    fn takeover(&self) -> Option<&'static dyn Takeover<Self>> {
        self.playback().takeover()
    }

    fn press(&mut self, pointer: &Pointer) -> Option<Held> {
        if self.sizing.is_some() {
            return None;
        }
        self.targets();
        if let Some(orientation) = self.ruler_under(pointer) {
            return Self::drag_guide(None, orientation);
        }
        match self.tool {
            Tool::Select | Tool::WholeProp => transform::press(self, pointer),
            Tool::Vertices => vertices::press(self, pointer),
            Tool::Pen => pen::press(self, pointer),
            Tool::Draw(primitive) => draw::press(self, pointer, primitive),
            Tool::Gradient => gradient::press(self, pointer),
            Tool::Markers => markers::press(self, pointer),
            Tool::Eyedropper => {
                eyedropper::press(self, pointer);
                None
            }
        }
    }

    fn hover(&mut self, pointer: Option<&Pointer>) {
        self.pointer = pointer.copied();
        self.hovered =
            pointer.filter(|_| !self.tool.draws()).and_then(|pointer| self.pick(pointer));
    }

    fn escape(&mut self) {
        match self.tool {
            _ if self.sizing.is_some() => self.end_sizing(false),
            _ if self.pen.is_some() => self.finish_path(),
            Tool::Select => self.editor.selection.clear(),
            _ => self.use_tool(Tool::Select),
        }
    }

    fn right_click(&mut self, pointer: &Pointer) -> bool {
        match self.tool {
            _ if self.sizing.is_some() => return false,
            Tool::Select | Tool::Vertices | Tool::Markers => self.find_spot(pointer),
            _ => {
                self.use_tool(Tool::Select);
                return false;
            }
        }
        true
    }

    fn backdrop(&self, painter: &mut Painter) {
        painter.rect(painter.window(), self.background());
        self.paint_reference(painter);
        if self.info().editor.grid {
            let color = if self.options.is_light { LIGHT_GRID } else { self.theme.grid_color };
            self.grid().paint(painter, &self.editor.camera, color);
        }
        self.paint_hidden_lines(painter);
    }

    fn overlay(&self, overlay: &mut Overlay) {
        guides::paint(self.info(), overlay);
        markers::paint(self, overlay);
        if self.sizing.is_some() || self.options.shows_stickman {
            self.paint_stickman(overlay);
        }
        if self.sizing.is_none() {
            self.paint_tool(overlay);
        }
        if !self.options.hides_rulers {
            paint_rulers(overlay, self.selected_ink());
        }
    }

    fn hint(&self) -> String {
        match self.pointer {
            _ if self.sizing.is_some() => {
                "Compare the art with the stickman, then keep the size or cancel."
            }
            Some(pointer) if self.ruler_under(&pointer).is_some() => {
                "Drag out of the ruler for a guide."
            }
            _ => self.tool.hint(),
        }
        .to_owned()
    }

    fn cursor(&self) -> Cursor {
        let Some(pointer) = self.pointer.filter(|_| self.sizing.is_none()) else {
            return Cursor::Default;
        };
        let transforms = matches!(self.tool, Tool::Select | Tool::WholeProp);
        (self.ruler_under(&pointer).map(guides::cursor))
            .or_else(|| transforms.then(|| transform::cursor(self, &pointer)).flatten())
            .unwrap_or(self.tool.cursor())
    }

    fn name_of(&self, id: Id) -> String {
        match self.shape(id).map(|shape| &shape.geometry) {
            Some(Geometry::Circle(_)) => "Circle",
            Some(Geometry::Path(path)) if path.subpaths.len() > 1 => "Compound path",
            Some(Geometry::Path(path)) => kind_of(path),
            None => "Shape",
        }
        .to_owned()
    }

    fn selected_part(&self) -> Option<Rect> {
        let points = self.picked_vertices().filter_map(|vertex| Some(self.node(vertex)?.point));
        bounds_of(points).filter(|_| self.has_vertices())
    }

    fn extent(&self) -> Option<Rect> {
        let (info, shows_stickman) =
            (self.info(), self.sizing.is_some() || self.options.shows_stickman);
        let others = [
            self.editor.graph().bounds(),
            info.size.map(|size| size.to_rect()),
            info.aids.reference.as_ref().map(|reference| reference.place),
            shows_stickman.then(|| self.stickman_bounds()),
        ];
        union_of(others.into_iter().flatten())
    }
}
