//! Drawing the pictures of maps, and writing them to the export folder.

use std::collections::HashMap;

use kurbo::{Affine, Point, Rect, Size, Vec2};

use crate::document::Framing;
use crate::export::svg::ink_bounds;
use crate::export::{Batch, Converted};
use crate::exporters::options::Exported;
use crate::exporters::png::padded;
use crate::exporters::sprites::{Fingerprint, fingerprint, trimmed};
use crate::graph::{Graph, Library, View, paint_sky};
use crate::paint::Image;
use crate::prop::Prop;
use crate::render::{
    PAGE_SIDE, Renderer, Sprite, encode_png, glow_halo, objects_ink, prop_sprite, snapshot,
};
use crate::stage::{STAGE_PIXELS, Stage};

/// Walls and land are cut into squares of this many pixels a side, from the stage's origin.
const SQUARE: f64 = 1024.0;
/// The most squares of one stage. A game would need 8 GB to hold them.
const MOST_SQUARES: usize = 2048;
/// A prop's picture is halved no more often than this for a small placement.
const MOST_HALVINGS: f64 = 4.0;

#[derive(Clone)]
pub struct Picture {
    /// The picture's place in the export folder.
    pub file: String,
    pub size: Size,
    /// From the units about the origin of what it shows, to its pixels.
    pub to_pixels: Affine,
}

impl Picture {
    /// What the picture covers, in units about the origin of what it shows.
    pub fn area(&self) -> Rect {
        self.to_pixels.inverse().transform_rect_bbox(self.size.to_rect())
    }
}

/// The squares that one stage's walls and land are cut into.
#[derive(Default)]
pub struct Squares {
    /// Nothing is drawn outside these pixels.
    area: Rect,
    count: usize,
    /// The file of each distinct square. A wall's pattern often makes many the same.
    files: HashMap<Fingerprint, String>,
}

impl Squares {
    pub fn within(area: Rect) -> Self {
        Self { area, ..Self::default() }
    }
}

pub struct Pictures {
    renderer: Renderer,
    /// Pixels per unit.
    scale: f64,
    /// The pictures of props by file, as stages share them.
    props: HashMap<String, Picture>,
}

impl Pictures {
    pub fn new(renderer: Renderer, scale: f64) -> Self {
        Self { renderer, scale, props: HashMap::new() }
    }

    /// The picture for a placement that is `enlarged` so many times. Pictures come in powers of
    /// two, so that placements share few, and none is stretched or shrunk by much.
    pub fn prop(
        &mut self,
        batch: &mut Batch,
        (name, prop): (&str, &Prop),
        enlarged: f64,
    ) -> Exported<Converted<Picture>> {
        let side = ink_bounds(prop).unwrap_or_default().size().max_side() * self.scale;
        let wanted = (enlarged.log2() - 0.25).ceil().max(-MOST_HALVINGS);
        let factor = wanted.min((f64::from(PAGE_SIDE - 4) / side).log2().floor()).exp2();
        let file =
            if factor == 1.0 { format!("{name}.png") } else { format!("{name}@{factor}x.png") };
        let loss = format!("{name} is blurred, as its picture may have only {PAGE_SIDE} px a side");
        let losses = Vec::from_iter((factor < wanted.exp2()).then_some(loss));
        if let Some(known) = self.props.get(&file) {
            return Ok(Converted { value: known.clone(), losses });
        }
        let Sprite { image, origin } = prop_sprite(&mut self.renderer, prop, self.scale * factor)?;
        // A clear border keeps its edges smooth when it is turned.
        let (image, origin) = (padded(image, 1)?, origin + Vec2::splat(1.0));
        batch.write(file.clone(), encode_png(&image))?;
        let picture = picture(file.clone(), &image, origin, self.scale * factor);
        self.props.insert(file, picture.clone());
        Ok(Converted { value: picture, losses })
    }

