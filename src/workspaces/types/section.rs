//! The inspector's section for a name, tags, a type and its fields.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::carriers::{Carriers, Holder};
use super::definition_rows::new_type;
use super::dialog::TYPE_NAME;
use super::picking::{choose, numbered};
use super::state::{Owner, Slot};
use super::value_rows::{Setting, ValueRows, tags_in};
use crate::editor::common;
use crate::project::Project;
use crate::property::Property;
use crate::types::{FieldDef, FieldKind, Item, Metadata, Targets, Types};
use crate::ui::{Icon, Layout, Tone, Ui};
use crate::workspaces::words::sentence;

/// Typed rows read every selected record on every pass, so a larger selection goes without.
pub const MOST_TYPED_INTO: usize = 500;
const MOST_PROBLEMS_SHOWN: usize = 5;

pub fn name_row() -> Property<Metadata> {
    Property::text("Name", |it: &Metadata| Some(it.name().to_owned()), Metadata::set_name)
}

pub fn tags_row() -> Property<Metadata> {
    let get = |it: &Metadata| Some(it.tags().join(", "));
    Property::text("Tags", get, |it, text| it.set_tags(tags_in(&text)))
        .placeholder("Such as enemy, boss")
}

/// `rows` come before the type. The section is folded until one of the owners has a type or a name.
pub fn type_section<C: Carriers>(
    ui: &mut Ui,
    canvas: &mut C,
    title: &str,
    owners: &[Owner],
    rows: &[Property<Metadata>],
) {
    let holders = holders_of(canvas, owners);
    let is_used = holders.iter().any(|(_, it)| !it.own.is_empty() || it.base.type_id().is_some());
    let is_open = is_used || owners.iter().all(|owner| canvas.wants_metadata(owner));
    let content = |ui: &mut Ui| {
        canvas.editor_mut().inspect_each(
            ui,
            rows,
            |_, visit| holders.iter().map(|(_, holder)| &holder.own).for_each(visit),
            |edit, set| {
                owners
                    .iter()
                    .try_for_each(|it| C::metadata_mut(edit, it.clone()).map_or(Ok(()), set))
            },
        );
        type_row(ui, canvas, &holders);
        let (types, holders) = (canvas.type_state().types().clone(), holders_of(canvas, owners));
        for field in fields_among(&types, &holders) {
            ui.scope(&field.id, |ui| field_rows(ui, canvas, &types, field, &holders));
        }
        if let [(owner, holder)] = &holders[..] {
            problems(ui, canvas, &types, owner.clone(), holder);
        }
    };
    if !holders.is_empty() {
        ui.section_opened_by(is_open, title, content);
    }
}

fn holders_of<C: Carriers>(canvas: &C, owners: &[Owner]) -> Vec<(Owner, Holder)> {
    owners.iter().filter_map(|owner| Some((owner.clone(), canvas.holder(owner.clone())?))).collect()
}

/// Each field that any of them has, once.
fn fields_among<'a>(types: &'a Types, holders: &[(Owner, Holder)]) -> Vec<&'a FieldDef> {
    let mut ids =
        Vec::from_iter(holders.iter().filter_map(|(_, it)| it.describe(types).type_id().cloned()));
    ids.sort_by_key(|id| types.place_of(id));
    ids.dedup();
    let mut fields: Vec<&FieldDef> = Vec::new();
    for field in ids.iter().flat_map(|id| types.fields_of(id)) {
        if !fields.iter().any(|known| std::ptr::eq(*known, field)) {
            fields.push(field);
        }
    }
    fields
}

fn type_row<C: Carriers>(ui: &mut Ui, canvas: &mut C, holders: &[(Owner, Holder)]) {
    let types = canvas.type_state().types().clone();
    let inherited = common(holders.iter().map(|(_, it)| it.base.type_id())).flatten().flatten();
    let unset = match inherited.and_then(|id| types.get(id)) {
        Some(type_def) => format!("{}, as its source", type_def.name),
        None => "None".to_owned(),
    };
    let mut options = vec![unset.as_str()];
    options.extend(types.all().iter().map(|it| it.name.as_str()));
    options.push("New Type…");
    let (new, own) = (options.len() - 1, common(holders.iter().map(|(_, it)| it.own.type_id())));
    let chosen = own.flatten().map(|own| {
        own.map_or(Some(0), |id| Some(types.place_of(id)? + 1)).unwrap_or_else(|| {
            options.push("Missing");
            new + 1
        })
    });
    let (picked, edits) = ui.property("Type", |ui| {
        ui.group(Layout::row().gap(2.0).wide(), |ui| {
            let picked = ui.dropdown("Game type", options, chosen);
            (picked, ui.row_button(Icon::Pencil, "Edit", "types", false))
        })
    });
    match picked {
        Some(0) => set_type(canvas, holders, None),
        Some(at) if at < new => set_type(canvas, holders, Some(types.all()[at - 1].id.clone())),
        Some(at) if at == new => give_new_type(canvas, holders),
        _ if edits => {
            let id = holders.iter().find_map(|(_, it)| it.describe(&types).type_id().cloned());
            canvas.type_state_mut().edit_types(id);
        }
        _ => {}
    }
}

