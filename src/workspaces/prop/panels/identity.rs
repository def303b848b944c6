//! The inspector's sections for the prop as a whole: its name, tags and material.

use super::buttons::command_button;
use crate::editor::paths::PathCanvas;
use crate::editor::{Action, Editing};
use crate::prop::{Material, PropInfo};
use crate::property::Property;
use crate::ui::Ui;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::drop_test::describe;
use crate::workspaces::prop::edits::layers::set_material;
use crate::workspaces::types::{Owner, type_section};

const TAGS: [&str; 5] = ["nature", "buildings", "walls", "roads", "objects"];

fn identity_rows() -> [Property<PropInfo>; 2] {
    [
        Property::text("Name", |it: &PropInfo| Some(it.name.clone()), |it, name| it.name = name),
        Property::text("Kind", |it: &PropInfo| Some(it.kind.clone()), |it, kind| it.kind = kind),
    ]
}

pub fn prop_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.section("Identity", |ui| {
        let count = if canvas.is_scenery() { 1 } else { 2 };
        canvas.editor_mut().inspect_info(ui, &identity_rows()[..count]);
        tags(ui, canvas);
        ui.row(|ui| command_button(ui, canvas, Action::SizeForStage));
    });
    type_section(ui, canvas, "Type and fields", &[Owner::Document], &[]);
}

fn tags(ui: &mut Ui, canvas: &mut PropCanvas) {
    let own = &canvas.info().tags;
    let others = own.iter().map(String::as_str).filter(|tag| !TAGS.contains(tag));
    let chips: Vec<(&str, bool)> =
        TAGS.into_iter().chain(others).map(|tag| (tag, own.iter().any(|it| it == tag))).collect();
    let pressed = ui
        .chips("Tags", chips.iter().copied())
        .map(|index| (chips[index].0.to_owned(), !chips[index].1));
    let typed = ui
        .property("Other tag", |ui| ui.text_field("Other tag", "").placeholder("Add a tag").show());
    let typed = typed.and_then(|edit| edit.committed()).map(|tag| (tag.trim().to_owned(), true));
    if let Some((tag, on)) = pressed.or(typed).filter(|(tag, _)| !tag.is_empty()) {
        canvas.edit_info("Set Tags", |info| {
            if !on {
                info.tags.retain(|it| *it != tag);
            } else if !info.tags.contains(&tag) {
                info.tags.push(tag);
            }
        });
    }
}

pub fn physics_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    if !canvas.is_scenery() {
        ui.section("Physics", |ui| material(ui, canvas));
    }
}

fn material(ui: &mut Ui, canvas: &mut PropCanvas) {
    let row = Property::named("Material", |it: &Material| Some(*it), |it, material| *it = material);
    let theme = canvas.theme().clone();
    canvas.editor_mut().inspect_derived(
        ui,
        &[row],
        |prop| Some(prop.info.material),
        |edit, it| set_material(edit, &theme, it),
    );
    ui.caption(&describe(canvas.info().material));
    if ui.button("Drop test").wide().clicked() {
        canvas.editor_mut().run(Action::DropTest);
    }
}
