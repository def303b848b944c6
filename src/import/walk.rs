//! From usvg's tree of groups to layers, parts and shapes.

use std::collections::{HashMap, HashSet};

use kurbo::{Affine, Rect};

use super::context::Context;
use super::convert::{self, affine, number};
use super::losses::Losses;
use super::path::{Output, add_path, closed, geometry};
use super::source::{Group, Label, Source};
use super::{clip, names};
use crate::document::{fresh_id, limits};
use crate::geometry::{Cut, Region, Stencil};
use crate::paint::{Paint, Style};
use crate::prop::{Geometry, Layer, LayerId, Material, Part, PartId, Prop, Shape};

/// The most shapes that the repeats of one pattern may add.
const PATTERN_SHAPES: f64 = 5_000.0;
/// The most shapes that all patterns together may add.
const ALL_PATTERN_SHAPES: f64 = 50_000.0;

/// An error is the cause for which the whole file is refused.
pub fn prop(tree: &usvg::Tree, source: &Source, losses: &mut Losses) -> Result<Prop, String> {
    let mut prop = Prop::default();
    let main = prop.info.layers.pop().unwrap_or_else(|| Layer::main(Material::None.style()));
    let (layer, pattern_shapes) = (main.clone(), 0.0);
    let mut walker = Walker {
        prop,
        source,
        losses,
        layer,
        is_layer_added: false,
        part: None,
        own_parts: HashMap::new(),
        label: None,
        is_in_pattern: false,
        vertices: 0,
        pattern_shapes,
    };
    let transform = Affine::translate(source.own_frame.map(|it| it.corner).unwrap_or_default());
    walker.children(tree.root(), &Context { transform, opacity: 1.0, clip: None }, true)?;
    if walker.prop.info.layers.is_empty() {
        walker.prop.info.layers.push(main);
    }
    let drawn: HashSet<PartId> = walker.prop.parts_with_shapes().into_iter().cloned().collect();
    walker.prop.info.parts.retain(|part| drawn.contains(&part.id));
    Ok(walker.prop)
}

struct Walker<'a> {
    prop: Prop,
    source: &'a Source,
    losses: &'a mut Losses,
    /// The layer for the next shape. It joins the prop with its first shape, so that no layer is
    /// empty.
    layer: Layer,
    is_layer_added: bool,
    /// The part for the next shape.
    part: Option<PartId>,
    /// The parts that Backlot marked, by their parent and their mark.
    own_parts: HashMap<(Option<PartId>, String), PartId>,
    label: Option<&'a Label>,
    is_in_pattern: bool,
    vertices: usize,
    pattern_shapes: f64,
}

