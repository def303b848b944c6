//! The property that edits a field's value, made from the field's definition.

use std::cell::Cell;
use std::rc::Rc;

use kurbo::Point;
use serde_json::Value;

use super::carriers::put;
use super::state::Place;
use crate::property::{Pick, Property, Verb};
use crate::types::{FieldDef, FieldKind, Item};
use crate::workspaces::words::counted;

/// Whole numbers beyond this would be rounded on their way through a number field.
const GREATEST: f64 = 9e15;
/// The most items of a list that are shown, as each has a row on every pass.
const MOST_ITEMS_SHOWN: usize = 200;

/// A field's value on one thing.
#[derive(Clone, PartialEq)]
pub struct Setting {
    pub value: Value,
    /// Whether the thing overrides what it would inherit. Reset clears this.
    pub is_own: bool,
    /// Whether Reset would leave no value, so that there is no need for Clear.
    pub inherits_nothing: bool,
}

/// Makes the rows of one field.
#[derive(Clone)]
pub struct ValueRows {
    pub label: String,
    pub field: Rc<FieldDef>,
    /// Whether its points or references are picked on the canvas.
    pub picks: bool,
    /// What to call the record with an id.
    pub name_of: Rc<dyn Fn(&str) -> String>,
    /// Set when the user asks to choose a value outside the row.
    pub asked: Rc<Cell<Option<Place>>>,
}

impl ValueRows {
    /// `length` is that of the longest list among the things.
    pub fn property(&self, length: usize) -> Property<Setting> {
        let row = if self.field.is_list { self.list(length) } else { self.single() };
        row.operation(Verb::Reset, |it| it.is_own, |it| it.is_own = false).help(&self.field.help)
    }

    fn single(&self) -> Property<Setting> {
        let row = self.item(self.label.clone(), Place::Whole);
        if !matches!(self.field.kind, FieldKind::Point | FieldKind::File | FieldKind::Reference) {
            return row;
        }
        let needs_clear = |it: &Setting| !it.inherits_nothing && !it.value.is_null();
        row.operation(Verb::Clear, needs_clear, |it| it.value = Value::Null)
    }

    fn list(&self, length: usize) -> Property<Setting> {
        let item = |at: usize| {
            let (field, also) = (self.field.clone(), self.field.clone());
            self.item(format!("{} {}", self.label, at + 1), Place::Item(at)).operation(
                Verb::Remove,
                move |it| at < field.stored_items(&it.value).len(),
                move |it| {
                    let mut items = also.stored_items(&it.value).to_vec();
                    items.remove(at);
                    it.value = items.into();
                },
            )
        };
        let field = self.field.clone();
        let summary = move |it: &Setting| {
            Some(match field.stored_items(&it.value).len() {
                0 => "Empty".to_owned(),
                count @ ..=MOST_ITEMS_SHOWN => counted(count, "item"),
                count => format!("{MOST_ITEMS_SHOWN} of {count} items"),
            })
        };
        let rows = self.clone();
        Property::list(self.label.clone(), summary, (0..length.min(MOST_ITEMS_SHOWN)).map(item))
            .operation(Verb::Add, |_| true, move |it| rows.add_item(it))
    }

    fn add_item(&self, setting: &mut Setting) {
        let item = match self.field.kind {
            FieldKind::File => return self.asked.set(Some(Place::End)),
            FieldKind::Point | FieldKind::Reference if self.picks => {
                return self.asked.set(Some(Place::End));
            }
            FieldKind::Point => Item::Point(Point::ZERO),
            _ => self.field.blank_item(),
        };
        put(&mut setting.value, &self.field, Place::End, item.stored());
    }

    /// A getter of what `read` makes of the item at `place`.
    fn getter<V, R: Fn(Item) -> Option<V>>(
        &self,
        place: Place,
        read: R,
    ) -> impl Fn(&Setting) -> Option<V> + use<V, R> {
        let field = self.field.clone();
        move |setting| read(item_at(&field, setting, place)?)
    }

    /// A setter that stores what `write` makes of the old item and the control's value.
    fn setter<V, W: Fn(Item, V) -> Value>(
        &self,
        place: Place,
        write: W,
    ) -> impl Fn(&mut Setting, V) + use<V, W> {
        let field = self.field.clone();
        move |setting, new| {
            if let Some(item) = item_at(&field, setting, place).map(|old| write(old, new)) {
                put(&mut setting.value, &field, place, item);
            }
        }
    }

