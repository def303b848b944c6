//! The inspector's sections for the sky.

use crate::editor::{Action, Editing};
use crate::stage::{OwnSky, SkyProp};
use crate::ui::{Icon, Tone, Ui};
use crate::workspaces::stage::assets::asset_name;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::looks;
use crate::workspaces::stage::operations::sky::{
    SKY_IS_FULL, ask_for_sky_prop, change_sky, set_sky,
};
use crate::workspaces::stage::tool_kind::ToolKind;
use crate::workspaces::stage::widgets::command_button;

pub fn sections(ui: &mut Ui, canvas: &mut StageCanvas) {
    let info = &canvas.editor().document().info;
    let own = info.own_sky.clone();
    let unknown = info.unknown_sky.clone().filter(|_| own.is_none());
    ui.section("Sky", |ui| {
        if let Some(id) = unknown {
            ui.banner(Tone::Warning, &format!("There is no sky called {id}. Its name is kept."));
        }
        match &own {
            Some(own) => own_rows(ui, canvas, own),
            None => {
                cards(ui, canvas);
                command_button(ui, canvas, "Make my own", Icon::Palette, Action::OwnSky);
            }
        }
    });
    for (index, prop) in own.iter().flat_map(|own| &own.props).enumerate() {
        let title = format!("In the sky: {}", asset_name(&prop.asset, "", canvas.library()));
        ui.scope(index, |ui| ui.section(&title, |ui| prop_rows(ui, canvas, index, prop)));
    }
    if own.is_some() {
        ui.folded_section("Built-in skies", |ui| cards(ui, canvas));
    }
}

fn cards(ui: &mut Ui, canvas: &mut StageCanvas) {
    if let Some(sky) = looks::sky(ui, canvas.editor().document().info.built_in_sky()) {
        set_sky(canvas, sky);
    }
}

fn own_rows(ui: &mut Ui, canvas: &mut StageCanvas, sky: &OwnSky) {
    canvas.editor_mut().inspect_derived(
        ui,
        &OwnSky::properties(),
        |stage| stage.info.own_sky.clone(),
        |edit, sky| edit.info().own_sky = Some(sky),
    );
    let why_not_more = (sky.colors.len() == OwnSky::MOST_COLORS).then_some("That is the most.");
    let why_not_fewer = (sky.colors.len() == 2).then_some("A gradient needs two.");
    ui.property("Colours", |ui| {
        if ui.disabled_by(why_not_more, |ui| ui.icon_button(Icon::Plus, "Add a colour").clicked()) {
            change_sky(canvas, "Add Colour", |sky| sky.colors.extend(sky.colors.last().copied()));
        }
        let fewer = |ui: &mut Ui| ui.icon_button(Icon::Minus, "Remove the last colour").clicked();
        if ui.disabled_by(why_not_fewer, fewer) {
            change_sky(canvas, "Remove Colour", |sky| sky.colors.truncate(sky.colors.len() - 1));
        }
    });
    if canvas.tool() != ToolKind::Sky {
        command_button(ui, canvas, "Arrange its props", Icon::Move, Action::ArrangeSky);
    }
    let why_not = (sky.props.len() == OwnSky::MOST_PROPS).then_some(SKY_IS_FULL);
    if ui.disabled_by(why_not, |ui| ui.button("Add a prop…").icon(Icon::Cloud).wide().clicked()) {
        ask_for_sky_prop(canvas);
    }
}

fn prop_rows(ui: &mut Ui, canvas: &mut StageCanvas, index: usize, prop: &SkyProp) {
    if let Some(cause) = canvas.library().trouble(&prop.asset) {
        ui.banner(Tone::Warning, cause);
    }
    canvas.editor_mut().inspect_derived(
        ui,
        &SkyProp::properties(),
        |stage| stage.info.own_sky.as_ref()?.props.get(index).cloned(),
        |edit, prop| {
            if let Some(own) = edit.info().own_sky.as_mut().and_then(|it| it.props.get_mut(index)) {
                *own = prop;
            }
        },
    );
    ui.row(|ui| {
        let why_not = (index == 0).then_some("It is at the back already.");
        if ui.disabled_by(why_not, |ui| {
            ui.button("Send back").icon(Icon::ArrowDown).wide().clicked()
        }) {
            change_sky(canvas, "Send Back", |sky| sky.props.swap(index - 1, index));
        }
        if ui.button("Remove").icon(Icon::Trash2).wide().clicked() {
            change_sky(canvas, "Remove from Sky", |sky| drop(sky.props.remove(index)));
        }
    });
}
