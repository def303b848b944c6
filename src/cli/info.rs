//! `backlot info`

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use kurbo::Rect;
use serde_json::{Value, json};

use super::output::{Outcome, print, warn};
use crate::document::Named;
use crate::file::{Error, Format, Loaded, Warning};
use crate::land::{LandStyle, load_style};
use crate::project::Assets;
use crate::prop::{Body, Collider, Payload, Prop, load_prop};
use crate::stage::{Stage, flattened, load_stage};
use crate::world::{World, WorldIndex, check_world, load_world};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .prop, .lfa, .scene, .world or .land file
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments) -> Outcome {
    let (info, warnings) = match Format::of(file)? {
        Format::Prop | Format::Lfa => load_prop(file).map(|it| (prop(&it.value), it.warnings)),
        Format::Scene => stage_file(file),
        Format::World => load_world(file).map(|it| (world(&it.value, file), it.warnings)),
        Format::Land => load_style(file).map(|it| (land_style(&it.value), it.warnings)),
    }?;
    warn(&warnings);
    print(format_args!("{info:#}"))?;
    Ok(ExitCode::SUCCESS)
}

fn prop(prop: &Prop) -> Value {
    let info = &prop.info;
    let anchors = info.anchors.iter().map(|anchor| {
        let (position, angle) = (anchor.position, anchor.angle);
        json!({"name": anchor.name, "role": anchor.role, "position": position, "angle": angle})
    });
    json!({
        "name": info.name,
        "kind": info.kind,
        "material": info.material.id(),
        "tags": info.tags,
        "layers": info.layers.len(),
        "shapes": prop.shapes.len(),
        "origin": info.origin,
        "bounds": prop.visible_bounds().map(rect),
        "radius": prop.radius(),
        "draw_radius": prop.draw_radius(),
        "anchors": Vec::from_iter(anchors),
        "payload": prop.payload().map_or(json!({}), payload),
        "colliders": Vec::from_iter(prop.play_colliders().iter().map(collider)),
    })
}

fn rect(rect: Rect) -> Value {
    json!({"position": rect.origin(), "size": rect.size().to_vec2()})
}

fn payload(payload: Payload) -> Value {
    let mut json = match payload.body {
        Body::Polygon(points) => json!({"type": "polygon", "points": points}),
        Body::Circle { radius } => json!({"type": "circle", "radius": radius}),
    };
    json["fill_color"] = payload.fill.to_string().into();
    json["outline_color"] = payload.outline.to_string().into();
    json["outline_width"] = payload.outline_width.into();
    json
}

fn collider(collider: &Collider) -> Value {
    let mut json = json!({"kind": collider.kind(), "points": collider.points()});
    if let Collider::Circle(circle) = collider {
        json["radius"] = circle.radius.into();
    }
    json
}

/// A stage that has prefabs is also described as a game gets it.
fn stage_file(file: &Path) -> Result<(Value, Vec<Warning>), Error> {
    let Loaded { value, mut warnings } = load_stage(file)?;
    let (mut info, flat) = (stage(&value), flattened(&value, &Assets::on_disk(file))?);
    if let Cow::Owned(flat) = &flat.value {
        let all = stage(flat);
        info["expanded"] =
            ["objects", "types", "assets"].map(|key| (key, all[key].clone())).into_iter().collect();
    }
    warnings.extend(flat.warnings);
    Ok((info, warnings))
}

fn stage(stage: &Stage) -> Value {
    let (mut types, assets) =
        (BTreeMap::<&str, usize>::new(), BTreeSet::from_iter(stage.references()));
    for (_, object) in stage.objects.iter() {
        *types.entry(object.piece.type_name()).or_default() += 1;
    }
    json!({
        "name": stage.info.name,
        "sky": stage.info.sky_id(),
        "camera": {"position": stage.camera.center, "zoom": stage.camera.zoom},
        "objects": stage.objects.len(),
        "types": types,
        "assets": assets,
        "layers": Vec::from_iter(stage.info.layers.iter().map(|it| json!({"id": it.id.as_str(), "name": it.name}))),
    })
}

fn land_style(style: &LandStyle) -> Value {
    json!({
        "name": style.name,
        "edges": style.edges.len(),
        "scatter": style.scatters.len(),
        "assets": BTreeSet::from_iter(style.references().into_iter().map(|(_, it)| it)),
    })
}

fn world(world: &World, file: &Path) -> Value {
    let (info, index) = (&world.info, WorldIndex::new(world));
    let findings = check_world(&index, file);
    let hash = index.clone().with_types_of(file).ok().map(|index| index.content_hash());
    let layers =
        info.layers.iter().map(|it| json!({"id": it.id, "name": it.name, "level": it.level}));
    json!({
        "id": info.id,
        "name": info.name,
        "tile_size": info.tile_size,
        "layer_height": info.layer_height,
        "layers": Vec::from_iter(layers),
        "start": index.start().and_then(|id| world.stage(id)).map(|stage| &stage.id),
        "stages": world.stages().count(),
        "endpoints": world.endpoints().count(),
        "connections": world.connections().count(),
        "scenes": BTreeSet::from_iter(world.stages().filter_map(|(_, it)| it.scene.as_ref())),
        "errors": findings.errors.len(),
        "warnings": findings.warnings.len(),
        "content_hash": hash,
        "published": world.published,
    })
}
