//! New types and fields, and the properties that edit them.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use super::icons::color_of;
use crate::document::{FileIds, Named};
use crate::paint::Color;
use crate::property::{Pick, Property, Verb};
use crate::types::{Binding, EnumValue, FieldDef, FieldKind, Role, TypeDef, Types};
use crate::workspaces::words::{counted, sentence, unused_name};

/// New types take these in turn. Each shows on both a dark and a pale stage.
const COLORS: [u32; 8] =
    [0xFF9F43, 0x3DD68C, 0xC792FF, 0xFF6B8B, 0x36C9E6, 0xF2D24B, 0x8FA8FF, 0xB4D957];

fn fresh_id(noun: &str) -> Arc<str> {
    FileIds::random().fresh(noun)
}

pub fn new_type(types: &Types) -> TypeDef {
    TypeDef {
        id: fresh_id("type"),
        name: unused_name("Type", types.all().iter().map(|it| it.name.as_str())),
        color: Some(Color::rgb(COLORS[types.all().len() % COLORS.len()])),
        ..TypeDef::default()
    }
}

pub fn new_field(types: &Types, type_id: &str, kind: FieldKind) -> FieldDef {
    let name = unused_name("field", types.fields_of(type_id).map(|it| it.name.as_str()));
    let mut field = FieldDef { id: fresh_id("field"), name, ..FieldDef::default() };
    set_kind(&mut field, kind);
    field
}

fn add_choice(field: &mut FieldDef) {
    let name = unused_name("Choice", field.values.iter().map(|it| it.name.as_str()));
    field.values.push(EnumValue { id: fresh_id("value"), name, ..EnumValue::default() });
}

/// What only the old kind has a use for goes with it.
fn set_kind(field: &mut FieldDef, kind: FieldKind) {
    if !(kind.is_number() && field.kind.is_number()) {
        (field.default, field.min, field.max, field.values) = Default::default();
    }
    field.kind = kind;
    if kind == FieldKind::Enum {
        add_choice(field);
    }
    drop_misfit_default(field);
}

fn drop_misfit_default(field: &mut FieldDef) {
    field.default = field.default.take().filter(|default| field.fits(default));
}

/// Games know types, fields and choices by name, so each needs one of its own.
fn checked_name(name: &str, taken: &[String], noun: &str) -> Result<String, String> {
    match name.trim() {
        "" => Err(format!("A {noun} needs a name.")),
        name if taken.iter().any(|it| it == name) => Err(format!("Another {noun} has that name.")),
        name => Ok(name.to_owned()),
    }
}

pub fn name_and_color(types: &Types, own: &TypeDef) -> [Property<TypeDef>; 2] {
    let others = types.all().iter().filter(|it| it.id != own.id);
    let taken = Vec::from_iter(others.map(|it| it.name.clone()));
    let rename = move |it: &mut TypeDef, name: String| {
        checked_name(&name, &taken, "type").map(|name| it.name = name)
    };
    let color = |it: &TypeDef| Some(color_of(it));
    [
        Property::text("Type name", |it: &TypeDef| Some(it.name.clone()), rename),
        Property::color("Colour", color, |it, color| it.color = Some(color)),
    ]
}

/// `asked` is set when the user asks to choose the prop.
pub fn prop_row(asked: &Rc<Cell<bool>>) -> Property<TypeDef> {
    let name = |it: &TypeDef| {
        Some(it.prop.as_deref().and_then(|it| it.rsplit('/').next()).unwrap_or("None").to_owned())
    };
    let asked = asked.clone();
    Property::link("Prop", Pick::File, name, move || asked.set(true))
        .operation(Verb::Clear, |it| it.prop.is_some(), |it| it.prop = None)
        .help("What the library places for this type. Without a prop it places a marker.")
}

pub fn role_row() -> Property<TypeDef> {
    let place = |role| Role::ALL.iter().position(|it| Some(*it) == role).map_or(0, |at| at + 1);
    let get = move |it: &TypeDef| it.prop.as_ref().map(|_| place(it.role));
    let set = |it: &mut TypeDef, at: usize| it.role = at.checked_sub(1).map(|at| Role::ALL[at]);
    Property::choice("Placed as", get, set)
        .options(["As the brush is set"].into_iter().chain(Role::ALL.iter().map(|it| it.label())))
        .help("The role that its prop is given when it is placed.")
}

pub fn godot_row() -> Property<TypeDef> {
    let set = |it: &mut TypeDef, path: String| {
        let path = Some(path.trim()).filter(|path| !path.is_empty());
        path.map(Binding::of).transpose().map_err(|cause| format!("{}.", sentence(cause)))?;
        it.godot = path.map(str::to_owned);
        Ok(())
    };
    Property::text("In Godot", |it: &TypeDef| Some(it.godot.clone().unwrap_or_default()), set)
        .placeholder("res://… scene or script")
        .help("Your own scene or script, for the export to Godot. Fields set its properties.")
}

