//! A stage as a scene that instances its props.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::drawing::{collider, curve, draw, gradient_texture, index_lists, one_way_edges};
use super::metadata::{relative_path, tags, type_and_fields};
use super::prop::{ART, Parts, body, physics_material};
use super::tscn::{Property, ROOT, Scene, color, float, text, vector, vectors};
use crate::document::Framing;
use crate::export::game::{Body, Collider, rgba};
use crate::export::layout::{Item, Layout, Look, Panel, Pattern};
use crate::export::{Converted, CornerLimit, game, svg};
use crate::geometry::bounds_of;
use crate::motifs::{self, SKETCH_ZOOM, Top};
use crate::paint::Color;
use crate::path::Path;
use crate::project::Assets;
use crate::prop::Material;
use crate::stage::{
    self, Layer, OwnSky, Placement, STAGE_PIXELS, SkyProp, Solid, Walker, parallax_shift,
};
use crate::types::{Description, Types};

/// The pixels that the longer side of a finish's texture has.
const FINISH_PIXELS: f64 = 1024.0;

pub struct StageScene {
    pub text: String,
    /// The SVG files that it uses, by their place in the export folder.
    pub textures: BTreeMap<String, String>,
}

/// `name` and `prop_names` are places in the export folder, without extensions.
pub fn stage_scene(
    layout: &Layout,
    name: &str,
    prop_names: &[String],
    assets: &Assets,
    corners: CornerLimit,
) -> Converted<StageScene> {
    let info = &layout.stage.info;
    let stem = name.rsplit('/').next().unwrap_or(name);
    let mut writer = Writer {
        scene: Scene::new(
            if info.name.trim().is_empty() { stem } else { &info.name },
            "Node2D",
            &[],
        ),
        layout,
        prop_names,
        corners,
        to_top: "../".repeat(name.matches('/').count()),
        textures: BTreeMap::new(),
    };
    writer.sky();
    writer.camera();
    let parts: Vec<Parts> =
        layout.props.iter().map(|(_, prop)| body(prop, "", corners).1).collect();
    for (prop, index) in &layout.sky_props {
        writer.sky_prop(prop, &prop_names[*index], &parts[*index]);
    }
    let mut nodes = Vec::new();
    for (layer, items) in layout.layers() {
        let parent = if info.layers.are_plain() { ROOT.to_owned() } else { writer.layer(layer) };
        for item in items {
            let place = writer.scene.next_place();
            let path = match item.look {
                Look::Prop(index) => {
                    writer.instance(&parent, item, &prop_names[index], &parts[index])
                }
                _ => writer.own_node(&parent, item),
            };
            nodes.push(ItemNode { item, place, path });
        }
    }
    let mut losses = layout.losses.clone();
    writer.add_metadata(&nodes, &game::types_for_stage(layout, assets, &mut losses));
    let value = StageScene { text: writer.scene.finish(), textures: writer.textures };
    Converted { value, losses }
}

struct ItemNode<'a> {
    item: &'a Item<'a>,
    /// In the scene.
    place: usize,
    path: String,
}

fn node_name<'a>(item: &Item<'a>) -> Cow<'a, str> {
    match item.carrier().name {
        "" => item.id(),
        name => name.into(),
    }
}

struct Writer<'a> {
    scene: Scene,
    layout: &'a Layout<'a>,
    prop_names: &'a [String],
    corners: CornerLimit,
    /// From the scene's folder to the export folder.
    to_top: String,
    textures: BTreeMap<String, String>,
}

fn pair(point: Point) -> [f64; 2] {
    [point.x, point.y]
}

/// A placement's scale and mirroring alone.
fn stretch(placement: Placement) -> Affine {
    Placement { position: Point::ZERO, rotation: 0.0, ..placement }.transform()
}

fn stretched(stretch: Affine, [x, y]: [f64; 2]) -> [f64; 2] {
    pair(stretch * Point::new(x, y))
}

fn pose(placement: Placement) -> Vec<Property> {
    vec![("position", vector(pair(placement.position))), ("rotation", float(placement.rotation))]
}

/// Of a `Parallax2D`. Godot counts from the corner of the screen, and Backlot from its middle.
fn parallax(factors: Vec2) -> [Property; 2] {
    let offset = parallax_shift(factors, STAGE_PIXELS.to_rect().center());
    [("scroll_scale", factors), ("scroll_offset", offset)]
        .map(|(key, it)| (key, vector([it.x, it.y])))
}

