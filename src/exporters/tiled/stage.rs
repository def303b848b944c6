//! A stage as a map.

use std::collections::{BTreeSet, HashMap};

use kurbo::{Affine, Point, Rect, Vec2};

use super::colliders::{self, body_name, own_colliders, point};
use super::contents::{is_baked, map_area, object_ids, other_losses};
use super::map::{Layer, Map, Object, Shape};
use super::pictures::{Pictures, Squares};
use super::properties::{Context, Properties, clash_loss};
use super::tiles::{Tiles, placed};
use crate::export::game::{self, Body};
use crate::export::{Batch, Converted, Item, Layout, LoadedProp, Look, Unique};
use crate::exporters::options::Exported;
use crate::exporters::sprites::picture_losses;
use crate::file::Error;
use crate::graph::{Graph, Library};
use crate::motifs::Builtin;
use crate::project::Assets;
use crate::prop::{Collider, Prop};
use crate::stage::{self, Placement, Solid, Stage};
use crate::types::Types;

/// Each object takes some kilobytes until the map is written.
const MOST_OBJECTS: u32 = 250_000;
/// No file's own export name has an `@`.
const STICKMAN: &str = "@stickman";

/// `name` is the place of the map in the export folder, and `scale` its pixels per unit.
pub fn stage_map(
    batch: &mut Batch,
    pictures: &mut Pictures,
    (name, stage): (&str, &Stage),
    assets: &Assets,
    scale: f64,
) -> Exported<Converted<Map>> {
    let layout = Layout::new(stage, assets);
    let Converted { value: area, mut losses } = map_area(&layout, scale)?;
    losses.extend_from_slice(&layout.losses);
    let types = game::types_for_stage(&layout, assets).map_err(Error::from)?.noted_in(&mut losses);
    losses.extend(other_losses(&layout, &types));
    let ids = object_ids(&layout, &types);
    let mut builder = Builder {
        batch,
        pictures,
        layout: &layout,
        types: &types,
        ids: &ids,
        name,
        to_map: Affine::scale(scale).then_translate(-area.origin().to_vec2()),
        library: Library::new(assets.file()),
        tiles: Tiles::new(name),
        squares: Squares::within(area),
        runs: 0,
        convex: HashMap::new(),
        last_id: ids.len() as u32,
        losses: BTreeSet::new(),
    };
    let (layers, properties) = (builder.layers()?, builder.map_properties());
    losses.extend(builder.losses);
    let sky = stage.info.sky_colors();
    let (size, background, tiles) = (area.size(), sky[sky.len() / 2], builder.tiles.all);
    Ok(Converted { value: Map { size, background, properties, tiles, layers }, losses })
}

struct Builder<'a> {
    batch: &'a mut Batch,
    pictures: &'a mut Pictures,
    layout: &'a Layout<'a>,
    types: &'a Types,
    ids: &'a HashMap<&'a str, u32>,
    name: &'a str,
    /// From the stage to the map.
    to_map: Affine,
    library: Library,
    tiles: Tiles,
    squares: Squares,
    /// How many runs of walls and land have been drawn.
    runs: u32,
    /// The colliders of the layout's props, by their indices.
    convex: HashMap<usize, Vec<Collider>>,
    last_id: u32,
    losses: BTreeSet<String>,
}

