//! Measures what plain SVG expands to, before usvg spends the memory. Clones, markers, text, paint
//! servers, clips, masks and filters all repeat what they refer to, and they nest.

use std::collections::{HashMap, HashSet};
use std::ops::{AddAssign, Mul, Range};

use svgtypes::{IRI, PointsParser, SimplifyingPathParser};
use usvg::roxmltree::{Document, Node, NodeId};

use super::element::Role;
use crate::document::limits;

/// A low estimate, so that no text is refused whose outlines would fit.
const VERTICES_PER_LETTER: f64 = 12.0;
/// A gradient's stop or a dash takes the memory of this many vertices, in each shape that has it.
const VERTICES_PER_NUMBER: f64 = 0.25;
/// Visiting an element takes as long as this many vertices.
const WORK_PER_ELEMENT: f64 = 20.0;
const MOST_WORK: f64 = 2e8;
/// References nest deeper than the text does.
const MOST_DEPTH: usize = 3 * limits::NESTING;

/// The inherited properties whose cost each shape that has them pays again.
const INHERITED: [&str; 6] =
    ["marker-start", "marker-mid", "marker-end", "fill", "stroke", "stroke-dasharray"];
/// Where in [`INHERITED`] the two paints are. They follow the markers, which may use them.
const PAINTS: Range<usize> = 3..5;

/// An error is the cause for which the whole file is refused.
pub fn check(xml: &Document) -> Result<(), String> {
    let mut meter = Meter::default();
    for node in xml.descendants() {
        if let Some(id) = node.attribute("id") {
            meter.ids.entry(id).and_modify(|it| it.1 = node).or_insert((node, node));
        }
    }
    let cost = meter.cost(xml.root_element(), 0)?;
    let mut size = cost.size;
    size += Size { work: 0.0, ..meter.shared };
    let limit = if size.vertices > limits::VERTICES as f64 {
        "5,000,000 vertices in a file"
    } else if size.objects > limits::OBJECTS as f64 || size.work > MOST_WORK {
        "2,000,000 objects in a file"
    } else if cost.bytes > limits::FILE_BYTES as f64 {
        "512 MB a file"
    } else {
        return Ok(());
    };
    Err(format!("over the limit of {limit}, with its clones, markers, text and patterns drawn out"))
}

#[derive(Clone, Copy, Default)]
struct Size {
    objects: f64,
    vertices: f64,
    /// The time taken, in vertices. What is stored once may be visited many times.
    work: f64,
}

impl Size {
    const ELEMENT: Self = Self { objects: 1.0, vertices: 0.0, work: WORK_PER_ELEMENT };

    fn of_vertices(vertices: f64) -> Self {
        Self { objects: 0.0, vertices, work: vertices }
    }
}

impl AddAssign for Size {
    fn add_assign(&mut self, other: Self) {
        self.objects += other.objects;
        self.vertices += other.vertices;
        self.work += other.work;
    }
}

impl Mul<f64> for Size {
    type Output = Self;

    fn mul(self, times: f64) -> Self {
        // The bound keeps infinity out, which times 0 would pass every limit.
        let scaled = |amount: f64| (amount.min(1e30) * times.min(1e30)).min(1e30);
        Self {
            objects: scaled(self.objects),
            vertices: scaled(self.vertices),
            work: scaled(self.work),
        }
    }
}

/// The cost of an element and all within it, wherever it is used.
#[derive(Clone, Copy, Default)]
struct Cost {
    size: Size,
    /// How often it uses each of [`INHERITED`] without setting it.
    inherits: [f64; 6],
    /// How often it uses the paint of the clone or the marked shape that it is part of.
    context_paints: f64,
    /// The memory for usvg's copy of the XML, in which even the clones that are not drawn expand.
    bytes: f64,
    depth: usize,
}

impl Cost {
    fn inherit_paints(&mut self, times: f64) {
        for paint in &mut self.inherits[PAINTS] {
            *paint += times;
        }
    }

