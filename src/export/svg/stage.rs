//! A stage as SVG: motifs are patterns, and each prop is one symbol however often it is placed.

use std::collections::HashSet;
use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};

use super::markup::{Decimals, Markup, matrix, root, url};
use super::parts::Groups;
use super::prop::{ink_bounds, light};
use super::xml::{Element, Xml};
use crate::document::{Framing, Named};
use crate::export::Converted;
use crate::export::converted::flattened_if_able;
use crate::export::item::{Item, Look};
use crate::export::layout::Layout;
use crate::export::panel::{Panel, Pattern, PropTile};
use crate::motifs::{self, Builtin, Motif, Tile, Top};
use crate::paint::{Color, Gradient, GradientShape, Paint, Stop};
use crate::project::Assets;
use crate::prop::Prop;
use crate::stage::{Layer, STAGE_PIXELS, Solid, Stage, parallax_shift};

/// All of the stage, on a page that shows the sky and what a game shows first. `file` is where
/// the stage's references start from.
pub fn from_stage(stage: &Stage, file: &Path) -> Converted<String> {
    convert(stage, file, |layout| {
        let Framing { center, zoom } = stage.game_framing();
        let view = Rect::from_center_size(center, STAGE_PIXELS / zoom);
        let mut writer = Writer::new(layout);
        writer.sky(view);
        writer.objects(view);
        writer.markup.finish(root(view, STAGE_PIXELS), &stage.info.name, &writer.body)
    })
}

/// The objects without the sky, on a page that just holds them: for a selection.
pub fn from_objects(stage: &Stage, file: &Path) -> Converted<String> {
    convert(stage, file, |layout| {
        let of_props = (layout.props.iter())
            .map(|it| Some(ink_bounds(&it.prop)? - it.prop.info.origin.to_vec2()));
        let view = layout
            .bounds(&Vec::from_iter(of_props))
            .unwrap_or(Rect::new(0.0, 0.0, 1.0, 1.0))
            .expand();
        let mut writer = Writer::new(layout);
        writer.objects(view);
        writer.markup.finish(root(view, view.size()), "", &writer.body)
    })
}

fn convert(stage: &Stage, file: &Path, write: impl FnOnce(&Layout) -> String) -> Converted<String> {
    let assets = Assets::on_disk(file);
    let Converted { value: flat, losses: of_prefabs } = flattened_if_able(stage, &assets);
    let layout = Layout::new(&flat, &assets).with_patterns();
    Converted { value: write(&layout), losses: [of_prefabs, losses(&layout)].concat() }
}

fn losses(layout: &Layout) -> Vec<String> {
    let has_physics =
        |item: &Item| !matches!(item.solid(), Solid::None | Solid::Walker(_) | Solid::Sensor(_));
    let physics = (layout.items.iter().any(has_physics))
        .then(|| "SVG holds only art; left out: roles, materials and collision shapes".to_owned());
    let annotations = (layout.items.iter().any(|item| item.object.piece.is_annotation()))
        .then(|| "SVG holds only art; left out: areas, markers and paths".to_owned());
    let animations = (layout.items.iter().any(|item| item.object.piece.animation().is_some()))
        .then(|| "SVG holds only art; left out: animations, so props are at rest".to_owned());
    layout.losses.iter().cloned().chain(physics).chain(animations).chain(annotations).collect()
}

/// One repeat of a motif as a file of its own, at `scale` pixels per unit.
pub fn texture(tile: &Tile, scale: f64) -> String {
    let (mut markup, area) = (Markup::default(), tile.size.to_rect());
    let base = motifs::sketch(|canvas| canvas.rect(area, tile.base));
    let body = markup.shapes(base.iter().chain(&tile.marks), Decimals::BUILT_IN);
    markup.finish(root(area, tile.size * scale), "", &body)
}

