//! Tags as groups, and types, fields and rules as metadata or as the properties of a user's script.

use std::borrow::Cow;

use super::scene::Node;
use super::value::{
    Value, color, dictionary, double, from_json, int, list, node_path, null, point, switch, text,
};
use crate::export::game::{self, rgba};
use crate::types::{Carrier, Description, FieldDef, FieldKind, Item};

/// Gives the path from a thing's node to that of the object with an id.
pub type PathTo<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A field of one of these names would unmake its node.
const RESERVED: [&str; 3] = ["name", "owner", "script"];

pub fn add_metadata(node: &mut Node, thing: &Description, path_to: PathTo) {
    for tag in thing.own.tags {
        node.join(tag);
    }
    // The prop's tags come first, since they would otherwise be overridden.
    if !thing.own.tags.is_empty() {
        let of_prop = thing.base.map_or(&[][..], |base| base.tags);
        let own = thing.own.tags.iter().filter(|tag| !of_prop.contains(tag));
        node.set("metadata/tags", list(of_prop.iter().chain(own).map(|tag| text(tag))));
    }
    if let Some(type_def) = thing.type_def() {
        let fields =
            values(thing, path_to).map(|(field, it)| (&field.name, it.unwrap_or_else(null)));
        node.set("metadata/type", text(&type_def.name));
        node.set("metadata/fields", dictionary(fields));
    }
}

/// An object that a rule names is given by the path to its node. Returns whether there are any.
pub fn add_rules(node: &mut Node, thing: &Description, path_to: PathTo) -> bool {
    let mut metadata = thing.own.metadata.clone();
    metadata.remap_references(thing.types, |id| Some(path_to(id)?.into()));
    let thing = thing.types.describe(Carrier { metadata: &metadata, ..thing.own }, thing.base);
    let rules = game::rules(&thing);
    if !rules.is_empty() {
        node.set("metadata/rules", list(rules.iter().map(from_json)));
    }
    !rules.is_empty()
}

/// Has each field set the property of its name. Returns the names that no property can have.
pub fn add_properties<'a>(
    node: &mut Node,
    thing: &Description<'a>,
    path_to: PathTo,
) -> Vec<&'a str> {
    let mut unfit = Vec::new();
    for (FieldDef { name, kind, .. }, value) in values(thing, path_to) {
        let is_word = name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
        if !is_word
            || name.starts_with(|it: char| it.is_ascii_digit())
            || name.is_empty()
            || RESERVED.contains(&name.as_str())
        {
            unfit.push(name.as_str());
        } else if let Some(value) = value {
            node.node_properties.extend((*kind == FieldKind::Reference).then(|| name.clone()));
            node.set(name.clone(), value);
        }
    }
    unfit
}

/// `None` for what is not set.
fn values<'a>(
    thing: &Description<'a>,
    path_to: PathTo,
) -> impl Iterator<Item = (&'a FieldDef, Option<Value>)> {
    thing.values().map(move |(field, stored): (&FieldDef, Cow<_>)| {
        let mut items = field.items(&stored).map(|item| variant(item, path_to));
        if field.is_list {
            (field, Some(list(items.map(|it| it.unwrap_or_else(null)))))
        } else {
            (field, items.next().flatten())
        }
    })
}

fn variant(item: Item, path_to: PathTo) -> Option<Value> {
    Some(match item {
        Item::Nothing => return None,
        Item::Bool(is_on) => switch(is_on),
        Item::Int(number) => int(number),
        Item::Float(number) => double(number),
        Item::Text(it) | Item::File(it) => text(it),
        Item::Color(it) => color(rgba(it)),
        Item::Point(it) => point(it),
        Item::Enum(value) => text(&value.name),
        Item::Reference(id) => node_path(&path_to(id)?),
    })
}
