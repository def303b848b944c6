//! What the stage's tools, commands and panels share.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use kurbo::{Line, Point, Rect, Vec2};

use super::art::lookup;
use super::art::stage_art::{StageArt, StageEditor};
use super::assets::piece_name;
use super::mode::Mode;
use super::snapping;
use super::state::defaults::PieceDefaults;
use super::state::ghost::Ghost;
use super::state::group_edit::GroupEdit;
use super::state::options::{Options, Page};
use super::state::picks::{Picks, candidates, is_pickable};
use super::state::pointer::PointerState;
use super::state::repair::Repair;
use super::state::routes::RouteState;
use super::state::summary::{SelectionSummary, SummaryCache};
use super::tool_kind::ToolKind;
use crate::document::{FileIds, Id, Named, limits};
use crate::editor::paths::{
    PathCanvas, PathState, SnapAids, SnapSettings, Vertices, pen, vertex_edits,
};
use crate::editor::{
    Arrange, Editing, Editor, Grid, Hover, Jobs, Pointer, Snap, SnapKind, Transaction,
};
use crate::graph::Library;
use crate::prop::PropTheme;
use crate::stage::{Layer, LayerId, Layers, Mark, Object, Piece, Stage};
use crate::ui::Tone;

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
    /// What the pending edit is, while the editor has one.
    group_edit: GroupEdit,
    repair: Option<Repair>,
    summary: SummaryCache,
}