impl Builder<'_> {
    fn layers(&mut self) -> Exported<Vec<Layer>> {
        let (layout, mut names) = (self.layout, Unique::default());
        let [sky, solids, sensors] = ["Sky", "Colliders", "Sensors"].map(|name| names.take(name));
        let mut layers = vec![self.sky(sky)?];
        for (layer, items) in layout.layers() {
            let (art, data) = self.objects(items, self.to_layer(layer.parallax))?;
            let stage::Layer { parallax, opacity, tint, .. } = *layer;
            let name = names.take(&layer.name);
            let data = Layer::hidden(names.take(&format!("{name} data")), data);
            layers.push(Layer { name, is_visible: true, parallax, opacity, tint, objects: art });
            layers.extend((!data.objects.is_empty()).then_some(Layer { parallax, ..data }));
        }
        let [mut solids, mut sensors] = [solids, sensors].map(|it| Layer::hidden(it, Vec::new()));
        for item in &layout.items {
            let layer =
                if let Solid::Sensor(_) = item.solid() { &mut sensors } else { &mut solids };
            layer.objects.extend(self.colliders(item)?);
        }
        layers.extend([solids, sensors]);
        Ok(layers)
    }

    /// Tiled counts parallax from the map's corner, and a stage from its origin.
    fn to_layer(&self, parallax: Vec2) -> Affine {
        let origin = self.to_map.translation();
        self.to_map
            .with_translation(Vec2::new(origin.x * parallax.x, origin.y * parallax.y).round())
    }

    fn numbered(&mut self, object: Object) -> Exported<Object> {
        self.last_id += 1;
        if self.last_id > MOST_OBJECTS {
            return Err(format!("the map would have more than {MOST_OBJECTS} objects").into());
        }
        Ok(Object { id: self.last_id, ..object })
    }

    fn sky(&mut self, name: String) -> Exported<Layer> {
        let file = format!("{}@art/sky.png", self.name);
        let picture = self.pictures.sky(self.batch, self.layout.stage, &mut self.library, file)?;
        let (gid, parallax) = (self.tiles.plain(&picture), Vec2::ZERO);
        let sky = placed(gid, &picture, Placement::at(Point::ZERO), self.to_layer(parallax));
        Ok(Layer { is_visible: true, parallax, ..Layer::hidden(name, vec![self.numbered(sky)?]) })
    }

    /// The pictures of one layer, and what is unseen on it.
    fn objects(&mut self, items: &[Item], to_map: Affine) -> Exported<(Vec<Object>, Vec<Object>)> {
        let (mut art, mut data) = (Vec::new(), Vec::new());
        for run in items.chunk_by(|a, b| is_baked(a) && is_baked(b)) {
            if is_baked(&run[0]) {
                art.extend(self.baked(run, to_map)?);
            }
            for item in run.iter().filter(|item| !item.is_trimming()) {
                let Some(&id) = self.ids.get(&*item.object.file_id) else { continue };
                let mut lines = lines(item, to_map).into_iter();
                match self.picture(item, to_map)? {
                    Some(picture) => art.push(self.described(picture, item, id, to_map)),
                    None => {
                        let Placement { position, rotation, .. } = item.placement;
                        let spot =
                            Object { rotation, ..Object::new(to_map * position, Shape::Point) };
                        data.push(self.described(lines.next().unwrap_or(spot), item, id, to_map));
                    }
                }
                for mut line in lines {
                    line.properties.object("backlot_owner", id);
                    data.push(self.numbered(line)?);
                }
            }
        }
        Ok((art, data))
    }

    fn baked(&mut self, run: &[Item], to_map: Affine) -> Exported<Vec<Object>> {
        let mut alone = Stage::default();
        for item in run.iter().filter(|item| !item.is_trimming()) {
            alone
                .objects
                .push(stage::Object::new(item.object.file_id.clone(), item.object.piece.clone()));
        }
        self.runs += 1;
        let (graph, stem) =
            (Graph::new(&mut self.library, &alone), format!("{}@art/{}", self.name, self.runs));
        let squares = self.pictures.squares(self.batch, &graph, &stem, &mut self.squares)?;
        let objects = squares.iter().map(|picture| {
            let gid = self.tiles.plain(picture);
            self.numbered(placed(gid, picture, Placement::at(Point::ZERO), to_map))
        });
        objects.collect()
    }

    /// The object that shows a prop or a stickman.
    fn picture(&mut self, item: &Item, to_map: Affine) -> Exported<Option<Object>> {
        let (layout, mut stickman) = (self.layout, Prop::default());
        let (name, prop) = match item.look {
            Look::Prop(index) => {
                let LoadedProp { file, prop, suffix } = &layout.props[index];
                let name = (self.batch.name_of(file))
                    .map_err(|why| format!("not exported, as one of its props is not: {why}"))?;
                (name + suffix, prop)
            }
            Look::Builtin(builtin @ Builtin::Stickman) => {
                for shape in builtin.shapes() {
                    stickman.shapes.push(shape);
                }
                (STICKMAN.to_owned(), &stickman)
            }
            _ => return Ok(None),
        };
        let Vec2 { x, y } = item.placement.scale;
        let Converted { value: picture, losses } =
            self.pictures.prop(self.batch, (&name, prop), x.abs().max(y.abs()))?;
        let (is_loose, known) = (game::body(item.solid()) == Body::Dynamic, self.tiles.all.len());
        let gid = self.tiles.prop(&picture, (&name, prop), is_loose.then_some(self.batch.corners));
        self.losses.extend(losses);
        if self.tiles.all.len() > known {
            self.losses.extend(picture_losses(prop).iter().map(|loss| format!("{name}: {loss}")));
        }
        Ok(Some(placed(gid, &picture, item.placement, to_map)))
    }

    fn described(&mut self, mut object: Object, item: &Item, id: u32, to_map: Affine) -> Object {
        let (thing, properties) = (self.layout.describe(item, self.types), &mut object.properties);
        properties.text("backlot_id", &item.id());
        properties.text("backlot_kind", item.kind());
        properties.text("backlot_body", &body_name(game::body(item.solid())));
        properties.point("backlot_origin", to_map * item.placement.position);
        let of_prop = thing.base.map_or(&[][..], |prop| prop.tags);
        let own = thing.own.tags.iter().filter(|tag| !of_prop.contains(tag));
        properties.tags(&Vec::from_iter(of_prop.iter().chain(own).cloned()));
        if let Some(endpoint) = item.object.piece.endpoint() {
            properties.text("backlot_endpoint", endpoint);
        }
        if let Some(animation) = item.object.piece.animation() {
            properties.text("backlot_animation", &animation.name);
            properties.number("backlot_animation_speed", animation.speed);
            properties.number("backlot_animation_offset", animation.offset);
        }
        if let Some(player) = game::player_of(item, self.layout) {
            let [scale, ..] = to_map.as_coeffs();
            properties.number("backlot_speed", player.speed * scale);
            properties.number("backlot_jump", player.jump * scale);
            properties.number("backlot_gravity_scale", player.gravity_scale);
            if let Some([x0, y0, x1, y1]) = player.body {
                properties.point("backlot_box_min", to_map * (item.placement.position + (x0, y0)));
                properties.point("backlot_box_max", to_map * (item.placement.position + (x1, y1)));
            }
            for (during, name) in &player.animations {
                properties.text(&format!("backlot_animation_{during}"), name);
            }
        }
        let clashes = properties.fields(&thing, Context { to_map, ids: self.ids });
        self.losses.extend(clashes.into_iter().map(clash_loss));
        let type_name = thing.type_def().map(|it| it.name.clone()).unwrap_or_default();
        Object { id, name: thing.own.name.to_owned(), type_name, ..object }
    }

    /// Where they are on the map. Those of a loose prop move, and so are on its tile.
    fn colliders(&mut self, item: &Item) -> Exported<Vec<Object>> {
        let (solid, placing, to_map) = (item.solid(), item.placement.transform(), self.to_map);
        let (body, corners) = (game::body(solid), self.batch.corners);
        let (shapes, material) = match (body, item.look) {
            (Body::None | Body::Dynamic, _) => return Ok(Vec::new()),
            (_, Look::Prop(index)) => {
                let prop = &self.layout.props[index].prop;
                let convex = self.convex.entry(index).or_insert_with(|| prop.play_colliders());
                let placing = placing.pre_translate(-prop.info.origin.to_vec2());
                (colliders::shapes(convex, placing, corners, to_map), Some(prop.info.material))
            }
            (Body::OneWay, _) => (on_map(corners.chains(game::edges(item)), item, to_map), None),
            _ => (colliders::shapes(&own_colliders(item), placing, corners, to_map), None),
        };
        let mut properties = colliders::properties(body, material);
        if let Some(id) = self.ids.get(&*item.object.file_id) {
            properties.object("backlot_owner", *id);
        }
        let shapes = shapes.into_iter().map(|it| Object { properties: properties.clone(), ..it });
        shapes.map(|shape| self.numbered(shape)).collect()
    }

    fn map_properties(&mut self) -> Properties {
        let (stage, to_map, mut properties) =
            (self.layout.stage, self.to_map, Properties::default());
        let (camera, scale) = (stage.game_framing(), to_map.as_coeffs()[0]);
        let thing = self.types.describe(stage.info.carrier(), None);
        properties.text("backlot_name", &stage.info.name);
        properties.number("backlot_scale", scale);
        properties.point("backlot_origin", to_map * Point::ZERO);
        properties.point("backlot_camera", to_map * camera.center);
        properties.number("backlot_zoom", camera.zoom / scale);
        if let Some(Rect { x0, y0, x1, y1 }) = stage.info.game_view.and_then(|view| view.limits) {
            properties.point("backlot_limit_min", to_map * Point::new(x0, y0));
            properties.point("backlot_limit_max", to_map * Point::new(x1, y1));
        }
        if let Some(type_def) = thing.type_def() {
            properties.text("backlot_type", &type_def.name);
        }
        properties.tags(thing.own.tags);
        let clashes = properties.fields(&thing, Context { to_map, ids: self.ids });
        self.losses.extend(clashes.into_iter().map(clash_loss));
        properties
    }
}

/// The lines of an area or a path, or the route of someone who walks.
fn lines(item: &Item, to_map: Affine) -> Vec<Object> {
    match item.solid() {
        Solid::Walker(walker) if !walker.route.is_empty() => {
            let stops = [walker.position].into_iter().chain(walker.route.iter().copied());
            vec![Object::line(stops.map(|stop| to_map * stop), false)]
        }
        _ => on_map(game::lines_of(item), item, to_map),
    }
}

/// `lines` are about the item's position.
fn on_map(lines: Vec<game::Line>, item: &Item, to_map: Affine) -> Vec<Object> {
    let to_map = to_map.pre_translate(item.placement.position.to_vec2());
    let line = |it: game::Line| {
        Object::line(it.points.into_iter().map(|it| to_map * point(it)), it.closed)
    };
    lines.into_iter().map(line).collect()
}
