//! Names, tags, types and fields, as the metadata of nodes.

use std::borrow::Cow;

use serde_json::Value;

use super::tscn::{Property, ROOT, color, float, text, vector};
use crate::export::game::rgba;
use crate::types::{Description, FieldDef, Item};

const NULL: &str = "null";

/// `node_path` gives the path from the thing's node to that of the object with an id.
pub fn type_and_fields(
    thing: &Description,
    node_path: &dyn Fn(&str) -> Option<String>,
) -> Vec<Property> {
    let Some(type_def) = thing.type_def() else { return Vec::new() };
    let entry = |(field, stored): (&FieldDef, Cow<Value>)| {
        let mut items = field.items(&stored).map(|item| variant(item, node_path));
        let value = if field.is_list { Some(list(items)) } else { items.next() };
        format!("{}: {}", text(&field.name), value.as_deref().unwrap_or(NULL))
    };
    let fields = Vec::from_iter(thing.values().map(entry)).join(", ");
    vec![("metadata/type", text(&type_def.name)), ("metadata/fields", format!("{{{fields}}}"))]
}

/// Those of its prop come first, since they would otherwise be overridden. `None` if it has none of
/// its own.
pub fn tags(thing: &Description) -> Option<Property> {
    let of_prop = thing.base.map_or(&[][..], |base| base.tags);
    let own = thing.own.tags.iter().filter(|tag| !of_prop.contains(tag));
    let all = of_prop.iter().chain(own).map(|tag| text(tag));
    (!thing.own.tags.is_empty()).then(|| ("metadata/tags", list(all)))
}

/// The way between two nodes, each given by its path from the root.
pub fn relative_path(from: &str, to: &str) -> String {
    let depth = if from == ROOT { 0 } else { from.split('/').count() };
    "../".repeat(depth) + to
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(", "))
}

fn variant(item: Item, node_path: &dyn Fn(&str) -> Option<String>) -> String {
    match item {
        Item::Nothing => NULL.to_owned(),
        Item::Bool(on) => on.to_string(),
        Item::Int(number) => number.to_string(),
        Item::Float(number) => float(number),
        Item::Text(it) | Item::File(it) => text(it),
        Item::Color(it) => color(rgba(it)),
        Item::Point(point) => vector([point.x, point.y]),
        Item::Enum(value) => text(&value.name),
        Item::Reference(id) => {
            node_path(id).map_or(NULL.to_owned(), |path| format!("NodePath({})", text(&path)))
        }
    }
}
