//! The rows of the inspector.

use crate::property::Property;
use crate::workspaces::types::{name_row, tags_in};
use crate::workspaces::world::art::stage_color;
use crate::world::{
    Endpoint, EndpointKind, Side, Tile, WorldInfo, WorldLayer, WorldRecord, WorldStage,
};

const METRES: std::ops::RangeInclusive<f64> = 0.001..=1e6;

pub fn world() -> [Property<WorldInfo>; 3] {
    [
        Property::text("Name", |it: &WorldInfo| Some(it.name.clone()), |it, name| it.name = name),
        Property::number(
            "Tile size",
            |it: &WorldInfo| Some(it.tile_size),
            |it, to| it.tile_size = to,
        )
        .unit("m")
        .range(METRES),
        Property::number(
            "Layer height",
            |it: &WorldInfo| Some(it.layer_height),
            |it, to| it.layer_height = to,
        )
        .unit("m")
        .range(METRES),
    ]
}

pub fn layer() -> [Property<WorldLayer>; 2] {
    [
        Property::text(
            "Layer name",
            |it: &WorldLayer| Some(it.name.clone()),
            |it, name| it.name = name,
        ),
        Property::number(
            "Level",
            |it: &WorldLayer| Some(it.level.into()),
            |it, to| it.level = to as i32,
        )
        .whole(),
    ]
}

/// The rows of the selected records that no rule of the world restricts.
pub fn records(has_stages: bool) -> Vec<Property<WorldRecord>> {
    let name = Property::text(
        "Name",
        |it: &WorldRecord| Some(it.as_stage()?.name.clone()),
        |it, name| change_stage(it, |stage| stage.name = name),
    );
    let color = Property::color(
        "Colour",
        |it: &WorldRecord| it.as_stage().map(stage_color),
        |it, color| change_stage(it, |stage| stage.color = Some(color.into())),
    );
    // A box selection takes endpoints along with their stages, but only the stages' tags are meant.
    let tags = Property::text(
        "Tags",
        move |it: &WorldRecord| {
            (it.as_stage().is_some() == has_stages).then(|| it.tags().join(", "))
        },
        |it, text| it.set_tags(tags_in(&text)),
    );
    let required = Property::switch(
        "Required",
        |it: &WorldRecord| Some(it.as_endpoint()?.required),
        |it, required| {
            if let WorldRecord::Endpoint(endpoint) = it {
                endpoint.required = required;
            }
        },
    );
    let other_name =
        name_row().within(|it: &WorldRecord| Some(it.metadata()), |it| Some(it.metadata_mut()));
    if has_stages { vec![name, color, tags] } else { vec![other_name, required, tags] }
}

fn change_stage(record: &mut WorldRecord, change: impl FnOnce(&mut WorldStage)) {
    if let WorldRecord::Stage(stage) = record {
        change(stage);
    }
}

pub fn tile<T: 'static>(get: fn(&T) -> Tile, place: fn(&mut T) -> &mut Tile) -> Property<T> {
    let axis = |name, axis: usize| {
        Property::number(
            name,
            move |it| Some(get(it)[axis].into()),
            move |it, to| place(it)[axis] = to as i32,
        )
    };
    Property::row("Tile", [axis("X", 0), axis("Y", 1)]).whole()
}

pub fn endpoint() -> [Property<Endpoint>; 3] {
    [
        Property::named("Kind", |it: &Endpoint| Some(it.kind), |it, kind| it.kind = kind),
        tile(|it: &Endpoint| it.tile, |it| &mut it.tile),
        Property::named(
            "Side",
            |it: &Endpoint| it.side.filter(|_| it.kind == EndpointKind::Socket),
            |it, side: Side| it.side = Some(side),
        ),
    ]
}
