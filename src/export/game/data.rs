//! The public types. Their fields are the keys of the JSON export.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Animation, Playback};

/// A prop, with every coordinate about its origin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prop {
    /// What its author called it.
    pub name: String,
    /// The game's own category; free text.
    pub kind: String,
    /// Free text.
    pub tags: Vec<String>,
    /// The name of its type in the project's `types.json`. It is `type` in the JSON, if there is one.
    #[serde(default, rename = "type", skip_serializing_if = "Option::is_none")]
    pub type_name: Option<String>,
    /// The prop's fields, in the form of [`Object::fields`].
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub fields: BTreeMap<String, Value>,
    /// Left, top, right and bottom of what it draws, if it draws anything.
    pub bounds: Option<[f64; 4]>,
    /// How it behaves as a body.
    pub material: Material,
    /// The authored collision shapes, else every closed shape, in convex parts.
    pub colliders: Vec<Collider>,
    /// Places to attach things.
    pub anchors: Vec<Anchor>,
    /// Recipes for the game to synthesise.
    pub sounds: Vec<Sound>,
    /// Back to front, without hidden layers.
    pub shapes: Vec<Shape>,
    /// What [`Self::pose`] plays. If there are none, this, `parts` and `pieces` are empty, and not
    /// in the JSON.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub animations: Vec<Animation>,
    /// The parts, each after its parent.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<Part>,
    /// Back to front: what a posed prop has in place of `shapes` and `colliders`, which are at rest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<Piece>,
    /// What was odd about the file, or could not be carried. Not in the JSON.
    #[serde(skip)]
    pub warnings: Vec<String>,
}

/// A group of shapes that moves as one, and carries the parts in it along.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Part {
    /// Unique within the prop.
    pub id: String,
    /// What its author called it.
    pub name: String,
    /// An index into [`Prop::parts`], less than its own.
    pub parent: Option<usize>,
    /// What it turns and scales about, at rest.
    pub pivot: [f64; 2],
    /// The opacity at rest, from 0 to 1.
    pub opacity: f64,
    /// Whether the part is hidden at rest.
    pub hidden: bool,
    /// It and the parts in it show only inside all of these, which move with it. A mask that nothing
    /// moves behind is not here, but cut into the shapes.
    pub masks: Vec<Fill>,
}

/// Shapes of one part that follow each other. They are where they are at rest, and neither faded nor
/// hidden.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Piece {
    /// An index into [`Prop::parts`]. Without one, it never moves.
    pub part: Option<usize>,
    /// Back to front.
    pub shapes: Vec<Shape>,
    /// The colliders count while the part is visible.
    pub colliders: Vec<Collider>,
}

/// Draw the fill, then the outline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shape {
    /// The name of its layer.
    pub layer: String,
    /// The outline's colour times this, blurred with a sigma of 3 units, is added as light.
    pub glow: f64,
    /// `None` if it is open, or its fill is invisible.
    pub fill: Option<Fill>,
    /// `None` if it is invisible.
    pub outline: Option<Outline>,
}

/// The inside of a shape, with its holes left open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fill {
    /// The fill's colour, or the middle colour of its gradient.
    pub color: [u8; 4],
    /// Replaces the colour.
    pub gradient: Option<Gradient>,
    /// The corners of the triangles.
    pub vertices: Vec<[f64; 2]>,
    /// Indices of vertices, clockwise. They do not overlap.
    pub triangles: Vec<[u32; 3]>,
}

/// Lines, and the pen that draws them. The pen's fields mean what SVG's do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outline {
    /// The outline's colour, or the middle colour of its gradient.
    pub color: [u8; 4],
    /// Replaces the colour.
    pub gradient: Option<Gradient>,
    /// Half of it lies on each side of a line.
    pub width: f64,
    /// `round`, `butt` or `square`.
    pub cap: String,
    /// `round`, `miter` or `bevel`.
    pub join: String,
    /// A miter longer than this many widths is bevelled.
    pub miter_limit: f64,
    /// Lengths on and off in turn; empty for a solid line.
    pub dashes: Vec<f64>,
    /// How far into the dashes a line starts.
    pub dash_offset: f64,
    /// One for each subpath.
    pub lines: Vec<Line>,
}

/// Straight segments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// A closed line does not repeat its start.
    pub points: Vec<[f64; 2]>,
    /// Whether the last point joins the first.
    pub closed: bool,
}

