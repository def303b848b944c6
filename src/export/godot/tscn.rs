//! The syntax of `.tscn` files.

use std::borrow::Cow;
use std::collections::HashMap;

use super::scene::{Kind, NodeId, ROOT, Scene};
use super::value::{File, Resource, Value, quoted};
use crate::types::Binding;

pub struct Tscn {
    pub text: String,
    /// The paths of the files that it refers to, as the scene gives them.
    pub files: Vec<String>,
}

/// `name` is the file's place in the export folder.
pub fn to_tscn(scene: &Scene, name: &str) -> Tscn {
    let to_top = "../".repeat(name.matches('/').count());
    let mut writer = Writer { to_top, ..Writer::default() };
    writer.node(scene, ROOT, None);
    let Writer { external, internal, nodes, editable, references, files, .. } = writer;
    let steps = references.len() + 1;
    let heading = format!("[gd_scene load_steps={steps} format=3]\n");
    Tscn { text: [heading, external, internal, nodes, editable].concat(), files }
}

#[derive(Default)]
struct Writer {
    to_top: String,
    external: String,
    internal: String,
    nodes: String,
    editable: String,
    /// The reference to each file and resource by its content, so that equal ones are shared.
    references: HashMap<String, String>,
    files: Vec<String>,
}

impl Writer {
    fn node(&mut self, scene: &Scene, id: NodeId, parent: Option<&str>) {
        let node = &scene[id];
        let all_quoted =
            |names: &[String]| Vec::from_iter(names.iter().map(|it| quoted(it))).join(", ");
        let mut heading = format!("node name={}", quoted(&node.name));
        if let Kind::Class(class) = node.kind {
            heading += &format!(" type=\"{class}\"");
        }
        if let Some(parent) = parent {
            heading += &format!(" parent={}", quoted(parent));
        }
        if !node.node_properties.is_empty() {
            heading +=
                &format!(" node_paths=PackedStringArray({})", all_quoted(&node.node_properties));
        }
        if !node.groups.is_empty() {
            heading += &format!(" groups=[{}]", all_quoted(&node.groups));
        }
        if let Kind::Instance(file) = &node.kind {
            heading += &format!(" instance={}", self.file(file));
        }
        let assignments = self.assignments(&node.properties);
        if node.kind != Kind::Inherited || !(assignments.is_empty() && node.groups.is_empty()) {
            self.nodes += &format!("\n[{heading}]\n{assignments}");
        }
        let path = match parent {
            None => ".".to_owned(),
            Some(".") => node.name.clone(),
            Some(parent) => format!("{parent}/{}", node.name),
        };
        for child in &node.children {
            self.node(scene, *child, Some(&path));
        }
        if node.is_editable {
            self.editable += &format!("\n[editable path={}]\n", quoted(&path));
        }
    }

    fn assignments(&mut self, properties: &[(Cow<str>, Value)]) -> String {
        properties.iter().map(|(key, value)| format!("{key} = {}\n", self.spell(value))).collect()
    }

    fn spell<'a>(&mut self, value: &'a Value) -> Cow<'a, str> {
        match value {
            Value::Spelled(spelled) => spelled.into(),
            Value::Resource(resource) => self.resource(resource).into(),
            Value::File(file) => self.file(file).into(),
            Value::List(items) => {
                let items = Vec::from_iter(items.iter().map(|it| self.spell(it)));
                format!("[{}]", items.join(", ")).into()
            }
            Value::Dictionary(entries) => {
                let entry =
                    |(key, it): &(String, Value)| format!("{}: {}", quoted(key), self.spell(it));
                format!("{{{}}}", Vec::from_iter(entries.iter().map(entry)).join(", ")).into()
            }
        }
    }

    fn resource(&mut self, Resource { class, properties }: &Resource) -> String {
        let assignments = self.assignments(properties);
        let id = format!("{class}_{}", self.references.len() + 1);
        let reference =
            self.references.entry(format!("{class}\n{assignments}")).or_insert_with(|| {
                self.internal +=
                    &format!("\n[sub_resource type=\"{class}\" id=\"{id}\"]\n{assignments}");
                format!("SubResource(\"{id}\")")
            });
        reference.clone()
    }

    fn file(&mut self, File { class, path }: &File) -> String {
        let id = self.references.len() + 1;
        let reference = self.references.entry(path.clone()).or_insert_with(|| {
            let start = if path.starts_with(Binding::SCHEME) { "" } else { &self.to_top };
            let spelled = quoted(&format!("{start}{path}"));
            self.external +=
                &format!("\n[ext_resource type=\"{class}\" path={spelled} id=\"{id}\"]\n");
            self.files.push(path.clone());
            format!("ExtResource(\"{id}\")")
        });
        reference.clone()
    }
}