/// The `area` of a prop that repeats as a finish, as a file of its own that has `pixels`.
pub fn prop_texture(prop: &Prop, area: Rect, pixels: Size) -> String {
    let (mut markup, mut body) = (Markup::default(), Xml::default());
    let stretch =
        Affine::scale_non_uniform(pixels.width / area.width(), pixels.height / area.height());
    let onto = stretch.pre_translate(-area.origin().to_vec2());
    let layers = Groups::visible(prop).layers(&mut markup);
    body.block(Element::new("g").with("transform", matrix(onto)), |xml| {
        for (_, shapes) in &layers {
            xml.append(shapes);
        }
    });
    markup.finish(root(pixels.to_rect(), pixels), "", &body)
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
        let (info, camera) = (&self.layout.stage.info, &self.layout.stage.game_framing());
        let colors = info.sky_colors();
        let offset = |index: usize| index as f64 / (colors.len() - 1) as f64;
        let stops = colors.iter().enumerate().map(|(at, &color)| Stop::new(offset(at), color));
        let downwards = Affine::new([0.0, STAGE_PIXELS.height, STAGE_PIXELS.height, 0.0, 0.0, 0.0]);
        let gradient =
            Gradient { shape: GradientShape::Linear, transform: downwards, stops: stops.collect() };
        let mut backdrop = Decimals::BUILT_IN.rect(STAGE_PIXELS.to_rect());
        self.markup.fill(&mut backdrop, &Paint::Gradient(Arc::new(gradient)));
        let sketch =
            |sky| motifs::sketch(|it| motifs::sky_features(it, sky, STAGE_PIXELS, *camera));
        let features = info.built_in_sky().map(sketch).unwrap_or_default();
        let mut features = self.markup.shapes(&features, Decimals::BUILT_IN);
        for (placed, index) in &self.layout.sky_props {
            let prop = &self.layout.props[*index].prop;
            let origin = prop.info.origin.to_vec2();
            let bounds = ink_bounds(prop).unwrap_or_default() - origin;
            for place in placed.copies(bounds, STAGE_PIXELS, camera.center, 0.0) {
                let id = format_args!("prop{index}");
                features.line(instance(&prop.info.name, id, place.pre_translate(-origin)));
            }
        }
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
        for (number, (layer, items)) in (1..).zip(layout.layers()) {
            let behind = std::mem::take(&mut self.body);
            let light = self.items(items, &glows);
            let own = std::mem::replace(&mut self.body, behind);
            if layout.stage.info.layers.are_plain() {
                self.body.append(&own);
                lights = light;
                continue;
            }
            let group = self.layer_group(layer, number, view.center());
            if !light.is_empty() {
                lights.block(group.clone(), |xml| xml.append(&light));
            }
            let group =
                group.with("inkscape:groupmode", "layer").with("inkscape:label", &layer.name);
            self.body.block(group, |xml| xml.append(&own));
        }
        self.markup.glow(&mut self.body, &lights, view);
    }

    /// A group that shows `layer` as a camera at `center` sees it.
    fn layer_group(&mut self, layer: &Layer, number: usize, center: Point) -> Element {
        let mut group = Element::new("g");
        if !layer.takes_part_in_play() {
            group.set(
                "transform",
                matrix(Affine::translate(parallax_shift(layer.parallax, center))),
            );
        }
        if layer.opacity < 1.0 {
            group.set("opacity", layer.opacity);
        }
        if layer.tint != Color::WHITE {
            let Color { r, g, b, a } = layer.tint;
            let [r, g, b, a] = [r, g, b, a].map(|channel| f32::from(channel) / 255.0);
            let id = format!("tint{number}");
            let filter =
                Element::new("filter").with("id", &id).with("color-interpolation-filters", "sRGB");
            let values = format!("{r} 0 0 0 0 0 {g} 0 0 0 0 0 {b} 0 0 0 0 0 {a} 0");
            self.markup.define(filter, |xml| {
                xml.line(Element::new("feColorMatrix").with("values", values))
            });
            group.set("filter", url(&id));
        }
        group
    }

    /// Adds the items, and returns their light.
    fn items(&mut self, items: &[Item], glows: &[bool]) -> Xml {
        let (layout, mut lights) = (self.layout, Xml::default());
        for item in items {
            let label = &*item.id();
            let placed = item.placement.transform();
            match item.look {
                Look::Panel(panel) => self.panel(panel, label),
                Look::Builtin(builtin) => {
                    let id = self.define_builtin(builtin);
                    self.body.line(instance(label, id, placed));
                }
                Look::Prop(index) => {
                    let placed =
                        placed.pre_translate(-layout.props[index].prop.info.origin.to_vec2());
                    self.body.line(instance(label, format_args!("prop{index}"), placed));
                    if glows[index] {
                        lights.line(instance(label, format_args!("prop{index}_light"), placed));
                    }
                }
                Look::Land(form, fill) => {
                    let (shape, finish) = layout.filled(form.plain_shape(), fill);
                    let area = self.markup.shape(&shape, Decimals::ARTWORK);
                    self.body.line(area.with("inkscape:label", label));
                    if let Some(tile) = finish {
                        let pattern = self.define_finish(tile);
                        self.body.line(Decimals::ARTWORK.area(&shape).with("fill", url(&pattern)));
                    }
                }
                Look::EdgeArt(index) => {
                    let shapes = self.markup.shapes(&layout.edge_art[index], Decimals::BUILT_IN);
                    let group = Element::new("g").with("inkscape:label", label);
                    self.body.block(group, |xml| xml.append(&shapes));
                }
                Look::Nothing => {}
            }
        }
        lights
    }

    /// Returns whether the prop glows.
    fn define_prop(&mut self, index: usize) -> bool {
        let prop = &self.layout.props[index].prop;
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

    fn panel(&mut self, panel @ Panel { pattern, slope, edge, rect, space }: Panel, label: &str) {
        let mut group = Element::new("g").with("inkscape:label", label);
        if space != Affine::IDENTITY {
            group.set("transform", matrix(space));
        } else if slope.is_none() {
            // Two smoothed edges in one pixel would let the sky through between neighbours.
            group.set("shape-rendering", "crispEdges");
        }
        let area = match slope {
            Some(_) => Decimals::ARTWORK.polygon(panel.outline()),
            None => Decimals::ARTWORK.rect(rect),
        };
        let mut parts = self.patterned(area, pattern);
        if let Some(edge) = edge {
            let (depth, id) = (self.layout.tiles[&edge].size.height, self.define_pattern(edge));
            let strips = match slope {
                Some(_) => Vec::from_iter(motifs::tops(&panel.outline(), depth).map(
                    |Top { space, strip }| {
                        Decimals::ARTWORK.polygon(strip).with("transform", matrix(space))
                    },
                )),
                None => vec![
                    Decimals::ARTWORK
                        .rect(Rect { y0: 0.0, y1: depth.min(rect.height()), ..rect })
                        .with("transform", format_args!("translate(0 {})", rect.y0)),
                ],
            };
            parts.extend(strips.into_iter().map(|strip| strip.with("fill", url(&id))));
        }
        self.body.parent(group, |xml| {
            for part in parts {
                xml.leaf(part);
            }
        });
    }

    /// The copies of `area` that show a pattern: a plain base, which hides its seams, and its marks.
    fn patterned(&mut self, area: Element, pattern: Pattern) -> Vec<Element> {
        let marks = match pattern {
            Pattern::Motif(motif) if !self.layout.tiles[&motif].marks.is_empty() => {
                Some(self.define_pattern(motif))
            }
            Pattern::Prop(tile) => Some(self.define_finish(tile)),
            Pattern::Motif(_) | Pattern::Missing => None,
        };
        let has_gaps = matches!(pattern, Pattern::Prop(tile) if tile.mean.a < 255);
        let base = (!has_gaps).then(|| {
            let mut base = area.clone();
            self.markup.fill(&mut base, &self.layout.plain_color(pattern).into());
            base
        });
        base.into_iter().chain(marks.map(|id| area.with("fill", url(&id)))).collect()
    }

    /// Returns the id of the pattern, which is defined on first use.
    fn define_finish(&mut self, PropTile { prop, area, .. }: PropTile) -> String {
        let id = format!("finish{prop}");
        if self.defined.insert(id.clone()) {
            let pattern =
                Element::new("pattern").with("id", &id).with("patternUnits", "userSpaceOnUse");
            let to_corner = Affine::translate(-area.origin().to_vec2());
            self.markup.define(Decimals::ARTWORK.place(pattern, area.size().to_rect()), |xml| {
                xml.line(instance("Tile", format_args!("prop{prop}"), to_corner))
            });
        }
        id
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
