//! The inspector: the selection, or else the world and its shown layer.

use super::{connection, place, properties};
use crate::document::{Id, Named};
use crate::editor::{Action, Editing, Transaction};
use crate::ui::{Icon, Layout, Tone, Ui};
use crate::workspaces::problems_panel::tone_of;
use crate::workspaces::types::{MOST_TYPED_INTO, Owner, type_section};
use crate::workspaces::words::{counted, sentence};
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::checks::{CheckedEdit, apply, may_put, sides_for};
use crate::workspaces::world::layers::move_to_layer;
use crate::workspaces::world::selection::{
    has_stages_selected, only_stage, selected_pair, selected_stages,
};
use crate::workspaces::world::tiles::{corner_of, offset};
use crate::workspaces::world::view::reveal;
use crate::world::{Endpoint, Tile, World, WorldIndex, WorldRecord};

/// The most connections or keys that are listed. The list of contents has every connection.
const MOST_LISTED: usize = 20;

pub fn show(ui: &mut Ui, canvas: &mut WorldCanvas) {
    if canvas.editor().selection.is_empty() {
        return ui.inspector("World", |ui| world(ui, canvas));
    }
    let only = canvas.only_selected();
    let title = match only.and_then(|id| canvas.editor().document().records.get(id)) {
        Some(WorldRecord::Stage(_)) => "Stage".to_owned(),
        Some(WorldRecord::Endpoint(endpoint)) => endpoint.kind.label().to_owned(),
        Some(WorldRecord::Connection(_)) => "Connection".to_owned(),
        None => format!("{} selected", canvas.editor().selection.len()),
    };
    ui.inspector(&title, |ui| {
        ui.group(Layout::column().pad((ui.density().padding(), 6.0)), |ui| {
            if let Some(id) = only {
                problems_of(ui, canvas, id);
                endpoint(ui, canvas, id);
            }
            let has_stages = has_stages_selected(canvas);
            canvas.editor_mut().inspect_selection(ui, &properties::records(has_stages));
            if has_stages {
                stages(ui, canvas);
            } else if selected_pair(canvas).is_some() {
                run_button(ui, canvas, "Connect", Icon::Spline, Action::ConnectSelectedEndpoints);
            }
        });
        ui.separator();
        if let Some(id) = only {
            connection::section(ui, canvas, id);
            place::section(ui, canvas, id);
        }
        // A box selection takes endpoints along with their stages, but only the stages are meant.
        let (world, has_stages) = (canvas.editor().document(), has_stages_selected(canvas));
        let meant =
            canvas.selected_ids().into_iter().filter(|id| world.stage(*id).is_some() == has_stages);
        let owners = Vec::from_iter(meant.map(Owner::Record));
        if owners.len() <= MOST_TYPED_INTO {
            type_section(ui, canvas, "Type and fields", &owners, &[]);
        }
        if let Some(id) = only {
            scene(ui, canvas, id);
            neighbours(ui, canvas, id);
            identity(ui, canvas, id);
        }
    });
}

fn run_button(ui: &mut Ui, canvas: &mut WorldCanvas, label: &str, icon: Icon, action: Action) {
    if ui.button(label).icon(icon).wide().clicked() {
        canvas.editor_mut().run(action);
    }
}

fn try_apply(edit: &mut Transaction<World>, checked: CheckedEdit) -> Result<(), String> {
    apply(edit, checked.map_err(|refusal| sentence(&refusal.reason))?);
    Ok(())
}

fn world(ui: &mut Ui, canvas: &mut WorldCanvas) {
    ui.group(Layout::column().pad((ui.density().padding(), 6.0)), |ui| {
        canvas.editor_mut().inspect_info(ui, &properties::world());
        if canvas.analysis().start().is_none() && canvas.editor().document().info.start.is_some() {
            ui.banner(Tone::Error, "The start stage does not exist.");
            if ui.button("Start at the first stage").icon(Icon::Flag).clicked() {
                canvas.editor_mut().edit("Set Start", |edit| edit.info().start = None);
            }
        }
    });
    ui.separator();
    let Some(&(place, _)) = canvas.stack().at_height(0) else { return };
    ui.section("This layer", |ui| {
        canvas.editor_mut().inspect_derived(
            ui,
            &properties::layer(),
            |world| world.info.layers.get(place).cloned(),
            |edit, layer| edit.info().layers[place] = layer,
        );
    });
}

fn problems_of(ui: &mut Ui, canvas: &mut WorldCanvas, id: Id) {
    let problems = canvas.analysis().problems_of(id);
    for problem in &problems {
        ui.banner(tone_of(problem.severity), &sentence(&problem.reason));
    }
    if !problems.is_empty()
        && let Ok(renewal) = canvas.index().may_renew_id(id)
        && ui.button("Give it a new id").clicked()
    {
        canvas.commit("Renew Id", Ok(renewal));
    }
}