/// `None` if there is nothing that it includes, or could.
pub fn includes_row(types: &Types, own: &TypeDef) -> Option<Property<TypeDef>> {
    let offered = |it: &&TypeDef| own.includes.contains(&it.id) || !types.is_a(&it.id, &own.id);
    let offered = Vec::from_iter(types.all().iter().filter(offered));
    let ids: Rc<[Arc<str>]> = offered.iter().map(|it| it.id.clone()).collect();
    let item = |at: usize| {
        let (ids, also) = (ids.clone(), ids.clone());
        let is_missing = !ids.contains(&own.includes[at]);
        let get = move |it: &TypeDef| {
            let id = it.includes.get(at)?;
            Some(ids.iter().position(|known| known == id).unwrap_or(ids.len()))
        };
        let set = move |it: &mut TypeDef, place: usize| {
            if let Some(id) = also.get(place) {
                it.includes[at] = id.clone();
            }
        };
        let names = offered.iter().map(|it| it.name.as_str());
        Property::choice(format!("Included type {}", at + 1), get, set)
            .options(names.chain(is_missing.then_some("Missing")))
            .operation(Verb::Remove, |_| true, move |it| drop(it.includes.remove(at)))
    };
    let summary = |it: &TypeDef| match it.includes.len() {
        0 => Some("No other type".to_owned()),
        count => Some(counted(count, "type")),
    };
    let next = ids.iter().find(|id| !own.includes.contains(id)).cloned();
    let has_next = next.is_some();
    (has_next || !own.includes.is_empty()).then(|| {
        Property::list("Includes", summary, (0..own.includes.len()).map(item))
            .operation(Verb::Add, move |_| has_next, move |it| it.includes.extend(next.clone()))
            .help("It has the fields of these types too.")
    })
}

/// The rows that come before the default.
pub fn field_rows(types: &Types, type_id: &str, own: &FieldDef) -> Vec<Property<FieldDef>> {
    let others = types.fields_of(type_id).filter(|it| it.id != own.id);
    let taken = Vec::from_iter(others.map(|it| it.name.clone()));
    let rename = move |it: &mut FieldDef, name: String| {
        checked_name(&name, &taken, "field").map(|name| it.name = name)
    };
    let set_list = |it: &mut FieldDef, is_list| {
        it.is_list = is_list;
        drop_misfit_default(it);
    };
    let mut rows = vec![
        Property::text("Field name", |it: &FieldDef| Some(it.name.clone()), rename),
        Property::named("Kind", |it: &FieldDef| Some(it.kind), set_kind),
        Property::switch("A list of them", |it: &FieldDef| Some(it.is_list), set_list),
        Property::text("Help", |it: &FieldDef| Some(it.help.clone()), |it, help| it.help = help)
            .placeholder("Shown as a tooltip"),
    ];
    if own.kind.is_number() {
        rows.push(limit_row("Least", |it| it.min, |it| &mut it.min));
        rows.push(limit_row("Greatest", |it| it.max, |it| &mut it.max));
    } else if own.kind == FieldKind::Enum {
        rows.push(choices_row(own));
    }
    rows
}

/// The row for a field's limit is text, since it may be empty.
fn limit_row(
    label: &'static str,
    get: fn(&FieldDef) -> Option<f64>,
    limit: fn(&mut FieldDef) -> &mut Option<f64>,
) -> Property<FieldDef> {
    let set = move |field: &mut FieldDef, text: String| {
        let number = text.trim().parse::<f64>().ok().filter(|it| it.is_finite());
        if number.is_none() && !text.trim().is_empty() {
            return Err("Type a number, or nothing for no limit.".to_owned());
        }
        *limit(field) = number;
        match field.min.zip(field.max) {
            Some((min, max)) if min > max => Err("The least is above the greatest.".to_owned()),
            _ => Ok(()),
        }
    };
    let get = move |field: &FieldDef| Some(get(field).map(|it| it.to_string()).unwrap_or_default());
    Property::text(label, get, set).placeholder("No limit")
}

fn choices_row(own: &FieldDef) -> Property<FieldDef> {
    let item = |at: usize| {
        let rename = move |it: &mut FieldDef, name: String| {
            let others = it.values.iter().enumerate().filter(|(place, _)| *place != at);
            let taken = Vec::from_iter(others.map(|(_, value)| value.name.clone()));
            checked_name(&name, &taken, "choice").map(|name| it.values[at].name = name)
        };
        let remove = move |it: &mut FieldDef| {
            it.values.remove(at);
            drop_misfit_default(it);
        };
        let name = move |it: &FieldDef| Some(it.values.get(at)?.name.clone());
        Property::text(format!("Choice {}", at + 1), name, rename).operation(
            Verb::Remove,
            move |it| at < it.values.len(),
            remove,
        )
    };
    let summary = |it: &FieldDef| Some(counted(it.values.len(), "choice"));
    Property::list("Choices", summary, (0..own.values.len()).map(item)).operation(
        Verb::Add,
        |_| true,
        add_choice,
    )
}
