//! A prop's parts as SVG groups, and their masks as clip paths.

use std::collections::HashMap;

use super::markup::{Decimals, Markup, spaced, url};
use super::names::{LOCKED, PART, PIVOT};
use super::xml::{Element, Xml};
use crate::document::limits;
use crate::prop::{Item, Layer, Part, PartId, Prop, Shape, Tree};

pub struct Groups<'a> {
    prop: &'a Prop,
    tree: Tree,
    masks: HashMap<&'a PartId, Vec<&'a Shape>>,
    /// The id of the clip path of each part that has been given one.
    clips: HashMap<&'a PartId, String>,
    /// Whether what draws nothing is written too.
    is_complete: bool,
}

impl<'a> Groups<'a> {
    /// The complete form of a prop, for a file that may be edited and read again.
    pub fn complete(prop: &'a Prop) -> Self {
        Self {
            prop,
            tree: Tree::of(prop),
            masks: prop.masks(),
            clips: HashMap::new(),
            is_complete: true,
        }
    }

    pub fn visible(prop: &'a Prop) -> Self {
        Self { is_complete: false, ..Self::complete(prop) }
    }

    /// Each layer with its elements, back to front.
    pub fn layers(mut self, markup: &mut Markup) -> Vec<(&'a Layer, Xml)> {
        let nodes = Vec::from_iter(self.tree.children(None));
        let layers = self.prop.info.layers.iter().zip(nodes.into_iter().rev());
        let mut all = Vec::new();
        for (layer, node) in layers {
            if self.is_complete || !layer.hidden {
                let mut xml = Xml::default();
                self.children(markup, &mut xml, node);
                all.push((layer, xml));
            }
        }
        all
    }

    fn children(&mut self, markup: &mut Markup, xml: &mut Xml, parent: usize) {
        let prop = self.prop;
        // Only plain groups can nest deeper than this, and they change nothing in the picture.
        let nodes = if self.tree.nodes()[parent].depth < limits::NESTING {
            Vec::from_iter(self.tree.children(Some(parent)))
        } else {
            Vec::from_iter(self.tree.span(parent).skip(1))
        };
        for at in nodes.into_iter().rev() {
            let node = &self.tree.nodes()[at];
            match &node.item {
                Item::Shape(id) if let Some(shape) = prop.shapes.get(*id) => {
                    let shows = !shape.hidden && (shape.has_fill() || shape.style.has_outline());
                    if !shape.clips() && (self.is_complete || (shows && !shape.mask)) {
                        let element = markup.shape(shape, Decimals::ARTWORK);
                        xml.line(labelled(
                            element,
                            &shape.name,
                            shape.hidden || shape.mask,
                            shape.locked,
                        ));
                    }
                }
                Item::Part(id)
                    if let Some(part) = prop.info.parts.get(id)
                        && node.depth <= limits::NESTING
                        && (self.is_complete || !part.hidden) =>
                {
                    let group = self.group(markup, part);
                    xml.block(group, |xml| self.children(markup, xml, at));
                }
                _ => {}
            }
        }
    }

    fn group(&mut self, markup: &mut Markup, part: &'a Part) -> Element {
        let place = self.prop.info.parts.place_of(&part.id).unwrap_or_default();
        let mut group =
            labelled(Element::new("g").with(PART, place), &part.name, part.hidden, part.locked);
        if let Some(pivot) = part.pivot {
            group.set(PIVOT, spaced([pivot.x, pivot.y]));
        }
        if part.opacity < 1.0 {
            group.set("opacity", part.opacity);
        }
        if let Some(masks) = self.masks.get(&part.id) {
            let clip = self.clips.entry(&part.id).or_insert_with(|| markup.define_clip(masks));
            group.set("clip-path", url(clip));
        }
        group
    }
}

fn labelled(mut element: Element, name: &str, hidden: bool, locked: bool) -> Element {
    if !name.is_empty() {
        element.set("inkscape:label", name);
    }
    if hidden {
        element.set("style", "display:none");
    }
    if locked {
        element.set(LOCKED, true);
    }
    element
}
