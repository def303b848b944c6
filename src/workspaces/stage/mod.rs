//! The stage workspace: walls, ground, artwork and actors under a sky.

mod panels;

use std::path::{Path, PathBuf};

use kurbo::{Point, Rect, Vec2};

use crate::editor::{
    Arrange, Command, Editor, Files, Gesture, Kind, Menu, Overlay, Pointer, Saver, Services, Snap,
    Workspace, arrange_commands, select, snap_command,
};
use crate::formats::{rebase_references, save_stage};
use crate::model::{Id, Named, Object, Piece, Stage};
use crate::scene::{Library, Painter, local_bounds, paint_sky};
use crate::ui::{Icon, Shortcut};

const GRID: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tool {
    Select,
    EditScenery,
}

pub struct StageWorkspace {
    editor: Editor<Library>,
    tool: Tool,
    snaps: bool,
    hovered: Option<Id>,
}

impl StageWorkspace {
    pub fn new(stage: Stage, home: &Path, _services: &Services) -> Self {
        let framing = stage.camera;
        Self {
            editor: Editor::new(stage, Library::new(home), framing),
            tool: Tool::Select,
            snaps: true,
            hovered: None,
        }
    }

    fn piece(&self, id: Id) -> Option<&Piece> {
        self.editor.document().objects.get(id).map(|object| &object.piece)
    }

    fn set_tool(&mut self, tool: Tool) {
        if std::mem::replace(&mut self.tool, tool) != tool {
            self.editor.selection.clear();
        }
    }
}

impl Workspace for StageWorkspace {
    type Art = Library;

    fn editor(&self) -> &Editor<Library> {
        &self.editor
    }

    fn editor_mut(&mut self) -> &mut Editor<Library> {
        &mut self.editor
    }

    fn commands() -> Vec<Command<Self>> {
        let tools = [
            (Tool::Select, "Select", Icon::MousePointer2, 'v'),
            (Tool::EditScenery, "Edit Scenery", Icon::Image, 's'),
        ];
        let tools = tools.map(|(tool, label, icon, key)| {
            Command::new(Menu::Tools, 0, label, move |workspace: &mut Self| {
                workspace.set_tool(tool)
            })
            .icon(icon)
            .key(Shortcut::plain(key))
            .checked(move |workspace| workspace.tool == tool)
        });
        let snap =
            snap_command(|workspace: &Self| workspace.snaps, |workspace, on| workspace.snaps = on);
        tools.into_iter().chain([snap]).chain(arrange_commands()).collect()
    }

    fn press(&mut self, pointer: &Pointer) -> Option<Box<dyn Gesture<Self>>> {
        Some(select::press(self, pointer))
    }

    fn hover(&mut self, pointer: Option<&Pointer>) {
        self.hovered = pointer.and_then(|pointer| self.pick(pointer));
    }

    fn escape(&mut self) {
        self.set_tool(Tool::Select);
        self.editor.selection.clear();
    }

    fn right_click(&mut self, pointer: &Pointer) -> bool {
        select::select_for_menu(self, pointer);
        true
    }

    fn backdrop(&self, painter: &mut Painter) {
        paint_sky(painter, self.editor.document().info.sky, &self.editor.camera.view());
    }

    fn overlay(&self, overlay: &mut Overlay) {
        select::paint(self, self.hovered, overlay);
    }

    fn hint(&self) -> String {
        select::HINT.to_owned()
    }

    fn name_of(&self, id: Id) -> String {
        match self.piece(id) {
            Some(Piece::Wall(wall)) => format!("{} wall", wall.finish.label()),
            Some(Piece::BackgroundGround(_)) => "Background ground".to_owned(),
            Some(Piece::Terrain(terrain)) => terrain.kind.label().to_owned(),
            Some(Piece::Artwork(artwork)) => artwork.display_name.to_string(),
            Some(Piece::Prop(prop)) => self
                .editor
                .art()
                .get(&prop.asset)
                .map_or_else(|| prop.asset.to_string(), |asset| asset.prop.info.name.clone()),
            Some(Piece::Stickman(_)) => "Stickman".to_owned(),
            Some(Piece::Unknown { type_name, .. }) => type_name.to_string(),
            None => String::new(),
        }
    }
}

impl Arrange for StageWorkspace {
    fn can_pick(&self, id: Id) -> bool {
        self.piece(id).is_some_and(|piece| piece.is_scenery() == (self.tool == Tool::EditScenery))
    }

    fn bounds_of(&self, id: Id) -> Option<Rect> {
        let piece = self.piece(id)?;
        match piece.asset().zip(local_bounds(piece, self.editor.art())) {
            Some(((_, placement), local)) => Some(placement.transform().transform_rect_bbox(local)),
            None => self.editor.scene().node(id).map(|node| node.bounds),
        }
    }

    fn translate(object: &mut Object, by: Vec2) {
        object.piece.position_mut().into_iter().for_each(|position| *position += by);
    }

    fn snap_move(
        &self,
        bounds: Rect,
        _grabbed: Point,
        by: Vec2,
        _pointer: &Pointer,
    ) -> Option<(Point, Snap)> {
        self.snaps.then(|| (bounds.origin(), Snap::to_grid(bounds.origin() + by, GRID)))
    }
}

impl Files for StageWorkspace {
    fn kind(&self) -> &'static Kind {
        &Kind { noun: "Stage", icon: Icon::Clapperboard, extensions: &["scene"] }
    }

    fn saver(&self) -> Saver {
        let mut stage = Stage { camera: self.editor.camera.framing(), ..self.editor.committed() };
        let library = self.editor.art().clone();
        Box::new(move |file, home| {
            library.remember_bounds(&mut stage);
            rebase_references(&mut stage, library.stage_file(), home);
            save_stage(&stage, file)
        })
    }

    fn resolve_pending(&mut self, keep: bool) {
        if keep {
            self.editor.keep_pending("Edit");
        } else {
            self.editor.cancel_pending();
        }
    }

    fn watched_folders(&self) -> Vec<PathBuf> {
        self.editor.art().files().filter_map(Path::parent).map(Path::to_owned).collect()
    }

    fn file_changed(&mut self, file: &Path) {
        self.editor.change_art(|library, stage| {
            let references = library.reload(file);
            if references.is_empty() {
                return Vec::new();
            }
            let shows_it = |object: &Object| {
                object.piece.asset().is_some_and(|(reference, _)| references.contains(reference))
            };
            stage.objects.iter().filter(|(_, object)| shows_it(object)).map(|(id, _)| id).collect()
        });
    }
}
