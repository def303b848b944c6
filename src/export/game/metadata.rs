//! Types, fields and rules as a game gets them: by name, and with every value resolved.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashSet};

use serde_json::Value;

use crate::export::layout::{Item, Layout};
use crate::file::fault::excerpt;
use crate::project::Assets;
use crate::prop::PropInfo;
use crate::rules::{Argument, Rule};
use crate::types::{Carrier, Description, Targets, Types};

const MOST_PROBLEMS_TOLD: usize = 20;

/// The name of its type, and its fields.
pub fn type_and_fields(thing: &Description) -> (Option<String>, BTreeMap<String, Value>) {
    (thing.type_def().map(|it| it.name.clone()), thing.resolved_fields())
}

/// Those that can fire, in the order that they run, with each field under its name.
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

/// The types that a prop needs. `losses` hears of what is wrong with them, or with its values.
pub fn types_for_prop(prop: &PropInfo, assets: &Assets, losses: &mut Vec<String>) -> Types {
    let Some(types) = load(!prop.metadata.is_empty(), assets, losses) else {
        return Types::default();
    };
    let targets = Targets { has_record: &|_| true, has_file: &|_| true };
    let problems = types.describe(prop.carrier(), None).problems(&targets);
    tell(problems.into_iter().map(|problem| problem.message), losses);
    types
}

/// As [`types_for_prop`], for a stage with its objects and their props.
pub fn types_for_stage(layout: &Layout, assets: &Assets, losses: &mut Vec<String>) -> Types {
    let (stage, props) = (layout.stage, layout.props.iter().map(|(_, prop)| prop.info.carrier()));
    let carriers = props.chain([stage.info.carrier()]);
    let mut all = carriers.clone().chain(layout.items.iter().map(Item::carrier));
    let is_needed = all.any(|Carrier { metadata, .. }| {
        metadata.type_id().is_some()
            || !metadata.fields().is_empty()
            || !metadata.rules().is_empty()
    });
    let Some(types) = load(is_needed, assets, losses) else { return Types::default() };

    let ids =
        LazyCell::new(|| HashSet::<&str>::from_iter(stage.objects.iter().map(|it| &*it.1.file_id)));
    // A game that loads from bytes has no files to look among.
    let targets = Targets { has_record: &|id| ids.contains(id), has_file: &|_| true };
    let of_documents = carriers.map(|it| (it.name, types.describe(it, None)));
    let of_items = layout.items.iter().map(|it| (&*it.object.file_id, layout.describe(it, &types)));
    let messages = of_documents.chain(of_items).flat_map(|(name, thing)| {
        let problems = thing.problems(&targets).into_iter();
        problems.map(move |problem| format!("{}: {}", excerpt(name), problem.message))
    });
    tell(messages, losses);
    types
}

/// `None` if they are not needed, or cannot be read.
fn load(is_needed: bool, assets: &Assets, losses: &mut Vec<String>) -> Option<Types> {
    let types = is_needed.then(|| Types::of(assets))?;
    types.map_err(|why| losses.push(format!("types and fields are left out ({why})"))).ok()
}

fn tell(mut messages: impl Iterator<Item = String>, losses: &mut Vec<String>) {
    losses.extend(messages.by_ref().take(MOST_PROBLEMS_TOLD));
    if let more @ 1.. = messages.count() {
        losses.push(format!("and {more} more problems with values"));
    }
}
