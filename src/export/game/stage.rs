//! A stage's game data.

use std::collections::{BTreeMap, HashMap};

use kurbo::{Affine, Point, Rect};

use super::land::{land_edges, region_colliders};
use super::metadata::{rules, type_and_fields};
use super::player::player;
use super::prop::typed_prop;
use super::shape::{rgba, shape};
use super::{Body, Collider, Layer, Line, Object, Playback, SkyProp, Stage, Tile, colliders};
use crate::document::Named;
use crate::export::item::{Item, Look};
use crate::export::layout::{Layout, LoadedProp};
use crate::export::names::{export_name, first_name};
use crate::export::panel::PropTile;
use crate::export::{Converted, Unique};
use crate::file::stem_of;
use crate::motifs::{self, Builtin};
use crate::path;
use crate::project::{Assets, Project};
use crate::prop as authored;
use crate::stage::{self, Role, Solid, Surface};
use crate::types::Types;

pub fn stage(layout: &Layout, assets: &Assets, types: Converted<Types>) -> Converted<Stage> {
    let stage = layout.stage;
    let (mut props, mut losses) = (BTreeMap::new(), layout.losses.clone());
    let keys = prop_keys(layout, assets.project(), &mut losses);
    let types = types.noted_in(&mut losses);
    for (key, loaded) in keys.iter().zip(&layout.props) {
        let converted = typed_prop(&loaded.prop, &types);
        losses.extend(converted.losses.iter().map(|loss| format!("{key}: {loss}")));
        props.insert(key.clone(), converted.value);
    }
    let (camera, has_layers) = (stage.game_framing(), !stage.info.layers.are_plain());
    let limits = stage.info.game_view.and_then(|view| view.limits);
    let described = types.describe(stage.info.carrier(), None);
    let (type_name, fields) = type_and_fields(&described);
    let value = Stage {
        name: first_name([&stage.info.name, &stem_of(assets.file())]).to_owned(),
        tags: stage.info.metadata.tags().to_vec(),
        type_name,
        fields,
        rules: rules(&described),
        sky: stage.info.sky_id().to_owned(),
        sky_colors: stage.info.sky_colors().into_iter().map(rgba).collect(),
        sky_props: layout.sky_props.iter().map(|(it, index)| sky_prop(it, &keys[*index])).collect(),
        camera_position: [camera.center.x, camera.center.y],
        camera_zoom: camera.zoom,
        camera_limits: limits.map(|Rect { x0, y0, x1, y1 }| [x0, y0, x1, y1]),
        layers: stage.info.layers.iter().filter(|_| has_layers).map(layer).collect(),
        objects: layout.items.iter().map(|item| object(item, layout, &keys, &types)).collect(),
        props,
        warnings: Vec::new(),
    };
    Converted { value, losses }
}

/// The export name of each prop. Where two have the same, each also keeps its extension, so that
/// the plain name never stands for another prop than it did.
fn prop_keys(layout: &Layout, project: &Project, losses: &mut Vec<String>) -> Vec<String> {
    let mut keys =
        Vec::from_iter(layout.props.iter().map(|it| export_name(project, &it.file) + &it.suffix));
    let (mut counts, mut unique) = (HashMap::<String, usize>::new(), Unique::default());
    for key in &keys {
        *counts.entry(key.clone()).or_default() += 1;
        unique.take(key);
    }
    for (key, LoadedProp { file, .. }) in keys.iter_mut().zip(&layout.props) {
        if counts[key] > 1 {
            let extension = file.extension().unwrap_or_default().display();
            let longer = unique.take(&format!("{key}.{extension}"));
            let shown = project.place_of(file).unwrap_or(file).display();
            losses
                .push(format!("{shown} is named \"{longer}\", as another prop is also \"{key}\""));
            *key = longer;
        }
    }
    keys
}

fn sky_prop(prop: &stage::SkyProp, key: &str) -> SkyProp {
    SkyProp {
        prop: key.to_owned(),
        position: [prop.position.x, prop.position.y],
        scale: prop.scale,
        parallax: [prop.parallax.x, prop.parallax.y],
        repeat: prop.repeat,
        drift: prop.drift,
    }
}

fn layer(layer: &stage::Layer) -> Layer {
    Layer {
        id: layer.id.as_str().to_owned(),
        name: layer.name.clone(),
        parallax: [layer.parallax.x, layer.parallax.y],
        opacity: layer.opacity,
        tint: rgba(layer.tint),
    }
}