impl Writer<'_> {
    /// It comes last, since a reference may lead to a node that is added after its own.
    fn add_metadata(&mut self, nodes: &[ItemNode], types: &Types) {
        let paths: HashMap<_, _> = nodes.iter().map(|it| (it.item.id(), &*it.path)).collect();
        let properties = |thing: Description, from: &str| {
            let node_path = |id: &str| Some(relative_path(from, paths.get(id)?));
            Vec::from_iter(tags(&thing).into_iter().chain(type_and_fields(&thing, &node_path)))
        };
        let layout = self.layout;
        let of_root = properties(types.describe(layout.stage.info.carrier(), None), ROOT);
        let of_nodes = nodes.iter().map(|ItemNode { item, place, path }| {
            let mut more = properties(layout.describe(item, types), path);
            let name = item.carrier().name;
            if !name.is_empty() {
                more.extend([("metadata/name", text(name)), ("metadata/id", text(&item.id()))]);
            }
            (*place, more)
        });
        self.scene.extend_nodes([(0, of_root)].into_iter().chain(of_nodes));
    }

    /// It lies on the stage, at the size that the game's camera makes it look right in.
    fn sky_prop(&mut self, prop: &SkyProp, name: &str, parts: &Parts) {
        let seen = STAGE_PIXELS / self.layout.stage.game_framing().zoom;
        let units = seen.height / OwnSky::SCREEN_HEIGHT;
        let mut properties = Vec::from(parallax(prop.parallax * units));
        if prop.drift != 0.0 {
            properties.push(("autoscroll", vector([prop.drift * units, 0.0])));
        }
        if prop.repeat > 0.0 {
            let times = (seen.width / (prop.repeat * units)).ceil().min(64.0) as u32 + 2;
            properties.push(("repeat_size", vector([prop.repeat * units, 0.0])));
            properties.push(("repeat_times", times.to_string()));
        }
        let parent = self.scene.node(ROOT, "SkyProp", "Parallax2D", &properties);
        let mut placed = vec![
            ("position", vector(pair(prop.position).map(|at| at * units))),
            ("scale", vector([prop.scale * units; 2])),
            ("collision_layer", "0".to_owned()),
            ("collision_mask", "0".to_owned()),
        ];
        placed.extend((!parts.colliders.is_empty()).then(|| ("freeze", true.to_string())));
        let file = self.scene.file("PackedScene", &format!("{}{name}.tscn", self.to_top));
        self.scene.instance(&parent, name.rsplit('/').next().unwrap_or(name), &file, &placed);
    }

    fn camera(&mut self) {
        let stage = self.layout.stage;
        let Framing { center, zoom } = stage.game_framing();
        let mut view = vec![("position", vector(pair(center))), ("zoom", vector([zoom; 2]))];
        if let Some(limits) = stage.info.game_view.and_then(|view| view.limits) {
            let Rect { x0, y0, x1, y1 } = limits.round();
            let sides =
                [("limit_left", x0), ("limit_top", y0), ("limit_right", x1), ("limit_bottom", y1)];
            view.extend(sides.map(|(side, at)| (side, (at as i32).to_string())));
        }
        self.scene.node(ROOT, "Camera", "Camera2D", &view);
    }

    /// Returns the path of the node that the layer's objects go under.
    fn layer(&mut self, layer: &Layer) -> String {
        let mut properties = Vec::new();
        // Over a `CanvasGroup`, Godot would apply it twice.
        if layer.tint != Color::WHITE && layer.opacity == 1.0 {
            properties.push(("modulate", color(rgba(layer.tint))));
        }
        let mut class = "Node2D";
        if !layer.takes_part_in_play() {
            properties.extend(parallax(layer.parallax));
            class = "Parallax2D";
        }
        let node = self.scene.node(ROOT, &layer.name, class, &properties);
        if layer.opacity == 1.0 {
            return node;
        }
        let faded = ("self_modulate", color(rgba(layer.tint.faded(layer.opacity))));
        self.scene.node(&node, "Faded", "CanvasGroup", &[faded])
    }

    fn sky(&mut self) {
        let (scene, stage) = (&mut self.scene, self.layout.stage);
        let (info, camera) = (&stage.info, &stage.game_framing());
        let colors = Vec::from_iter(info.sky_colors().into_iter().map(rgba));
        let offsets = (0..).map(|index| f64::from(index) / (colors.len() - 1) as f64);
        let downwards = vec![
            ("width", "1".to_owned()),
            ("height", "256".to_owned()),
            ("fill_to", vector([0.0, 1.0])),
        ];
        let texture = gradient_texture(
            scene,
            &Vec::from_iter(offsets.zip(colors.iter().copied())),
            downwards,
        );
        let sky = scene.node(ROOT, "Sky", "CanvasLayer", &[("layer", "-100".to_owned())]);
        let whole_window = [
            ("anchor_right", float(1.0)),
            ("anchor_bottom", float(1.0)),
            ("mouse_filter", "2".to_owned()),
            ("texture", texture),
            ("expand_mode", "1".to_owned()),
        ];
        scene.node(&sky, "Gradient", "TextureRect", &whole_window);
        let Some(built_in) = info.built_in_sky() else { return };
        let features =
            motifs::sketch(|it| motifs::sky_features(it, built_in, STAGE_PIXELS, *camera));
        let parent = scene.node(&sky, "Features", "Node2D", &[]);
        draw(scene, &parent, &features, Affine::IDENTITY);
    }

    fn instance(&mut self, parent: &str, item: &Item, name: &str, parts: &Parts) -> String {
        let (body, is_rigid) = (game::body(item.solid()), !parts.colliders.is_empty());
        let stretch = stretch(item.placement);
        let scale = || ("scale", vector(stretched(stretch, [1.0, 1.0])));
        let mut properties = pose(item.placement);
        let mut children: Vec<(&str, Vec<Property>)> = Vec::new();
        if is_rigid && body != Body::Dynamic {
            properties.push(("freeze", true.to_string()));
        }
        if body == Body::None {
            properties.extend(["collision_layer", "collision_mask"].map(|it| (it, "0".to_owned())));
        }
        if let Some(player) = game::player_of(item, self.layout) {
            properties.extend([
                ("metadata/kind", text(item.kind())),
                ("metadata/speed", float(player.speed)),
                ("metadata/jump", float(player.jump)),
                ("metadata/gravity_scale", float(player.gravity_scale)),
            ]);
        }
        if !is_rigid || body != Body::Dynamic {
            properties.push(scale());
        } else if stretch != Affine::IDENTITY {
            // Physics resets the scale of a body that moves, so its children take it instead.
            let position = |at| ("position", vector(stretched(stretch, at)));
            children.push((ART, vec![scale()]));
            children.extend(
                parts.colliders.iter().map(|(it, at)| (&**it, vec![position(*at), scale()])),
            );
            children.extend(parts.anchors.iter().map(|(name, anchor)| {
                let towards = stretch * Vec2::from_angle(anchor.rotation).to_point();
                let rotation = ("rotation", float(towards.to_vec2().atan2()));
                (&**name, vec![position(anchor.position), rotation])
            }));
        }
        if body == Body::OneWay {
            let one_way = vec![("one_way_collision", true.to_string())];
            children.extend(parts.colliders.iter().map(|(name, _)| (&**name, one_way.clone())));
        }
        if let Some((player, animation)) = parts.player.as_ref().zip(item.object.piece.animation())
        {
            children
                .extend(player.playing(&mut self.scene, animation).map(|it| (&*player.node, it)));
        }
        let file = self.scene.file("PackedScene", &format!("{}{name}.tscn", self.to_top));
        let path = self.scene.instance(parent, &node_name(item), &file, &properties);
        self.scene.adjust(&path, &children);
        path
    }

    /// Scale goes into the points, since Godot's physics does not like it on nodes.
    fn own_node(&mut self, parent: &str, item: &Item) -> String {
        let (solid, stretch) = (item.solid(), stretch(item.placement));
        let mut properties = pose(item.placement);
        let lines = match item.object.piece.resolve().look {
            stage::Look::Path(path) => path.on_stage().subpaths.clone(),
            _ => Vec::new(),
        };
        let origin = item.placement.position;
        let mut curves = Vec::from_iter(lines.iter().map(|it| curve(&mut self.scene, it, origin)));
        let class = match (solid, item.look) {
            _ if !curves.is_empty() => {
                properties.push(curves.remove(0));
                "Path2D"
            }
            (Solid::Sensor(_), _) => "Area2D",
            (Solid::Ground(_) | Solid::Land { .. }, _) => {
                let material = physics_material(&mut self.scene, Material::None);
                properties.push(("physics_material_override", material));
                "StaticBody2D"
            }
            (_, Look::Panel(_) | Look::Land(..) | Look::EdgeArt(_)) => "Node2D",
            _ => "Marker2D",
        };
        properties.push(("metadata/kind", text(item.kind())));
        let node = self.scene.node(parent, &node_name(item), class, &properties);
        // A `Path2D` holds one line, so any others are its children.
        for curve in curves {
            self.scene.node(&node, "Line", "Path2D", &[curve]);
        }
        if let Solid::Walker(Walker { route: route @ [_, ..], .. }) = solid {
            for line in Path::through([origin].iter().chain(route).copied(), false).subpaths {
                let curve = curve(&mut self.scene, &line, origin);
                self.scene.node(&node, "Route", "Path2D", &[curve]);
            }
        }
        let to_node = Affine::translate(-origin.to_vec2());
        match item.look {
            Look::Panel(panel) => self.panel(&node, panel, item.placement),
            Look::Builtin(builtin) => draw(&mut self.scene, &node, &builtin.shapes(), stretch),
            Look::Land(form, fill) => {
                let (shape, finish) = self.layout.filled(form.flat_shape(), fill);
                draw(&mut self.scene, &node, [&shape], to_node);
                if let Some(tile) = finish
                    && let (corners, triangles) = form.region().triangles()
                    && !triangles.is_empty()
                {
                    self.patterned(
                        &node,
                        "Finish",
                        Pattern::Prop(tile),
                        (&corners, &triangles),
                        to_node,
                    );
                }
            }
            Look::EdgeArt(index) => {
                draw(&mut self.scene, &node, &self.layout.edge_art[index], to_node)
            }
            Look::Prop(_) | Look::Nothing => {}
        }
        if game::body(solid) == Body::OneWay {
            one_way_edges(&mut self.scene, &node, &game::edges(item));
            return node;
        }
        for mut part in self.corners.colliders(game::own_colliders(item)) {
            if let Collider::Polygon { points } = &mut part {
                for point in points {
                    *point = stretched(stretch, *point);
                }
            }
            collider(&mut self.scene, &node, &part);
        }
        node
    }

    fn panel(&mut self, parent: &str, panel: Panel, placement: Placement) {
        let to_node = Affine::rotate(-placement.rotation)
            * Affine::translate(-placement.position.to_vec2())
            * panel.space;
        let (outline, is_rect) = (panel.outline(), panel.slope.is_none());
        let triangles: &[[u32; 3]] = if is_rect { &[[0, 1, 2], [0, 2, 3]] } else { &[] };
        self.patterned(parent, "Surface", panel.pattern, (&outline, triangles), to_node);
        let Some(edge) = panel.edge else { return };
        // The strip ends before the texture's last row, where its first would show through.
        let depth = self.layout.tiles[&edge].size.height - 2.0 / SKETCH_ZOOM;
        for Top { space, strip } in motifs::tops(&outline, depth) {
            self.patterned(
                parent,
                "Edge",
                Pattern::Motif(edge),
                (&strip, triangles),
                to_node * space,
            );
        }
    }

    /// Adds a polygon, in the pattern's space. Godot finds its triangles if none are given.
    fn patterned(
        &mut self,
        parent: &str,
        name: &str,
        pattern: Pattern,
        (corners, triangles): (&[Point], &[[u32; 3]]),
        to_node: Affine,
    ) {
        let mut properties = vec![("color", color(rgba(self.layout.plain_color(pattern))))];
        if let Some((file, units, pixels)) = self.texture(pattern) {
            let texture = self.scene.file("Texture2D", &format!("{}{file}", self.to_top));
            // UVs start at the nearest repeat, as single precision runs out far from the origin.
            let Point { x, y } = bounds_of(corners.iter().copied()).unwrap_or_default().origin();
            let start = Vec2::new(x - x.rem_euclid(units.width), y - y.rem_euclid(units.height));
            let scale =
                Affine::scale_non_uniform(pixels.width / units.width, pixels.height / units.height);
            let uv = corners.iter().map(|corner| pair(scale * (*corner - start)));
            properties =
                vec![("texture_repeat", "2".to_owned()), ("texture", texture), ("uv", vectors(uv))];
        }
        properties.push(("polygon", vectors(corners.iter().map(|it| pair(to_node * *it)))));
        if !triangles.is_empty() {
            properties.push(("polygons", index_lists(triangles)));
        }
        self.scene.node(parent, name, "Polygon2D", &properties);
    }

    /// The file of a pattern that is more than a colour, and the units and pixels of one repeat.
    fn texture(&mut self, pattern: Pattern) -> Option<(String, Size, Size)> {
        let layout = self.layout;
        let (name, units, pixels, text): (_, _, _, &dyn Fn(Size) -> String) = match &pattern {
            Pattern::Motif(motif) => {
                let tile = Some(&layout.tiles[motif]).filter(|tile| !tile.marks.is_empty())?;
                let (name, pixels) = (svg::motif_id(*motif), tile.size * SKETCH_ZOOM);
                (name, tile.size, pixels, &move |_| svg::texture(tile, SKETCH_ZOOM))
            }
            Pattern::Prop(tile) => {
                let (units, (_, prop)) = (tile.area.size(), &layout.props[tile.prop]);
                let pixels = (units * (FINISH_PIXELS / units.max_side())).ceil();
                let name = self.prop_names[tile.prop].clone();
                (name, units, pixels, &move |pixels| svg::prop_texture(prop, tile.area, pixels))
            }
            Pattern::Missing => return None,
        };
        let file = format!("textures/{name}.svg");
        self.textures.entry(file.clone()).or_insert_with(|| text(pixels));
        Some((file, units, pixels))
    }
}
