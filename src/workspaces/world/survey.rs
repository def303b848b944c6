//! All that is worked out from the world, and keeping it up to date.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::WorldWorkspace;
use super::art::WorldArt;
use crate::document::{Id, Records};
use crate::editor::{Editor, Revision};
use crate::project::Project;
use crate::world::{
    Problem, Severity, World, WorldIndex, WorldRecord, rebase_scenes, world_problems,
};

/// Made after each committed edit, and never during a drag.
pub struct Survey {
    pub index: Arc<WorldIndex>,
    /// With references spelled as in the world's file, which is what gets published.
    pub outgoing: Arc<WorldIndex>,
    pub hash: String,
    pub problems: Vec<Problem>,
    pub start: Option<Id>,
    pub stages_on: HashMap<Arc<str>, usize>,
    /// The file that each reference to a scene names.
    pub scenes: HashMap<Arc<str>, PathBuf>,
    pub scene_folders: BTreeSet<PathBuf>,
}

impl Survey {
    pub fn new(world: &World, origin: &Path, home: &Path) -> Self {
        let (index, project) = (Arc::new(WorldIndex::new(world)), Project::of(origin));
        let outgoing = if origin.parent() == home.parent() {
            index.clone()
        } else {
            let mut moved = world.clone();
            rebase_scenes(&mut moved, origin, home);
            Arc::new(WorldIndex::new(&moved))
        };
        let (mut stages_on, mut scenes) = (HashMap::new(), HashMap::<_, PathBuf>::new());
        for stage in world.records.iter().filter_map(|(_, record)| record.as_stage()) {
            *stages_on.entry(stage.layer.clone()).or_default() += 1;
            if let Some(scene) = &stage.scene {
                scenes.entry(scene.clone()).or_insert_with(|| project.resolve(scene, origin));
            }
        }
        Self {
            hash: outgoing.content_hash(),
            problems: world_problems(&index, origin),
            start: index.start(),
            scene_folders: scenes.values().filter_map(|it| Some(it.parent()?.to_owned())).collect(),
            index,
            outgoing,
            stages_on,
            scenes,
        }
    }

    pub fn errors(&self) -> usize {
        self.problems.partition_point(|problem| problem.severity == Severity::Error)
    }
}

/// The state of the editor that the survey and the nodes were last brought up to.
pub struct Followed {
    generation: u64,
    revision: Revision,
    records: Records<WorldRecord>,
}

impl Followed {
    pub fn of(editor: &Editor<WorldArt>) -> Self {
        let records = editor.document().records.clone();
        Self { generation: editor.generation(), revision: editor.revision(), records }
    }
}

impl WorldWorkspace {
    /// Catches up with any edit, preview or undo. Costs nothing if there was none.
    pub(super) fn follow(&mut self) {
        let was_committed = self.followed.revision != self.editor.revision();
        if !was_committed && self.followed.generation == self.editor.generation() {
            return;
        }
        let before = self.survey.index.clone();
        let mut changed = self.editor.document().records.differences(&self.followed.records);
        if was_committed {
            self.survey_again();
            changed.extend(self.index().world().records.differences(&before.world().records));
            self.marked = None;
            self.connecting.take_if(|id| self.survey.index.world().endpoint(*id).is_none());
        }
        let index = self.survey.index.clone();
        let mut outdated = drawn_with(&changed, &index);
        outdated.extend(drawn_with(&changed, &before));
        self.editor.change_art(|art, _| {
            art.index = index;
            outdated
        });
        let edited = was_committed.then(|| self.layer_of_change(&changed, &before)).flatten();
        self.show_layer(edited.unwrap_or_else(|| self.layer()));
        self.followed = Followed::of(&self.editor);
    }

    /// The layer to show so that a change, such as an undo, does not happen out of sight.
    fn layer_of_change(&self, changed: &[Id], before: &WorldIndex) -> Option<Arc<str>> {
        let layer_of = |id: &Id| {
            let index = [self.index(), before]
                .into_iter()
                .find(|it| it.world().records.get(*id).is_some())?;
            index.place_of(*id).0.filter(|_| index.world().connection(*id).is_none()).cloned()
        };
        let layers = changed.iter().filter_map(layer_of);
        layers
            .filter(|it| self.index().find_layer(it).is_some())
            .min_by_key(|it| self.stack().height_of(it) != Some(0))
    }

    pub(super) fn survey_again(&mut self) {
        self.survey = Survey::new(&self.editor.committed(), &self.origin, &self.home);
        self.contents.forget();
    }
}

/// The records, and all whose look depends on them: endpoints, connections and their far ends.
fn drawn_with(records: &[Id], index: &WorldIndex) -> Vec<Id> {
    let attached = |ids: &[Id]| -> Vec<Id> {
        ids.iter().flat_map(|id| index.attached_to(*id)).copied().collect()
    };
    let direct = attached(records);
    let all = [records, &attached(&direct), &direct].concat();
    let connections = all.iter().filter(|id| index.world().connection(**id).is_some());
    connections.flat_map(|id| index.ends_of(*id)).flatten().chain(all.iter().copied()).collect()
}
