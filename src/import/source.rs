//! What the XML says that usvg's tree does not.

use std::collections::HashMap;

use kurbo::{Point, Vec2};
use usvg::roxmltree::Node;

use super::names;
use crate::document::limits;
use crate::export::svg::{GLOW, INKSCAPE, LOCKED, ORIGIN, PART, PIVOT};

pub struct Source {
    pub title: Option<String>,
    /// The page's place in the prop, if Backlot wrote the file.
    pub own_frame: Option<Frame>,
    /// The `<g>` elements, by the id that usvg knows them by.
    pub groups: HashMap<String, Group>,
    /// The shapes that have a name, or are hidden or locked, by the id that usvg knows them by.
    pub shapes: HashMap<String, Label>,
    /// Whether the outermost groups are all layers, as in Illustrator, although none is marked.
    pub is_layered: bool,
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
    /// Backlot's own mark on a part. All runs of one part have the same.
    pub part: Option<String>,
    pub pivot: Option<Point>,
    pub locked: bool,
}

pub struct Label {
    pub name: String,
    pub hidden: bool,
    pub locked: bool,
}

impl Source {
    /// What the root says. The groups are yet to be added.
    pub fn of(root: Node) -> Self {
        let title = root.children().find(|node| node.tag_name().name() == "title");
        let title = title.and_then(|node| node.text()).map(str::trim).filter(|it| !it.is_empty());
        Self {
            title: title.map(str::to_owned),
            own_frame: own_frame(root),
            groups: HashMap::new(),
            shapes: HashMap::new(),
            is_layered: false,
        }
    }
}

impl Group {
    pub fn of(node: Node, hidden: bool, is_illustrators: bool) -> Self {
        let glow = node.attribute(GLOW).and_then(|glow| glow.parse().ok());
        Self {
            name: names::of_group(node, is_illustrators),
            is_layer: is_marked_as_layer(node),
            hidden,
            part: node.attribute(PART).map(str::to_owned),
            pivot: point(node, PIVOT),
            locked: node.has_attribute(LOCKED),
            glow: glow.filter(|glow| limits::COORDINATE.contains(glow)).unwrap_or(0.0),
        }
    }
}

pub fn is_marked_as_layer(node: Node) -> bool {
    node.attribute((INKSCAPE, "groupmode")) == Some("layer")
}

fn point(node: Node, attribute: &str) -> Option<Point> {
    let mut numbers = node.attribute(attribute)?.split_whitespace().map(|it| it.parse().ok());
    Some(Point::new(numbers.next()??, numbers.next()??)).filter(|it| limits::holds_point(*it))
}

fn own_frame(root: Node) -> Option<Frame> {
    Some(Frame { corner: point(root, "viewBox")?.to_vec2(), origin: point(root, ORIGIN)? })
}
