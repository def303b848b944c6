//! Art as a PNG file, by its scale or by its size in pixels, and the parts of a prop each alone.

use std::path::Path;

use kurbo::{Point, Rect, Size, Vec2};
use serde_json::json;

use super::options::Exported;
use super::pieces::pieces_of;
use super::{Art, Options, PngOptions};
use crate::document::Framing;
use crate::export::svg::ink_bounds;
use crate::export::{Converted, Unique, safe_name};
use crate::file::{Warning, stem_of, write_atomically};
use crate::graph::{Graph, PropArt, View, paint_sky};
use crate::paint::Image;
use crate::prop::Prop;
use crate::render::{
    Renderer, Sprite, encode_png, objects_ink, objects_sprite, prop_sprite, snapshot, stage_graph,
    stage_picture,
};
use crate::stage::STAGE_PIXELS;

pub(super) fn write(art: &Art, output: &Path, options: &Options) -> Exported<Vec<Warning>> {
    write_png(&mut options.start_renderer()?, art, output, options.scale, options.png)
}

/// `scale` is pixels per unit, unless `png` has a size.
pub fn write_png(
    renderer: &mut Renderer,
    art: &Art,
    output: &Path,
    scale: f64,
    png: PngOptions,
) -> Exported<Vec<Warning>> {
    if png.parts && !matches!(art, Art::Prop(_)) {
        return Err("only a prop has parts".into());
    }
    let picture = match art {
        Art::Prop(prop) => {
            let (image, scale) = if png.has_size() {
                fitted(renderer, &Graph::new(&mut PropArt::default(), prop), ink_bounds(prop), png)?
            } else {
                (prop_sprite(renderer, prop, scale)?.image, scale)
            };
            let value = padded(image, png.padding)?;
            if png.parts {
                write_parts(renderer, prop, output, scale, png.padding)?;
            }
            Converted { value, losses: Vec::new() }
        }
        Art::Objects(stage, file) if png.has_size() => {
            let Converted { value: (graph, _), losses } = stage_graph(stage, file);
            let (image, _) = fitted(renderer, &graph, objects_ink(&graph), png)?;
            Converted { value: padded(image, png.padding)?, losses }
        }
        Art::Objects(stage, file) => {
            let Converted { value, losses } = objects_sprite(renderer, stage, file, scale)?;
            Converted { value: padded(value.image, png.padding)?, losses }
        }
        Art::Stage(..) if png.padding > 0 => {
            return Err("a stage fills its picture, so it can have no padding".into());
        }
        Art::Stage(stage, file) if png.has_size() => {
            let (pixel_ratio, size) = png.fit(STAGE_PIXELS)?;
            let view =
                View { framing: stage.game_framing(), viewport: size.to_rect(), pixel_ratio };
            let Converted { value: (graph, sky), losses } = stage_graph(stage, file);
            let value = snapshot(renderer, &graph, view, |it| paint_sky(it, &sky, &view))?;
            Converted { value, losses }
        }
        Art::Stage(stage, file) => stage_picture(renderer, stage, file, scale)?,
    };
    save(&picture.value, output)?;
    Ok(picture.warnings(output))
}

fn save(image: &Image, file: &Path) -> Exported<()> {
    let png = encode_png(image);
    Ok(write_atomically(file, |file| file.write_all(&png))?)
}

/// `ink` in the middle of a picture that it fills, without its padding; and the scale that took.
fn fitted(
    renderer: &mut Renderer,
    graph: &Graph,
    ink: Option<Rect>,
    png: PngOptions,
) -> Exported<(Image, f64)> {
    let ink = ink.unwrap_or_default();
    let (scale, size) = png.fit(ink.size())?;
    // The scale goes in as the pixel ratio, as it does for a sprite, so that glow grows with it.
    let framing = Framing { center: ink.center(), zoom: 1.0 };
    let view = View { framing, viewport: size.to_rect(), pixel_ratio: scale };
    Ok((snapshot(renderer, graph, view, |_| {})?, scale))
}

pub(super) fn padded(image: Image, padding: u32) -> Exported<Image> {
    if padding == 0 {
        return Ok(image);
    }
    let margin = 2.0 * f64::from(padding);
    let size = Size::new(f64::from(image.width()) + margin, f64::from(image.height()) + margin);
    PngOptions::check_size(size)?;
    let (width, padding) = (size.width as usize, padding as usize);
    let mut rgba = vec![0; width * size.height as usize * 4];
    let rows = rgba.chunks_mut(width * 4).skip(padding);
    for (row, drawn) in rows.zip(image.rgba().chunks(image.width() as usize * 4)) {
        row[padding * 4..][..drawn.len()].copy_from_slice(drawn);
    }
    Ok(Image::new(size.width as u32, size.height as u32, rgba))
}

/// Writes `NAME_PART.png` for each part beside `NAME.png`, and `NAME.parts.json`, which says how
/// they go together.
fn write_parts(
    renderer: &mut Renderer,
    prop: &Prop,
    output: &Path,
    scale: f64,
    padding: u32,
) -> Exported<()> {
    let stem = stem_of(output);
    let (mut names, mut listed) = (Unique::default(), Vec::new());
    for piece in pieces_of(prop) {
        let Sprite { image, origin } = prop_sprite(renderer, &piece.prop, scale)?;
        let origin = origin + Vec2::splat(padding.into());
        let file = format!("{stem}_{}.png", names.take(&safe_name(&piece.name)));
        save(&padded(image, padding)?, &output.with_file_name(&file))?;
        let point = |it: Point| json!({"x": it.x, "y": it.y});
        listed.push(json!({
            "id": piece.id,
            "name": piece.name,
            "parent": piece.parent,
            "file": file,
            "origin": point(origin),
            "pivot": point(origin + (piece.pivot - prop.info.origin) * scale),
        }));
    }
    let text = serde_json::to_string_pretty(&json!({"scale": scale, "parts": listed}))? + "\n";
    Ok(write_atomically(&output.with_extension("parts.json"), |file| {
        file.write_all(text.as_bytes())
    })?)
}
