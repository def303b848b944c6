//! The world workspace: stages on layers of tiles, their endpoints, and the connections between.
//!
//! No tool changes the world by itself. It asks the [`WorldIndex`] whether it may, and then makes
//! the edit that it was given or shows why not.

mod adding;
mod art;
mod clipboard;
mod commands;
mod editing;
mod files;
mod footprint;
mod layers;
mod looks;
mod marks;
mod panels;
mod publishing;
mod scenes;
mod selecting;
mod survey;
mod tiles;
mod tools;

use std::path::{Path, PathBuf};

use kurbo::{Point, Rect};

pub use self::tiles::{TILE, center_of, spot};

use self::art::WorldArt;
use self::editing::Refused;
use self::publishing::Publishing;
use self::survey::{Followed, Survey};
use self::tiles::tile_at;
use self::tools::{Marked, Tool};
use super::thumbnails::Thumbnails;
use crate::document::{Framing, Id};
use crate::editor::{
    Command, Editing, Editor, Gesture, Grid, Jobs, Overlay, Pointer, Services, Workspace, select,
};
use crate::paint::{Color, Painter};
use crate::ui::Cursor;
use crate::world::{Problem, World, WorldIndex};

const PAPER: Color = Color::rgb(0x262B3B);
const GRID_LINE: Color = Color::rgba(0xB8C4FF2E);

pub struct WorldWorkspace {
    editor: Editor<WorldArt>,
    survey: Survey,
    followed: Followed,
    /// Where the world was when it was opened. Its references are spelled for that place.
    origin: PathBuf,
    home: PathBuf,
    tool: Tool,
    pointer: Option<Pointer>,
    /// Where the context menu was opened, until the pointer is elsewhere on the canvas.
    menu_at: Option<Point>,
    /// Why the gesture under way cannot end where it is.
    refused: Option<Refused>,
    marked: Option<Marked>,
    /// The endpoint that was clicked, while the other end of its connection is being chosen.
    connecting: Option<Id>,
    contents: panels::Contents,
    publishing: Publishing,
    thumbnails: Thumbnails,
    jobs: Jobs,
}

impl WorldWorkspace {
    pub fn new(world: World, home: &Path, services: &Services) -> Self {
        let survey = Survey::new(&world, home, home);
        let start = survey.start.and_then(|start| survey.index.place_of(start).0);
        let art = WorldArt::new(survey.index.clone(), start);
        let framing = Framing { center: Point::ORIGIN, zoom: 0.75 };
        let editor = Editor::new(world.clone(), art, framing);
        let mut workspace = Self {
            followed: Followed::of(&editor),
            tool: if world.records.is_empty() { Tool::Stage } else { Tool::Select },
            editor,
            survey,
            origin: home.to_owned(),
            home: home.to_owned(),
            pointer: None,
            menu_at: None,
            refused: None,
            marked: None,
            connecting: None,
            contents: panels::Contents::default(),
            publishing: Publishing::new(world.published),
            thumbnails: Thumbnails::new(services),
            jobs: services.jobs.clone(),
        };
        workspace.extent().into_iter().for_each(|all| workspace.editor.camera.frame(all));
        workspace
    }

    pub fn blank(home: &Path, services: &Services) -> Self {
        Self::new(World::new("Untitled"), home, services)
    }

    /// Of the committed world, errors first.
    pub fn problems(&self) -> &[Problem] {
        &self.survey.problems
    }

    /// Where something new should go.
    fn aim(&self) -> Option<Point> {
        self.menu_at.or(self.pointer.map(|pointer| pointer.at))
    }

    /// Of the committed world.
    pub fn index(&self) -> &WorldIndex {
        &self.survey.index
    }
}

impl Editing for WorldWorkspace {
    type Art = WorldArt;

    fn editor(&self) -> &Editor<WorldArt> {
        &self.editor
    }

    fn editor_mut(&mut self) -> &mut Editor<WorldArt> {
        &mut self.editor
    }
}

impl Workspace for WorldWorkspace {
    fn commands() -> Vec<Command<Self>> {
        commands::all()
    }

    fn press(&mut self, pointer: &Pointer) -> Option<Box<dyn Gesture<Self>>> {
        self.follow();
        self.pointer = None;
        self.tool.press(self, pointer)
    }

    fn hover(&mut self, pointer: Option<&Pointer>) {
        (self.pointer, self.refused) = (pointer.copied(), None);
        self.menu_at.take_if(|at| pointer.is_some_and(|pointer| pointer.at != *at));
    }

    fn escape(&mut self) {
        if self.connecting.take().is_some() || self.marked.take().is_some() {
            return;
        }
        match self.tool {
            Tool::Select => self.editor.selection.clear(),
            _ => self.set_tool(Tool::Select),
        }
    }

    fn right_click(&mut self, pointer: &Pointer) -> bool {
        let opens_menu = self.tool == Tool::Select;
        if opens_menu {
            self.menu_at = Some(pointer.at);
            select::select_for_menu(self, pointer);
        } else {
            self.escape();
        }
        opens_menu
    }

    fn backdrop(&self, painter: &mut Painter) {
        let camera = &self.editor.camera;
        painter.rect(camera.view().viewport, PAPER);
        let mut grid = Grid::new(TILE, camera);
        grid.spacing = grid.spacing.max(TILE);
        grid.paint(painter, camera, GRID_LINE);
    }

    fn overlay(&self, overlay: &mut Overlay) {
        self.paint_names(overlay);
        self.paint_selection(overlay);
        self.tool.paint(self, overlay);
        self.refused.iter().for_each(|refused| refused.paint(overlay));
    }

    fn hint(&self) -> String {
        self.tool.hint().to_owned()
    }

    fn cursor(&self) -> Cursor {
        if self.tool == Tool::Select { Cursor::Default } else { Cursor::Crosshair }
    }

    fn name_of(&self, id: Id) -> String {
        sentence(&self.index().describe(id))
    }

    fn coordinates(&self, at: Point) -> String {
        let [x, y] = tile_at(at);
        format!("Tile {x}, {y}")
    }

    /// Never so little that one stage fills the window.
    fn extent(&self) -> Option<Rect> {
        let all = self.editor.graph().bounds()?;
        Some(all.union(Rect::from_center_size(all.center(), (5.0 * TILE, 4.0 * TILE))))
    }
}

/// With a capital letter.
fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
