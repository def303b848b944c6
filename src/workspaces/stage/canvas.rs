//! What the stage's tools, commands and panels share.

use std::path::Path;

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
use crate::document::{Id, limits};
use crate::editor::{Arrange, Editing, Editor, Hover, Pointer, Snap};
use crate::graph::Library;
use crate::stage::{Object, Piece, Stage};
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
    routes: RouteState,
    /// What the pending edit is, while the editor has one.
    group_edit: GroupEdit,
    repair: Option<Repair>,
    summary: SummaryCache,
}

impl StageCanvas {
    pub fn new(stage: Stage, home: &Path) -> Self {
        let framing = stage.camera;
        Self {
            editor: Editor::new(stage, StageArt::new(home), framing),
            tool: ToolKind::Select,
            tool_was_used: false,
            options: Options::default(),
            defaults: PieceDefaults::default(),
            pointer: PointerState::default(),
            picks: Picks::default(),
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

    pub fn library(&self) -> &Library {
        self.editor.art().library()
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

    pub fn set_tool(&mut self, tool: ToolKind) {
        if std::mem::replace(&mut self.tool, tool) != tool {
            self.set_unconfirmed_aside();
            self.editor.selection.clear();
            self.forget_picks();
            self.tool_was_used = false;
            self.set_playing(self.mode() == Mode::Play);
        }
        if tool == ToolKind::Brush {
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
        self.editor.cancel_pending();
        waited
    }

    /// Like [`Self::cancel_unconfirmed`], for a command that is not Cancel.
    fn set_unconfirmed_aside(&mut self) {
        self.editor.set_pending_aside(self.group_edit.label());
        self.cancel_unconfirmed();
    }

    /// Makes way for another edit. A group edit is kept, since that edit would leave no way to redo it.
    pub fn keep_unconfirmed(&mut self) {
        let label = self.group_edit.label();
        if self.editor.keep_pending(label) {
            self.editor.tell(Tone::Plain, format!("{label} was kept."));
        }
        self.cancel_unconfirmed();
    }

    /// Commits a preview that added objects, unless the stage could then not be saved.
    pub fn commit_added(&mut self, label: &str) -> bool {
        if self.editor.document().objects.len() > limits::OBJECTS {
            self.refuse(format!("A stage holds at most {} objects.", limits::OBJECTS));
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

    /// Keeps or cancels the group edit.
    pub fn resolve_pending(&mut self, keep: bool) {
        if keep {
            self.editor.keep_pending(self.group_edit.label());
        } else {
            self.editor.cancel_pending();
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
        let is_free = |id: &Id| self.object(*id).is_some_and(Object::is_within_reach);
        let is_scenery = |id: &Id| self.piece(*id).is_some_and(Piece::is_scenery);
        let mut ids = ids.into_iter().filter(is_free).peekable();
        let Some(scenery) = ids.peek().map(is_scenery) else { return };
        let selection = ids.filter(|id| is_scenery(id) == scenery).collect();
        self.set_unconfirmed_aside();
        self.set_tool(ToolKind::picking(scenery));
        self.editor.selection = selection;
        self.forget_summary();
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
}

impl Arrange for StageCanvas {
    // Pieces lie side by side, where the shapes of a drawing are piled up.
    const MOST_FRAMED: usize = 400;

    fn can_pick(&self, id: Id) -> bool {
        self.tool.picks() && is_pickable(&self.editor, id, self.tool == ToolKind::EditScenery)
    }

    fn pick(&self, pointer: &Pointer) -> Option<Id> {
        let selection = &self.editor.selection;
        if self.editor.is_pending() {
            return selection.first().copied();
        }
        let found = candidates(&self.editor, pointer, self.tool == ToolKind::EditScenery);
        let named = self.picks.named.filter(|id| selection.contains(id) && found.contains(id));
        named.or(found.first().copied())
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

    fn select_all(&mut self) {
        let scenery = self.tool == ToolKind::EditScenery;
        let all = self.editor.document().objects.iter().map(|(id, _)| id);
        let ids: Vec<Id> = all.filter(|id| is_pickable(&self.editor, *id, scenery)).collect();
        if !self.editor.is_pending() {
            self.select(ids);
        }
    }

    fn delete(&mut self) {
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
