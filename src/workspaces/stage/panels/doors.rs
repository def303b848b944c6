//! The inspector's sections on doors: that of an area or a marker, and that of the whole stage.

use crate::editor::{DoorPlace, Editing, Request};
use crate::stage::{Look, Piece};
use crate::ui::{Icon, Tone, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::doors::{doors, set_endpoint, show, tie};
use crate::workspaces::words::sentence;
use crate::world::EndpointKind;

const MOST_LISTED: usize = 24;

/// Shown only if one area or marker is selected.
pub fn for_selection(ui: &mut Ui, canvas: &mut StageCanvas) -> Option<()> {
    let is_place = |it: &&Piece| matches!(it.resolve().look, Look::Area(_) | Look::Marker);
    let id = canvas.only_selected()?;
    let tied = canvas.piece(id).filter(is_place)?.endpoint().cloned();
    let endpoints = canvas.endpoints().found()?.clone();
    let own = &endpoints.own;
    ui.section_opened_by(tied.is_some() || !own.is_empty(), "Door", |ui| {
        if own.is_empty() && tied.is_none() {
            return ui.paragraph(if endpoints.is_linked {
                "Give this stage a socket, an anchor or a lift in its world, and choose it here."
            } else {
                "Link this scene to a stage of a world, and its endpoints are offered here."
            });
        }
        let chosen = match &tied {
            Some(tied) => own.iter().position(|it| it.id == *tied).map(|at| at + 1),
            None => Some(0),
        };
        let labels = std::iter::once("None").chain(own.iter().map(|it| it.label.as_str()));
        if let Some(at) = ui.property("Endpoint", |ui| ui.dropdown("Endpoint", labels, chosen)) {
            set_endpoint(canvas, id, at.checked_sub(1).map(|at| own[at].id.clone()));
        }
        let Some(tied) = tied else { return };
        if let Some(why) = endpoints.why_lost(&tied) {
            ui.banner(Tone::Warning, &sentence(why));
        }
        let Some(endpoint) = endpoints.get(&tied) else { return };
        if canvas.object(id).is_some_and(|it| !canvas.layers().get(&it.layer).takes_part_in_play())
        {
            ui.banner(Tone::Warning, "The player cannot reach a layer that has parallax.");
        }
        ui.paragraph(match endpoint.kind {
            EndpointKind::Socket => "Whoever enters it travels at once.",
            _ => "Whoever presses Use in it travels.",
        });
        if ui.row(|ui| ui.button("Show in the world").icon(Icon::Map).wide().clicked()) {
            canvas.editor_mut().requests.push(Request::OpenAt(endpoint.world.clone(), tied));
        }
    })
}

/// Shown only if a world gives the stage endpoints.
pub fn for_stage(ui: &mut Ui, canvas: &mut StageCanvas) -> Option<()> {
    let endpoints = canvas.endpoints().found().filter(|it| !it.own.is_empty())?.clone();
    ui.section("Doors", |ui| {
        for endpoint in endpoints.own.iter().take(MOST_LISTED) {
            let place = doors(canvas).find(|it| *it.1 == endpoint.id).map(|it| it.0);
            let (icon, tip) = match place {
                Some(_) => (Icon::DoorOpen, "Go to its place"),
                None => (Icon::Plus, "It has no place yet. Add an area for it"),
            };
            if ui.row(|ui| ui.button(&endpoint.label).icon(icon).tooltip(tip).wide().clicked()) {
                match place {
                    Some(id) => show(canvas, id),
                    None => tie(canvas, &endpoint.id, DoorPlace::new_area(endpoint.side)),
                }
            }
        }
    })
}
