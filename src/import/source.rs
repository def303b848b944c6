//! What the XML says that usvg's tree does not.

use std::collections::HashMap;

use kurbo::{Point, Vec2};
use usvg::roxmltree::{Document, Node};

use super::arcs;
use super::losses::Losses;
use crate::document::limits;
use crate::export::svg::{GLOW, INKSCAPE, LIGHT, ORIGIN};

pub struct Source {
    pub title: Option<String>,
    /// The page's place in the prop, if Backlot wrote the file.
    pub own_frame: Option<Frame>,
    /// The `<g>` elements, by id.
    pub groups: HashMap<String, Group>,
}

#[derive(Clone, Copy)]
pub struct Frame {
    /// Where the page's corner is in the prop.
    pub corner: Vec2,
    pub origin: Point,
}

pub struct Group {
    pub name: String,
    /// Whether the group is marked as a layer, as Inkscape does it.
    pub is_layer: bool,
    pub hidden: bool,
    pub glow: f64,
}

impl Source {
    pub fn of(xml: &Document, losses: &mut Losses) -> Result<Self, String> {
        let root = xml.root_element();
        if root.tag_name().name() != "svg" {
            return Err(format!("not SVG: it begins with <{}>", root.tag_name().name()));
        }
        let mut groups = HashMap::new();
        for node in root.descendants().filter(Node::is_element) {
            if node.ancestors().nth(limits::NESTING + 1).is_some() {
                return Err(format!("over the limit of {} levels of nesting", limits::NESTING));
            }
            if arcs::is_boundless(node) {
                let line = xml.text_pos_at(node.range().start).row;
                return Err(format!(
                    "an arc on line {line} is far past the coordinate limit of ±1e9"
                ));
            }
            if let Some(loss) = ignored_by_usvg(node) {
                losses.add(loss);
            }
            if let ("g", Some(id)) = (node.tag_name().name(), node.attribute("id")) {
                groups.insert(id.to_owned(), Group::of(node, id));
            }
        }
        let title = root.children().find(|node| node.tag_name().name() == "title");
        let title = title.and_then(|node| node.text()).map(str::trim).filter(|it| !it.is_empty());
        Ok(Self { title: title.map(str::to_owned), own_frame: own_frame(root), groups })
    }

    /// Shows hidden layers, which usvg would drop, and hides the copies that stand in for glow.
    pub fn style_sheet(&self) -> String {
        let hidden =
            self.groups.iter().filter(|(id, group)| group.hidden && !id.contains(['"', '\\']));
        let shown =
            hidden.map(|(id, _)| format!("g[id=\"{id}\"] {{ display: inline !important }}\n"));
        String::from_iter(shown) + &format!(".{LIGHT} {{ display: none }}")
    }
}

impl Group {
    fn of(node: Node, id: &str) -> Self {
        // Illustrator keeps the name that people see in `data-name`, and Figma in the id.
        let name =
            node.attribute((INKSCAPE, "label")).or(node.attribute("data-name")).unwrap_or(id);
        let is_layer = node.attribute((INKSCAPE, "groupmode")) == Some("layer");
        let style = node.attribute("style").unwrap_or_default().replace(' ', "");
        let is_off = node.attribute("display") == Some("none") || style.contains("display:none");
        let is_top = node.parent_element() == Some(node.document().root_element());
        let glow = node.attribute(GLOW).and_then(|glow| glow.parse().ok());
        Self {
            name: name.to_owned(),
            is_layer,
            hidden: is_off && (is_layer || is_top),
            glow: glow.filter(|glow| limits::COORDINATE.contains(glow)).unwrap_or(0.0),
        }
    }
}

fn ignored_by_usvg(node: Node) -> Option<&'static str> {
    let is_fallback = node.parent_element().is_some_and(|it| it.tag_name().name() == "switch");
    let link = node.attributes().find(|it| it.name() == "href").map(|it| it.value().trim());
    let has = |name: &str, value: &str| {
        node.attribute(name) == Some(value)
            || node.attribute("style").is_some_and(|it| it.contains(value))
    };
    Some(match node.tag_name().name() {
        "flowRoot"
            if node
                .descendants()
                .any(|it| it.is_text() && it.text().is_some_and(|it| !it.trim().is_empty())) =>
        {
            "flowed text is left out; convert it to plain text or paths first"
        }
        "foreignObject" if !is_fallback => "foreign objects are left out",
        "animate" | "animateColor" | "animateMotion" | "animateTransform" | "set" => {
            "animation is left out"
        }
        "script" => "scripts are left out",
        "meshgradient" => "mesh gradients are left out",
        "font" => "fonts within the file are not used",
        "use" if link.is_some_and(|link| !link.starts_with('#')) => {
            "parts of other files are left out"
        }
        _ if has("vector-effect", "non-scaling-stroke") => {
            "non-scaling strokes scale like any other"
        }
        _ => return None,
    })
}

fn own_frame(root: Node) -> Option<Frame> {
    let point = |attribute: &str| {
        let mut numbers = root.attribute(attribute)?.split_whitespace().map(|it| it.parse().ok());
        Some(Point::new(numbers.next()??, numbers.next()??)).filter(|it| limits::holds_point(*it))
    };
    Some(Frame { corner: point("viewBox")?.to_vec2(), origin: point(ORIGIN)? })
}