impl StageCanvas {
    pub fn new(stage: Stage, home: &Path, jobs: &Jobs) -> Self {
        let framing = stage.camera;
        let mut editor = Editor::new(stage, StageArt::new(home), framing);
        // The first change of any kind loads the sky.
        editor.change_art(|_, _| Vec::new());
        Self {
            editor,
            tool: ToolKind::Select,
            tool_was_used: false,
            options: Options::default(),
            defaults: PieceDefaults::for_project_of(home),
            pointer: PointerState::default(),
            picks: Picks::default(),
            paths: PathState::new(0, jobs.clone()),
            routes: RouteState::default(),
            group_edit: GroupEdit::Move,
            repair: None,
            summary: SummaryCache::default(),
        }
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

    /// Whether a tool that adds to the active layer, or takes from it, may change `id`.
    pub fn is_free_on_active_layer(&self, id: Id) -> bool {
        let stage = self.editor.document();
        let is_active = |it: &Object| stage.layer_of(it).id == self.active_layer().id;
        self.object(id).is_some_and(|it| is_active(it) && stage.is_within_reach(it))
    }

    pub fn layers(&self) -> &Layers {
        &self.editor.document().info.layers
    }

    /// The layer that tools add to, and in whose space they work.
    pub fn active_layer(&self) -> &Layer {
        lookup::active_layer(&self.editor)
    }

    pub fn activate_layer(&mut self, layer: LayerId) {
        if self.active_layer().id != layer {
            self.editor.change_art(|art, _| {
                art.activate_layer(layer);
                Vec::new()
            });
        }
    }

    pub fn activate_layer_of(&mut self, id: Id) {
        if let Some(object) = self.object(id) {
            self.activate_layer(self.editor.document().layer_of(object).id.clone());
        }
    }

    /// From a place on `layer` to what it lies over on the active one.
    pub fn offset_of(&self, layer: &LayerId) -> Vec2 {
        self.editor.camera.offset_of(self.editor.art().parallax_of(self.layers().get(layer)))
    }

    /// Makes the selection's layer the active one, and drops what cannot be edited along with it.
    pub fn follow_selection(&mut self) {
        if self.layers().are_plain() || self.editor.has_draft() || self.mode() != Mode::Edit {
            return;
        }
        let mut selection = std::mem::take(&mut self.editor.selection);
        selection.retain(|id| self.is_within_reach(*id));
        let is_active =
            |id: &Id| self.object(*id).is_some_and(|it| it.layer == self.active_layer().id);
        if let Some(first) = selection.first().filter(|_| !selection.iter().any(is_active)) {
            self.activate_layer_of(*first);
        }
        selection.retain(|id| lookup::moves_with_active_layer(&self.editor, *id));
        self.editor.selection = selection;
    }

    pub fn name_of(&self, id: Id) -> String {
        self.piece(id).map_or("", |piece| piece_name(piece, self.library())).to_owned()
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
        let last = std::mem::replace(&mut self.tool, tool);
        if last != tool {
            self.set_unconfirmed_aside();
            self.paths.pick_none();
            if tool.reshapes() || last.reshapes() && tool == ToolKind::Select {
                self.drop_unpickable();
            } else if !(tool == ToolKind::Eyedropper && (last.picks() || last.reshapes())) {
                self.editor.selection.clear();
            }
            self.forget_picks();
            self.tool_was_used = false;
            self.set_playing(self.mode() == Mode::Play);
        }
        if matches!(tool, ToolKind::Brush | ToolKind::Scatter) {
            self.options.page = Page::Library;
        }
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
        if self.defaults.carves {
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
        if self.editor.document().objects.len() > limits::OBJECTS {
            self.refuse(too_many_objects());
        } else if let Some(why) = self.active_layer().why_out_of_reach() {
            self.refuse(why);
        }
        let changed = self.editor.commit(label);
        self.tool_was_used |= changed;
        changed
    }

    /// Takes the preview back, and says why.
    pub fn refuse(&mut self, reason: impl Into<String>) {
        self.editor.cancel();
        self.editor.tell(Tone::Plain, reason);
    }

    pub fn repair(&self) -> Option<&Repair> {
        self.repair.as_ref()
    }

    /// Returns the step that the repair was at.
    pub fn set_repair(&mut self, repair: Option<Repair>) -> Option<Repair> {
        std::mem::replace(&mut self.repair, repair)
    }

    /// Whether several pieces of scenery are selected.
    pub fn has_group(&self) -> bool {
        self.tool == ToolKind::EditScenery && self.editor.selection.len() > 1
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

    /// For a gesture that changes the selection by itself.
    pub fn forget_summary(&self) {
        self.summary.clear();
    }

    pub fn only_selected(&self) -> Option<Id> {
        self.editor.selection.first().copied().filter(|_| self.editor.selection.len() == 1)
    }

    /// Switches to the tool that picks the first of `ids`, and selects all of them that it can pick.
    pub fn select(&mut self, ids: impl IntoIterator<Item = Id>) {
        let is_free = |id: &Id| self.is_within_reach(*id);
        let is_scenery = |id: &Id| self.piece(*id).is_some_and(Piece::is_scenery);
        let mut ids = ids.into_iter().filter(is_free).peekable();
        let Some(scenery) = ids.peek().map(is_scenery) else { return };
        let selection: BTreeSet<Id> = ids.filter(|id| is_scenery(id) == scenery).collect();
        self.set_unconfirmed_aside();
        if !(self.tool.reshapes() && selection.iter().all(|id| self.has_path(*id))) {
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

impl PathCanvas for StageCanvas {
    fn paths(&self) -> &PathState<Stage> {
        &self.paths
    }

    fn paths_mut(&mut self) -> &mut PathState<Stage> {
        &mut self.paths
    }

    fn new_record(&mut self) -> Option<Object> {
        if self.editor.document().objects.len() >= limits::OBJECTS {
            self.refuse(too_many_objects());
            return None;
        } else if let Some(why) = self.active_layer().why_out_of_reach() {
            self.refuse(why);
            return None;
        }
        let piece = Piece::Land(Box::new(self.defaults.new_land(Default::default())));
        let file_id = FileIds::random().fresh(piece.type_name());
        Some(Object { layer: self.active_layer().id.clone(), ..Object::new(file_id, piece) })
    }

    fn show_vertices(&mut self) {
        self.set_tool(ToolKind::Vertices);
    }

    fn theme(&self) -> &PropTheme {
        static USUAL: LazyLock<PropTheme> = LazyLock::new(PropTheme::default);
        &USUAL
    }

    fn snap_settings(&self) -> Option<SnapSettings> {
        let grid_spacing = Grid::new(snapping::GRID, &self.editor.camera).spacing;
        self.options.snaps.then_some(SnapSettings { reach: snapping::REACH, grid_spacing })
    }

    fn snap_aids(&self) -> SnapAids {
        let objects = self.editor.document().objects.iter();
        let paths = objects.filter(|(_, it)| it.piece.path().is_some() && !it.is(Mark::Hidden));
        let is_in_this_space = |id: &Id| lookup::moves_with_active_layer(&self.editor, *id);
        SnapAids {
            records: paths.map(|(id, _)| id).filter(is_in_this_space).collect(),
            anchors: Vec::new(),
            guides: Vec::new(),
            kinds: SnapKind::ALL.iter().copied().filter(|it| *it != SnapKind::Center).collect(),
        }
    }
}

fn too_many_objects() -> String {
    format!("A stage holds at most {} objects.", limits::OBJECTS)
}

impl Arrange for StageCanvas {
    // Pieces lie side by side, where the shapes of a drawing are piled up.
    const MOST_FRAMED: usize = 400;

    fn can_pick(&self, id: Id) -> bool {
        let suits = self.tool.picks() || (self.tool.is_path_tool() && self.has_path(id));
        suits && is_pickable(&self.editor, id, self.tool == ToolKind::EditScenery)
    }

    fn pick(&self, pointer: &Pointer) -> Option<Id> {
        if self.editor.is_pending() {
            return self.editor.selection.first().copied();
        }
        self.pick_on_any_layer(pointer)
            .filter(|id| lookup::moves_with_active_layer(&self.editor, *id))
    }

    fn bounds_of(&self, id: Id) -> Option<Rect> {
        self.editor.art().bounds(self.piece(id)?)
    }

    fn selection_bounds(&self) -> Option<Rect> {
        self.summary().bounds
    }

    fn translate(object: &mut Object, by: Vec2) {
        object.piece.translate(by);
    }

    fn snap_move(
        &self,
        bounds: Rect,
        _grabbed: Point,
        by: Vec2,
        pointer: &Pointer,
    ) -> Option<(Point, Snap)> {
        let stays = |id| !self.editor.selection.contains(&id);
        Some((bounds.origin(), self.snap_box(bounds + by, pointer, stays)?))
    }

    fn picked_points(&self) -> impl Iterator<Item = Point> {
        let picked = (self.tool == ToolKind::Vertices).then(|| self.picked_vertices());
        picked.into_iter().flatten().filter_map(|vertex| Some(self.node(vertex)?.point))
    }

    fn place_points(&mut self, label: &str, place: impl Fn(Point) -> Point) {
        vertex_edits::move_picked(self, label, place);
    }

    fn nudge(&mut self, by: Vec2) {
        if self.edits_vertices() {
            vertex_edits::nudge(self, by);
        } else if !self.paths.is_drawing() {
            self.move_records("Nudge", self.editor.selection.iter().map(|id| (*id, by)).collect());
        }
    }

    fn select_all(&mut self) {
        if self.tool == ToolKind::Vertices && self.has_selection() {
            let all = self.all_vertices();
            return self.paths.pick(all);
        }
        let scenery = self.tool == ToolKind::EditScenery;
        let all = self.editor.document().objects.iter().map(|(id, _)| id);
        let pickable = all.filter(|id| is_pickable(&self.editor, *id, scenery));
        let ids: Vec<Id> = pickable.filter(|id| self.is_free_on_active_layer(*id)).collect();
        if !self.editor.is_pending() {
            self.select(ids);
        }
    }

    fn delete(&mut self) {
        if self.paths.is_drawing() {
            return self.editor.undo();
        } else if self.edits_vertices() {
            return vertex_edits::remove_points(self);
        }
        self.keep_unconfirmed();
        let ids = std::mem::take(&mut self.editor.selection);
        self.editor.edit("Delete", |edit| {
            for id in ids {
                edit.remove(id);
            }
        });
    }

    fn move_records(&mut self, label: &str, moves: Vec<(Id, Vec2)>) {
        let fits = |(id, by): &(Id, Vec2)| {
            self.bounds_of(*id).is_none_or(|bounds| limits::holds_rect(bounds + *by))
        };
        if !moves.iter().all(fits) {
            return;
        }
        let as_one = moves.windows(2).all(|pair| pair[0].1 == pair[1].1);
        self.editor.preview(|edit| {
            for (id, by) in moves {
                if let Some(object) = edit.record(id) {
                    object.piece.translate(by);
                }
            }
        });
        if lookup::misplaced_terrain(&self.editor, as_one).next().is_some() {
            self.refuse(lookup::NO_ROOM);
        }
        self.editor.commit(label);
    }
}
