//! The stage workspace: walls, ground, artwork and actors under a sky.

mod adding;
mod art;
mod bars;
mod brush;
mod catalog;
mod clipboard;
mod commands;
mod drawing;
mod files;
mod ground;
mod handles;
mod inspector;
mod library;
mod looks;
mod missing;
mod objects;
mod panels;
mod picking;
mod play;
mod repair;
mod roster;
mod selection;
mod snapping;
mod tool;
mod transform;

use std::cell::RefCell;
use std::path::Path;

use kurbo::Point;

pub use self::art::StageArt;
use self::brush::{Ghost, Paint};
use self::catalog::Catalog;
use self::library::Browser;
use self::looks::WallCards;
use self::missing::Summary;
use self::panels::Page;
use self::picking::Picks;
pub use self::play::Mode;
use self::play::{Modes, direct};
use self::repair::Repair;
use self::selection::Remembered;
use self::tool::NewLooks;
pub use self::tool::Tool;
use self::transform::Together;
use super::playing::Plays;
use super::thumbnails::Thumbnails;
use crate::document::Id;
use crate::editor::gizmo::Grip;
use crate::editor::{
    Command, Editing, Editor, Gesture, Overlay, Pointer, Services, Takeover, Workspace,
    paint_rulers, select,
};
use crate::graph::{KeptSky, Library};
use crate::paint::Painter;
use crate::stage::{Object, Piece, Stage};
use crate::ui::{Button, Cursor, Input, Key};

pub struct StageWorkspace {
    sky: KeptSky,
    editor: Editor<StageArt>,
    tool: Tool,
    /// Whether the tool has changed the stage since it was taken up.
    tool_was_used: bool,
    new_looks: NewLooks,
    /// What the brush places.
    paint: Option<Paint>,
    ghost: Option<Ghost>,
    /// What a card that is dragged over the canvas would place.
    carried: Option<Ghost>,
    snaps: bool,
    shows_grid: bool,
    shows_rulers: bool,
    resizes_from_center: bool,
    /// In the document, while it is over the canvas.
    pointer: Option<Point>,
    is_pressed: bool,
    picks: Picks,
    hovered_grip: Option<Grip>,
    /// Half the side of a handle's hit area, in logical pixels.
    reach: f64,
    /// What the pending edit is, while the editor has one.
    together: Together,
    remembered: RefCell<Option<Remembered>>,
    repair: Option<Repair>,
    missing_summary: Option<Summary>,
    page: Page,
    object_query: String,
    catalog: Catalog,
    browser: Browser,
    thumbnails: Thumbnails,
    wall_cards: WallCards,
    modes: Modes,
}

impl StageWorkspace {
    pub fn new(stage: Stage, home: &Path, services: &Services) -> Self {
        let framing = stage.camera;
        let editor = Editor::new(stage, StageArt::new(home), framing);
        Self {
            sky: KeptSky::default(),
            tool: Tool::Select,
            tool_was_used: false,
            new_looks: NewLooks::default(),
            paint: None,
            ghost: None,
            carried: None,
            snaps: true,
            shows_grid: false,
            shows_rulers: true,
            resizes_from_center: false,
            pointer: None,
            is_pressed: false,
            picks: Picks::default(),
            hovered_grip: None,
            reach: 22.0,
            together: Together::Move,
            remembered: RefCell::default(),
            repair: None,
            missing_summary: Summary::of(&editor),
            page: Page::Library,
            object_query: String::new(),
            catalog: Catalog::new(&editor.art().library, &services.jobs),
            browser: Browser::default(),
            thumbnails: Thumbnails::new(services),
            wall_cards: WallCards::default(),
            modes: Modes::default(),
            editor,
        }
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// Cancels every draft, pending edit, repair and placing tool, and leaves Edit Scenery. What was
    /// committed stays. A held drag belongs to the host: run a command to cancel that as well.
    pub fn cancel_all(&mut self) {
        self.set_tool(Tool::Select);
        self.cancel_unconfirmed();
        (self.ghost, self.carried, self.picks) = (None, None, Picks::default());
    }

    /// Cancels what waits for the user to confirm it. False if nothing did.
    fn cancel_unconfirmed(&mut self) -> bool {
        let waited = self.repair.take().is_some() || self.editor.is_pending();
        self.editor.cancel();
        self.editor.cancel_pending();
        waited
    }

    fn set_tool(&mut self, tool: Tool) {
        if std::mem::replace(&mut self.tool, tool) != tool {
            self.cancel_unconfirmed();
            self.editor.selection.clear();
            (self.ghost, self.picks, self.tool_was_used) = (None, Picks::default(), false);
            self.dress_for_mode();
        }
        if tool == Tool::Brush {
            self.page = Page::Library;
        }
    }

    fn object(&self, id: Id) -> Option<&Object> {
        self.editor.document().objects.get(id)
    }

    fn piece(&self, id: Id) -> Option<&Piece> {
        self.object(id).map(|object| &object.piece)
    }

    fn library(&self) -> &Library {
        &self.editor.art().library
    }

    /// For loading what is not on the stage, which changes nothing that is.
    fn with_library<R>(&mut self, work: impl FnOnce(&mut Library) -> Option<R>) -> Option<R> {
        let mut result = None;
        self.editor.change_art(|art, _| {
            result = work(&mut art.library);
            Vec::new()
        });
        result
    }
}

impl Editing for StageWorkspace {
    type Art = StageArt;

