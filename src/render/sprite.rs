//! Props, stages and selections as pictures, at any scale.

use std::path::Path;

use kurbo::{Point, Rect};

use super::backend::Result;
use super::{RenderError, Renderer, glow_reach, snapshot};
use crate::document::{Framing, limits};
use crate::export::Converted;
use crate::export::svg::ink_bounds;
use crate::graph::{Backdrop, Graph, Library, PropArt, View, paint_sky};
use crate::paint::Image;
use crate::prop::Prop;
use crate::stage::{STAGE_PIXELS, Stage};

/// A picture on transparency, cropped to what is drawn.
pub struct Sprite {
    pub image: Image,
    /// Where the origin of the prop or stage is, in whole pixels from the top left corner.
    pub origin: Point,
}

/// `scale` is pixels per unit.
pub fn prop_sprite(renderer: &mut Renderer, prop: &Prop, scale: f64) -> Result<Sprite> {
    let graph = Graph::new(&mut PropArt::default(), prop);
    sprite(renderer, &graph, ink_bounds(prop), prop.info.origin, scale)
}

/// A stage's objects without its sky: for a selection. `file` is where references start from.
pub fn objects_sprite(
    renderer: &mut Renderer,
    stage: &Stage,
    file: &Path,
    scale: f64,
) -> Result<Converted<Sprite>> {
    let Converted { value: (graph, _), losses } = stage_graph(stage, file);
    Ok(Converted {
        value: sprite(renderer, &graph, objects_ink(&graph), Point::ZERO, scale)?,
        losses,
    })
}

/// Around all that the graph of a stage draws, with its glow.
pub fn objects_ink(graph: &Graph) -> Option<Rect> {
    let halo = if graph.glows() { glow_halo() } else { 0.0 };
    Some(graph.bounds()?.inflate(halo, halo))
}

/// How many units from its outline glow can be seen in a sprite.
pub fn glow_halo() -> f64 {
    glow_reach(&view(Framing { center: Point::ZERO, zoom: 1.0 }, Rect::ZERO, 1.0))
}

/// What a game shows first, at `scale` times the usual number of pixels each way.
pub fn stage_picture(
    renderer: &mut Renderer,
    stage: &Stage,
    file: &Path,
    scale: f64,
) -> Result<Converted<Image>> {
    let Converted { value: (graph, sky), losses } = stage_graph(stage, file);
    let view =
        view(stage.game_framing(), within_limit((STAGE_PIXELS * scale).round().to_rect())?, scale);
    let value = snapshot(renderer, &graph, view, |painter| paint_sky(painter, &sky, &view))?;
    Ok(Converted { value, losses })
}

pub fn stage_graph(stage: &Stage, file: &Path) -> Converted<(Graph, Backdrop)> {
    let mut library = Library::new(file);
    let value = (Graph::new(&mut library, stage), library.backdrop(&stage.info));
    let missing = library.missing().into_iter();
    let losses =
        missing.map(|(reference, cause)| format!("artwork not found: {reference} ({cause})"));
    Converted { value, losses: losses.collect() }
}

/// `scale` goes in as the pixel ratio, which unlike zoom makes glow grow without a limit.
fn view(framing: Framing, viewport: Rect, scale: f64) -> View {
    View { framing, viewport, pixel_ratio: scale }
}

fn sprite(
    renderer: &mut Renderer,
    graph: &Graph,
    ink: Option<Rect>,
    origin: Point,
    scale: f64,
) -> Result<Sprite> {
    let pixels =
        ink.map_or(Rect::ZERO, |ink| (ink - origin.to_vec2()).scale_from_origin(scale).expand());
    let viewport = within_limit(pixels.size().to_rect())?;
    let pixels = viewport + pixels.origin().to_vec2();
    let framing = Framing { center: origin + pixels.center().to_vec2() / scale, zoom: 1.0 };
    let image = snapshot(renderer, graph, view(framing, viewport, scale), |_| {})?;
    Ok(Sprite { image, origin: Point::ZERO - pixels.origin().to_vec2() })
}

/// The viewport, grown to at least one pixel each way, or an error if it is too large.
fn within_limit(viewport: Rect) -> Result<Rect> {
    let (width, height, most) = (viewport.width(), viewport.height(), limits::PICTURE_SIDE);
    if width <= most.into() && height <= most.into() {
        return Ok(viewport.union(Rect::new(0.0, 0.0, 1.0, 1.0)));
    }
    Err(RenderError::of(format!(
        "at this scale the picture would be {width} x {height}, over the limit of {most} px a side"
    )))
}
