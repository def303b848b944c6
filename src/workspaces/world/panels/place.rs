//! The inspector's section that says where in its stage an endpoint lies.

use crate::document::Id;
use crate::editor::{DoorPlace, Editing, Request};
use crate::inventory::Place;
use crate::ui::{Icon, Ui};
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::scenes::scene_file;

/// Any others are tied from the stage's own inspector.
const MOST_OFFERED: usize = 200;

/// Shown only for an endpoint. The tie is kept in the scene, so a change opens that and is undone there.
pub fn section(ui: &mut Ui, canvas: &mut WorldCanvas, id: Id) -> Option<()> {
    let endpoint = canvas.index().world().endpoint(id)?.clone();
    let stage = canvas.index().stage_of(id)?;
    let reference = canvas.index().world().stage(stage)?.scene.as_ref();
    let places = reference.and_then(|it| canvas.doors().found()?.places.get(it));
    let request = ui.section("Place in its stage", |ui| {
        let Some((file, places)) = scene_file(canvas, stage).zip(places) else {
            ui.paragraph(match reference {
                Some(_) => "Its stage's scene has not been read.",
                None => "Link its stage to a scene, and then choose where in it this lies.",
            });
            return None;
        };
        let is_own = |place: &Place| place.endpoint.as_ref() == Some(&endpoint.id);
        let own = places.iter().find(|place| is_own(place));
        let free = places.iter().filter(|place| place.endpoint.is_none()).take(MOST_OFFERED);
        let offered = Vec::from_iter(own.into_iter().chain(free));
        let tie = |place| Request::TieDoor(file.to_owned(), endpoint.id.clone(), place);

        let names = std::iter::once("None").chain(offered.iter().map(|it| it.name.as_str()));
        let chosen = usize::from(own.is_some());
        let choice = ui.property("Place", |ui| ui.dropdown("Place", names, chosen));
        let (label, icon) = match own {
            Some(_) => ("Show in the stage", Icon::ExternalLink),
            None => ("Add a door there", Icon::DoorOpen),
        };
        if ui.row(|ui| ui.button(label).icon(icon).wide().clicked()) {
            return Some(match own {
                Some(own) => Request::OpenAt(file.to_owned(), own.file_id.clone()),
                None => tie(DoorPlace::new_area(endpoint.side)),
            });
        }
        Some(tie(match choice.filter(|at| *at != chosen)?.checked_sub(1) {
            Some(at) => DoorPlace::Object(offered[at].file_id.clone()),
            None => DoorPlace::Nowhere,
        }))
    })??;
    canvas.editor_mut().requests.push(request);
    Some(())
}
