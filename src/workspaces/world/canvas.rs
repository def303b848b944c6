//! The part of the world workspace that its tools, commands and panels share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use kurbo::{Point, Vec2};

use super::analysis::Analysis;
use super::art::WorldArt;
use super::changes::{Snapshot, drawn_with, layer_of_change, layers_of};
use super::checks::{CheckedEdit, apply, may_put};
use super::layer_stack::LayerStack;
use super::layer_switch::LayerSwitch;
use super::marks::RefusalNote;
use super::tiles::tile_at;
use super::tool_kind::ToolKind;
use super::tool_state::ToolState;
use crate::document::{Framing, Id};
use crate::editor::{Arrange, Editing, Editor, Jobs, Pointer};
use crate::inventory::problems::WorldDoors;
use crate::inventory::{Contents, LinkedFiles, OpenDocument};
use crate::project::Move;
use crate::ui::Tone;
use crate::workspaces::door_search::DoorSearch;
use crate::workspaces::types::TypeState;
use crate::workspaces::words::sentence;
use crate::world::{Endpoint, Refusal, Tile, World, WorldIndex, WorldRecord, WorldStage, shifted};

pub struct WorldCanvas {
    editor: Editor<WorldArt>,
    analysis: Analysis,
    layer_switch: LayerSwitch,
    /// The editor as it was at the last [`Self::sync`].
    synced: Snapshot,
    origin: PathBuf,
    home: PathBuf,
    tool: ToolKind,
    tool_state: ToolState,
    /// Where the context menu was opened, until the pointer is elsewhere on the canvas.
    menu_at: Option<Point>,
    refusal_note: Option<RefusalNote>,
    pub(super) type_state: TypeState,
    doors: DoorSearch<WorldDoors>,
    /// The version of the analysis that the search for doors last began with.
    doors_version: u64,
}

impl WorldCanvas {
    pub fn new(world: World, home: &Path, jobs: &Jobs) -> Self {
        let analysis = Analysis::new(&world, home);
        let start = analysis.start().and_then(|start| analysis.index().place_of(start).0);
        let art = WorldArt::new(analysis.index().clone(), start);
        let tool = if world.records.is_empty() { ToolKind::DrawStage } else { ToolKind::Select };
        let editor = Editor::new(world, art, Framing { center: Point::ORIGIN, zoom: 0.75 });
        Self {
            synced: Snapshot::of(&editor),
            editor,
            analysis,
            layer_switch: LayerSwitch::default(),
            origin: home.to_owned(),
            home: home.to_owned(),
            tool,
            tool_state: ToolState::default(),
            menu_at: None,
            refusal_note: None,
            type_state: TypeState::new(home, jobs),
            doors: DoorSearch::new(jobs),
            doors_version: 0,
        }
    }

    /// Where the world was when it was opened. Its references are spelled for that place.
    pub fn origin(&self) -> &Path {
        &self.origin
    }

    /// Where the world is saved.
    pub fn home(&self) -> &Path {
        &self.home
    }

    pub fn set_home(&mut self, file: &Path) {
        self.home = file.to_owned();
        self.type_state.follow_home(file);
    }

    /// Mends the references of the world and of its history.
    pub fn follow_move(&mut self, moved: &Move) {
        self.sync();
        let mut mender = moved.mender(&self.origin);
        self.type_state.follow_move(moved);
        let types = self.type_state.types().clone();
        self.editor.rewrite(|old| {
            let mut record = old.clone();
            record.metadata_mut().relink(&types, &mut mender);
            if let WorldRecord::Stage(WorldStage { scene: Some(scene), .. }) = &mut record {
                *scene = mender(scene).unwrap_or(scene.clone());
            }
            (record != *old).then_some(record)
        });
        (self.origin, self.home) = (moved.apply(&self.origin), moved.apply(&self.home));
        let world = self.editor.committed();
        self.editor.change_art(|art, _| {
            art.update_index(|| {
                self.analysis.follow_move(&world, &self.origin);
                self.analysis.index().clone()
            });
            Vec::new()
        });
        self.sync();
    }

    pub fn doors(&self) -> &DoorSearch<WorldDoors> {
        &self.doors
    }

    pub fn doors_mut(&mut self) -> &mut DoorSearch<WorldDoors> {
        &mut self.doors
    }