/// The values of fields that only the old type has go with it.
fn set_type<C: Carriers>(canvas: &mut C, holders: &[(Owner, Holder)], type_id: Option<Arc<str>>) {
    let types = canvas.type_state().types().clone();
    canvas.editor_mut().edit("Set Type", |edit| {
        for (owner, old) in holders {
            let Some(metadata) = C::metadata_mut(edit, owner.clone()) else { continue };
            metadata.set_type_id(type_id.clone());
            let new = Holder { own: metadata.clone(), base: old.base.clone() };
            let is_kept = |field| new.describe(&types).fields().any(|it| std::ptr::eq(it, field));
            for field in old.describe(&types).fields().filter(|field| !is_kept(*field)) {
                metadata.reset(&field.id);
            }
        }
    });
}

fn give_new_type<C: Carriers>(canvas: &mut C, holders: &[(Owner, Holder)]) {
    let (start, file) = (canvas.references_start(), canvas.type_state().shared.file());
    let project = Project::of(start);
    let prop =
        common(holders.iter().map(|(owner, _)| canvas.prop_of(owner.clone()))).flatten().flatten();
    let mut type_def = new_type(canvas.type_state().types());
    type_def.prop = prop.map(|it| project.reference_to(&project.resolve(&it, start), &file).into());
    let roles = holders.iter().map(|(owner, _)| canvas.role_of(owner.clone()));
    type_def.role = common(roles).flatten().flatten();
    let (id, state) = (type_def.id.clone(), canvas.type_state_mut());
    let types = state.types().edited(|list| list.push(type_def));
    if state.shared.change("New Type", types) {
        state.edit_types(Some(id.clone()));
        state.dialog.wants_name = Some(TYPE_NAME);
        set_type(canvas, holders, Some(id));
    }
}

fn setting_of(holder: &Holder, types: &Types, field: &FieldDef) -> Setting {
    let description = holder.describe(types);
    Setting {
        value: description.value(field).0.into_owned(),
        is_own: holder.own.get(&field.id).is_some(),
        inherits_nothing: description.inherited(field).0.is_null(),
    }
}

fn field_rows<C: Carriers>(
    ui: &mut Ui,
    canvas: &mut C,
    types: &Types,
    field: &FieldDef,
    holders: &[(Owner, Holder)],
) {
    let has_field = |(_, holder): &&(Owner, Holder)| {
        holder.describe(types).fields().any(|it| std::ptr::eq(it, field))
    };
    let holders = Vec::from_iter(holders.iter().filter(has_field));
    let settings = Vec::from_iter(holders.iter().map(|(_, it)| setting_of(it, types, field)));
    let names = names_of_targets(canvas, field, &settings);
    let rows = ValueRows {
        label: field.name.clone(),
        field: Rc::new(field.clone()),
        picks: if field.kind == FieldKind::Point { C::PICKS_POINTS } else { C::PICKS_REFERENCES },
        name_of: Rc::new(move |id| names.get(id).map_or("Missing", String::as_str).to_owned()),
        asked: Rc::default(),
    };
    let length = settings.iter().map(|it| field.stored_items(&it.value).len()).max();
    canvas.editor_mut().inspect_each(
        ui,
        &[rows.property(length.unwrap_or(0))],
        |_, visit| settings.iter().for_each(visit),
        |edit, set| {
            for (owner, holder) in &holders {
                let Some(metadata) = C::metadata_mut(edit, owner.clone()) else { continue };
                let holder = Holder { own: metadata.clone(), base: holder.base.clone() };
                let before = setting_of(&holder, types, field);
                let mut after = before.clone();
                set(&mut after)?;
                if after.value != before.value {
                    metadata.set(&field.id, after.value);
                } else if !after.is_own {
                    metadata.reset(&field.id);
                }
            }
            Ok(())
        },
    );
    if let Some(place) = rows.asked.take() {
        let owners = holders.iter().map(|(owner, _)| owner.clone()).collect();
        choose(canvas, Slot { owners, field: field.clone(), place });
    }
}

fn names_of_targets<C: Carriers>(
    canvas: &C,
    field: &FieldDef,
    settings: &[Setting],
) -> HashMap<String, String> {
    let named = |item: Item| {
        let Item::Reference(id) = item else { return None };
        Some((id.to_owned(), canvas.target_with_id(id)?.name))
    };
    let mut names = HashMap::new();
    let mut counts = HashMap::new();
    // Two things of one name must not look like one value.
    for (id, name) in settings.iter().flat_map(|it| field.items(&it.value)).filter_map(named) {
        names.entry(id).or_insert_with(|| numbered(name, &mut counts));
    }
    names
}

fn problems<C: Carriers>(
    ui: &mut Ui,
    canvas: &mut C,
    types: &Types,
    owner: Owner,
    holder: &Holder,
) {
    let (description, start) = (holder.describe(types), canvas.references_start());
    let problems = description.problems(&Targets {
        has_record: &|id| !C::PICKS_REFERENCES || canvas.target_with_id(id).is_some(),
        has_file: &|file| Project::of(start).resolve(file, start).exists(),
    });
    // A rule shows its own.
    for problem in problems.iter().filter(|it| it.rule.is_none()).take(MOST_PROBLEMS_SHOWN) {
        ui.banner(Tone::Warning, &format!("{}.", sentence(&problem.message)));
    }
    // A value without a field has no row, and so no Reset.
    let fields = problems.iter().filter_map(|problem| problem.field.as_ref());
    let strays = Vec::from_iter(fields.filter(|id| !description.fields().any(|it| it.id == **id)));
    if !strays.is_empty() && ui.button("Remove unused values").icon(Icon::Trash2).wide().clicked() {
        canvas.editor_mut().edit("Remove Unused Values", |edit| {
            if let Some(metadata) = C::metadata_mut(edit, owner) {
                for id in strays {
                    metadata.reset(id);
                }
            }
        });
    }
}
