//! Types, fields and rules as a game gets them: by name, and with every value resolved.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use serde_json::Value;

use crate::export::Converted;
use crate::export::item::Item;
use crate::export::layout::Layout;
use crate::file::Error;
use crate::file::fault::excerpt;
use crate::project::Assets;
use crate::prop::PropInfo;
use crate::rules::{Argument, Rule};
use crate::types::{Description, Targets, Types};

const MOST_PROBLEMS_TOLD: usize = 20;

/// Something in a document names a type, and the project's types cannot be read.
pub struct UnreadableTypes {
    document: PathBuf,
    cause: Error,
}

impl UnreadableTypes {
    /// No types, and a loss that says why, for a caller that goes on without them.
    pub fn left_out(self) -> Converted<Types> {
        let loss = format!("types and fields are left out ({})", self.cause);
        Converted { value: Types::default(), losses: vec![loss] }
    }
}

/// An export without its types would replace a good one, and look sound to a game.
impl From<UnreadableTypes> for Error {
    fn from(UnreadableTypes { document, cause }: UnreadableTypes) -> Self {
        Self::new(&document, format!("not exported, as its types cannot be read: {cause}"))
    }
}

/// The name of its type, and its fields.
pub fn type_and_fields(thing: &Description) -> (Option<String>, BTreeMap<String, Value>) {
    (thing.type_def().map(|it| it.name.clone()), thing.resolved_fields())
}

/// The rules that can fire, in the order that they run, with each field under its name.
pub fn rules(thing: &Description) -> Vec<Value> {
    let for_games = |rule: &Rule| {
        let mut rule = Rule { unknown: Vec::new(), ..rule.clone() };
        rule.actions.retain(|action| action.word().is_some());
        for (_, argument) in rule.blanks_mut() {
            let Argument::Field(id) = argument else { continue };
            let of_any_type = thing.types.all().iter().flat_map(|it| &it.fields);
            if let Some(field) = thing.fields().chain(of_any_type).find(|it| it.id == *id) {
                *id = field.name.as_str().into();
            }
        }
        rule.stored()
    };
    let all = thing.lineage().flat_map(|it| &it.rules).chain(thing.own.metadata.rules());
    all.filter(|rule| rule.can_fire()).map(for_games).collect()
}

/// The types that a prop needs. The losses say what is wrong with them, or with its values.
pub fn types_for_prop(
    prop: &PropInfo,
    assets: &Assets,
) -> Result<Converted<Types>, UnreadableTypes> {
    if prop.metadata.is_empty() {
        return Ok(Converted::default());
    }
    let targets = Targets { has_record: &|_| true, has_file: &|_| true };
    load(assets, prop.metadata.type_id().is_some(), |types| {
        let problems = types.describe(prop.carrier(), None).problems(&targets);
        shortlist(problems.into_iter().map(|problem| problem.message))
    })
}

/// As [`types_for_prop`], for a stage with its objects and their props.
pub fn types_for_stage(
    layout: &Layout,
    assets: &Assets,
) -> Result<Converted<Types>, UnreadableTypes> {
    let (stage, props) = (layout.stage, layout.props.iter().map(|it| it.prop.info.carrier()));
    let carriers = props.chain([stage.info.carrier()]);
    let all =
        || carriers.clone().chain(layout.items.iter().map(Item::carrier)).map(|it| it.metadata);
    let is_typed = all().any(|it| it.type_id().is_some());
    if !is_typed && all().all(|it| it.fields().is_empty() && it.rules().is_empty()) {
        return Ok(Converted::default());
    }
    let ids =
        LazyCell::new(|| HashSet::<&str>::from_iter(stage.objects.iter().map(|it| &*it.1.file_id)));
    // A game that loads from bytes has no files to look among.
    let targets = Targets { has_record: &|id| ids.contains(id), has_file: &|_| true };
    load(assets, is_typed, |types| {
        let of_documents = carriers.map(|it| (it.name, types.describe(it, None)));
        let of_items =
            layout.items.iter().map(|it| (&*it.object.file_id, layout.describe(it, types)));
        shortlist(of_documents.chain(of_items).flat_map(|(name, thing)| {
            let problems = thing.problems(&targets).into_iter();
            problems.map(move |problem| format!("{}: {}", excerpt(name), problem.message))
        }))
    })
}

/// Reads the types, and has `problems` check the document by them. A document that names no type
/// can do without.
fn load(
    assets: &Assets,
    is_typed: bool,
    problems: impl FnOnce(&Types) -> Vec<String>,
) -> Result<Converted<Types>, UnreadableTypes> {
    let unreadable = |cause| UnreadableTypes { document: assets.file().to_owned(), cause };
    match Types::of(assets) {
        Ok(types) => Ok(Converted { losses: problems(&types), value: types }),
        Err(cause) if is_typed => Err(unreadable(cause)),
        Err(cause) => Ok(unreadable(cause).left_out()),
    }
}

/// The first few of the messages, and a count of the rest.
fn shortlist(mut messages: impl Iterator<Item = String>) -> Vec<String> {
    let mut told = Vec::from_iter(messages.by_ref().take(MOST_PROBLEMS_TOLD));
    if let more @ 1.. = messages.count() {
        told.push(format!("and {more} more problems with values"));
    }
    told
}