    /// Has the search for doors follow each committed edit, and each change of a scene's file.
    pub fn poll_doors(&mut self) {
        let version = self.analysis.version();
        if std::mem::replace(&mut self.doors_version, version) != version {
            self.doors.outdate();
        }
        self.doors.poll(|| {
            // The job makes an index of its own, as an edit would have to copy one that it held.
            let (world, has_scenes) =
                (self.editor.committed(), self.analysis.scenes().iter().next().is_some());
            let (home, origin) = (self.home.clone(), self.origin.clone());
            move |linked: &mut LinkedFiles| {
                let contents = Contents::World(world.clone());
                linked.add_open(OpenDocument { home, origin: origin.clone(), contents });
                let doors =
                    has_scenes.then(|| WorldDoors::of(&WorldIndex::new(&world), &origin, linked));
                doors.unwrap_or_default()
            }
        });
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The index of the committed world.
    pub fn index(&self) -> &WorldIndex {
        self.analysis.index()
    }

    /// Brings the analysis and the nodes up to any edit, preview or undo. Costs nothing if there
    /// was none.
    pub fn sync(&mut self) {
        if self.synced.is_current(&self.editor) {
            return;
        }
        let mut changed = self.synced.changed_records(&self.editor);
        let (mut outdated, mut layers) = (Vec::new(), Vec::new());
        if !self.synced.is_same_revision(&self.editor) {
            let world = self.editor.committed();
            let committed = world.records.differences(&self.index().world().records);
            changed.extend(&committed);
            outdated = drawn_with(&changed, self.index());
            let removed = changed.iter().copied().filter(|id| world.records.get(*id).is_none());
            layers = layers_of(removed, self.index());
            self.editor.change_art(|art, _| {
                art.update_index(|| {
                    self.analysis.update(&world, &committed);
                    self.analysis.index().clone()
                });
                Vec::new()
            });
            layers.extend(layers_of(changed.iter().copied(), self.index()));
            self.tool_state.marked = None;
            self.tool_state.connecting.take_if(|id| world.endpoint(*id).is_none());
        }
        outdated.extend(drawn_with(&changed, self.index()));
        self.editor.change_art(|_, _| outdated);
        let edited = layer_of_change(layers, self.index(), self.stack());
        self.show_layer(edited.unwrap_or_else(|| self.layer()));
        self.synced = Snapshot::of(&self.editor);
    }

    /// False if no stage is linked to `file`.
    pub fn file_changed(&mut self, file: &Path) -> bool {
        self.sync();
        self.doors.files_changed();
        self.analysis.file_changed(file)
    }

    pub fn stack(&self) -> &LayerStack {
        self.editor.art().stack()
    }

    /// The id of the shown layer.
    pub fn layer(&self) -> Arc<str> {
        self.stack().shown_id().cloned().unwrap_or_default()
    }

    pub fn show_layer(&mut self, layer: Arc<str>) {
        let stack =
            LayerStack::new(&self.editor.document().info, Some(&layer), self.stack().shown());
        if stack != *self.stack() {
            self.tool_state.marked = None;
            self.layer_switch.show(&mut self.editor, self.analysis.index(), stack);
        }
    }

    /// The stage of the shown layer that covers `point`.
    pub fn stage_at(&self, point: Point) -> Option<(Id, &WorldStage)> {
        let id = self.index().stages_at(&self.layer(), tile_at(point)).last()?;
        Some((id, self.index().world().stage(id)?))
    }

    pub fn selected_ids(&self) -> Vec<Id> {
        self.editor.selection.iter().copied().collect()
    }

    /// The selected record, if there is exactly one.
    pub fn only_selected(&self) -> Option<Id> {
        self.editor.only_selected()
    }

    pub fn tool(&self) -> ToolKind {
        self.tool
    }

    pub fn set_tool(&mut self, tool: ToolKind) {
        (self.tool, self.tool_state) = (tool, ToolState::default());
        if self.editor.art().offers_neighbours() != tool.connects() {
            self.editor.change_art(|art, world| art.offer_neighbours(world, tool.connects()));
        }
    }

    pub fn tool_state(&self) -> &ToolState {
        &self.tool_state
    }

    pub fn tool_state_mut(&mut self) -> &mut ToolState {
        &mut self.tool_state
    }

    /// The pointer, while it is over the canvas with no button down.
    pub fn pointer(&self) -> Option<&Pointer> {
        self.editor.hover.pointer.as_ref()
    }

    pub fn hover(&mut self, pointer: Option<&Pointer>) {
        (self.editor.hover.pointer, self.refusal_note) = (pointer.copied(), None);
        self.menu_at.take_if(|at| pointer.is_some_and(|pointer| pointer.at != *at));
    }

    pub fn menu_opened_at(&mut self, at: Point) {
        self.menu_at = Some(at);
    }

    /// Where something new should go.
    pub fn insertion_point(&self) -> Option<Point> {
        self.menu_at.or(self.pointer().map(|pointer| pointer.at))
    }

    /// Why the gesture under way cannot end where it is.
    pub fn refusal_note(&self) -> Option<&RefusalNote> {
        self.refusal_note.as_ref()
    }

    pub fn refusal_note_mut(&mut self) -> &mut Option<RefusalNote> {
        &mut self.refusal_note
    }

    /// Makes an allowed edit one undo step and selects what it adds, or says why it was refused.
    /// True if it was allowed.
    pub fn commit(&mut self, label: &str, checked: CheckedEdit) -> bool {
        self.refusal_note = None;
        let change = match checked {
            Ok(change) => change,
            Err(refusal) => {
                self.editor.cancel();
                self.refuse(&refusal);
                return false;
            }
        };
        let added = self.editor.edit(label, |edit| apply(edit, change));
        self.sync();
        let stages = added.iter().copied().filter(|id| self.index().world().stage(*id).is_some());
        let stages: Vec<Id> = stages.collect();
        if !added.is_empty() {
            self.editor.selection =
                if stages.is_empty() { added } else { stages }.into_iter().collect();
        }
        true
    }

    pub fn refuse(&mut self, refusal: &Refusal) {
        self.editor.tell(Tone::Warning, sentence(&refusal.reason));
    }

    /// Shows a gesture's edit so far. If it is refused, shows why at `at`, and the `wanted` tiles.
    pub fn preview(&mut self, checked: CheckedEdit, at: Point, wanted: impl FnOnce() -> Vec<Tile>) {
        self.refusal_note = match checked {
            Ok(change) => {
                self.editor.preview(|edit| apply(edit, change));
                None
            }
            Err(refusal) => {
                self.editor.cancel();
                Some(RefusalNote { refusal, at, wanted: wanted() })
            }
        };
    }
}

impl Editing for WorldCanvas {
    type Art = WorldArt;

