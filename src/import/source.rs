//! What the XML says that usvg's tree does not.

use std::collections::HashMap;

use kurbo::{Point, Vec2};
use usvg::roxmltree::Node;

use super::names;
use crate::document::limits;
use crate::export::svg::{GLOW, INKSCAPE, ORIGIN};

pub struct Source {
    pub title: Option<String>,
    /// The page's place in the prop, if Backlot wrote the file.
    pub own_frame: Option<Frame>,
    /// The `<g>` elements, by the id that usvg knows them by.
    pub groups: HashMap<String, Group>,
}

#[derive(Clone, Copy)]
pub struct Frame {
    /// Where the page's corner is in the prop.
    pub corner: Vec2,
    pub origin: Point,
}

pub struct Group {
    pub name: Option<String>,
    /// Whether the group is marked as a layer, as Inkscape does it.
    pub is_layer: bool,
    pub hidden: bool,
    pub glow: f64,
}

impl Source {
    /// What the root says. The groups are yet to be added.
    pub fn of(root: Node) -> Self {
        let title = root.children().find(|node| node.tag_name().name() == "title");
        let title = title.and_then(|node| node.text()).map(str::trim).filter(|it| !it.is_empty());
        Self { title: title.map(str::to_owned), own_frame: own_frame(root), groups: HashMap::new() }
    }
}

impl Group {
    pub fn of(node: Node, hidden: bool, is_illustrators: bool) -> Self {
        let glow = node.attribute(GLOW).and_then(|glow| glow.parse().ok());
        Self {
            name: names::of_group(node, is_illustrators),
            is_layer: is_marked_as_layer(node),
            hidden,
            glow: glow.filter(|glow| limits::COORDINATE.contains(glow)).unwrap_or(0.0),
        }
    }
}

pub fn is_marked_as_layer(node: Node) -> bool {
    node.attribute((INKSCAPE, "groupmode")) == Some("layer")
}

fn own_frame(root: Node) -> Option<Frame> {
    let point = |attribute: &str| {
        let mut numbers = root.attribute(attribute)?.split_whitespace().map(|it| it.parse().ok());
        Some(Point::new(numbers.next()??, numbers.next()??)).filter(|it| limits::holds_point(*it))
    };
    Some(Frame { corner: point("viewBox")?.to_vec2(), origin: point(ORIGIN)? })
}
