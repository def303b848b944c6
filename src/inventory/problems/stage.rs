//! The problems of a stage, kept up with its edits at the cost of what they change.

use std::cell::{Cell, OnceCell};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Problem;
use super::copies::Copies;
use super::fault::Fault;
use super::names::{missing_animation, missing_in_rules, missing_path};
use super::shown::Shown;
use super::values::{Judge, has_values};
use crate::document::Id;
use crate::file::fault::excerpt;
use crate::inventory::LinkedFiles;
use crate::inventory::linked::{Base, label_of};
use crate::project::Project;
use crate::stage::{Object, Stage};
use crate::types::splits_of;
use crate::world::Severity;

/// A fault that more objects share is listed once, at the first of them.
const MOST_LISTED_APART: usize = 20;

pub struct StageChecker {
    file: PathBuf,
    home: PathBuf,
    project: Project,
    copies: Copies,
    of_copies: Vec<(Id, Fault)>,
    /// The stage as it was last checked.
    stage: Stage,
    holders: BTreeMap<Arc<Fault>, BTreeSet<Id>>,
    faults: HashMap<Id, Vec<Arc<Fault>>>,
    of_shown: HashMap<(Shown, Arc<str>), Vec<Arc<Fault>>>,
    /// The objects whose faults depend on which others there are.
    referring: BTreeSet<Id>,
    /// Made when the first reference is followed, as most stages have none.
    file_ids: OnceCell<HashMap<Arc<str>, Id>>,
}

impl StageChecker {
    /// A checker for the stage at `home`, whose references are spelled for `file`. It must be made
    /// anew when any of the linked files changes.
    pub fn new(file: &Path, home: &Path) -> Self {
        let (stage, of_copies, holders, faults, of_shown, referring, file_ids) = Default::default();
        let (project, copies) = (Project::of(file), Copies::new(file, home));
        let (file, home) = (file.to_owned(), home.to_owned());
        Self {
            file,
            home,
            project,
            copies,
            of_copies,
            stage,
            holders,
            faults,
            of_shown,
            referring,
            file_ids,
        }
    }

    pub fn is_for(&self, file: &Path, home: &Path) -> bool {
        self.file == file && self.home == home
    }

    /// Checks what differs from the stage that it had before.
    pub fn update(&mut self, stage: Stage, linked: &mut LinkedFiles) {
        let before = std::mem::replace(&mut self.stage, stage);
        let (objects, mut came, mut went) = (self.stage.objects.clone(), Vec::new(), Vec::new());
        let mut outdated = objects.differences(&before.objects);
        self.of_copies = self.copies.faults(&self.stage, linked);
        if let Some(file_ids) = self.file_ids.get_mut() {
            for &id in &outdated {
                // A reference may also lead into a copy, and so depends on its prefab.
                let [old, new] = [&before.objects, &objects].map(|objects| {
                    objects.get(id).map(|it| (&it.file_id, it.piece.prefab().map(|it| &it.asset)))
                });
                if old != new {
                    went.extend(old.map(|(file_id, _)| file_id));
                    came.extend(new.map(|(file_id, _)| (file_id.clone(), id)));
                }
            }
            if !(came.is_empty() && went.is_empty()) {
                outdated.extend(&self.referring);
            }
            for file_id in went {
                file_ids.remove(file_id);
            }
            file_ids.extend(came);
        }
        for id in outdated {
            self.forget(id);
            if let Some(object) = objects.get(id) {
                let faults = self.faults_of(id, object, linked);
                self.note(id, faults);
            }
        }
    }

    fn forget(&mut self, id: Id) {
        self.referring.remove(&id);
        for fault in self.faults.remove(&id).unwrap_or_default() {
            let holders = self.holders.get_mut(&fault);
            if holders.is_some_and(|holders| holders.remove(&id) && holders.is_empty()) {
                self.holders.remove(&fault);
            }
        }
    }

    fn note(&mut self, id: Id, faults: Vec<Arc<Fault>>) {
        for fault in faults {
            let entry = self.holders.entry(fault);
            self.faults.entry(id).or_default().push(entry.key().clone());
            entry.or_default().insert(id);
        }
    }

