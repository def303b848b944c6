//! The prop workspace: a vector editor for game art.

mod panels;
mod vertices;

use std::path::Path;

use kurbo::{Affine, Rect, Vec2};

use crate::editor::{
    Arrange, Command, Editor, Files, Gesture, Kind, Menu, Overlay, Pointer, Saver, Services,
    Workspace, arrange_commands, select,
};
use crate::formats::{Project, PropTheme, save_prop};
use crate::model::{Color, Framing, Geometry, Id, Prop, Shape};
use crate::scene::{Painter, PropArt};
use crate::ui::{Icon, Shortcut};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tool {
    Select,
    Vertices,
}

pub struct PropWorkspace {
    editor: Editor<PropArt>,
    tool: Tool,
    hovered: Option<Id>,
    is_scenery: bool,
}

impl PropWorkspace {
    pub fn new(prop: Prop, _home: &Path, _services: &Services) -> Self {
        let bounds = prop
            .visible_bounds()
            .unwrap_or(Rect::from_center_size(prop.info.origin, (256.0, 256.0)));
        let mut editor = Editor::new(prop, PropArt, Framing::default());
        editor.camera.frame(bounds);
        Self { editor, tool: Tool::Select, hovered: None, is_scenery: false }
    }

    /// A new prop that is only to be looked at: its panels leave out what a game would do with it.
    pub fn for_scenery(home: &Path, services: &Services) -> Self {
        Self { is_scenery: true, ..Self::blank(home, services) }
    }

    /// A new prop that follows the theme of its project.
    pub fn blank(home: &Path, services: &Services) -> Self {
        Self::new(PropTheme::of_project(Project::of(home).root()).value.new_prop(), home, services)
    }

    pub fn is_scenery(&self) -> bool {
        self.is_scenery
    }

    pub fn set_scenery_context(&mut self, is_scenery: bool) {
        self.is_scenery = is_scenery;
    }

    fn shape(&self, id: Id) -> Option<&Shape> {
        self.editor.document().shapes.get(id)
    }
}

impl Workspace for PropWorkspace {
    type Art = PropArt;

    fn editor(&self) -> &Editor<PropArt> {
        &self.editor
    }

    fn editor_mut(&mut self) -> &mut Editor<PropArt> {
        &mut self.editor
    }

    fn commands() -> Vec<Command<Self>> {
        let tools = [
            (Tool::Select, "Select", Icon::MousePointer2, 'v'),
            (Tool::Vertices, "Vertices", Icon::SplinePointer, 'a'),
        ];
        let tools = tools.map(|(tool, label, icon, key)| {
            Command::new(Menu::Tools, 0, label, move |workspace: &mut Self| workspace.tool = tool)
                .icon(icon)
                .key(Shortcut::plain(key))
                .checked(move |workspace| workspace.tool == tool)
        });
        tools.into_iter().chain(arrange_commands()).collect()
    }

    fn press(&mut self, pointer: &Pointer) -> Option<Box<dyn Gesture<Self>>> {
        let vertex =
            (self.tool == Tool::Vertices).then(|| vertices::press(self, pointer)).flatten();
        Some(vertex.unwrap_or_else(|| select::press(self, pointer)))
    }

    fn hover(&mut self, pointer: Option<&Pointer>) {
        self.hovered = pointer.and_then(|pointer| self.pick(pointer));
    }

    fn escape(&mut self) {
        match self.tool {
            Tool::Select => self.editor.selection.clear(),
            Tool::Vertices => self.tool = Tool::Select,
        }
    }

    fn right_click(&mut self, pointer: &Pointer) -> bool {
        select::select_for_menu(self, pointer);
        true
    }

    fn backdrop(&self, painter: &mut Painter) {
        painter.rect(painter.window(), Color::rgb(0x1F1F1F));
    }

    fn overlay(&self, overlay: &mut Overlay) {
        match self.tool {
            Tool::Select => select::paint(self, self.hovered, overlay),
            Tool::Vertices => vertices::paint(self, overlay),
        }
    }

    fn hint(&self) -> String {
        match self.tool {
            Tool::Select => select::HINT,
            Tool::Vertices => "Click a shape, then drag one of its vertices.",
        }
        .to_owned()
    }

    fn name_of(&self, id: Id) -> String {
        match self.shape(id).map(|shape| &shape.geometry) {
            Some(Geometry::Circle(_)) => "Circle",
            Some(Geometry::Path(path)) if path.is_closed() => "Shape",
            _ => "Line",
        }
        .to_owned()
    }
}

impl Arrange for PropWorkspace {
    fn can_pick(&self, id: Id) -> bool {
        let layer = self.shape(id).and_then(|shape| self.editor.document().info.layer(shape.layer));
        layer.is_some_and(|layer| !layer.locked && !layer.hidden)
    }

    fn translate(shape: &mut Shape, by: Vec2) {
        shape.transform(Affine::translate(by));
    }
}

impl Files for PropWorkspace {
    fn kind(&self) -> &'static Kind {
        &Kind { noun: "Prop", icon: Icon::Shapes, extensions: &["prop", "lfa"] }
    }

    fn saver(&self) -> Saver {
        let prop = self.editor.committed();
        Box::new(move |file, _home| save_prop(&prop, file))
    }

    fn resolve_pending(&mut self, keep: bool) {
        if keep {
            self.editor.keep_pending("Edit");
        } else {
            self.editor.cancel_pending();
        }
    }
}