fn stages(ui: &mut Ui, canvas: &mut WorldCanvas) {
    let (index, ids) = (canvas.analysis().index().clone(), canvas.selected_ids());
    let corner = |world: &World| {
        corner_of(ids.iter().filter_map(|id| world.stage(*id)).flat_map(|it| &it.tiles))
    };
    let position = properties::tile(|it: &Tile| *it, |it| it);
    canvas.editor_mut().inspect_derived(ui, &[position], corner, |edit, to| {
        let by = corner(edit.document()).map_or([0, 0], |from| offset(from, to));
        try_apply(edit, index.may_move_stages(&ids, by, None))
    });
    // An index that is still held would be copied by the next edit.
    drop(index);
    let layers = &canvas.index().world().info.layers;
    let shared =
        layers.iter().position(|layer| selected_stages(canvas).all(|it| it.layer == layer.id));
    let names = layers.iter().map(|layer| &layer.name);
    if let Some(place) = ui.property("Layer", |ui| ui.dropdown("Layer", names, shared)) {
        move_to_layer(canvas, place);
    }
    let Some((id, stage)) = only_stage(canvas) else { return };
    let size = counted(stage.tiles.len(), "tile");
    ui.property("Size", |ui| ui.label(&size));
    ui.property("Start", |ui| {
        if canvas.analysis().start() == Some(id) {
            ui.label("The journey starts here");
        } else {
            run_button(ui, canvas, Action::StartHere.label(), Icon::Flag, Action::StartHere);
        }
    });
}

fn endpoint(ui: &mut Ui, canvas: &mut WorldCanvas, id: Id) {
    let index = canvas.analysis().index().clone();
    canvas.editor_mut().inspect_derived(
        ui,
        &properties::endpoint(),
        |world| world.endpoint(id).cloned(),
        |edit, endpoint| try_apply(edit, may_become(&index, id, endpoint)),
    );
}

/// An endpoint whose type has changed takes the first side that suits it.
fn may_become(index: &WorldIndex, id: Id, endpoint: Endpoint) -> CheckedEdit {
    let sides = sides_for(endpoint.kind);
    if sides.contains(&endpoint.side) {
        return may_put(index, endpoint, Some(id));
    }
    let with = |side| may_put(index, Endpoint { side, ..endpoint.clone() }, Some(id));
    sides.iter().map(|side| with(*side)).find(Result::is_ok).unwrap_or_else(|| with(sides[0]))
}

fn scene(ui: &mut Ui, canvas: &mut WorldCanvas, id: Id) {
    let Some(scene) = canvas.editor().document().stage(id).map(|it| it.scene.clone()) else {
        return;
    };
    ui.section("Scene", |ui| {
        let Some(scene) = scene else {
            return ui.row(|ui| {
                run_button(ui, canvas, Action::LinkScene.label(), Icon::Link, Action::LinkScene)
            });
        };
        ui.label(scene.rsplit('/').next().unwrap_or_default());
        ui.row(|ui| {
            run_button(ui, canvas, "Open scene", Icon::ExternalLink, Action::OpenScene);
            for (icon, action) in
                [(Icon::Link, Action::LinkScene), (Icon::Unlink, Action::UnlinkScene)]
            {
                if ui.icon_button(icon, action.label()).clicked() {
                    canvas.editor_mut().run(action);
                }
            }
        });
    });
}

/// Buttons that go to where an endpoint leads, or to the two ends of a connection.
fn neighbours(ui: &mut Ui, canvas: &mut WorldCanvas, id: Id) {
    let index = canvas.analysis().index().clone();
    let (title, ends): (_, Vec<Id>) = match index.world().records.get(id) {
        Some(WorldRecord::Endpoint(_)) => {
            let connections = index.attached_to(id).iter().take(MOST_LISTED);
            ("Leads to", connections.filter_map(|it| index.across(*it, id)).collect())
        }
        Some(WorldRecord::Connection(_)) => {
            ("Ends", index.ends_of(id).into_iter().flatten().collect())
        }
        _ => return,
    };
    ui.section(title, |ui| {
        if ends.is_empty() {
            ui.paragraph("Nowhere yet. Press C, and drag from one endpoint to another.");
        }
        for (end, endpoint) in
            ends.into_iter().filter_map(|id| Some((id, index.world().endpoint(id)?)))
        {
            let stage = index.stage_of(end).and_then(|stage| index.world().stage(stage));
            let name = format!("{}: {}", stage.map_or("No stage", |it| &it.name), endpoint.title());
            if ui.row(|ui| ui.button(&name).wide().clicked()) {
                canvas.editor_mut().selection = [end].into();
                reveal(canvas, end);
            }
        }
    });
}

/// What a game knows the record by, and any keys of the game's own.
fn identity(ui: &mut Ui, canvas: &WorldCanvas, id: Id) {
    let Some(record) = canvas.editor().document().records.get(id) else { return };
    let extra = match record {
        WorldRecord::Stage(it) => &it.extra,
        WorldRecord::Endpoint(it) => &it.extra,
        WorldRecord::Connection(it) => &it.extra,
    };
    ui.section("For the game", |ui| {
        ui.property("Id", |ui| ui.paragraph(record.file_id()));
        for (key, value) in extra.iter().take(MOST_LISTED) {
            ui.property(key, |ui| ui.paragraph(&value.to_string()));
        }
    });
}
