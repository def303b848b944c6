//! What the stage's tools, commands and panels share.

mod arrange;
mod carriers;
mod inner;
mod layers;
mod paths;

use std::collections::BTreeSet;
use std::path::Path;

use kurbo::{Line, Point, Rect};

use super::art::lookup;
use super::art::stage_art::{StageArt, StageEditor};
use super::assets::object_name;
use super::mode::Mode;
use super::snapping;
use super::state::defaults::PieceDefaults;
use super::state::ghost::Ghost;
use super::state::group_edit::GroupEdit;
use super::state::guides::Guides;
use super::state::options::{Options, Page};
use super::state::picks::{Picks, areas_around, candidates, is_pickable};
use super::state::pointer::PointerState;
use super::state::repair::Repair;
use super::state::routes::RouteState;
use super::state::summary::{SelectionSummary, SummaryCache};
use super::tool_kind::ToolKind;
use crate::document::{Id, limits};
use crate::editor::paths::{PathState, Vertices, pen};
use crate::editor::{Arrange, Editing, Editor, Hover, Jobs, Pointer, Snap, Transaction};
use crate::graph::Library;
use crate::inventory::{LinkedFiles, SceneEndpoints};
use crate::stage::{Object, Piece, Stage};
use crate::ui::Tone;
use crate::workspaces::door_search::DoorSearch;
use crate::workspaces::types::TypeState;

pub struct StageCanvas {
    editor: StageEditor,
    tool: ToolKind,
    /// Whether the tool has added to the stage since it was chosen.
    tool_was_used: bool,
    options: Options,
    defaults: PieceDefaults,
    pointer: PointerState,
    picks: Picks,
    paths: PathState<Stage>,
    routes: RouteState,
    guides: Guides,
    /// What the pending edit is, while the editor has one.
    group_edit: GroupEdit,
    repair: Option<Repair>,
    /// What is typed so far, while the user is asked to name a prefab.
    prefab_name: Option<String>,
    summary: SummaryCache,
    type_state: TypeState,
    endpoints: DoorSearch<SceneEndpoints>,
}

impl StageCanvas {
    pub fn new(stage: Stage, home: &Path, jobs: &Jobs) -> Self {
        let framing = stage.camera;
        let art = StageArt::new(home, &stage.info);
        Self {
            editor: Editor::new(stage, art, framing),
            tool: ToolKind::Select,
            tool_was_used: false,
            options: Options::default(),
            defaults: PieceDefaults::for_project_of(home),
            pointer: PointerState::default(),
            picks: Picks::default(),
            paths: PathState::new(0, jobs.clone()),
            routes: RouteState::default(),
            guides: Guides::default(),
            group_edit: GroupEdit::Move,
            repair: None,
            prefab_name: None,
            summary: SummaryCache::default(),
            type_state: TypeState::new(home, jobs),
            endpoints: DoorSearch::new(jobs),
        }
    }

    /// The endpoints that the worlds of its project give the stage.
    pub fn endpoints(&self) -> &DoorSearch<SceneEndpoints> {
        &self.endpoints
    }

    pub fn endpoints_mut(&mut self) -> &mut DoorSearch<SceneEndpoints> {
        &mut self.endpoints
    }