/// Beyond its ends a gradient keeps their colours.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gradient {
    /// From the origin to the unit circle; otherwise from x = 0 to x = 1.
    pub radial: bool,
    /// `[a, b, c, d, e, f]` takes that (x, y) to (ax + cy + e, bx + dy + f) in the prop.
    pub transform: [f64; 6],
    /// Rising offsets from 0 to 1, each with its colour.
    pub stops: Vec<(f64, [u8; 4])>,
}

/// A convex shape to collide with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Collider {
    /// A disc.
    Circle {
        /// The middle of the circle.
        center: [f64; 2],
        /// Positive.
        radius: f64,
    },
    /// A convex polygon.
    Polygon {
        /// Clockwise.
        points: Vec<[f64; 2]>,
    },
}

/// A named point on a prop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Anchor {
    /// What its author called it.
    pub name: String,
    /// `weapon`, `thruster`, `grip`, or a game's own.
    pub role: String,
    /// About the prop's origin.
    pub position: [f64; 2],
    /// Radians.
    pub rotation: f64,
    /// The index into [`Prop::parts`] of the part that carries it. Not in the JSON without one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub part: Option<usize>,
}

/// What a prop is made of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Material {
    /// `none`, `wood`, `rubber`, `cardboard` or `metal`.
    pub name: String,
    /// The mass of the whole prop, in kilograms.
    pub mass: f64,
    /// From 0 to 1.
    pub friction: f64,
    /// From 0 to 1.
    pub bounce: f64,
}

/// A recipe for a sound.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sound {
    /// When it plays.
    pub event: String,
    /// The preset that it starts from.
    pub base: String,
    /// Picks a variation of the preset.
    pub seed: i64,
    /// From 0 to 1; 0 asks for the game's default.
    pub volume: f64,
    /// Whether it loops.
    pub continuous: bool,
    /// Whether it is switched off.
    pub muted: bool,
    /// Where an export holds [`Self::wav`], from the top of its folder. `None`, and not in the JSON,
    /// if it is muted or Backlot does not know the base.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

/// A stage, with the props that it places.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stage {
    /// What its author called it.
    pub name: String,
    /// Free text. Not in the JSON if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// The name of its type in the project's `types.json`. It is `type` in the JSON, if there is one.
    #[serde(default, rename = "type", skip_serializing_if = "Option::is_none")]
    pub type_name: Option<String>,
    /// The stage's fields, in the form of [`Object::fields`].
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub fields: BTreeMap<String, Value>,
    /// The stage's rules, in the form of [`Object::rules`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Value>,
    /// An id, such as `sky_sunset`, or `sky_own`.
    pub sky: String,
    /// Evenly spaced from the top of the screen to the bottom.
    pub sky_colors: Vec<[u8; 4]>,
    /// Back to front, in a sky of its own. Not in the JSON if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sky_props: Vec<SkyProp>,
    /// The middle of what the game shows first.
    pub camera_position: [f64; 2],
    /// The pixels per unit of what the game shows first.
    pub camera_zoom: f64,
    /// Left, top, right and bottom of what the view stays within. Not in the JSON if there are none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub camera_limits: Option<[f64; 4]>,
    /// Back to front. Empty, and not in the JSON, if all is on one plain layer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub layers: Vec<Layer>,
    /// Back to front.
    pub objects: Vec<Object>,
    /// The props, by the key that [`Object::prop`] gives.
    pub props: BTreeMap<String, Prop>,
    /// What was odd about the file, or could not be carried, such as missing artwork. Not in the
    /// JSON.
    #[serde(skip)]
    pub warnings: Vec<String>,
}

/// A prop in the sky, whose units are such that a screen is 2,160 high at any zoom.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SkyProp {
    /// The prop's key in [`Stage::props`].
    pub prop: String,
    /// It is drawn this far from the middle of the screen, less the camera's centre × `parallax`.
    pub position: [f64; 2],
    /// How many times its own size the prop is drawn.
    pub scale: f64,
    /// How far the prop moves with the stage. With 0 it stays on the screen.
    pub parallax: [f64; 2],
    /// From one copy to the next on its right. With 0 there is only one.
    pub repeat: f64,
    /// Units a second, to the right.
    pub drift: f64,
}