impl Walker<'_> {
    /// Adds a group's children. `is_top` says that the groups among them are layers.
    fn children(
        &mut self,
        group: &usvg::Group,
        context: &Context,
        is_top: bool,
    ) -> Result<(), String> {
        for node in group.children() {
            match node {
                usvg::Node::Path(path) => {
                    self.label = self.source.shapes.get(path.id());
                    add_path(self, path, context)?;
                }
                usvg::Node::Text(text) => self.group(text.flattened(), None, context, false)?,
                usvg::Node::Image(_) => self.losses.add("bitmaps and linked pictures are left out"),
                usvg::Node::Group(inner) => {
                    self.layer_or_group(inner, context, is_top, group.children().len() == 1)?;
                }
            }
        }
        Ok(())
    }

    /// A group that is marked as a layer becomes one. So does an outermost group that has no name to
    /// give a part, or whose program marks no layers, less a lone one that only wraps others.
    fn layer_or_group(
        &mut self,
        group: &usvg::Group,
        context: &Context,
        is_top: bool,
        is_alone: bool,
    ) -> Result<(), String> {
        let described = self.source.groups.get(group.id());
        let is_marked = described.is_some_and(|it| it.part.is_none() && (it.is_layer || it.hidden));
        let is_wrapper = is_top && is_alone && !is_marked;
        // usvg also wraps single shapes, to transform or fade them.
        let is_unmarked_layer = match described {
            Some(_) => self.source.is_layered,
            None => group.children().len() > 1 && !is_wrapper,
        };
        if !(is_marked || (is_top && is_unmarked_layer)) {
            return self.group(group, described, context, is_wrapper);
        }
        let outer = self.layer.clone();
        self.layer.name = match described.and_then(|it| it.name.clone()) {
            Some(name) => name,
            None => format!("group {}", self.prop.info.layers.len() + 1),
        };
        self.layer.hidden |= described.is_some_and(|it| it.hidden);
        self.layer.glow = described.map_or(0.0, |it| it.glow);
        self.is_layer_added = false;
        self.group(group, None, context, is_wrapper)?;
        (self.layer, self.is_layer_added) = (outer, false);
        Ok(())
    }

    /// Adds a group's children, as a part if it has a name, an opacity as a whole, or a clip path
    /// that can be a mask. `described` is `None` for a group that is a layer.
    fn group(
        &mut self,
        group: &usvg::Group,
        described: Option<&Group>,
        outer: &Context,
        is_top: bool,
    ) -> Result<(), String> {
        let opacity = number(group.opacity().get());
        let transform = outer.transform * affine(group.transform());
        let parts = &self.prop.info.parts;
        let may_be_part = !self.is_in_pattern
            && parts.lineage(self.part.as_ref()).nth(limits::NESTING - 1).is_none();
        let is_own = described.is_some_and(|it| it.part.is_some());
        let mut region = clip::of_group(group, transform);
        let is_authored = described.is_some() || group.children().len() > 1;
        let masks = clip::as_masks(group, transform).filter(|_| {
            may_be_part
                && is_authored
                && (is_own || region.as_ref().is_some_and(|it| cuts_into(it, group, transform)))
        });
        let fades = opacity > 0.0 && opacity < 1.0 && (is_authored || overlaps_itself(group));
        let is_part = may_be_part && (described.is_some() || masks.is_some() || fades);
        let mut context = Context { transform, ..outer.clone() };
        if !is_part {
            context.opacity *= opacity;
        }
        if let Some(region) = region.take_if(|_| masks.is_none()) {
            context = context.clipped(region);
        }
        let effects = [
            (!group.filters().is_empty(), "filters, such as blur and shadow, are left out"),
            (group.mask().is_some(), "masks cut like clip paths, without their soft parts"),
            (group.blend_mode() != usvg::BlendMode::Normal, "blend modes are left out"),
            (
                fades && !is_part && overlaps_itself(group),
                "a group's opacity goes to each fill and outline in it, so overlaps show through",
            ),
        ];
        for (is_used, loss) in effects {
            if is_used {
                self.losses.add(loss);
            }
        }
        if !is_part {
            return self.children(group, &context, is_top);
        }
        let (part, is_new) = self.part_for(described, opacity, transform);
        let outer_part = self.part.replace(part);
        self.children(group, &context, is_top && described.is_none())?;
        for (path, transform) in masks.into_iter().flatten().filter(|_| is_new) {
            self.add_mask(path, transform)?;
        }
        self.part = outer_part;
        Ok(())
    }

    /// The part that a group is, and whether this is its first run.
    fn part_for(
        &mut self,
        described: Option<&Group>,
        opacity: f64,
        transform: Affine,
    ) -> (PartId, bool) {
        let key = described.and_then(|it| it.part.clone()).map(|key| (self.part.clone(), key));
        if let Some(id) = key.as_ref().and_then(|key| self.own_parts.get(key)) {
            return (id.clone(), false);
        }
        let parts = &mut self.prop.info.parts;
        let mut part = Part {
            opacity,
            number: Some(parts.len() as u32),
            ..Part::new(fresh_id(), self.part.clone())
        };
        if let Some(group) = described {
            part.name = group
                .name
                .clone()
                .filter(|name| group.part.is_some() || !names::is_serial(name))
                .unwrap_or_default();
            part.pivot = group.pivot.map(|it| transform * it).filter(|it| limits::holds_point(*it));
            (part.hidden, part.locked) = (group.hidden, group.locked);
        }
        let id = part.id.clone();
        parts.push(part);
        self.own_parts.extend(key.map(|key| (key, id.clone())));
        (id, true)
    }

    fn add_mask(&mut self, path: &usvg::Path, transform: Affine) -> Result<(), String> {
        let first = self.prop.shapes.next_id();
        let fill_rule = path.fill().map(convert::fill_rule).unwrap_or_default();
        let outline = closed(geometry(path, &convert::path(path.data()), transform));
        self.label = self.source.shapes.get(path.id());
        self.add(outline, Style { fill_rule, ..Material::None.style() })?;
        if let Some(shape) = self.prop.shapes.get_mut(first) {
            shape.mask = true;
        }
        Ok(())
    }
}

