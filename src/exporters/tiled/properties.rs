//! Custom properties. Each is one scalar, since that is what every loader reads.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use kurbo::{Affine, Point};
use serde_json::{Value, json};

use crate::exporters::sprites::rounded;
use crate::paint::Color;
use crate::types::{Description, Item};

/// Tiled puts alpha first.
pub fn color(Color { r, g, b, a }: Color) -> String {
    format!("#{a:02x}{r:02x}{g:02x}{b:02x}")
}

/// What the values of fields mean in a map.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub to_map: Affine,
    /// The ids of the map's objects, by the ids of the stage's.
    pub ids: &'a HashMap<&'a str, u32>,
}

/// Custom properties by name: Tiled's word for the type, and the value. The first of a name stays.
#[derive(Clone, Default)]
pub struct Properties {
    all: BTreeMap<String, (&'static str, Value)>,
    /// The names that were wanted again.
    clashes: BTreeSet<String>,
}

impl Properties {
    fn set(&mut self, name: &str, kind: &'static str, value: impl Into<Value>) {
        if self.all.contains_key(name) {
            self.clashes.insert(name.to_owned());
        } else {
            self.all.insert(name.to_owned(), (kind, value.into()));
        }
    }

    pub fn flag(&mut self, name: &str) {
        self.set(name, "bool", true);
    }

    pub fn number(&mut self, name: &str, value: f64) {
        self.set(name, "float", value);
    }

    pub fn text(&mut self, name: &str, value: &str) {
        self.set(name, "string", value);
    }

    pub fn point(&mut self, name: &str, Point { x, y }: Point) {
        self.number(&format!("{name}_x"), rounded(x));
        self.number(&format!("{name}_y"), rounded(y));
    }

    pub fn object(&mut self, name: &str, id: u32) {
        self.set(name, "object", id);
    }

    pub fn tags(&mut self, tags: &[String]) {
        if !tags.is_empty() {
            self.list("backlot_tags", tags.iter(), |all, name, tag| all.text(name, tag));
        }
    }

    /// Returns the names that some value did not get, because another had it.
    pub fn fields(&mut self, thing: &Description, context: Context) -> BTreeSet<String> {
        // Of two fields with one name, the later counts.
        let by_name = BTreeMap::from_iter(thing.values().map(|it| (it.0.name.as_str(), it)));
        for (name, (field, stored)) in &by_name {
            let mut items = field.items(stored);
            if field.is_list {
                self.list(name, items, |all, name, item| all.item(name, item, context));
            } else if let Some(item) = items.next() {
                self.item(name, item, context);
            }
        }
        std::mem::take(&mut self.clashes)
    }

    fn list<T>(
        &mut self,
        name: &str,
        items: impl Iterator<Item = T>,
        set: impl Fn(&mut Self, &str, T),
    ) {
        let mut count = 0;
        for item in items {
            count += 1;
            set(self, &format!("{name}_{count}"), item);
        }
        self.set(&format!("{name}_count"), "int", count);
    }

    fn item(&mut self, name: &str, item: Item, Context { to_map, ids }: Context) {
        match item {
            Item::Nothing => {}
            Item::Bool(on) => self.set(name, "bool", on),
            Item::Int(number) if i32::try_from(number).is_ok() => self.set(name, "int", number),
            Item::Int(number) => self.set(name, "float", number),
            Item::Float(number) => self.number(name, number),
            Item::Text(text) | Item::File(text) => self.text(name, text),
            Item::Color(it) => self.set(name, "color", color(it)),
            Item::Point(point) => self.point(name, to_map * point),
            Item::Enum(value) => self.text(name, &value.name),
            Item::Reference(id) => self.object(name, ids.get(id).copied().unwrap_or(0)),
        }
    }

    pub fn into_json(self) -> Value {
        let all = self.all.into_iter();
        all.map(|(name, (kind, value))| json!({"name": name, "type": kind, "value": value}))
            .collect()
    }
}

pub fn clash_loss(name: String) -> String {
    format!("left out: a value, as two want the property \"{name}\"; rename one of their fields")
}
