//! A stage as SVG: motifs are patterns, and each prop is one symbol however often it is placed.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::markup::{Decimals, Markup, escaped, matrix};
use super::prop::{ink_bounds, light};
use crate::document::Named;
use crate::export::Converted;
use crate::export::layout::{Builtin, Item, Layout, Look, Panel, STAGE_PIXELS};
use crate::motifs::{self, Motif, Tile};
use crate::paint::{Gradient, GradientShape, Paint, Stop};
use crate::stage::{Piece, Stage};

/// All of the stage, on a page that shows the sky and what the saved camera sees. `file` is where
/// the stage's references start from.
pub fn from_stage(stage: &Stage, file: &Path) -> Converted<String> {
    let layout = Layout::new(stage, file).with_patterns();
    let view = Rect::from_center_size(stage.camera.center, STAGE_PIXELS / stage.camera.zoom);
    let mut writer = Writer::new(&layout);
    let body = writer.sky(view) + &writer.objects(view);
    let value = writer.markup.finish(&stage.info.name, view, STAGE_PIXELS, "", &body);
    Converted { value, losses: losses(&layout) }
}

/// Without the sky, on a page that just holds the objects: for a selection.
pub fn from_objects(stage: &Stage, file: &Path) -> Converted<String> {
    let layout = Layout::new(stage, file).with_patterns();
    let of_props =
        (layout.props.iter()).map(|(_, prop)| Some(ink_bounds(prop)? - prop.info.origin.to_vec2()));
    let view =
        layout.bounds(&Vec::from_iter(of_props)).unwrap_or(Rect::new(0.0, 0.0, 1.0, 1.0)).expand();
    let mut writer = Writer::new(&layout);
    let body = writer.objects(view);
    Converted {
        value: writer.markup.finish("", view, view.size(), "", &body),
        losses: losses(&layout),
    }
}

fn losses(layout: &Layout) -> Vec<String> {
    let has_physics = |item: &Item| matches!(item.object.piece, Piece::Prop(_) | Piece::Terrain(_));
    let physics = (layout.items.iter().any(has_physics))
        .then(|| "SVG holds only art; left out: roles, materials and collision shapes".to_owned());
    layout.losses.iter().cloned().chain(physics).collect()
}

/// One repeat of a motif as a file of its own, at `scale` pixels per unit.
pub fn texture(tile: &Tile, scale: f64) -> String {
    let (mut markup, area) = (Markup::default(), tile.size.to_rect());
    let base = motifs::sketch(|canvas| canvas.rect(area, tile.base));
    let body = markup.shapes(base.iter().chain(&tile.marks), Decimals::BUILT_IN);
    markup.finish("", area, tile.size * scale, "", &body)
}

/// Fit for an element or a file.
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
    /// The ids of the patterns and symbols so far.
    defined: HashSet<String>,
}

impl<'a> Writer<'a> {
    fn new(layout: &'a Layout) -> Self {
        Self { layout, markup: Markup::default(), defined: HashSet::new() }
    }

    fn sky(&mut self, view: Rect) -> String {
        let Stage { info, camera, .. } = self.layout.stage;
        let colors = motifs::sky_colors(info.sky);
        let offset = |index: usize| index as f64 / (colors.len() - 1) as f64;
        let stops =
            colors.iter().enumerate().map(|(at, &color)| Stop { offset: offset(at), color });
        let downwards = Affine::new([0.0, STAGE_PIXELS.height, STAGE_PIXELS.height, 0.0, 0.0, 0.0]);
        let gradient =
            Gradient { shape: GradientShape::Linear, transform: downwards, stops: stops.collect() };
        let fill = self.markup.paint("fill", &Paint::Gradient(Arc::new(gradient)));
        let features =
            motifs::sketch(|it| motifs::sky_features(it, info.sky, STAGE_PIXELS, *camera));
        format!(
            "<g id=\"sky\" transform=\"{}\">\n<rect {}{fill}/>\n{}</g>\n",
            matrix(Affine::scale(camera.zoom.recip()).then_translate(view.origin().to_vec2())),
            Decimals::BUILT_IN.rect(STAGE_PIXELS.to_rect()),
            self.markup.shapes(&features, Decimals::BUILT_IN),
        )
    }

