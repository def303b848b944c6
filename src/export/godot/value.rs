//! The values of properties, as Godot spells them.

use std::borrow::Cow;
use std::fmt::Write;
use std::rc::Rc;

use kurbo::{Point, Vec2};

#[derive(Clone, PartialEq)]
pub enum Value {
    /// Text that goes into the file as it is.
    Spelled(String),
    Resource(Rc<Resource>),
    File(File),
    Dictionary(Vec<(String, Value)>),
    List(Vec<Value>),
}

pub type Property = (&'static str, Value);

/// One that lies within the scene's file.
#[derive(PartialEq)]
pub struct Resource {
    pub class: &'static str,
    pub properties: Vec<(Cow<'static, str>, Value)>,
}

#[derive(Clone, PartialEq)]
pub struct File {
    pub class: &'static str,
    /// From the top of the export, unless it starts with `res://`.
    pub path: String,
}

impl File {
    pub fn scene(path: impl Into<String>) -> Self {
        Self { class: "PackedScene", path: path.into() }
    }
}

pub fn file(class: &'static str, path: impl Into<String>) -> Value {
    Value::File(File { class, path: path.into() })
}

pub fn resource<K: Into<Cow<'static, str>>>(
    class: &'static str,
    properties: impl IntoIterator<Item = (K, Value)>,
) -> Value {
    let properties = properties.into_iter().map(|(key, value)| (key.into(), value)).collect();
    Value::Resource(Rc::new(Resource { class, properties }))
}

pub fn dictionary<K: Into<String>>(entries: impl IntoIterator<Item = (K, Value)>) -> Value {
    Value::Dictionary(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
}

pub fn list(items: impl IntoIterator<Item = Value>) -> Value {
    Value::List(items.into_iter().collect())
}

pub fn null() -> Value {
    Value::Spelled("null".to_owned())
}

pub fn switch(is_on: bool) -> Value {
    Value::Spelled(is_on.to_string())
}

pub fn int(number: i64) -> Value {
    Value::Spelled(number.to_string())
}

pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            '\n' => quoted += "\\n",
            // It would end a string of Godot's.
            '\0' => quoted.push(char::REPLACEMENT_CHARACTER),
            _ if letter.is_ascii_control() => drop(write!(quoted, "\\u{:04x}", letter as u32)),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

pub fn text(text: &str) -> Value {
    Value::Spelled(quoted(text))
}

pub fn node_path(path: &str) -> Value {
    Value::Spelled(format!("NodePath({})", quoted(path)))
}

/// Godot's geometry has single precision. What rounding leaves of a zero is dropped, so that copies
/// of one thing are spelled alike.
pub fn single(number: f64) -> f32 {
    if number.abs() >= 1e-9 { (number as f32).clamp(f32::MIN, f32::MAX) } else { 0.0 }
}

fn with_point(digits: String) -> String {
    if digits.contains('.') { digits } else { digits + ".0" }
}

pub fn float(number: f64) -> Value {
    Value::Spelled(with_point(single(number).to_string()))
}

/// A user's own number in full, as a script has double precision.
pub fn double(number: f64) -> Value {
    Value::Spelled(format!("{number:?}"))
}

/// A value such as `Vector2(1, 2)`.
pub fn numbers(class: &str, numbers: impl IntoIterator<Item = f64>) -> Value {
    // A long run of digits without a point would be read as an integer, and overflow.
    let spelled = |it: f64| match single(it).to_string() {
        digits if it.abs() < 1e15 => digits,
        digits => with_point(digits),
    };
    let all = Vec::from_iter(numbers.into_iter().map(spelled));
    Value::Spelled(format!("{class}({})", all.join(", ")))
}

pub fn vector(Vec2 { x, y }: Vec2) -> Value {
    numbers("Vector2", [x, y])
}

pub fn point(point: Point) -> Value {
    vector(point.to_vec2())
}

pub fn vectors(vectors: impl IntoIterator<Item = [f64; 2]>) -> Value {
    numbers("PackedVector2Array", vectors.into_iter().flatten())
}

pub fn points(points: impl IntoIterator<Item = Point>) -> Value {
    vectors(points.into_iter().map(|it| [it.x, it.y]))
}

pub fn channels(color: [u8; 4]) -> [f64; 4] {
    color.map(|channel| f64::from(channel) / 255.0)
}

pub fn color(color: [u8; 4]) -> Value {
    numbers("Color", channels(color))
}

pub fn from_json(json: &serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match json {
        Json::Null => null(),
        Json::Bool(is_on) => switch(*is_on),
        Json::Number(it) => it.as_i64().map_or_else(|| double(it.as_f64().unwrap_or(0.0)), int),
        Json::String(it) => text(it),
        Json::Array(items) => list(items.iter().map(from_json)),
        Json::Object(keys) => dictionary(keys.iter().map(|(key, it)| (key, from_json(it)))),
    }
}