    fn faults_of(&mut self, id: Id, object: &Object, linked: &mut LinkedFiles) -> Vec<Arc<Fault>> {
        let (look, mut faults) = (object.piece.resolve().look, Vec::new());
        if let Some(reference) = look.reference().filter(|_| object.piece.prefab().is_none()) {
            let shown = Shown::by(look);
            let find =
                || shown.faults(reference, &self.file, linked).into_iter().map(Arc::new).collect();
            faults.clone_from(self.of_shown.entry((shown, reference.clone())).or_insert_with(find));
        }
        let (overrides, refers) = (self.copies.overrides(object, linked), Cell::new(false));
        let has_object = |file_id: &str| {
            refers.set(true);
            self.has_object(file_id)
        };
        if has_values(object.carrier()) || object.piece.animation().is_some() {
            let base = linked.base_of(&object.piece, &self.project, &self.file);
            let (base, own) = (base.as_deref(), object.carrier());
            let mut found = self.judge(linked).faults(own, base.map(Base::carrier), &has_object);
            found.extend(base.and_then(|prop| missing_animation(object, prop)));
            // A prop that cannot be read is a fault of its own.
            if base.is_some() || object.piece.placed_file().is_none() {
                found.extend(missing_in_rules(object, base));
            }
            if let Ok(types) = linked.types(&self.project) {
                found.extend(missing_path(&types.describe(own, base.map(Base::carrier))));
            }
            faults.extend(found.into_iter().map(Arc::new));
        }
        if object.file_id.contains('/') {
            refers.set(true);
            faults.extend(self.clash_with_a_copy(object).map(Arc::new));
        }
        for (inner, given, base) in overrides {
            for fault in
                self.judge(linked).faults(given.carrier(), Some(base.carrier()), &has_object)
            {
                let key = format!("overrides.{inner}.{}", fault.key);
                let brief = format!("in {}, {}", base.carrier().name, fault.brief);
                faults.push(Arc::new(Fault { key, brief, ..fault }));
            }
        }
        self.referring.extend(refers.get().then_some(id));
        faults
    }

    fn judge<'a>(&'a self, linked: &'a mut LinkedFiles) -> Judge<'a> {
        Judge { file: &self.file, project: &self.project, linked }
    }

    fn object_with(&self, file_id: &str) -> Option<&Object> {
        let objects = &self.stage.objects;
        let all = || objects.iter().map(|(id, it)| (it.file_id.clone(), id)).collect();
        objects.get(*self.file_ids.get_or_init(all).get(file_id)?)
    }

    fn has_object(&self, file_id: &str) -> bool {
        splits_of(file_id).any(|(outer, inner)| {
            let object = self.object_with(outer);
            object.is_some_and(|it| inner.is_none_or(|inner| self.copies.may_hold(it, inner)))
        })
    }

    fn clash_with_a_copy(&self, object: &Object) -> Option<Fault> {
        let holds =
            |outer, inner| self.object_with(outer).is_some_and(|it| self.copies.holds(it, inner));
        let (outer, _) = splits_of(&object.file_id)
            .find(|(outer, inner)| inner.is_some_and(|it| holds(outer, it)))?;
        let brief =
            format!("a piece of the prefab \"{}\" has the same id in a game", excerpt(outer));
        Some(Fault { severity: Severity::Error, key: "file_id".into(), brief, of_other_file: None })
    }

    /// Errors first, and each kind in the order of the file. `place_of` says where an object is in
    /// that.
    pub fn problems(
        &self,
        linked: &mut LinkedFiles,
        place_of: impl Fn(Id) -> String,
    ) -> Vec<Problem> {
        let objects = &self.stage.objects;
        let mut listed = Vec::from_iter(self.of_copies.iter().map(|(id, fault)| (*id, fault, 0)));
        for (fault, holders) in self.holders.iter().map(|(fault, ids)| (&**fault, ids)) {
            if fault.of_other_file.is_none() && holders.len() <= MOST_LISTED_APART {
                listed.extend(holders.iter().map(|&id| (id, fault, 0)));
            } else if let Some(&first) = holders.iter().min_by(|a, b| objects.compare(**a, **b)) {
                listed.push((first, fault, holders.len() - 1));
            }
        }
        listed.sort_by(|a, b| objects.compare(a.0, b.0));
        let mut problems = Vec::new();
        for (id, fault, others) in listed {
            let Some(object) = objects.get(id) else { continue };
            let base = linked.base_of(&object.piece, &self.project, &self.file);
            let name = match object.carrier().name {
                "" => label_of(&object.piece, base.as_deref()),
                name => name,
            };
            let mut fault = Fault::clone(fault);
            if others > 0 {
                fault.brief += &format!(" (and {others} more like it)");
            }
            problems.push(fault.on(&self.file, &place_of(id), name, Some(&object.file_id)));
        }
        problems.extend(self.general_problems(linked));
        problems.sort_by_key(|problem| problem.severity);
        problems
    }

    /// The problems of the sky, and of the stage's own values and rules.
    fn general_problems(&self, linked: &mut LinkedFiles) -> Vec<Problem> {
        let (info, mut problems) = (&self.stage.info, Vec::new());
        for (index, prop) in info.sky_props().iter().enumerate() {
            for fault in Shown::Artwork.faults(&prop.asset, &self.file, linked) {
                problems.push(fault.on(&self.file, &format!("sky.props[{index}]"), "Sky", None));
            }
        }
        let mut own = self.judge(linked).faults(info.carrier(), None, &|id| self.has_object(id));
        own.extend(info.metadata.rules().iter().enumerate().filter_map(|(index, rule)| {
            let brief = format!("rule {}: {}", index + 1, rule.fault_on_a_stage()?);
            let key = format!("rules[{index}]");
            Some(Fault { severity: Severity::Warning, key, brief, of_other_file: None })
        }));
        problems.extend(own.iter().map(|fault| fault.on(&self.file, "", "Stage", None)));
        problems
    }
}
