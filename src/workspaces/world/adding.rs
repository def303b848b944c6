//! New stages, endpoints and connections, and finding room for them.

use std::sync::Arc;

use kurbo::Point;

use super::art::PALETTE;
use super::canvas::WorldCanvas;
use super::checks::{may_put, sides_for};
use super::selection::only_stage;
use super::tiles::{corner_of, offset, side_at, tile_at};
use super::view::bring_into_view;
use crate::document::{Id, Named};
use crate::editor::{Arrange, Editing};
use crate::workspaces::words::unused_name;
use crate::world::{Endpoint, EndpointKind, Refusal, Tile, WorldRecord, WorldStage, shifted};

/// How many tiles away room is looked for, before going past the last stage.
const SEARCHED: i32 = 8;

pub fn stages_in(records: &[WorldRecord]) -> impl Iterator<Item = &WorldStage> + Clone {
    records.iter().filter_map(WorldRecord::as_stage)
}

/// A stage on the shown layer, with the next name and colour.
pub fn new_stage(canvas: &WorldCanvas, tiles: Vec<Tile>) -> WorldStage {
    let names = canvas.index().world().stages().map(|(_, stage)| &*stage.name);
    let stage = WorldStage::new(&unused_name("Stage", names), canvas.layer(), tiles);
    let color = PALETTE[canvas.analysis().stage_count() % PALETTE.len()];
    WorldStage { color: Some(color.into()), ..stage }
}

/// An endpoint at a point of the shown layer.
pub fn new_endpoint(
    canvas: &WorldCanvas,
    at: Point,
    kind: EndpointKind,
) -> Result<Endpoint, Refusal> {
    let off_stage = || Refusal::at(tile_at(at), "an endpoint must lie on a stage");
    let (_, stage) = canvas.stage_at(at).ok_or_else(off_stage)?;
    let side = (kind == EndpointKind::Socket).then(|| side_at(at));
    Ok(Endpoint::new(stage.id.clone(), kind, tile_at(at), side))
}

/// Adds a stage as near to the pointer, or else to the middle of the view, as there is room.
pub fn add_stage(canvas: &mut WorldCanvas) {
    let at = canvas.insertion_point().unwrap_or(canvas.editor().camera.framing().center);
    let stage = WorldRecord::Stage(new_stage(canvas, vec![tile_at(at)]));
    add_near(canvas, "Add Stage", &[stage], [0, 0]);
}

/// Adds an endpoint at the first place on the selected stage that has room.
pub fn add_endpoint(canvas: &mut WorldCanvas, kind: EndpointKind) {
    let Some((_, stage)) = only_stage(canvas) else { return };
    let places = stage.tiles.iter().flat_map(|&it| sides_for(kind).into_iter().zip([it; 4]));
    let mut endpoints = places.map(|(side, at)| Endpoint::new(stage.id.clone(), kind, at, side));
    let found = endpoints.find_map(|endpoint| may_put(canvas.index(), endpoint, None).ok());
    let no_room = || Refusal::new(format!("this stage has no room for another {}", kind.id()));
    canvas.commit(&format!("Add {}", kind.label()), found.ok_or_else(no_room));
}

pub fn add_connection(canvas: &mut WorldCanvas, from: Id, to: Id) {
    canvas.commit("Connect", canvas.index().may_connect(from, to));
}

/// Adds copies of `records`, moved by the offset nearest to `wanted` that has room for them.
/// Stages of one layer go to the shown layer; those of several keep theirs.
pub fn add_near(canvas: &mut WorldCanvas, label: &str, records: &[WorldRecord], wanted: [i32; 2]) {
    let mut layers = stages_in(records).map(|stage| &stage.layer);
    let first = layers.next();
    let layer = layers.all(|layer| Some(layer) == first).then(|| canvas.layer());
    let by = room_for(canvas, records, wanted, layer.as_ref());
    let mut pasted = canvas.index().may_paste(records, by, layer.as_ref());
    if let Ok(edit) = &mut pasted {
        let pairs = records.iter().zip(&edit.added);
        let renamed =
            pairs.map(|(old, new)| (old.file_id().clone(), new.file_id().clone())).collect();
        for copy in &mut edit.added {
            *copy.metadata_mut() = copy.metadata().for_copy(canvas.type_state.types(), &renamed);
        }
    }
    if canvas.commit(label, pasted)
        && let Some(added) = canvas.selection_bounds()
    {
        bring_into_view(canvas, added);
    }
}

fn room_for(
    canvas: &WorldCanvas,
    records: &[WorldRecord],
    wanted: [i32; 2],
    layer: Option<&Arc<str>>,
) -> [i32; 2] {
    let (index, stages) = (canvas.index(), stages_in(records));
    let fits = |by: &[i32; 2]| {
        stages.clone().all(|stage| {
            let is_free = |at| index.stages_at(layer.unwrap_or(&stage.layer), at).count() == 0;
            stage.tiles.iter().all(|&tile| shifted(tile, *by).is_some_and(is_free))
        })
    };
    let around = -SEARCHED..=SEARCHED;
    let mut steps: Vec<_> =
        around.clone().flat_map(|y| around.clone().map(move |x| [x, y])).collect();
    steps.sort_by_key(|&[x, y]| (x * x + y * y, -x, -y));
    steps.into_iter().filter_map(|step| shifted(wanted, step)).find(fits).unwrap_or_else(|| {
        let east = index.world().stages().flat_map(|(_, it)| &it.tiles).map(|it| it[0]).max();
        let corner = corner_of(stages.clone().flat_map(|it| &it.tiles)).unwrap_or_default();
        offset(corner, [east.unwrap_or(0).saturating_add(2), corner[1]])
    })
}
