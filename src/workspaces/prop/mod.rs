//! The prop workspace: a vector editor for game art.

mod cached;
mod canvas;
mod clipboard;
mod commands;
mod context;
mod drop_test;
mod files;
mod guides;
mod layers;
mod nodes;
mod objects;
mod panels;
mod preview;
mod primitive;
mod pull;
mod reference;
mod selection;
mod sizing;
mod snapping;
mod tools;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use kurbo::{Point, Rect};

use self::cached::Cached;
use self::tools::Tool;
use crate::document::{Framing, Id, limits};
use crate::editor::{Editor, Gesture, Pointer, Services, Transaction};
use crate::file::Warning;
use crate::graph::PropArt;
use crate::path::NodeId;
use crate::project::Project;
use crate::prop::{Collider, LayerId, Palette, Prop, PropInfo, PropTheme, Shape};

type Held = Box<dyn Gesture<PropWorkspace>>;
type Change<'a> = Transaction<'a, Prop>;
/// A vertex of a shape; also the segment that arrives there.
type Vertex = (Id, NodeId);

pub struct PropWorkspace {
    editor: Editor<PropArt>,
    /// Where references to other files start from.
    home: PathBuf,
    project: Project,
    /// Where the theme and the palette are. Save As can change it.
    folder: PathBuf,
    services: Services,
    theme: PropTheme,
    /// What has been said about the project's files, so that it is said once.
    warnings: Vec<Warning>,
    palette: Palette,
    is_scenery: bool,
    options: Options,

    tool: Tool,
    pointer: Option<Pointer>,
    hovered: Option<Id>,
    layer: LayerId,
    /// May name vertices that are gone; read it through `picked_vertices`.
    vertices: BTreeSet<Vertex>,
    marker: Option<tools::markers::Marker>,
    sound: usize,
    pen: Option<tools::pen::Drawn>,
    sizing: Option<sizing::Sizing>,
    /// What the context menu was opened on, and where.
    spot: (context::Spot, Point),
    pasted: clipboard::Pasted,
    asks_to_clear: bool,
    dropping: drop_test::Dropping,

    reference: reference::Picture,
    preview: preview::Preview,
    targets: Cached<snapping::Targets>,
    collision: Cached<(Vec<Collider>, f64)>,
    stack: Cached<Vec<Id>>,
    art_bounds: Cached<Option<Rect>>,
}

/// Switches that belong to the tab, and are not saved.
#[derive(Default)]
struct Options {
    hides_rulers: bool,
    shows_stickman: bool,
    shows_collision: bool,
    is_light: bool,
    /// As if Alt were held, which some desktops keep for themselves.
    from_center: bool,
    breaks_handles: bool,
    /// The gradient tool and the eyedropper work on the outline, not the fill.
    paints_outline: bool,
    corners: usize,
}

impl PropWorkspace {
    pub fn new(prop: Prop, home: &Path, services: &Services) -> Self {
        let empty = Rect::from_center_size(prop.info.origin, (400.0, 400.0));
        let bounds = prop.visible_bounds().or(prop.info.size.map(|size| size.to_rect()));
        let layer = prop.info.layers.last().map(|layer| layer.id).unwrap_or_default();
        let mut editor = Editor::new(prop, PropArt, Framing::default());
        editor.camera.frame(bounds.unwrap_or(empty));
        let mut workspace = Self {
            editor,
            home: home.to_owned(),
            project: Project::of(home),
            folder: Project::of(home).root().to_owned(),
            services: services.clone(),
            theme: PropTheme::default(),
            warnings: Vec::new(),
            palette: Palette::default(),
            is_scenery: false,
            options: Options::default(),
            tool: Tool::Select,
            pointer: None,
            hovered: None,
            layer,
            vertices: BTreeSet::new(),
            marker: None,
            sound: 0,
            pen: None,
            sizing: None,
            spot: Default::default(),
            pasted: Default::default(),
            asks_to_clear: false,
            dropping: Default::default(),
            reference: Default::default(),
            preview: Default::default(),
            targets: Cached::default(),
            collision: Cached::default(),
            stack: Cached::default(),
            art_bounds: Cached::default(),
        };
        workspace.read_project_files();
        workspace.options.corners = workspace.theme.circle_segments;
        workspace
    }

    /// A new prop that follows the theme of its project.
    pub fn blank(home: &Path, services: &Services) -> Self {
        Self::new(PropTheme::of_project(Project::of(home).root()).value.new_prop(), home, services)
    }

    /// A new prop that is only to be looked at: its panels leave out what a game would do with it.
    pub fn for_scenery(home: &Path, services: &Services) -> Self {
        Self { is_scenery: true, ..Self::blank(home, services) }
    }

    pub fn is_scenery(&self) -> bool {
        self.is_scenery
    }

    pub fn set_scenery_context(&mut self, is_scenery: bool) {
        self.is_scenery = is_scenery;
        self.marker = None;
    }

    fn prop(&self) -> &Prop {
        self.editor.document()
    }

    fn info(&self) -> &PropInfo {
        &self.prop().info
    }

    fn shape(&self, id: Id) -> Option<&Shape> {
        self.prop().shapes.get(id)
    }

    fn selected_shapes(&self) -> impl Iterator<Item = (Id, &Shape)> {
        self.editor.selection.iter().filter_map(|id| Some((*id, self.shape(*id)?)))
    }

    /// Around all that is drawn, as it was before any drag.
    fn art_bounds(&self) -> Option<Rect> {
        *self.art_bounds.settled(&self.editor, || self.prop().visible_bounds())
    }

    /// A preview, unless it would take anything out of the range of coordinates.
    fn show(&mut self, change: impl FnOnce(&mut Change)) -> bool {
        let before = self.editor.graph().bounds().unwrap_or_default();
        let was_within = self.info().is_within_limits();
        self.editor.preview(change);
        let now = self.editor.graph().bounds().unwrap_or_default();
        let fits = (limits::holds_rect(now) || before.contains_rect(now))
            && (self.info().is_within_limits() || !was_within);
        if !fits {
            self.editor.cancel();
        }
        fits
    }

    /// As [`Self::show`], and one undo step.
    fn change(&mut self, label: &str, change: impl FnOnce(&mut Change)) -> bool {
        self.show(change) && self.editor.commit(label)
    }

    fn change_info(&mut self, label: &str, change: impl FnOnce(&mut PropInfo)) {
        self.change(label, |edit| change(edit.info()));
    }

    fn change_selected(&mut self, label: &str, mut change: impl FnMut(&mut Shape)) -> bool {
        let ids = self.editor.selection.clone();
        self.change(label, |edit| each_shape(edit, &ids, &mut change))
    }
}

fn each_shape<'a>(
    edit: &mut Change,
    ids: impl IntoIterator<Item = &'a Id>,
    mut change: impl FnMut(&mut Shape),
) {
    ids.into_iter().for_each(|id| edit.record(*id).into_iter().for_each(&mut change));
}