impl Output for Walker<'_> {
    fn losses(&mut self) -> &mut Losses {
        self.losses
    }

    fn pattern(
        &mut self,
        pattern: &usvg::Pattern,
        area: Region,
        outer: &Context,
    ) -> Result<bool, String> {
        let outer = outer.clone().clipped(area);
        let (tile, space) =
            (convert::rect(pattern.rect()), outer.transform * affine(pattern.transform()));
        let bounds = outer.clip.as_ref().map(|clip| clip.bounds()).unwrap_or_default();
        let to_cells = Affine::scale_non_uniform(tile.width().recip(), tile.height().recip())
            * Affine::translate(-tile.origin().to_vec2())
            * space.inverse();
        let Rect { x0, y0, x1, y1 } = to_cells.transform_rect_bbox(bounds).expand();
        let shapes = (x1 - x0) * (y1 - y0) * count_paths(pattern.root()).max(1) as f64;
        let is_few = shapes <= PATTERN_SHAPES.min(ALL_PATTERN_SHAPES - self.pattern_shapes);
        if !is_few {
            return Ok(false);
        }
        self.pattern_shapes += shapes;
        self.losses.add("patterns become separate shapes for each repeat");
        let (was_in_pattern, label) =
            (std::mem::replace(&mut self.is_in_pattern, true), self.label);
        for row in 0..(y1 - y0) as u32 {
            for column in 0..(x1 - x0) as u32 {
                let x = tile.x0 + (x0 + f64::from(column)) * tile.width();
                let y = tile.y0 + (y0 + f64::from(row)) * tile.height();
                let transform = space.pre_translate((x, y).into());
                let cell = clip::rectangle(tile.size().to_rect(), transform);
                self.group(
                    pattern.root(),
                    None,
                    &Context { transform, ..outer.clone() }.clipped(cell),
                    false,
                )?;
            }
        }
        (self.is_in_pattern, self.label) = (was_in_pattern, label);
        Ok(true)
    }

    fn add(&mut self, geometry: Geometry, style: Style) -> Result<(), String> {
        let mut shape = Shape::new(geometry, style, LayerId::default());
        if !is_within_limits(&shape) {
            self.losses.add("shapes beyond the coordinate limit of ±1e9 are left out");
            return Ok(());
        }
        self.vertices += match &shape.geometry {
            Geometry::Circle(_) => 1,
            Geometry::Path(path) => path.subpaths.iter().map(|it| it.nodes.len()).sum(),
        };
        // A repeating gradient has its stops many times over. Four take the memory of a vertex.
        for paint in [&shape.style.fill, &shape.style.outline] {
            if let Paint::Gradient(gradient) = paint {
                self.vertices += gradient.stops.len() / 4;
            }
        }
        if self.vertices > limits::VERTICES
            || self.prop.shapes.len() + self.prop.info.parts.len() >= limits::OBJECTS
        {
            return Err(
                "over the limit of 2,000,000 objects or 5,000,000 vertices in a file".to_owned()
            );
        }
        let layers = &mut self.prop.info.layers;
        if !std::mem::replace(&mut self.is_layer_added, true) {
            let Style { fill, outline, pen, .. } = &shape.style;
            let style = Style::flat(fill.flat_color(), outline.flat_color(), pen.width);
            layers.push(Layer { id: LayerId(layers.len() as u32), style, ..self.layer.clone() });
        }
        shape.layer = LayerId(layers.len() as u32 - 1);
        shape.part = self.part.clone();
        if let Some(label) = self.label {
            (shape.name, shape.hidden, shape.locked) =
                (label.name.clone(), label.hidden, label.locked);
        }
        self.prop.shapes.push(shape);
        Ok(())
    }
}

fn is_within_limits(Shape { geometry, style, .. }: &Shape) -> bool {
    let pen = &style.pen;
    let is_finite =
        |paint: &Paint| !matches!(paint, Paint::Gradient(it) if !it.transform.is_finite());
    let has_place = match geometry {
        Geometry::Circle(_) => geometry.bounds().is_some_and(limits::holds_rect),
        Geometry::Path(path) => (path.nodes())
            .all(|(_, node)| node.segment.controls().chain([node.point]).all(limits::holds_point)),
    };
    has_place
        && is_finite(&style.fill)
        && is_finite(&style.outline)
        && pen
            .dashes
            .iter()
            .chain([&pen.width, &pen.dash_offset])
            .all(|it| limits::COORDINATE.contains(it))
}

/// Whether a clip takes anything from the box around a group. Many programs clip to the page.
fn cuts_into(clip: &Region, group: &usvg::Group, transform: Affine) -> bool {
    let Some(it) = group.stroke_bounding_box() else { return false };
    let [x, y, width, height] = [it.x(), it.y(), it.width(), it.height()].map(f64::from);
    let content = Rect::from_origin_size((x, y), (width, height));
    let cut = Stencil::new(clip.clone(), None)
        .cut(transform.transform_rect_bbox(content), || clip::rectangle(content, transform));
    !matches!(cut, Cut::Whole)
}

fn count_paths(group: &usvg::Group) -> usize {
    let counts = group.children().iter().map(|node| match node {
        usvg::Node::Group(inner) => count_paths(inner),
        usvg::Node::Text(text) => count_paths(text.flattened()),
        _ => 1,
    });
    counts.sum()
}

/// Whether parts of a group overlap, judged by their bounds. A group of very many is assumed to.
fn overlaps_itself(group: &usvg::Group) -> bool {
    let children = group.children();
    let within = |node: &usvg::Node| match node {
        usvg::Node::Group(inner) => overlaps_itself(inner),
        usvg::Node::Path(path) => path.fill().is_some() && path.stroke().is_some(),
        usvg::Node::Text(_) | usvg::Node::Image(_) => false,
    };
    let bounds = Vec::from_iter(children.iter().filter_map(usvg::Node::abs_stroke_bounding_box));
    let meets_earlier =
        |at: usize| bounds[..at].iter().any(|it| it.intersect(&bounds[at]).is_some());
    children.len() > 200 || children.iter().any(within) || (0..bounds.len()).any(meets_earlier)
}
