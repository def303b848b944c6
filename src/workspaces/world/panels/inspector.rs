//! The inspector: the selection, or else the world and its shown layer.

use super::contents::endpoint_name;
use super::problems::tone_of;
use super::properties;
use crate::document::{Id, Named};
use crate::editor::{Action, Request, Transaction};
use crate::ui::{Icon, Layout, Tone, Ui};
use crate::workspaces::world::adding::sides_for;
use crate::workspaces::world::editing::{Verdict, apply, may_put};
use crate::workspaces::world::tiles::{corner_of, offset};
use crate::workspaces::world::{WorldWorkspace, counted, sentence};
use crate::world::{Endpoint, Subject, Tile, World, WorldIndex, WorldRecord};

/// An anchor may have any number of connections. The rest are in the list of contents.
const MOST_LISTED: usize = 20;

pub fn show(workspace: &mut WorldWorkspace, ui: &mut Ui) {
    if workspace.editor.selection.is_empty() {
        return ui.inspector("World", |ui| world(workspace, ui));
    }
    let only = workspace.only_selected();
    let title = match only.and_then(|id| workspace.editor.document().records.get(id)) {
        Some(WorldRecord::Stage(_)) => "Stage".to_owned(),
        Some(WorldRecord::Endpoint(endpoint)) => endpoint.kind.label().to_owned(),
        Some(WorldRecord::Connection(_)) => "Connection".to_owned(),
        None => format!("{} selected", workspace.editor.selection.len()),
    };
    ui.inspector(&title, |ui| {
        ui.group(Layout::column().pad((ui.density().padding(), 6.0)), |ui| {
            only.into_iter().for_each(|id| problems_of(workspace, ui, id));
            only.into_iter().for_each(|id| endpoint(workspace, ui, id));
            let has_stages = workspace.has_stages_selected();
            workspace.editor.inspect_selection(ui, &properties::records(has_stages));
            if has_stages {
                stages(workspace, ui);
            } else if workspace.selected_pair().is_some() {
                run_button(
                    workspace,
                    ui,
                    "Connect",
                    Icon::Spline,
                    Action::ConnectSelectedEndpoints,
                );
            }
        });
        if let Some(id) = only {
            ui.separator();
            scene(workspace, ui, id);
            neighbours(workspace, ui, id);
            identity(workspace, ui, id);
        }
    });
}

fn run_button(
    workspace: &mut WorldWorkspace,
    ui: &mut Ui,
    label: &str,
    icon: Icon,
    action: Action,
) {
    if ui.button(label).icon(icon).wide().clicked() {
        workspace.editor.requests.push(Request::Run(action));
    }
}

fn checked(edit: &mut Transaction<World>, verdict: Verdict) -> Result<(), String> {
    verdict.map(|change| drop(apply(edit, change))).map_err(|refusal| sentence(&refusal.reason))
}

fn world(workspace: &mut WorldWorkspace, ui: &mut Ui) {
    ui.group(Layout::column().pad((ui.density().padding(), 6.0)), |ui| {
        workspace.editor.inspect_info(ui, &properties::world());
        if workspace.survey.start.is_none() && workspace.editor.document().info.start.is_some() {
            ui.banner(Tone::Error, "The start stage does not exist.");
            if ui.button("Start at the First Stage").icon(Icon::Flag).clicked() {
                workspace.editor.edit("Set Start", |edit| edit.info().start = None);
            }
        }
    });
    ui.separator();
    let Some(&(place, _)) = workspace.stack().at_height(0) else { return };
    ui.section("This layer", |ui| {
        workspace.editor.inspect_derived(
            ui,
            &properties::layer(),
            |world| world.info.layers.get(place).cloned(),
            |edit, layer| edit.info().layers[place] = layer,
        );
    });
}

fn problems_of(workspace: &mut WorldWorkspace, ui: &mut Ui, id: Id) {
    let mut has_any = false;
    for problem in workspace.problems().iter().filter(|it| it.subject == Subject::Record(id)) {
        ui.banner(tone_of(problem), &sentence(&problem.reason));
        has_any = true;
    }
    if let Some(Ok(renewal)) = has_any.then(|| workspace.index().may_renew_id(id))
        && ui.button("Give It a New Id").clicked()
    {
        workspace.make("Renew Id", Ok(renewal));
    }
}

