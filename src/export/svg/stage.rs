//! A stage as SVG: motifs are patterns, and each prop is one symbol however often it is placed.

use std::collections::HashSet;
use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::markup::{Decimals, Markup, matrix, root, url};
use super::parts::Groups;
use super::prop::{ink_bounds, light};
use super::xml::{Element, Xml};
use crate::document::Named;
use crate::export::Converted;
use crate::export::layout::{Item, Layout, Look, Panel, STAGE_PIXELS};
use crate::motifs::{self, Builtin, Motif, Tile};
use crate::paint::{Gradient, GradientShape, Paint, Stop};
use crate::project::Assets;
use crate::stage::{Solid, Stage};

/// All of the stage, on a page that shows the sky and what the saved camera sees. `file` is where
/// the stage's references start from.
pub fn from_stage(stage: &Stage, file: &Path) -> Converted<String> {
    let layout = Layout::new(stage, &Assets::on_disk(file)).with_patterns();
    let view = Rect::from_center_size(stage.camera.center, STAGE_PIXELS / stage.camera.zoom);
    let mut writer = Writer::new(&layout);
    writer.sky(view);
    writer.objects(view);
    let value = writer.markup.finish(root(view, STAGE_PIXELS), &stage.info.name, &writer.body);
    Converted { value, losses: losses(&layout) }
}

/// The objects without the sky, on a page that just holds them: for a selection.
pub fn from_objects(stage: &Stage, file: &Path) -> Converted<String> {
    let layout = Layout::new(stage, &Assets::on_disk(file)).with_patterns();
    let of_props =
        (layout.props.iter()).map(|(_, prop)| Some(ink_bounds(prop)? - prop.info.origin.to_vec2()));
    let view =
        layout.bounds(&Vec::from_iter(of_props)).unwrap_or(Rect::new(0.0, 0.0, 1.0, 1.0)).expand();
    let mut writer = Writer::new(&layout);
    writer.objects(view);
    let value = writer.markup.finish(root(view, view.size()), "", &writer.body);
    Converted { value, losses: losses(&layout) }
}

fn losses(layout: &Layout) -> Vec<String> {
    let has_physics = |item: &Item| matches!(item.solid(), Solid::Prop { .. } | Solid::Ground(_));
    let physics = (layout.items.iter().any(has_physics))
        .then(|| "SVG holds only art; left out: roles, materials and collision shapes".to_owned());
    layout.losses.iter().cloned().chain(physics).collect()
}

/// One repeat of a motif as a file of its own, at `scale` pixels per unit.
pub fn texture(tile: &Tile, scale: f64) -> String {
    let (mut markup, area) = (Markup::default(), tile.size.to_rect());
    let base = motifs::sketch(|canvas| canvas.rect(area, tile.base));
    let body = markup.shapes(base.iter().chain(&tile.marks), Decimals::BUILT_IN);
    markup.finish(root(area, tile.size * scale), "", &body)
}

/// A name for a motif that is fit for an element's id or a file.
pub fn motif_id(motif: Motif) -> String {
    match motif {
        Motif::Wall(finish, tint) => format!("{}{tint}", finish.id()).replace('#', "_"),
        Motif::Ground(finish) => finish.id().to_owned(),
        Motif::Edge(finish) => format!("{}_edge", finish.id()),
    }
}

struct Writer<'a> {
    layout: &'a Layout<'a>,
    markup: Markup,
    body: Xml,
    /// The ids of the patterns and symbols so far.
    defined: HashSet<String>,
}

impl<'a> Writer<'a> {
    fn new(layout: &'a Layout) -> Self {
        Self { layout, markup: Markup::default(), body: Xml::default(), defined: HashSet::new() }
    }

    fn sky(&mut self, view: Rect) {
        let Stage { info, camera, .. } = self.layout.stage;
        let colors = motifs::sky_colors(info.sky);
        let offset = |index: usize| index as f64 / (colors.len() - 1) as f64;
        let stops = colors.iter().enumerate().map(|(at, &color)| Stop::new(offset(at), color));
        let downwards = Affine::new([0.0, STAGE_PIXELS.height, STAGE_PIXELS.height, 0.0, 0.0, 0.0]);
        let gradient =
            Gradient { shape: GradientShape::Linear, transform: downwards, stops: stops.collect() };
        let mut backdrop = Decimals::BUILT_IN.rect(STAGE_PIXELS.to_rect());
        self.markup.fill(&mut backdrop, &Paint::Gradient(Arc::new(gradient)));
        let features =
            motifs::sketch(|it| motifs::sky_features(it, info.sky, STAGE_PIXELS, *camera));
        let features = self.markup.shapes(&features, Decimals::BUILT_IN);
        let placed = Affine::scale(camera.zoom.recip()).then_translate(view.origin().to_vec2());
        let group = Element::new("g").with("id", "sky").with("transform", matrix(placed));
        self.body.block(group, |xml| {
            xml.line(backdrop);
            xml.append(&features);
        });
    }

