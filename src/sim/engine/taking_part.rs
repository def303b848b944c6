//! Which objects become things. All others stay as cheap as on a stage without rules.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use crate::document::Id;
use crate::graph::Library;
use crate::rules::{Argument, Kind, Rule};
use crate::stage::{Object, Placement, Stage, is_stage_file};
use crate::types::{Description, Item};

/// Back to front, the objects that have rules, and those that a rule could name.
pub fn taking_part(stage: &Stage, library: &mut Library) -> Vec<Id> {
    let types = library.types().clone();
    let ids = types.all().iter().map(|it| &it.id);
    let ruled: HashSet<&Arc<str>> = ids.filter(|id| types.has_rules(id)).collect();
    let has_rules = |it: &Description| {
        !it.own.metadata.rules().is_empty() || it.type_id().is_some_and(|id| ruled.contains(id))
    };
    let objects = stage.objects.iter().map(|(_, object)| library.describe(object));
    let all = objects.chain([types.describe(stage.info.carrier(), None)]);
    let (mut named, mut has_any) = (Named::default(), false);
    for holder in all.filter(has_rules) {
        named.add_holder(&holder);
        has_any = true;
    }
    if !has_any {
        return Vec::new();
    }
    for type_def in types.all() {
        named.add_rules(&type_def.rules);
    }
    // What is spawned may name what was there before it.
    while let Some(file) = named.prefabs.pop() {
        let Some(template) = library.load_prefab(&file) else { continue };
        template.each_piece(Placement::at(kurbo::Point::ZERO), &mut |object, _| {
            named.add_holder(&library.describe(object));
        });
    }

    let takes_part = |object: &Object| {
        let described = library.describe(object);
        has_rules(&described)
            || object.piece.walker().is_some()
            || named.names.contains(&*object.file_id)
            || described.all_tags().any(|tag| named.names.contains(tag))
    };
    let mut ids = Vec::from_iter(stage.objects.iter().filter(|it| takes_part(it.1)).map(|it| it.0));
    ids.sort_by(|a, b| stage.objects.compare(*a, *b));
    ids
}

#[derive(Default)]
struct Named {
    /// Ids, tags and files together: one that is two of these only makes a thing too many.
    names: HashSet<String>,
    /// The prefabs that have yet to be looked into.
    prefabs: Vec<Arc<str>>,
}

impl Named {
    fn add_holder(&mut self, holder: &Description) {
        self.add_rules(holder.own.metadata.rules());
        for (field, value) in holder.values() {
            for item in field.items(&value) {
                match item {
                    Item::Reference(name) | Item::Text(name) | Item::File(name) => self.add(name),
                    Item::Enum(choice) => self.add(&choice.name),
                    _ => {}
                }
            }
        }
    }

    fn add_rules(&mut self, rules: &[Rule]) {
        for (parameter, argument) in rules.iter().flat_map(Rule::blanks) {
            match (parameter.kind, argument) {
                (_, Argument::Object(name) | Argument::Tagged(name))
                | (Kind::Tag | Kind::File, Argument::Text(name)) => self.add(name),
                _ => {}
            }
        }
    }

    fn add(&mut self, name: &str) {
        if self.names.insert(name.to_owned()) && is_stage_file(Path::new(name)) {
            self.prefabs.push(name.into());
        }
    }
}
