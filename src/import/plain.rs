//! Rewrites a document as plain SVG: no CSS, and an id on each group that may become a layer or a part.

use std::collections::{HashMap, HashSet, VecDeque};

use quick_xml::escape::escape;
use svgtypes::IRI;
use usvg::roxmltree::{Document, Node};

use super::boxes::{self, Stroke};
use super::css::{Cascade, Computed, Variables};
use super::element::{Element, Role, SVG};
use super::losses::Losses;
use super::source::{Group, Label, Source, is_marked_as_layer};
use super::{arcs, names, unsupported};
use crate::document::limits;
use crate::export::svg::{LIGHT, LOCKED, PART};

/// Clones within clones pass their variables on this many times, which also ends a circle of them.
const MOST_GENERATIONS: usize = 8;
const SHAPES: [&str; 7] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];

/// Returns the text for usvg, and what that no longer says. An error is the cause for which the
/// whole file is refused.
pub fn rewrite(xml: &Document, losses: &mut Losses) -> Result<(String, Source), String> {
    let root = xml.root_element();
    if root.tag_name().name() != "svg" {
        return Err(format!("not SVG: it begins with <{}>", root.tag_name().name()));
    }
    let mut ids = HashMap::new();
    for node in root.descendants().filter(Node::is_element) {
        if node.ancestors().nth(limits::NESTING + 1).is_some() {
            return Err(format!("over the limit of {} levels of nesting", limits::NESTING));
        }
        if let Some(id) = names::id(node) {
            ids.entry(id).or_insert(node);
        }
    }
    let text = xml.input_text();
    let mut writer = Writer {
        cascade: Cascade::new(xml, losses),
        ids,
        mentioned: mentioned_ids(text),
        is_illustrators: names::is_illustrators(xml),
        root_variables: Variables::default(),
        copies: VecDeque::new(),
        clips: String::new(),
        new_ids: 0,
        source: Source::of(root),
        losses,
        out: String::with_capacity(text.len()),
        most_bytes: text.len().saturating_mul(20).saturating_add(32 << 20),
    };
    let place = Place {
        variables: Variables::default(),
        stroke: Stroke::NONE,
        is_shown: true,
        is_top: true,
        generation: 0,
    };
    writer.element(root, &place, None)?;
    Ok((writer.out, writer.source))
}

/// Every id that an attribute or a style sheet may refer to.
fn mentioned_ids(text: &str) -> HashSet<&str> {
    let ends = |it: char| it.is_whitespace() || matches!(it, '"' | '\'' | ')' | '&');
    text.split('#').skip(1).filter_map(|it| it.split(ends).next()).collect()
}

struct Writer<'a, 'input> {
    cascade: Cascade<'a, 'input>,
    ids: HashMap<&'a str, Node<'a, 'input>>,
    mentioned: HashSet<&'a str>,
    is_illustrators: bool,
    root_variables: Variables,
    /// What clones with variables of their own refer to. Each is written again, under a new id.
    copies: VecDeque<(Node<'a, 'input>, Place, String)>,
    /// The clip paths that stand for shapes in CSS.
    clips: String,
    new_ids: usize,
    source: Source,
    losses: &'a mut Losses,
    out: String,
    most_bytes: usize,
}

/// Where an element stands.
#[derive(Clone)]
struct Place {
    variables: Variables,
    stroke: Stroke,
    /// Whether it reaches the picture. What does not is not worth a warning.
    is_shown: bool,
    /// Whether a group here is one of the outermost, which become layers.
    is_top: bool,
    /// How many copies deep it is.
    generation: usize,
}

impl<'a, 'input> Writer<'a, 'input> {
    /// Writes an element and all within it. `copy_id` is the id of a copy.
    fn element(
        &mut self,
        node: Node<'a, 'input>,
        place: &Place,
        copy_id: Option<String>,
    ) -> Result<(), String> {
        let role = Role::of(node);
        if role == Role::Unknown {
            return self.unknown(node, place);
        } else if node.attribute("class") == Some(LIGHT) {
            return Ok(());
        }
        let is_used = names::id(node).is_some_and(|id| self.mentioned.contains(id));
        let mut is_shown = is_used || (place.is_shown && role == Role::Drawn);
        let mut unheard = Losses::default();
        let losses = if is_shown { &mut *self.losses } else { &mut unheard };
        let Computed { properties, variables } =
            self.cascade.compute(node, &place.variables, losses)?;
        let mut element = Element::new(node, properties);
        if place.generation > 0 {
            element.remove("id");
        } else if element.tag() == "g" {
            self.describe_group(node, &mut element, place);
        } else if SHAPES.contains(&element.tag()) {
            self.describe_shape(node, &mut element, place);
        }
        if let Some(id) = copy_id {
            element.set("id", id);
        }
        is_shown &= role == Role::Definition || element.get("display") != Some("none");
        if is_shown {
            unsupported::check(&element, &self.ids, self.losses);
        }
        let is_root = node.parent_element().is_none();
        if is_root {
            element.set("xmlns", SVG);
            self.root_variables = variables.clone();
        }
        let is_top = is_root || (place.is_top && is_wrapper(node));
        let inner = Place {
            variables,
            stroke: place.stroke.at(&element),
            is_shown,
            is_top,
            generation: place.generation,
        };
        self.start(node, &mut element, &inner)?;
        for child in node.children() {
            if child.is_element() {
                self.element(child, &inner, None)?;
            } else if child.is_text() {
                self.out += &escape(child.text().unwrap_or_default());
            }
        }
        if is_root {
            self.write_additions()?;
        }
        element.write_end(&mut self.out);
        Ok(())
    }