    /// Glow shows only within `view`.
    fn objects(&mut self, view: Rect) -> String {
        let layout = self.layout;
        let glows: Vec<bool> =
            (0..layout.props.len()).map(|index| self.define_prop(index)).collect();
        let (mut body, mut lights) = (String::new(), String::new());
        for item in &layout.items {
            let label = format!(r#"inkscape:label="{}""#, escaped(&item.object.file_id));
            let placed = item.placement.transform();
            let copy = |id: &str, transform: Affine| {
                format!("<use {label} xlink:href=\"#{id}\" transform=\"{}\"/>\n", matrix(transform))
            };
            match item.look {
                Look::Panel(panel) => body += &self.panel(panel, &label),
                Look::Builtin(builtin) => body += &copy(self.builtin(builtin), placed),
                Look::Prop(index) => {
                    let placed = placed.pre_translate(-layout.props[index].1.info.origin.to_vec2());
                    body += &copy(&format!("prop{index}"), placed);
                    if glows[index] {
                        lights += &copy(&format!("prop{index}_light"), placed);
                    }
                }
                Look::Nothing => {}
            }
        }
        body + &self.markup.glow(&lights, view)
    }

    fn symbol(&mut self, id: &str, content: &str) {
        self.markup
            .define(&format!("<symbol id=\"{id}\" overflow=\"visible\">\n{content}</symbol>\n"));
    }

    /// Returns whether it glows.
    fn define_prop(&mut self, index: usize) -> bool {
        let (_, prop) = &self.layout.props[index];
        let shapes = self.markup.shapes(prop.visible_shapes().map(|it| it.1), Decimals::ARTWORK);
        let title = escaped(&prop.info.name);
        self.symbol(&format!("prop{index}"), &format!("<title>{title}</title>\n{shapes}"));
        let light = light(&mut self.markup, prop);
        if !light.is_empty() {
            self.symbol(&format!("prop{index}_light"), &light);
        }
        !light.is_empty()
    }

    fn builtin(&mut self, builtin: Builtin) -> &'static str {
        let id = match builtin {
            Builtin::Slope(kind) => kind.id(),
            Builtin::Stickman => "stickman",
        };
        if self.defined.insert(id.to_owned()) {
            let shapes = self.markup.shapes(&builtin.shapes(), Decimals::BUILT_IN);
            self.symbol(id, &shapes);
        }
        id
    }

    fn panel(&mut self, Panel { motif, edge, rect, space }: Panel, label: &str) -> String {
        let tiles = &self.layout.tiles;
        let (area, base) =
            (Decimals::ARTWORK.rect(rect), self.markup.paint("fill", &tiles[&motif].base.into()));
        // Two smoothed edges in one pixel would let the sky through between neighbours.
        let placing = match space {
            Affine::IDENTITY => r#"shape-rendering="crispEdges""#.to_owned(),
            turned => format!(r#"transform="{}""#, matrix(turned)),
        };
        let mut group = format!("<g {label} {placing}><rect {area}{base}/>");
        if !tiles[&motif].marks.is_empty() {
            group += &format!(r#"<rect {area} fill="url(#{})"/>"#, self.pattern(motif));
        }
        if let Some(edge) = edge {
            let depth = tiles[&edge].size.height.min(rect.height());
            let strip = Decimals::ARTWORK.rect(Rect { y0: 0.0, y1: depth, ..rect });
            let (top, id) = (rect.y0, self.pattern(edge));
            group +=
                &format!(r#"<rect {strip} transform="translate(0 {top})" fill="url(#{id})"/>"#);
        }
        group + "</g>\n"
    }

    fn pattern(&mut self, motif: Motif) -> String {
        let (id, tile) = (motif_id(motif), &self.layout.tiles[&motif]);
        if self.defined.insert(id.clone()) {
            // An edge repeats only sideways; the gap keeps its top from bleeding into its bottom.
            let gap = if matches!(motif, Motif::Edge(_)) { 2.0 } else { 1.0 };
            let area = Decimals::BUILT_IN.rect(Rect::new(
                0.0,
                0.0,
                tile.size.width,
                tile.size.height * gap,
            ));
            let marks = self.markup.shapes(&tile.marks, Decimals::BUILT_IN);
            self.markup.define(&format!(
                "<pattern id=\"{id}\" patternUnits=\"userSpaceOnUse\" {area}>\n{marks}</pattern>\n"
            ));
        }
        id
    }
}