    fn editor(&self) -> &Editor<WorldArt> {
        &self.editor
    }

    fn editor_mut(&mut self) -> &mut Editor<WorldArt> {
        &mut self.editor
    }
}

impl Arrange for WorldCanvas {
    fn can_pick(&self, id: Id) -> bool {
        let (art, world) = (self.editor.art(), self.editor.document());
        match world.records.get(id) {
            Some(WorldRecord::Stage(_)) => art.footprint(id).is_some(),
            Some(WorldRecord::Endpoint(_)) => {
                art.endpoint(world, id).is_some_and(|it| !it.is_faint)
            }
            _ => self.editor.graph().node(id).is_some(),
        }
    }

    /// Nothing in a world moves freely: every move is a whole number of tiles, and is checked.
    fn translate(_record: &mut WorldRecord, _by: Vec2) {}

    /// Moves the selected stages, or else the one selected endpoint, by whole tiles.
    fn nudge(&mut self, by: Vec2) {
        let (by, index) = ([by.x as i32, by.y as i32], self.index());
        let endpoint = self.only_selected().and_then(|id| Some((id, index.world().endpoint(id)?)));
        let checked = match endpoint {
            Some((id, it)) => {
                let tile = shifted(it.tile, by).unwrap_or(it.tile);
                may_put(index, Endpoint { tile, ..it.clone() }, Some(id))
            }
            None => index.may_move_stages(&self.selected_ids(), by, None),
        };
        self.commit("Nudge", checked);
    }

    fn delete(&mut self) {
        self.commit("Delete", Ok(self.index().delete(&self.selected_ids())));
    }
}