    fn item(&self, label: String, place: Place) -> Property<Setting> {
        let field = &self.field;
        let range = field.min.unwrap_or(-GREATEST)..=field.max.unwrap_or(GREATEST);
        let range = if range.is_empty() { -GREATEST..=GREATEST } else { range };
        let number = || self.getter(place, |item| item.number());
        match field.kind {
            FieldKind::Bool => Property::switch(
                label,
                self.getter(place, |item| Some(item == Item::Bool(true))),
                self.setter(place, |_, on: bool| on.into()),
            ),
            FieldKind::Int => {
                let set = self.setter(place, |_, to: f64| (to as i64).into());
                Property::number(label, number(), set).whole().range(range)
            }
            FieldKind::Float => {
                let step = if range.end() - range.start() <= 10.0 { 0.01 } else { 0.1 };
                let set = self.setter(place, |_, to| Item::Float(to).stored());
                Property::number(label, number(), set).range(range).step(step)
            }
            FieldKind::Color => Property::color(
                label,
                self.getter(place, |item| if let Item::Color(it) = item { Some(it) } else { None }),
                self.setter(place, |_, color| Item::Color(color).stored()),
            ),
            FieldKind::Enum => self.choice(label, place),
            FieldKind::Point => self.point(label, place),
            FieldKind::File => {
                let name = |file: &str| file.rsplit(['/', '\\']).next().unwrap_or(file).to_owned();
                self.link(label, place, Pick::File, Rc::new(name))
            }
            FieldKind::Reference if self.picks => {
                self.link(label, place, Pick::OnCanvas, self.name_of.clone())
            }
            FieldKind::Text | FieldKind::Reference => Property::text(
                label,
                self.getter(place, |item| Some(text_of(item).unwrap_or_default().to_owned())),
                self.setter(place, |_, text: String| text.into()),
            )
            .with_breaks(self.field.kind == FieldKind::Text),
        }
    }

    fn choice(&self, label: String, place: Place) -> Property<Setting> {
        let (field, also) = (self.field.clone(), self.field.clone());
        let get = move |item: Item| {
            Some(
                field
                    .values
                    .iter()
                    .position(|it| item == Item::Enum(it))
                    .unwrap_or(field.values.len()),
            )
        };
        let set = move |_: Item, at: usize| {
            also.values.get(at).map_or(Item::Nothing, Item::Enum).stored()
        };
        let names = self.field.values.iter().map(|value| value.name.as_str());
        Property::choice(label, self.getter(place, get), self.setter(place, set))
            .options(names.chain(["None"]))
    }

    fn point(&self, label: String, place: Place) -> Property<Setting> {
        let point = |item: Item| if let Item::Point(it) = item { Some(it) } else { None };
        let axis = |name: &'static str, of: fn(&mut Point) -> &mut f64| {
            let set = move |old: Item, to: f64| {
                let mut moved = point(old).unwrap_or_default();
                *of(&mut moved) = to;
                Item::Point(moved).stored()
            };
            let get = move |item: Item| Some(*of(&mut point(item)?));
            Property::number(name, self.getter(place, get), self.setter(place, set))
        };
        let none = self.getter(place, |item| (item == Item::Nothing).then(|| "None".to_owned()));
        let unset = Property::link(label.clone(), Pick::OnCanvas, none, self.asker(place));
        Property::row(label, [axis("X", |it| &mut it.x), axis("Y", |it| &mut it.y), unset])
    }

    fn link(
        &self,
        label: String,
        place: Place,
        pick: Pick,
        name_of: Rc<dyn Fn(&str) -> String>,
    ) -> Property<Setting> {
        let shown = move |item: Item| Some(text_of(item).map_or("None".to_owned(), &*name_of));
        Property::link(label, pick, self.getter(place, shown), self.asker(place))
    }

    fn asker(&self, place: Place) -> impl Fn() + use<> {
        let asked = self.asked.clone();
        move || asked.set(Some(place))
    }
}

fn item_at<'a>(field: &'a FieldDef, setting: &'a Setting, place: Place) -> Option<Item<'a>> {
    let at = if let Place::Item(at) = place { at } else { 0 };
    field.item(field.stored_items(&setting.value).get(at)?).ok()
}

fn text_of(item: Item<'_>) -> Option<&str> {
    match item {
        Item::Text(text) | Item::File(text) | Item::Reference(text) => Some(text),
        _ => None,
    }
}

/// The tags that are typed with commas between them, each once.
pub fn tags_in(text: &str) -> Vec<String> {
    let mut tags: Vec<String> = Vec::new();
    for tag in text.split(',').map(str::trim).filter(|tag| !tag.is_empty()) {
        if !tags.iter().any(|known| known == tag) {
            tags.push(tag.to_owned());
        }
    }
    tags
}