    fn add_part(&mut self, part: Self, is_drawn: bool) {
        self.bytes += part.bytes;
        self.depth = self.depth.max(part.depth + 1);
        if is_drawn {
            self.size += part.size;
            self.context_paints += part.context_paints;
            for (own, more) in self.inherits.iter_mut().zip(part.inherits) {
                *own += more;
            }
        }
    }
}

#[derive(Default)]
struct Meter<'a, 'input> {
    /// The first and the last element with each id. usvg clones the first, and paints with the last.
    ids: HashMap<&'a str, (Node<'a, 'input>, Node<'a, 'input>)>,
    /// The costs of elements with an id. One that is being measured costs nothing, since usvg cuts
    /// circles of references.
    costs: HashMap<NodeId, Cost>,
    /// The size of the definitions that usvg stores once for all their users, and which they are.
    shared: Size,
    counted: HashSet<NodeId>,
}

impl<'a, 'input> Meter<'a, 'input> {
    fn cost(&mut self, node: Node<'a, 'input>, depth: usize) -> Result<Cost, String> {
        let cost = match self.costs.get(&node.id()) {
            Some(known) => *known,
            None if depth > MOST_DEPTH => Cost::default(),
            None if node.has_attribute("id") => {
                self.costs.insert(node.id(), Cost::default());
                let cost = self.measure(node, depth)?;
                self.costs.insert(node.id(), cost);
                cost
            }
            None => self.measure(node, depth)?,
        };
        if depth + cost.depth > MOST_DEPTH {
            return Err("over the limit on nesting, with each reference followed".to_owned());
        }
        Ok(cost)
    }

    fn measure(&mut self, node: Node<'a, 'input>, depth: usize) -> Result<Cost, String> {
        let mut cost = own_cost(node);
        for child in node.children().filter(|it| Role::of(*it) != Role::Unknown) {
            let is_drawn = Role::of(child) == Role::Drawn || node.has_tag_name("filter");
            cost.add_part(self.cost(child, depth + 1)?, is_drawn && !is_hidden(child));
        }
        let link = node.attribute("href").and_then(|it| IRI::from_str(it).ok());
        if let Some(&(first, last)) = link.and_then(|IRI(id)| self.ids.get(id)) {
            match node.tag_name().name() {
                "a" => {}
                "use" => {
                    cost.add_part(self.cost(first, depth + 1)?, !is_hidden(first));
                    let times = std::mem::take(&mut cost.context_paints);
                    cost.inherit_paints(times);
                }
                "tref" => {
                    let texts = first.descendants().filter(Node::is_text);
                    cost.add_part(text_cost(texts), true);
                }
                // Only time goes into the path that text follows.
                "textPath" => cost.size.work += self.cost(last, depth + 1)?.size.work,
                _ if node.children().any(|it| it.is_element()) => {}
                _ => cost.add_part(Cost { bytes: 0.0, ..self.cost(last, depth + 1)? }, true),
            }
        }
        for name in ["clip-path", "mask", "filter"] {
            if let Some(value) = node.attribute(name) {
                self.refer(&mut cost, value, 1.0, depth)?;
            }
        }
        // A definition inherits from where it stands, and not from its users.
        let is_alone = Role::of(node) == Role::Definition && !node.has_tag_name("symbol");
        for (index, name) in INHERITED.into_iter().enumerate() {
            let mut setters = node.ancestors().take(if is_alone { usize::MAX } else { 1 });
            let times = cost.inherits[index];
            if times > 0.0
                && let Some(value) = setters.find_map(|it| it.attribute(name))
            {
                cost.inherits[index] = 0.0;
                if name == "stroke-dasharray" {
                    let dashes = value.split([' ', ',']).filter(|it| !it.is_empty()).skip(1);
                    cost.size +=
                        Size::of_vertices(VERTICES_PER_NUMBER * dashes.count() as f64) * times;
                } else if value.starts_with("context-") {
                    cost.context_paints += times;
                } else if !node.has_tag_name("clipPath") {
                    self.refer(&mut cost, value, times, depth)?;
                }
            }
        }
        Ok(cost)
    }