/// Objects that are drawn together, shifted by the camera's centre × (1 − parallax).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Layer {
    /// Unique within the stage.
    pub id: String,
    /// What its author called it.
    pub name: String,
    /// Nothing on it collides unless both are 1.
    pub parallax: [f64; 2],
    /// The opacity of the layer as a whole, from 0 to 1.
    pub opacity: f64,
    /// Multiplies every colour.
    pub tint: [u8; 4],
}

/// One thing on a stage. What it holds is scaled, then rotated, then moved to its position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Object {
    /// Unique within the stage. What a prefab holds has the id of the copy, a `/`, and its own.
    pub id: String,
    /// `background_ground`, `wall_panel`, `terrain`, `land`, `scenery_artwork`, `prop`,
    /// `stickman`, `player`, `area`, `marker`, `path`, or another program's type. What a style adds to land comes as objects of the kind
    /// `land_art`, each a prop or shapes.
    pub kind: String,
    /// What its author called it. Not in the JSON if it has no name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The object's own tags, without those of its prop. Not in the JSON if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// The name of its type in the project's `types.json`. It is `type` in the JSON, if there is one.
    #[serde(default, rename = "type", skip_serializing_if = "Option::is_none")]
    pub type_name: Option<String>,
    /// Every field of its type, by name: its own value, else its prop's, else the default. A colour is
    /// `[r, g, b, a]`, a point `[x, y]` on the stage, a choice its name, and a reference the
    /// [`Object::id`] that it leads to. Not in the JSON if there are none.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub fields: BTreeMap<String, Value>,
    /// The rules of the object's types and then its own, as data for the game to run: each has
    /// `when`, `if` and `do` as in a `.scene`, but names a field by its name. Not in the JSON if
    /// there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Value>,
    /// The [`Layer::id`] of its layer, if the stage has [`Stage::layers`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layer: Option<String>,
    /// Where a prop's origin, a block's centre or a stickman's feet lie.
    pub position: [f64; 2],
    /// Radians.
    pub rotation: f64,
    /// x is negative if it is mirrored.
    pub scale: [f64; 2],
    /// How it takes part in physics.
    pub body: Body,
    /// The key in [`Stage::props`] of the prop that it shows, unless that is missing. A prop that
    /// is placed in other colours is there in those, under a key such as `props/car@3f9a2c41d07b`.
    pub prop: Option<String>,
    /// What its prop plays. Not in the JSON if nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub animation: Option<Playback>,
    /// The id of a wall's or ground's pattern, such as `finish_wall_brick`, or the reference to the
    /// prop that is its finish.
    pub finish: Option<String>,
    /// What to repeat over it, if its finish, or that of its land style, is a prop.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tile: Option<Tile>,
    /// The area of a wall, ground or terrain, in the plain colour of its finish; or the art of land.
    pub shapes: Vec<Shape>,
    /// The colliders of terrain, land and areas. A prop's come with the prop.
    pub colliders: Vec<Collider>,
    /// The surface of land as chains, which have no seams to catch on. The ground is on their right
    /// hand. Land that is one-way has only its tops. Not in the JSON if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edges: Vec<Line>,
    /// An area's outline, in which a line inside another is a hole; or a path's lines, each in the
    /// direction that it was drawn in. Not in the JSON if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Line>,
    /// The id of the world's endpoint that lies here, if this area or marker is a door. Not in the
    /// JSON otherwise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub endpoint: Option<String>,
    /// The places on the stage that a stickman walks to, in order. Not in the JSON if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub route: Vec<[f64; 2]>,
    /// What only a `player` has. Not in the JSON of any other kind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<super::Player>,
}

/// The part of a prop that repeats as a finish.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tile {
    /// The key in [`Stage::props`].
    pub prop: String,
    /// Left, top, right and bottom, in the coordinates of the prop's shapes. One copy has its top
    /// left corner at the stage's origin, or at the object's if that is rotated.
    pub bounds: [f64; 4],
}

/// How an object takes part in physics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Body {
    /// It does not collide.
    None,
    /// It is fixed and solid.
    Static,
    /// It is fixed, and can be stood on from above only.
    OneWay,
    /// It falls and can be pushed.
    Dynamic,
    /// It is an area, which stops nothing. Its colliders are for telling what is inside it.
    Sensor,
}