    /// usvg skips an unknown element, but a `<use>` may refer to one within it.
    fn unknown(&mut self, node: Node<'a, 'input>, place: &Place) -> Result<(), String> {
        unsupported::check_unknown(node, place.is_shown, self.losses);
        let inner = Place { is_shown: false, is_top: false, ..place.clone() };
        self.out += "<unknown>";
        for child in node.children().filter(Node::is_element) {
            self.element(child, &inner, None)?;
        }
        self.out += "</unknown>";
        Ok(())
    }

    fn start(&mut self, node: Node, element: &mut Element, place: &Place) -> Result<(), String> {
        if element.attributes().any(|(name, value)| arcs::is_boundless(name, value)) {
            let line = node.document().text_pos_at(node.range().start).row;
            return Err(format!("an arc on line {line} is far past the coordinate limit of ±1e9"));
        }
        if element.get("filter").is_some_and(|it| unsupported::is_dangling(it, &self.ids)) {
            element.remove("filter");
        }
        let mut unheard = Losses::default();
        let losses = if place.is_shown { &mut *self.losses } else { &mut unheard };
        boxes::place_origin(element, place.stroke, losses);
        if let Some(outline) = boxes::take_clip(element, place.stroke, losses) {
            let id = self.new_id();
            self.clips +=
                &format!(r#"<clipPath id="{id}"><path d="{}"/></clipPath>"#, outline.to_svg());
            element.set("clip-path", format!("url(#{id})"));
        }
        match element.tag() {
            "use" => self.pass_variables(element, place),
            // A picture is only counted, so its data need not be copied.
            "image" if element.get("href").is_some() => element.set("href", "picture"),
            _ => {}
        }
        element.write_start(&mut self.out);
        if self.out.len() + self.clips.len() > self.most_bytes {
            return Err("over the limit on its size, with its styles written out".to_owned());
        }
        Ok(())
    }

    /// Notes a group for the layers and parts.
    fn describe_group(&mut self, node: Node, element: &mut Element, place: &Place) {
        let is_top = place.is_top && !node.has_attribute(PART);
        let is_kept =
            place.is_shown && (is_top || is_marked_as_layer(node) || node.has_attribute(PART));
        let hidden = is_kept && element.get("display") == Some("none");
        let group = Group::of(node, hidden, self.is_illustrators);
        self.source.is_layered |= self.is_illustrators || (is_top && hidden && !group.is_layer);
        if group.name.is_some() || group.is_layer || hidden || group.part.is_some() {
            let id = self.identify(node, element, hidden);
            self.source.groups.insert(id, group);
        }
    }

    fn describe_shape(&mut self, node: Node, element: &mut Element, place: &Place) {
        let is_own = self.source.own_frame.is_some();
        let hidden = is_own && place.is_shown && element.get("display") == Some("none");
        let name = names::of_shape(node, self.is_illustrators).filter(|_| is_own || place.is_shown);
        let locked = node.has_attribute(LOCKED);
        if name.is_some() || hidden || locked {
            let id = self.identify(node, element, hidden);
            self.source.shapes.insert(id, Label { name: name.unwrap_or_default(), hidden, locked });
        }
    }

    /// Gives an element an id of its own. One that is `hidden` is shown, since usvg would drop it.
    fn identify(&mut self, node: Node, element: &mut Element, hidden: bool) -> String {
        // With a new id, what is hidden stays out of the clones that refer to it.
        let own_id = names::id(node).filter(|id| !hidden && self.ids.get(id) == Some(&node));
        let id = own_id.map_or_else(|| self.new_id(), str::to_owned);
        if hidden {
            element.remove("display");
        }
        element.set("id", id.clone());
        id
    }

    /// Gives a clone with variables of its own a copy to refer to, which is styled with those.
    fn pass_variables(&mut self, clone: &mut Element, place: &Place) {
        let link = clone.get("href").and_then(|it| IRI::from_str(it).ok());
        if let Some(&target) = link.and_then(|IRI(id)| self.ids.get(id))
            && target.parent_element().is_some()
            && place.variables.differ_from(&self.root_variables)
            && place.generation < MOST_GENERATIONS
        {
            let id = self.new_id();
            clone.set("href", format!("#{id}"));
            let place = Place { is_top: false, generation: place.generation + 1, ..place.clone() };
            self.copies.push_back((target, place, id));
        }
    }

    fn write_additions(&mut self) -> Result<(), String> {
        self.out += "<unknown>";
        while let Some((target, place, id)) = self.copies.pop_front() {
            self.element(target, &place, Some(id))?;
        }
        self.out.extend(["</unknown>", &self.clips]);
        Ok(())
    }

    fn new_id(&mut self) -> String {
        loop {
            self.new_ids += 1;
            let id = format!("backlot-{}", self.new_ids);
            if !self.ids.contains_key(id.as_str()) {
                return id;
            }
        }
    }
}

/// Whether a node only wraps the drawing, as Figma's frame and Illustrator's `<switch>` do.
fn is_wrapper(node: Node) -> bool {
    let mut others = node.prev_siblings().skip(1).chain(node.next_siblings().skip(1));
    matches!(node.tag_name().name(), "g" | "switch")
        && !is_marked_as_layer(node)
        && !others.any(|it| Role::of(it) == Role::Drawn)
}