    /// Adds each definition that `value` names in a `url()`, as often as it is used.
    fn refer(
        &mut self,
        cost: &mut Cost,
        value: &str,
        times: f64,
        depth: usize,
    ) -> Result<(), String> {
        for link in value.split("url(").skip(1) {
            let id = link.split(')').next().unwrap_or_default().trim_matches([' ', '"', '\'']);
            let target = id.strip_prefix('#').and_then(|id| self.ids.get(id)).map(|it| it.1);
            let Some(target) = target.filter(|it| Role::of(*it) == Role::Definition) else {
                continue;
            };
            let Cost { mut size, depth: below, context_paints, .. } =
                self.cost(target, depth + 1)?;
            cost.inherit_paints(context_paints * times);
            cost.depth = cost.depth.max(below + 1);
            if is_shared(target) {
                if size.objects > 0.0 && self.counted.insert(target.id()) {
                    self.shared += size;
                }
                size = Size { work: size.work, ..Size::default() };
            }
            cost.size += size * times;
        }
        Ok(())
    }
}

/// Whether usvg stores a definition once, which it can if it does not depend on its user's bounds.
fn is_shared(node: Node) -> bool {
    let is_fitted = |name| node.attribute(name) == Some("objectBoundingBox");
    let is_fixed = |name| node.attribute(name) == Some("userSpaceOnUse");
    match node.tag_name().name() {
        "clipPath" => !is_fitted("clipPathUnits"),
        "mask" => is_fixed("maskUnits") && !is_fitted("maskContentUnits"),
        "pattern" => is_fixed("patternUnits") && !is_fitted("patternContentUnits"),
        "filter" => is_fixed("filterUnits") && !is_fitted("primitiveUnits"),
        _ => false,
    }
}

fn is_hidden(node: Node) -> bool {
    Role::of(node) == Role::Drawn && node.attribute("display") == Some("none")
}

/// The cost of an element, less the elements within it and all that it refers to.
fn own_cost(node: Node) -> Cost {
    let shape = |vertices: usize| {
        let vertices = vertices as f64;
        let inherits = [1.0, vertices, 1.0, 1.0, 1.0, 1.0];
        Cost { size: Size::of_vertices(vertices), inherits, ..Cost::default() }
    };
    let data = |name| node.attribute(name).unwrap_or_default();
    let tag = node.tag_name().name();
    let mut cost = match tag {
        "path" => {
            let segments = SimplifyingPathParser::from(data("d")).map_while(Result::ok);
            let corners = segments.filter(|it| *it != svgtypes::SimplePathSegment::ClosePath);
            shape(corners.take(limits::VERTICES + 1).count())
        }
        "polygon" | "polyline" => shape(PointsParser::from(data("points")).count()),
        "rect" | "circle" | "ellipse" => shape(4),
        "line" => shape(2),
        "text" | "tspan" | "textPath" | "a" => text_cost(node.children().filter(Node::is_text)),
        _ => Cost::default(),
    };
    cost.size += match tag {
        "stop" => Size::of_vertices(VERTICES_PER_NUMBER),
        _ => Size::ELEMENT,
    };
    // usvg reads an attribute's text again for each copy.
    cost.size.work += node.attributes().map(|it| it.value().len()).sum::<usize>() as f64 / 16.0;
    cost.bytes += 64.0 + 32.0 * node.attributes().len() as f64;
    cost
}

fn text_cost<'a, 'input: 'a>(texts: impl Iterator<Item = Node<'a, 'input>>) -> Cost {
    let mut cost = Cost::default();
    for text in texts.filter_map(|it| it.text()) {
        let letters = text.chars().filter(|it| !it.is_whitespace()).count();
        cost.size += Size::of_vertices(VERTICES_PER_LETTER * letters as f64 + text.len() as f64);
        cost.bytes += text.len() as f64;
        for paint in &mut cost.inherits[PAINTS.start..] {
            *paint += 1.0;
        }
    }
    cost
}
