//! The parts of a map, as Tiled's JSON has them.

use kurbo::{Point, Size, Vec2};
use serde_json::{Value, json};

use super::properties::{Properties, color};
use crate::exporters::sprites::rounded;
use crate::paint::Color;
use crate::stage;

/// The side of a cell in pixels. No layer has cells, but a map's size is counted in them.
pub const CELL: f64 = 64.0;
/// The format of Tiled 1.8, the last to write an object's `type` before 1.10.
const FORMAT_VERSION: &str = "1.8";

pub const FLIPPED_ACROSS: u32 = 0x8000_0000;
pub const FLIPPED_DOWN: u32 = 0x4000_0000;

pub enum Shape {
    /// It stands on its position, by its bottom left corner.
    Picture {
        gid: u32,
        size: Size,
    },
    Point,
    /// A circle, whose position is the top left corner of its box.
    Circle {
        radius: f64,
    },
    /// A line whose points are relative to the object's position.
    Line {
        points: Vec<Vec2>,
        closed: bool,
    },
}

pub struct Object {
    /// Unique among those of a map, or of a tile.
    pub id: u32,
    pub name: String,
    pub type_name: String,
    pub position: Point,
    /// Radians, about its position.
    pub rotation: f64,
    pub shape: Shape,
    pub properties: Properties,
}

impl Object {
    pub fn new(position: Point, shape: Shape) -> Self {
        let (id, name, type_name, rotation, properties) = Default::default();
        Self { id, name, type_name, position, rotation, shape, properties }
    }

    /// It lies at the first point, so that single precision holds the others well.
    pub fn line(points: impl IntoIterator<Item = Point>, closed: bool) -> Self {
        let points = Vec::from_iter(points);
        let first = points.first().copied().unwrap_or_default();
        let points = points.into_iter().map(|point| point - first).collect();
        Self::new(first, Shape::Line { points, closed })
    }

    fn into_json(self) -> Value {
        let size = match self.shape {
            Shape::Picture { size, .. } => size,
            Shape::Circle { radius } => Size::new(radius, radius) * 2.0,
            Shape::Point | Shape::Line { .. } => Size::ZERO,
        };
        let mut object = json!({
            "id": self.id,
            "name": self.name,
            "type": self.type_name,
            "x": rounded(self.position.x),
            "y": rounded(self.position.y),
            "width": rounded(size.width),
            "height": rounded(size.height),
            "rotation": rounded(self.rotation.to_degrees()),
            "visible": true,
            "properties": self.properties.into_json(),
        });
        match self.shape {
            Shape::Picture { gid, .. } => object["gid"] = gid.into(),
            Shape::Point => object["point"] = true.into(),
            Shape::Circle { .. } => object["ellipse"] = true.into(),
            Shape::Line { points, closed } => {
                let points =
                    points.iter().map(|it| json!({"x": rounded(it.x), "y": rounded(it.y)}));
                object[if closed { "polygon" } else { "polyline" }] = points.collect();
            }
        }
        object
    }
}

pub struct Layer {
    pub name: String,
    /// Loaders draw the shapes of a layer that is visible.
    pub is_visible: bool,
    pub parallax: Vec2,
    pub opacity: f64,
    pub tint: Color,
    pub objects: Vec<Object>,
}

impl Layer {
    pub fn hidden(name: String, objects: Vec<Object>) -> Self {
        let (parallax, tint) = (stage::Layer::NO_PARALLAX, Color::WHITE);
        Self { name, is_visible: false, parallax, opacity: 1.0, tint, objects }
    }

    fn into_json(self, id: usize) -> Value {
        let mut layer = json!({
            "type": "objectgroup",
            "draworder": "index",
            "id": id,
            "name": self.name,
            "x": 0,
            "y": 0,
            "offsetx": 0,
            "offsety": 0,
            "visible": self.is_visible,
            "opacity": self.opacity,
            "parallaxx": self.parallax.x,
            "parallaxy": self.parallax.y,
            "properties": [],
        });
        if self.tint != Color::WHITE {
            layer["tintcolor"] = color(self.tint).into();
        }
        layer["objects"] = self.objects.into_iter().map(Object::into_json).collect();
        layer
    }
}

pub struct Tile {
    /// The path of the picture, from the folder of the map.
    pub image: String,
    pub size: Size,
    pub type_name: String,
    pub properties: Properties,
    /// The tile's colliders and anchors.
    pub objects: Vec<Object>,
}

impl Tile {
    fn into_json(self, id: usize) -> Value {
        let mut tile = json!({
            "id": id,
            "type": self.type_name,
            "properties": self.properties.into_json(),
            "image": self.image,
            "imagewidth": self.size.width as u32,
            "imageheight": self.size.height as u32,
        });
        if !self.objects.is_empty() {
            let numbered = self.objects.into_iter().zip(1..).map(|(it, id)| Object { id, ..it });
            let layer = Layer::hidden(String::new(), numbered.collect());
            tile["objectgroup"] = Layer { is_visible: true, ..layer }.into_json(1);
            // Only the layers of a map have ids.
            if let Some(keys) = tile["objectgroup"].as_object_mut() {
                keys.retain(|key, _| key != "id");
            }
        }
        tile
    }
}

/// A collection of images. In a map, a tile's gid is one more than its index.
pub fn tileset(name: &str, tiles: Vec<Tile>) -> Value {
    let largest = tiles.iter().fold(Size::new(1.0, 1.0), |most, tile| most.max(tile.size));
    let mut tileset = json!({
        "name": name,
        "tilewidth": largest.width as u32,
        "tileheight": largest.height as u32,
        "tilecount": tiles.len(),
        "columns": 0,
        "margin": 0,
        "spacing": 0,
        "grid": {"orientation": "orthogonal", "width": 1, "height": 1},
        "properties": [],
    });
    tileset["tiles"] = tiles.into_iter().enumerate().map(|(id, it)| it.into_json(id)).collect();
    tileset
}

pub struct Map {
    /// In pixels, and a whole number of cells.
    pub size: Size,
    pub background: Color,
    pub properties: Properties,
    pub tiles: Vec<Tile>,
    pub layers: Vec<Layer>,
}

impl Map {
    pub fn into_json(self) -> Value {
        let ids = self.layers.iter().flat_map(|layer| &layer.objects).map(|object| object.id);
        let mut map = json!({
            "type": "map",
            "version": FORMAT_VERSION,
            "orientation": "orthogonal",
            "renderorder": "right-down",
            "infinite": false,
            "width": (self.size.width / CELL) as u32,
            "height": (self.size.height / CELL) as u32,
            "tilewidth": CELL as u32,
            "tileheight": CELL as u32,
            "backgroundcolor": color(self.background),
            "nextlayerid": self.layers.len() + 1,
            "nextobjectid": ids.max().unwrap_or(0) + 1,
            "properties": self.properties.into_json(),
        });
        let mut tileset = tileset("Pictures", self.tiles);
        tileset["firstgid"] = 1.into();
        map["tilesets"] = vec![tileset].into();
        map["layers"] = self.layers.into_iter().zip(1..).map(|(it, id)| it.into_json(id)).collect();
        map
    }
}

/// The items of a list in a map's JSON. There are none if it is absent.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}