    /// Adds every object. Their glow shows only within `view`.
    fn objects(&mut self, view: Rect) {
        let layout = self.layout;
        let glows: Vec<bool> =
            (0..layout.props.len()).map(|index| self.define_prop(index)).collect();
        let mut lights = Xml::default();
        for item in &layout.items {
            let label = &item.object.file_id;
            let placed = item.placement.transform();
            match item.look {
                Look::Panel(panel) => self.panel(panel, label),
                Look::Builtin(builtin) => {
                    let id = self.define_builtin(builtin);
                    self.body.line(instance(label, id, placed));
                }
                Look::Prop(index) => {
                    let placed = placed.pre_translate(-layout.props[index].1.info.origin.to_vec2());
                    self.body.line(instance(label, format_args!("prop{index}"), placed));
                    if glows[index] {
                        lights.line(instance(label, format_args!("prop{index}_light"), placed));
                    }
                }
                Look::Nothing => {}
            }
        }
        self.markup.glow(&mut self.body, &lights, view);
    }

    /// Returns whether the prop glows.
    fn define_prop(&mut self, index: usize) -> bool {
        let (_, prop) = &self.layout.props[index];
        let layers = Groups::visible(prop).layers(&mut self.markup);
        self.markup.define(symbol(format_args!("prop{index}")), |xml| {
            xml.parent(Element::new("title"), |xml| xml.text(&prop.info.name));
            for (_, shapes) in &layers {
                xml.append(shapes);
            }
        });
        let light = light(&mut self.markup, prop);
        if !light.is_empty() {
            self.markup.define(symbol(format_args!("prop{index}_light")), |xml| xml.append(&light));
        }
        !light.is_empty()
    }

    /// Returns the id of the symbol, which is defined on first use.
    fn define_builtin(&mut self, builtin: Builtin) -> &'static str {
        let id = match builtin {
            Builtin::Slope(kind) => kind.id(),
            Builtin::Stickman => "stickman",
        };
        if self.defined.insert(id.to_owned()) {
            let shapes = self.markup.shapes(&builtin.shapes(), Decimals::BUILT_IN);
            self.markup.define(symbol(id), |xml| xml.append(&shapes));
        }
        id
    }

    fn panel(&mut self, Panel { motif, edge, rect, space }: Panel, label: &str) {
        let tiles = &self.layout.tiles;
        let mut group = Element::new("g").with("inkscape:label", label);
        if space == Affine::IDENTITY {
            // Two smoothed edges in one pixel would let the sky through between neighbours.
            group.set("shape-rendering", "crispEdges");
        } else {
            group.set("transform", matrix(space));
        }
        let mut base = Decimals::ARTWORK.rect(rect);
        let marks = (!tiles[&motif].marks.is_empty())
            .then(|| base.clone().with("fill", url(&self.define_pattern(motif))));
        self.markup.fill(&mut base, &tiles[&motif].base.into());
        let strip = edge.map(|edge| {
            let depth = tiles[&edge].size.height.min(rect.height());
            Decimals::ARTWORK
                .rect(Rect { y0: 0.0, y1: depth, ..rect })
                .with("transform", format_args!("translate(0 {})", rect.y0))
                .with("fill", url(&self.define_pattern(edge)))
        });
        self.body.parent(group, |xml| {
            for part in [Some(base), marks, strip].into_iter().flatten() {
                xml.leaf(part);
            }
        });
    }

    /// Returns the id of the pattern, which is defined on first use.
    fn define_pattern(&mut self, motif: Motif) -> String {
        let (id, tile) = (motif_id(motif), &self.layout.tiles[&motif]);
        if self.defined.insert(id.clone()) {
            // An edge repeats only sideways; the gap keeps its top from bleeding into its bottom.
            let gap = if matches!(motif, Motif::Edge(_)) { 2.0 } else { 1.0 };
            let area = Rect::new(0.0, 0.0, tile.size.width, tile.size.height * gap);
            let pattern =
                Element::new("pattern").with("id", &id).with("patternUnits", "userSpaceOnUse");
            let marks = self.markup.shapes(&tile.marks, Decimals::BUILT_IN);
            self.markup.define(Decimals::BUILT_IN.place(pattern, area), |xml| xml.append(&marks));
        }
        id
    }
}

fn symbol(id: impl Display) -> Element {
    Element::new("symbol").with("id", id).with("overflow", "visible")
}

/// A placed copy of the symbol `id`.
fn instance(label: &str, id: impl Display, transform: Affine) -> Element {
    Element::new("use")
        .with("inkscape:label", label)
        .with("xlink:href", format_args!("#{id}"))
        .with("transform", matrix(transform))
}