    /// All that `graph` draws, about the stage's origin, in files whose names start with `stem`.
    pub fn squares(
        &mut self,
        batch: &mut Batch,
        graph: &Graph,
        stem: &str,
        used: &mut Squares,
    ) -> Exported<Vec<Picture>> {
        let (scale, mut pictures) = (self.scale, Vec::new());
        let areas = occupied_squares(graph, scale, used).ok_or_else(|| {
            format!("at this scale its walls and land would take more than {MOST_SQUARES} pictures")
        })?;
        used.count += areas.len();
        for area in areas {
            let framing =
                Framing { center: (area.center().to_vec2() / scale).to_point(), zoom: 1.0 };
            let view = View { framing, viewport: area.size().to_rect(), pixel_ratio: scale };
            let image = snapshot(&mut self.renderer, graph, view, |_| {})?;
            let origin = Point::ZERO - area.origin().to_vec2();
            let Some(Sprite { image, origin }) = trimmed(Sprite { image, origin }) else {
                continue;
            };
            let [column, row] = [area.x0, area.y0].map(|at| (at / SQUARE).floor() as i64);
            let own = format!("{stem}_{column}_{row}.png");
            let file = used.files.entry(fingerprint(&image)).or_insert_with(|| own.clone());
            if *file == own {
                batch.write(own, encode_png(&image))?;
            }
            pictures.push(picture(file.clone(), &image, origin, scale));
        }
        Ok(pictures)
    }

    /// A picture of the sky as a game first shows it, about the middle of the screen.
    pub fn sky(
        &mut self,
        batch: &mut Batch,
        stage: &Stage,
        library: &mut Library,
        file: String,
    ) -> Exported<Picture> {
        let (framing, sky) = (stage.game_framing(), library.backdrop(&stage.info));
        // In 120ths, each side is a whole number of pixels.
        let pixel_ratio = ((self.scale / framing.zoom).min(1.0) * 120.0).ceil() / 120.0;
        let view =
            View { framing, viewport: (STAGE_PIXELS * pixel_ratio).round().to_rect(), pixel_ratio };
        let nothing = Graph::new(library, &Stage::default());
        let image = snapshot(&mut self.renderer, &nothing, view, |it| paint_sky(it, &sky, &view))?;
        batch.write(file.clone(), encode_png(&image))?;
        Ok(picture(file, &image, view.viewport.center(), view.scale()))
    }
}

fn picture(file: String, image: &Image, origin: Point, scale: f64) -> Picture {
    let size = Size::new(image.width().into(), image.height().into());
    Picture { file, size, to_pixels: Affine::scale(scale).then_translate(origin.to_vec2()) }
}

/// In pixels, the part of each square that may have ink. `None` if there are too many.
fn occupied_squares(graph: &Graph, scale: f64, used: &Squares) -> Option<Vec<Rect>> {
    let halo = if graph.glows() { glow_halo() } else { 0.0 };
    let whole =
        objects_ink(graph).map(|ink| ink.scale_from_origin(scale).expand().intersect(used.area));
    let (mut left, mut found) = (Vec::from_iter(whole), Vec::new());
    while let Some(area) = left.pop() {
        let on_stage = area.scale_from_origin(scale.recip()).inflate(halo, halo);
        if area.is_zero_area() || graph.touching(on_stage).next().is_none() {
            continue;
        }
        let squares = area.scale_from_origin(SQUARE.recip()).expand();
        let Point { x, y } = (squares.center().to_vec2().floor() * SQUARE).to_point();
        if squares.width() > 1.0 {
            left.extend([Rect { x0: x, ..area }, Rect { x1: x, ..area }]);
        } else if squares.height() > 1.0 {
            left.extend([Rect { y0: y, ..area }, Rect { y1: y, ..area }]);
        } else if used.count + found.len() < MOST_SQUARES {
            found.push(area);
        } else {
            return None;
        }
    }
    Some(found)
}