fn stages(workspace: &mut WorldWorkspace, ui: &mut Ui) {
    let (index, ids) = (workspace.survey.index.clone(), workspace.selected());
    let corner = |world: &World| {
        corner_of(ids.iter().filter_map(|id| world.stage(*id)).flat_map(|it| &it.tiles))
    };
    let position = properties::tile(|it: &Tile| *it, |it| it);
    workspace.editor.inspect_derived(ui, &[position], corner, |edit, to| {
        let by = corner(edit.document()).map_or([0, 0], |from| offset(from, to));
        checked(edit, index.may_move_stages(&ids, by, None))
    });
    let layers = &index.world().info.layers;
    let shared =
        layers.iter().position(|layer| workspace.selected_stages().all(|it| it.layer == layer.id));
    let names = layers.iter().map(|layer| &layer.name);
    if let Some(place) = ui.property("Layer", |ui| ui.dropdown("Layer", names, shared)) {
        workspace.move_to_layer(place);
    }
    let Some((id, stage)) = workspace.only_stage() else { return };
    let size = counted(stage.tiles.len(), "tile");
    ui.property("Size", |ui| ui.label(&size));
    ui.property("Start", |ui| match workspace.survey.start == Some(id) {
        true => ui.label("The journey starts here"),
        false => {
            run_button(workspace, ui, Action::StartHere.label(), Icon::Flag, Action::StartHere)
        }
    });
}

fn endpoint(workspace: &mut WorldWorkspace, ui: &mut Ui, id: Id) {
    let index = workspace.survey.index.clone();
    workspace.editor.inspect_derived(
        ui,
        &properties::endpoint(),
        |world| world.endpoint(id).cloned(),
        |edit, endpoint| checked(edit, may_become(&index, id, endpoint)),
    );
}

/// An endpoint whose type has changed takes the first side that suits it.
fn may_become(index: &WorldIndex, id: Id, endpoint: Endpoint) -> Verdict {
    let sides = sides_for(endpoint.kind);
    if sides.contains(&endpoint.side) {
        return may_put(index, endpoint, Some(id));
    }
    let with = |side| may_put(index, Endpoint { side, ..endpoint.clone() }, Some(id));
    sides.iter().map(|side| with(*side)).find(Result::is_ok).unwrap_or_else(|| with(sides[0]))
}

fn scene(workspace: &mut WorldWorkspace, ui: &mut Ui, id: Id) {
    let Some(scene) = workspace.editor.document().stage(id).map(|it| it.scene.clone()) else {
        return;
    };
    ui.section("Scene", |ui| {
        let Some(scene) = scene else {
            return ui.row(|ui| {
                run_button(workspace, ui, Action::LinkScene.label(), Icon::Link, Action::LinkScene)
            });
        };
        ui.label(scene.rsplit('/').next().unwrap_or_default());
        ui.row(|ui| {
            run_button(
                workspace,
                ui,
                Action::OpenScene.label(),
                Icon::ExternalLink,
                Action::OpenScene,
            );
            for (icon, action) in
                [(Icon::Link, Action::LinkScene), (Icon::Unlink, Action::UnlinkScene)]
            {
                if ui.icon_button(icon, action.label()).clicked() {
                    workspace.editor.requests.push(Request::Run(action));
                }
            }
        });
    });
}

/// Where an endpoint leads, or the two ends of a connection. Each can be gone to.
fn neighbours(workspace: &mut WorldWorkspace, ui: &mut Ui, id: Id) {
    let index = workspace.survey.index.clone();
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
            let name =
                format!("{}: {}", stage.map_or("No stage", |it| &it.name), endpoint_name(endpoint));
            if ui.row(|ui| ui.button(&name).wide().clicked()) {
                workspace.editor.selection = [end].into();
                workspace.reveal(end);
            }
        }
    });
}

/// What a game knows the record by, and any keys of the game's own.
fn identity(workspace: &WorldWorkspace, ui: &mut Ui, id: Id) {
    let Some(record) = workspace.editor.document().records.get(id) else { return };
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
