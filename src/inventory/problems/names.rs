//! The animations, sounds and paths that an object counts on, and has not got.

use super::fault::Fault;
use crate::document::Named;
use crate::file::fault::excerpt;
use crate::inventory::linked::Base;
use crate::rules::{Action, Argument, Do};
use crate::sound;
use crate::stage::Object;
use crate::types::Description;
use crate::world::Severity;

fn warning(key: String, brief: String) -> Fault {
    Fault { severity: Severity::Warning, key, brief, of_other_file: None }
}

/// `prop` is the one that the object places.
pub fn missing_animation(object: &Object, prop: &Base) -> Option<Fault> {
    let name = &object.piece.animation()?.name;
    let brief = || format!("its prop has no animation \"{}\"", excerpt(name));
    (!prop.has_animation(name)).then(|| warning("animation".into(), brief()))
}

/// Only its own rules count, as a type's serve props that lack some of what they play.
pub fn missing_in_rules(object: &Object, prop: Option<&Base>) -> Vec<Fault> {
    let lacks = |action: &Action| match (action.word()?, action.arguments()) {
        (Do::Animate, [Argument::Text(name), Argument::Itself]) => {
            (!prop.is_some_and(|it| it.has_animation(name))).then_some(("animation", name.clone()))
        }
        (Do::Sound, [Argument::Text(name), Argument::Itself]) => {
            let is_known =
                sound::Base::from_id(name).is_some() || prop.is_some_and(|it| it.has_sound(name));
            (!is_known).then_some(("sound", name.clone()))
        }
        _ => None,
    };
    let rules = object.metadata.rules().iter().enumerate();
    let faults = rules.flat_map(|(index, rule)| {
        rule.actions.iter().filter_map(lacks).map(move |(noun, name)| {
            let brief = format!("rule {}: it has no {noun} \"{}\"", index + 1, excerpt(&name));
            warning(format!("rules[{index}]"), brief)
        })
    });
    faults.collect()
}

/// A field that should say where it goes, and is not set.
pub fn missing_path(thing: &Description) -> Option<Fault> {
    let rules = thing.lineage().flat_map(|it| &it.rules).chain(thing.own.metadata.rules());
    rules.flat_map(|rule| &rule.actions).find_map(|action| {
        let (Do::Follow, [Argument::Field(id), ..]) = (action.word()?, action.arguments()) else {
            return None;
        };
        let field = thing.fields().find(|field| field.id == *id)?;
        let brief = || format!("\"{}\" is not set, so it goes nowhere", excerpt(&field.name));
        thing.value(field).0.is_null().then(|| warning(format!("fields.{id}"), brief()))
    })
}
