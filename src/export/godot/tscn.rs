//! The syntax of `.tscn` files.

use std::collections::HashMap;
use std::fmt::Display;

use crate::export::{Unique, safe_name};

/// A property's name, and its value as Godot spells it.
pub type Property = (&'static str, String);

/// The path of the root node.
pub const ROOT: &str = ".";

const NONE: &[Property] = &[];

#[derive(Default)]
pub struct Scene {
    external: String,
    internal: String,
    nodes: String,
    editable: String,
    /// The reference to each resource by its content, so that equal ones are shared.
    resources: HashMap<String, String>,
    /// The names in use under each node.
    children: HashMap<String, Unique>,
}

impl Scene {
    pub fn new(name: &str, class: &str, properties: &[Property]) -> Self {
        let heading = format!("node name={} type=\"{class}\"", text(&safe_name(name)));
        Self { nodes: section(&heading, properties), ..Self::default() }
    }

    /// Returns the new node's path. Its name is made valid, and different from its siblings'.
    pub fn node(
        &mut self,
        parent: &str,
        name: &str,
        class: &str,
        properties: &[Property],
    ) -> String {
        self.child(parent, name, [&format!(" type=\"{class}\""), ""], properties)
    }

    /// Adds a copy of another scene, and returns the new node's path.
    pub fn instance(
        &mut self,
        parent: &str,
        name: &str,
        scene: &str,
        properties: &[Property],
    ) -> String {
        self.child(parent, name, ["", &format!(" instance={scene}")], properties)
    }

    /// Changes some children of an instance.
    pub fn adjust(&mut self, instance: &str, children: &[(&str, Vec<Property>)]) {
        for (name, properties) in children {
            let heading = format!("node name={} parent={}", text(name), text(instance));
            self.nodes += &section(&heading, properties);
        }
        if !children.is_empty() {
            self.editable += &section(&format!("editable path={}", text(instance)), NONE);
        }
    }

    fn child(
        &mut self,
        parent: &str,
        name: &str,
        [class, instance]: [&str; 2],
        properties: &[Property],
    ) -> String {
        let name = self.children.entry(parent.to_owned()).or_default().take(&safe_name(name));
        let heading = format!("node name={}{class} parent={}{instance}", text(&name), text(parent));
        self.nodes += &section(&heading, properties);
        if parent == ROOT { name } else { format!("{parent}/{name}") }
    }

    /// Returns the value that refers to it.
    pub fn resource(&mut self, class: &str, properties: &[(impl Display, String)]) -> String {
        let id = format!("{class}_{}", self.resources.len() + 1);
        let reference = self.resources.entry(section(class, properties)).or_insert_with(|| {
            self.internal +=
                &section(&format!("sub_resource type=\"{class}\" id=\"{id}\""), properties);
            format!("SubResource(\"{id}\")")
        });
        reference.clone()
    }

    /// Returns the value that refers to another file. `path` is relative to this one.
    pub fn file(&mut self, class: &str, path: &str) -> String {
        let id = self.resources.len() + 1;
        let reference = self.resources.entry(path.to_owned()).or_insert_with(|| {
            let heading = format!("ext_resource type=\"{class}\" path={} id=\"{id}\"", text(path));
            self.external += &section(&heading, NONE);
            format!("ExtResource(\"{id}\")")
        });
        reference.clone()
    }

    /// Gives more properties to the node that was added last, which at first is the root.
    pub fn extend_last(&mut self, properties: &[Property]) {
        self.nodes += &assignments(properties);
    }

    /// Where the next node will be, for [`Self::extend_nodes`]. The root is at 0.
    pub fn next_place(&self) -> usize {
        self.nodes.len()
    }

    /// Gives more properties to the nodes at rising places. Those places no longer hold after it.
    pub fn extend_nodes(&mut self, more: impl IntoIterator<Item = (usize, Vec<Property>)>) {
        let (old, mut copied) = (std::mem::take(&mut self.nodes), 0);
        for (place, properties) in more {
            let end = old[place..].find("\n\n").map_or(old.len(), |gap| place + gap + 1);
            self.nodes += &old[copied..end];
            self.nodes += &assignments(&properties);
            copied = end;
        }
        self.nodes += &old[copied..];
    }

    pub fn finish(self) -> String {
        let Self { external, internal, nodes, editable, resources, .. } = self;
        let steps = resources.len() + 1;
        format!("[gd_scene load_steps={steps} format=3]\n{external}{internal}{nodes}{editable}")
    }
}

fn section(heading: &str, properties: &[(impl Display, String)]) -> String {
    format!("\n[{heading}]\n{}", assignments(properties))
}

fn assignments(properties: &[(impl Display, String)]) -> String {
    properties.iter().map(|(name, value)| format!("{name} = {value}\n")).collect()
}

pub fn text(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    format!("\"{}\"", escaped.replace(char::is_control, " "))
}

/// Godot computes in single precision.
fn single(number: f64) -> f32 {
    if number.is_nan() { 0.0 } else { (number as f32).clamp(f32::MIN, f32::MAX) + 0.0 }
}

pub fn float(number: f64) -> String {
    let digits = single(number).to_string();
    if digits.contains('.') { digits } else { digits + ".0" }
}

/// A value such as `Vector2(1, 2)`.
pub fn numbers(class: &str, numbers: impl IntoIterator<Item = f64>) -> String {
    // A long run of digits without a point would be read as an integer, and overflow.
    let spelled = |it: f64| if it.abs() < 1e15 { single(it).to_string() } else { float(it) };
    format!("{class}({})", Vec::from_iter(numbers.into_iter().map(spelled)).join(", "))
}

pub fn vector(vector: [f64; 2]) -> String {
    numbers("Vector2", vector)
}

pub fn vectors(vectors: impl IntoIterator<Item = [f64; 2]>) -> String {
    numbers("PackedVector2Array", vectors.into_iter().flatten())
}

pub fn channels(color: [u8; 4]) -> [f64; 4] {
    color.map(|channel| f64::from(channel) / 255.0)
}

pub fn color(color: [u8; 4]) -> String {
    numbers("Color", channels(color))
}