    pub fn poll_endpoints(&mut self) {
        self.endpoints.poll(|| {
            let file = self.editor.art().library().own_file().to_owned();
            move |linked: &mut LinkedFiles| SceneEndpoints::of(&file, linked)
        });
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn options_mut(&mut self) -> &mut Options {
        &mut self.options
    }

    pub fn defaults(&self) -> &PieceDefaults {
        &self.defaults
    }

    pub fn defaults_mut(&mut self) -> &mut PieceDefaults {
        &mut self.defaults
    }

    pub fn pointer(&self) -> &PointerState {
        &self.pointer
    }

    pub fn pointer_mut(&mut self) -> &mut PointerState {
        &mut self.pointer
    }

    pub fn picks(&self) -> &Picks {
        &self.picks
    }

    pub fn picks_mut(&mut self) -> &mut Picks {
        &mut self.picks
    }

    pub fn routes(&self) -> &RouteState {
        &self.routes
    }

    pub fn routes_mut(&mut self) -> &mut RouteState {
        &mut self.routes
    }

    pub fn guides(&self) -> &Guides {
        &self.guides
    }

    pub fn guides_mut(&mut self) -> &mut Guides {
        &mut self.guides
    }

    pub fn object(&self, id: Id) -> Option<&Object> {
        lookup::object(&self.editor, id)
    }

    pub fn piece(&self, id: Id) -> Option<&Piece> {
        lookup::piece(&self.editor, id)
    }

    pub fn has_path(&self, id: Id) -> bool {
        self.piece(id).is_some_and(|piece| piece.path().is_some())
    }

    /// Whether nudging and deleting act on vertices rather than on pieces.
    pub fn edits_vertices(&self) -> bool {
        self.tool == ToolKind::Vertices && self.has_picked_vertices()
    }

    pub fn library(&self) -> &Library {
        self.editor.art().library()
    }

    pub fn is_within_reach(&self, id: Id) -> bool {
        lookup::is_within_reach(&self.editor, id)
    }

    pub fn name_of(&self, id: Id) -> String {
        self.object(id).map_or("", |object| object_name(object, self.library())).to_owned()
    }

    pub fn is_missing(&self, id: Id) -> bool {
        self.editor.art().missing().contains(&id)
    }

    pub fn tool(&self) -> ToolKind {
        self.tool
    }

    pub fn tool_was_used(&self) -> bool {
        self.tool_was_used
    }

    pub fn note_tool_used(&mut self) {
        self.tool_was_used = true;
    }

    pub fn set_tool(&mut self, tool: ToolKind) {
        let last = self.tool;
        if last != tool {
            self.set_unconfirmed_aside();
            self.tool = tool;
            self.paths.pick_none();
            let keeps = last.reshapes() || last.makes_annotations();
            if tool.reshapes() || keeps && tool == ToolKind::Select {
                self.drop_unpickable();
            } else if !(tool == ToolKind::Eyedropper && (last.picks() || last.reshapes())) {
                self.editor.selection.clear();
            }
            self.forget_picks();
            (self.tool_was_used, self.defaults.type_id) = (false, None);
            self.set_playing(self.mode() == Mode::Play);
        }
        if matches!(tool, ToolKind::Brush | ToolKind::Scatter | ToolKind::Sky) {
            self.options.page = Page::Library;
        } else if tool.makes_annotations() {
            self.show_annotations(true);
        }
    }

    pub fn show_annotations(&mut self, are_shown: bool) {
        if !are_shown && self.tool.makes_annotations() {
            self.set_tool(ToolKind::Select);
        }
        self.editor.change_art(|art, _| art.show_annotations(are_shown));
        if !are_shown {
            let shown = self.editor.selection.iter().filter(|id| self.is_within_reach(**id));
            self.editor.selection = shown.copied().collect();
        }
    }

    /// Whether the tool in use takes land away.
    pub fn carves(&self) -> bool {
        self.tool.makes_land() && self.defaults.carves
    }

    pub fn mode(&self) -> Mode {
        self.editor.art().mode()
    }

    /// Shows each object as it should look in Play, or else in the mode of the tool.
    pub fn set_playing(&mut self, is_playing: bool) {
        let mode = match self.tool {
            _ if is_playing => Mode::Play,
            ToolKind::Direct => Mode::Direct,
            _ => Mode::Edit,
        };
        self.editor.change_art(|art, _| art.set_mode(mode));
    }

    /// Keeps the floors up to date for Direct, and frees them for any other tool.
    pub fn update_floors(&mut self) {
        if self.tool == ToolKind::Direct {
            self.routes.floors.update(&self.editor);
        } else {
            self.routes.floors.clear();
        }
    }

    /// Notes where the pointer is, and forgets what the tool found under it before.
    pub fn reset_hover(&mut self, pointer: Option<&Pointer>) {
        self.editor.hover = Hover { pointer: pointer.copied(), record: None };
        self.guides.last_pointer = pointer.map(|it| it.at).or(self.guides.last_pointer);
        (self.pointer.is_pressed, self.pointer.grip, self.pointer.ghost) = (false, None, None);
        (self.picks.is_over_scenery, self.routes.aim) = (false, None);
        self.picks.on_another_layer = None;
    }

    /// The piece that a repair, a dragged card or the tool would put on the stage.
    pub fn ghost(&self) -> Option<&Ghost> {
        let replacement = self.repair.as_ref().and_then(Repair::ghost);
        replacement.or(self.pointer.dragged_card.as_ref()).or(self.pointer.ghost.as_ref())
    }

    fn forget_picks(&mut self) {
        (self.pointer.ghost, self.editor.hover.record) = (None, None);
        self.picks = Picks::default();
    }

    /// Cancels every draft, pending edit and repair, and goes back to the Select tool.
    pub fn cancel_all(&mut self) {
        self.set_tool(ToolKind::Select);
        self.cancel_unconfirmed();
        self.forget_picks();
        self.pointer.dragged_card = None;
    }

    /// Cancels what waits for the user to confirm it. False if nothing did.
    pub fn cancel_unconfirmed(&mut self) -> bool {
        let waited = self.repair.take().is_some() || self.editor.is_pending();
        self.editor.cancel();
        pen::cancel(self);
        self.editor.cancel_pending();
        waited
    }

    /// Keeps the pen's path, unless it was to carve with. False if the pen has none.
    pub fn finish_path(&mut self) -> bool {
        let is_drawing = self.paths.is_drawing();
        if self.carves() {
            pen::cancel(self);
        } else if is_drawing {
            pen::finish(self);
        }
        is_drawing
    }

    /// Like [`Self::cancel_unconfirmed`], for a command that is not Cancel.
    fn set_unconfirmed_aside(&mut self) {
        self.finish_path();
        self.editor.set_pending_aside(self.group_edit.label());
        self.cancel_unconfirmed();
    }

    /// Makes way for another edit. A group edit is kept, since that edit would leave no way to redo it.
    pub fn keep_unconfirmed(&mut self) {
        self.finish_path();
        let label = self.group_edit.label();
        if self.editor.keep_pending(label) {
            self.editor.tell(Tone::Plain, format!("{label} was kept."));
        }
        self.cancel_unconfirmed();
    }

    /// Commits a preview that added objects, unless the stage could then not be saved.
    pub fn commit_added(&mut self, label: &str) -> bool {
        self.refuse_unless_room_for(0);
        let changed = self.editor.commit(label);
        self.tool_was_used |= changed;
        changed
    }

    /// Whether the stage and its active layer take `more` objects. If not, the preview is refused.
    fn refuse_unless_room_for(&mut self, more: usize) -> bool {
        let (library, own) = (self.library(), self.editor.document().objects.len());
        let is_full = own + library.objects_in_prefabs() + more > limits::OBJECTS
            || !library.copies_over_limit().is_empty();
        let full = is_full.then(|| {
            format!("A stage holds at most {} objects, with those in its prefabs.", limits::OBJECTS)
        });
        let Some(why) = full.or_else(|| self.active_layer().why_out_of_reach()) else {
            return true;
        };
        self.refuse(why);
        false
    }

    /// Takes the preview back, and says why.
    pub fn refuse(&mut self, reason: impl Into<String>) {
        self.editor.cancel();
        self.editor.tell(Tone::Plain, reason);
    }

    pub fn prefab_name_mut(&mut self) -> &mut Option<String> {
        &mut self.prefab_name
    }

    pub fn repair(&self) -> Option<&Repair> {
        self.repair.as_ref()
    }

    /// Returns the step that the repair was at.
    pub fn set_repair(&mut self, repair: Option<Repair>) -> Option<Repair> {
        std::mem::replace(&mut self.repair, repair)
    }

    /// Whether Edit Scenery has several pieces that are no stored group, and so asks to keep a change.
    pub fn has_group(&self) -> bool {
        self.tool == ToolKind::EditScenery
            && self.editor.selection.len() > 1
            && self.summary().group.is_none()
    }

    pub fn group_edit(&self) -> GroupEdit {
        self.group_edit
    }

    /// Does nothing unless several pieces of scenery are selected.
    pub fn begin_group_edit(&mut self, group_edit: GroupEdit) {
        if self.has_group() {
            self.group_edit = group_edit;
            if !self.editor.is_pending() {
                self.editor.begin_pending();
            }
        }
    }

    /// Keeps or cancels the group edit, or the pen's path.
    pub fn resolve_pending(&mut self, keep: bool) {
        if !keep {
            pen::cancel(self);
            self.editor.cancel_pending();
        } else if !self.finish_path() {
            self.editor.keep_pending(self.group_edit.label());
        }
    }

    /// Cheap enough for a view, whatever is selected.
    pub fn summary(&self) -> SelectionSummary {
        self.summary.get(&self.editor)
    }

    /// Forgets the selection's summary, for a gesture that changes the selection by itself.
    pub fn forget_summary(&self) {
        self.summary.clear();
    }

    pub fn only_selected(&self) -> Option<Id> {
        self.editor.only_selected()
    }

    /// Selects those of `ids` that are within reach, and switches to the tool that picks the first
    /// unless the one in hand picks any of them.
    pub fn select(&mut self, ids: impl IntoIterator<Item = Id>) {
        let is_free = |id: &Id| self.is_within_reach(*id);
        let is_scenery = |id: &Id| self.piece(*id).is_some_and(Piece::is_scenery);
        let mut ids = ids.into_iter().filter(is_free).peekable();
        let Some(scenery) = ids.peek().map(is_scenery) else { return };
        let selection: BTreeSet<Id> = ids.collect();
        self.set_unconfirmed_aside();
        let suits = |id: &Id| is_pickable(&self.editor, *id, self.tool == ToolKind::EditScenery);
        let keeps_tool = match self.tool {
            ToolKind::Select | ToolKind::EditScenery => selection.iter().any(suits),
            tool => tool.reshapes() && selection.iter().all(|id| self.has_path(*id)),
        };
        if !keeps_tool {
            self.set_tool(ToolKind::picking(scenery));
        }
        self.editor.selection = selection;
        self.follow_selection();
        self.forget_summary();
    }

    /// What a press of a tool that picks would be on.
    pub fn pick_on_any_layer(&self, pointer: &Pointer) -> Option<Id> {
        let mut found = candidates(&self.editor, pointer, self.tool == ToolKind::EditScenery);
        found.retain(|id| !self.tool.reshapes() || self.has_path(*id));
        let areas = areas_around(&self.editor, pointer.at).into_iter();
        found.extend(areas.filter(|id| self.editor.selection.contains(id)));
        let named = self.picks.named.filter(|id| self.editor.selection.contains(id));
        named.filter(|id| found.contains(id)).or(found.first().copied())
    }

    /// Where the top left of `bounds` should go; `None` while snapping is off.
    pub fn snap_box(
        &self,
        bounds: Rect,
        pointer: &Pointer,
        counts: impl Fn(Id) -> bool,
    ) -> Option<Snap> {
        self.snaps(pointer).then(|| snapping::snap_box(&self.editor, bounds, pointer.pixel, counts))
    }

    /// Where `point` should go, and the guides that show why.
    pub fn snap_point(
        &self,
        point: Point,
        pointer: &Pointer,
        counts: impl Fn(Id) -> bool,
    ) -> (Point, Vec<Line>) {
        let snap = self.snap_box(Rect::from_points(point, point), pointer, counts);
        snap.map_or((point, Vec::new()), |snap| (snap.point, snap.guides))
    }

    /// Whether snapping is on, and not suspended.
    pub fn snaps(&self, pointer: &Pointer) -> bool {
        self.options.snaps && pointer.may_snap
    }
}

impl Editing for StageCanvas {
    type Art = StageArt;

    fn editor(&self) -> &StageEditor {
        &self.editor
    }

    fn editor_mut(&mut self) -> &mut StageEditor {
        &mut self.editor
    }

    /// Refuses to take a selected or a new path out of range.
    fn try_preview(&mut self, change: impl FnOnce(&mut Transaction<Stage>)) -> bool {
        let selected = Vec::from_iter(self.editor.selection.iter().copied());
        let fits = self.editor.preview(|edit| {
            let first_new = edit.document().objects.next_id();
            change(edit);
            let objects = selected.into_iter().chain([first_new]);
            let mut paths = objects.filter_map(|id| edit.document().objects.get(id)?.piece.path());
            paths.all(|path| path.is_within_limits())
        });
        if !fits {
            self.editor.cancel();
        }
        fits
    }
}