fn object(item: &Item, layout: &Layout, keys: &[String], types: &Types) -> Object {
    let (placement, solid) = (item.placement, item.solid());
    let finish = item.object.piece.resolve().look.surface().map(|surface| match surface {
        Surface::Wall(finish, _) => finish.id(),
        Surface::Ground(finish) => finish.id(),
        Surface::Custom(id) => id,
    });
    let (shapes, tile) = art(item, layout);
    let described = layout.describe(item, types);
    let (type_name, fields) = type_and_fields(&described);
    Object {
        id: item.id().into_owned(),
        kind: item.kind().to_owned(),
        name: item.carrier().name.to_owned(),
        tags: item.carrier().tags.to_vec(),
        type_name,
        fields,
        rules: rules(&described),
        layer: (!layout.stage.info.layers.are_plain()).then(|| item.layer.id.as_str().to_owned()),
        position: [placement.position.x, placement.position.y],
        rotation: placement.rotation,
        scale: [placement.signed_scale().x, placement.scale.y],
        body: body(solid),
        prop: if let Look::Prop(index) = item.look { keys.get(index).cloned() } else { None },
        animation: item.object.piece.animation().map(|it| Playback {
            name: it.name.to_string(),
            speed: it.speed,
            offset: it.offset,
        }),
        finish: finish.map(str::to_owned),
        tile: tile.and_then(|tile| tile_of(tile, layout, keys)),
        shapes: shapes.iter().map(|it| shape(it, "", 0.0)).collect(),
        colliders: own_colliders(item),
        edges: edges(item),
        lines: lines_of(item),
        endpoint: item.object.piece.endpoint().map(|id| id.to_string()),
        route: match solid {
            Solid::Walker(walker) => walker.route.iter().map(|it| [it.x, it.y]).collect(),
            _ => Vec::new(),
        },
        player: player_of(item, layout),
    }
}

pub fn player_of(item: &Item, layout: &Layout) -> Option<super::Player> {
    let prop =
        if let Look::Prop(index) = item.look { Some(&layout.props[index].prop) } else { None };
    Some(player(item.object.piece.player()?, prop))
}

fn tile_of(
    PropTile { prop, area, .. }: PropTile,
    layout: &Layout,
    keys: &[String],
) -> Option<Tile> {
    let Rect { x0, y0, x1, y1 } = area - layout.props[prop].prop.info.origin.to_vec2();
    Some(Tile { prop: keys.get(prop)?.clone(), bounds: [x0, y0, x1, y1] })
}

/// The item's own shapes about its origin, and the tile that repeats over them.
fn art(item: &Item, layout: &Layout) -> (Vec<authored::Shape>, Option<PropTile>) {
    let about_origin = |mut shape: authored::Shape| {
        shape.transform(Affine::translate(-item.placement.position.to_vec2()));
        shape
    };
    match item.look {
        Look::Land(form, fill) => {
            let (shape, finish) = layout.filled(form.flat_shape(), fill);
            (vec![about_origin(shape)], finish)
        }
        Look::EdgeArt(index) => {
            (layout.edge_art[index].iter().cloned().map(about_origin).collect(), None)
        }
        _ => (block_shapes(item, layout), item.panel().and_then(|panel| panel.pattern.tile())),
    }
}

fn block_shapes(item: &Item, layout: &Layout) -> Vec<authored::Shape> {
    match (item.object.piece.resolve().look, item.panel()) {
        (stage::Look::Panel { size, .. }, Some(panel)) => motifs::sketch(|canvas| {
            canvas
                .rect(Rect::from_center_size(Point::ZERO, size), layout.plain_color(panel.pattern))
        }),
        (stage::Look::Slope { kind, .. }, Some(panel)) => motifs::sketch(|canvas| {
            let outline = path::Path::through(kind.outline().to_vec(), true).to_bez_path();
            canvas.fill(&outline, &layout.plain_color(panel.pattern).into())
        }),
        (stage::Look::Builtin(slope @ Builtin::Slope(_)), _) => slope.shapes(),
        _ => Vec::new(),
    }
}

pub fn body(solid: Solid) -> Body {
    match solid {
        Solid::Land { is_one_way: true, .. } => Body::OneWay,
        Solid::Ground(_) | Solid::Land { .. } => Body::Static,
        Solid::Prop { role, .. } => match role {
            Role::Loose => Body::Dynamic,
            Role::Still => Body::None,
            Role::Block => Body::Static,
            Role::Support => Body::OneWay,
        },
        Solid::Sensor(_) => Body::Sensor,
        Solid::None | Solid::Walker(_) => Body::None,
    }
}

/// The colliders that belong to the object itself, about its origin. A prop's come with the prop.
pub fn own_colliders(item: &Item) -> Vec<Collider> {
    match item.solid() {
        Solid::Ground(outline) => {
            colliders(&authored::Collider::Polygon(outline.to_vec()).convex_parts(), Point::ZERO)
        }
        Solid::Land { form, .. } => region_colliders(&form.region(), item.placement.position),
        Solid::Sensor(area) => region_colliders(&area.region(), item.placement.position),
        _ => Vec::new(),
    }
}

pub fn edges(item: &Item) -> Vec<Line> {
    let Solid::Land { form, is_one_way } = item.solid() else { return Vec::new() };
    land_edges(form, is_one_way, item.placement.position)
}

/// The lines of an area or a path, about its origin.
pub fn lines_of(item: &Item) -> Vec<Line> {
    let path = match item.object.piece.resolve().look {
        stage::Look::Area(area) => area.outline(),
        stage::Look::Path(path) => path.on_stage(),
        _ => return Vec::new(),
    };
    let origin = item.placement.position;
    let line = |subpath: &path::Subpath| {
        let points =
            subpath.flatten().iter().map(|it| [it.x - origin.x, it.y - origin.y]).collect();
        Line { points, closed: subpath.closed }
    };
    path.subpaths.iter().map(line).collect()
}