    fn editor(&self) -> &Editor<StageArt> {
        &self.editor
    }

    fn editor_mut(&mut self) -> &mut Editor<StageArt> {
        &mut self.editor
    }
}

impl Workspace for StageWorkspace {
    fn commands() -> Vec<Command<Self>> {
        commands::all()
    }

    fn press(&mut self, pointer: &Pointer) -> Option<Box<dyn Gesture<Self>>> {
        (self.is_pressed, self.ghost) = (true, None);
        match self.tool {
            _ if self.repair.is_some() => None,
            Tool::Select | Tool::EditScenery => picking::press(self, pointer),
            Tool::Direct => direct::press(self, pointer),
            Tool::Brush | Tool::Stickman => brush::press(self, pointer),
            Tool::Terrain(kind) => Some(ground::press(self, kind, pointer)),
            Tool::Wall | Tool::BackgroundGround | Tool::EraseWall => {
                Some(drawing::press(self, pointer))
            }
        }
    }

    fn hover(&mut self, pointer: Option<&Pointer>) {
        (self.is_pressed, self.pointer) = (false, pointer.map(|pointer| pointer.at));
        picking::hover(self, pointer.filter(|_| self.tool.picks()));
        direct::hover(self, pointer.filter(|_| self.tool == Tool::Direct));
        self.ghost = pointer.and_then(|pointer| match self.tool {
            Tool::Brush | Tool::Stickman => brush::ghost(self, pointer),
            Tool::Terrain(kind) => ground::ghost(self, kind, pointer),
            _ => None,
        });
    }

    /// Cancelling a drag of several pieces also takes back the drags before it.
    fn intercept(&mut self, input: &Input) -> bool {
        let cancels = matches!(
            input,
            Input::KeyDown { key: Key::Escape, .. } | Input::Pressed(Button::Right)
        );
        if cancels && self.is_pressed && self.editor.has_draft() {
            self.editor.cancel_pending();
        }
        self.intercept_for_modes(input)
    }

    fn takeover(&self) -> Option<&'static dyn Takeover<Self>> {
        self.playback().takeover()
    }

    fn escape(&mut self) {
        if !self.cancel_unconfirmed() {
            self.cancel_all();
            self.editor.selection.clear();
        }
    }

    fn right_click(&mut self, pointer: &Pointer) -> bool {
        if self.cancel_unconfirmed() {
            return false;
        } else if self.tool == Tool::Direct {
            direct::right_click(self, pointer);
            return true;
        }
        let opens_menu = self.tool.picks();
        if opens_menu {
            self.note_pieces_at(pointer);
            select::select_for_menu(self, pointer);
        } else {
            self.cancel_all();
        }
        opens_menu
    }

    fn carry(&mut self, card: Option<(&str, &Pointer)>, dropped: bool) {
        brush::carry(self, card, dropped);
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.sky.paint(painter, self.editor.document().info.sky, &self.editor.camera.view());
    }

    fn overlay(&self, overlay: &mut Overlay) {
        let candidate = self.repair.as_ref().and_then(Repair::ghost);
        if self.shows_grid {
            snapping::paint_grid(overlay);
        }
        missing::paint(self, overlay);
        direct::paint(self, overlay);
        if let Some(ghost) = candidate.or(self.carried.as_ref()).or(self.ghost.as_ref()) {
            ghost.paint(overlay);
        } else {
            select::paint(self, self.picks.hovered, overlay);
            if let Some(gizmo) = self.gizmo() {
                gizmo.paint(overlay, self.hovered_grip);
            }
        }
        if self.shows_rulers {
            paint_rulers(overlay, self.traits().bounds);
        }
    }

    fn hint(&self) -> String {
        match self.tool {
            _ if self.editor.is_pending() => {
                "Drag to move, or drag a corner to resize. Enter keeps; Esc or right click cancels."
            }
            Tool::Select if self.picks.is_over_scenery => {
                "That is scenery: press S to edit it. Drag a box to select props and ground."
            }
            Tool::Select => select::HINT,
            Tool::Direct => direct::hint(self),
            Tool::EditScenery => {
                "Click or drag scenery. Shift adds. Double-click artwork to redraw it. Esc leaves."
            }
            _ => "Hold Q to work without snapping. Esc or right click puts the tool down.",
        }
        .to_owned()
    }

    fn cursor(&self) -> Cursor {
        match (self.hovered_grip, &self.ghost) {
            (_, Some(ghost)) if ghost.is_refused => Cursor::NotAllowed,
            _ if self.tool == Tool::Direct => direct::cursor(self),
            _ if !self.tool.picks() => Cursor::Crosshair,
            (Some(grip), _) => self.gizmo().map_or(Cursor::Default, |gizmo| gizmo.cursor(grip)),
            (None, _) => Cursor::Default,
        }
    }

    fn name_of(&self, id: Id) -> String {
        self.piece(id).map_or("", |piece| art::name_of(piece, self.library())).to_owned()
    }
}
