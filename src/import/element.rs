//! An element with its style worked out, as it is handed to usvg.

use std::borrow::Cow;
use std::collections::BTreeMap;

use quick_xml::escape::escape;
use usvg::roxmltree::Node;

use super::css;

pub const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const XML: &str = "http://www.w3.org/XML/1998/namespace";

/// The properties that usvg does not take as attributes.
const ONLY_IN_STYLE: [&str; 3] = ["mix-blend-mode", "isolation", "font-kerning"];

/// What an element is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It is drawn where it stands.
    Drawn,
    /// It is drawn only where something refers to it or to a part of it.
    Definition,
    /// usvg does not know it.
    Unknown,
}

impl Role {
    pub fn of(node: Node) -> Self {
        if !is_svg(node) {
            return Self::Unknown;
        }
        match node.tag_name().name() {
            "a" | "circle" | "ellipse" | "g" | "image" | "line" | "path" | "polygon"
            | "polyline" | "rect" | "stop" | "svg" | "switch" | "text" | "textPath" | "tref"
            | "tspan" | "use" => Self::Drawn,
            "clipPath" | "defs" | "filter" | "linearGradient" | "marker" | "mask" | "pattern"
            | "radialGradient" | "symbol" => Self::Definition,
            name if name.starts_with("fe") => Self::Definition,
            _ => Self::Unknown,
        }
    }
}

pub fn is_svg(node: Node) -> bool {
    node.is_element() && matches!(node.tag_name().namespace(), None | Some(SVG))
}

pub struct Element<'a> {
    tag: &'a str,
    attributes: BTreeMap<Cow<'a, str>, Cow<'a, str>>,
}

impl<'a> Element<'a> {
    /// `node` with the `properties` that the cascade gave it.
    pub fn new(node: Node<'a, '_>, properties: BTreeMap<String, Option<String>>) -> Self {
        let mut element = Self { tag: node.tag_name().name(), attributes: BTreeMap::new() };
        for attribute in node.attributes().filter(|it| !css::is_presentation(it)) {
            match (attribute.namespace(), attribute.name()) {
                (_, "style" | "class" | "xmlns") => {}
                (Some(XLINK), "href") if element.get("href").is_some() => {}
                (Some(XML), "space") => element.set("xml:space", attribute.value()),
                (None | Some(SVG), name) | (Some(XLINK), name @ "href") => {
                    element.set(name, attribute.value());
                }
                _ => {}
            }
        }
        let mut style = String::new();
        for (name, value) in properties {
            match (name.as_str(), value) {
                (_, None) => {}
                ("white-space", Some(value)) => {
                    if matches!(value.as_str(), "pre" | "pre-wrap" | "break-spaces") {
                        element.set("xml:space", "preserve");
                    }
                }
                (name, Some(value)) if ONLY_IN_STYLE.contains(&name) => {
                    style += &format!("{name}:{value};");
                }
                (_, Some(value)) => element.set(name, value),
            }
        }
        if !style.is_empty() {
            element.set("style", style);
        }
        element
    }

    pub fn tag(&self) -> &'a str {
        self.tag
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(AsRef::as_ref)
    }

    pub fn set(&mut self, name: impl Into<Cow<'a, str>>, value: impl Into<Cow<'a, str>>) {
        self.attributes.insert(name.into(), value.into());
    }

    pub fn remove(&mut self, name: &str) {
        self.attributes.remove(name);
    }

    pub fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.attributes.iter().map(|(name, value)| (name.as_ref(), value.as_ref()))
    }

    pub fn write_start(&self, out: &mut String) {
        out.extend(["<", self.tag]);
        for (name, value) in self.attributes() {
            out.extend([" ", name, "=\"", &escape(value), "\""]);
        }
        out.push('>');
    }

    pub fn write_end(&self, out: &mut String) {
        out.extend(["</", self.tag, ">"]);
    }
}
