//! Props and their animations as a sprite sheet in TexturePacker's JSON hash.

use std::path::Path;

use kurbo::{Rect, Size};
use serde_json::{Map, Value, json};

use super::Options;
use super::options::Exported;
use super::sheet_frames::{Clip, Frame, Frames};
use crate::export::{Claims, Folder, OnProgress, Report};
use crate::file::{Error, Format, Warning};
use crate::project::Assets;
use crate::prop::load_prop;
use crate::render::{Packing, Place, encode_png};

const FORMATS: &[Format] = &[Format::Prop, Format::Lfa];

/// Writes the sheet of a prop, or of all in a folder. Writes nothing if it is cancelled.
pub(super) fn write(
    source: &Path,
    folder: &Path,
    options: &Options,
    progress: OnProgress,
) -> Exported<Report> {
    let mut renderer = options.start_renderer()?;
    let (mut claims, mut frames) = (Claims::new(source, FORMATS), Frames::default());
    let mut report = Report::over(source, FORMATS, progress, |file, warnings| {
        let (name, loaded) = (claims.claim(file)?, load_prop(file)?);
        warnings.extend(loaded.warnings);
        let losses = frames
            .add_prop(&mut renderer, (&name, &loaded.value), &Assets::on_disk(file), options)
            .map_err(|why| Error::new(file, why.to_string()))?;
        warnings.extend(losses.iter().map(|loss| Warning::new(file, loss)));
        Ok(())
    });
    if !report.is_cancelled && !frames.all.is_empty() {
        let mut folder = Folder::new(folder);
        report.errors.extend(write_pages(&frames, options.scale, &mut folder).err());
        report.files = folder.into_files();
    }
    Ok(report)
}

fn page_name(page: usize, extension: &str) -> String {
    if page == 0 { format!("sheet.{extension}") } else { format!("sheet-{page}.{extension}") }
}

/// PixiJS finds further pages through the first, and Phaser wants them all in a file of their own.
fn write_pages(frames: &Frames, scale: f64, folder: &mut Folder) -> Result<(), Error> {
    let packing = Packing::new(&frames.images);
    let of_clips = |value: fn(&Clip) -> Value| {
        Map::from_iter(frames.clips.iter().map(|clip| (clip.name.clone(), value(clip))))
    };
    let animations = of_clips(|clip| json!(clip.frames));
    let timing = of_clips(|clip| json!({"fps": clip.frames_a_second, "loop": clip.loops}));
    // PixiJS would divide every size by a `scale`, and Phaser would not.
    let meta = json!({"app": "Backlot", "version": "1.0", "format": "RGBA8888", "scale": "1",
        "pixelsPerUnit": scale, "timing": timing});

    let (count, mut textures) = (packing.pages().len(), Vec::new());
    for (page, image) in packing.pages().enumerate() {
        let picture = page_name(page, "png");
        folder.write(&picture, &encode_png(&image))?;
        let placed = frames.all.iter().map(|frame| (frame, packing.places[frame.image]));
        let on_page = placed.filter(|(_, place)| place.page == page);
        let hash = Map::from_iter(on_page.map(|(it, place)| (it.name.clone(), entry(it, place))));
        let size = json!({"w": image.width(), "h": image.height()});

        let mut sheet = json!({"frames": hash, "meta": meta});
        (sheet["meta"]["image"], sheet["meta"]["size"]) = (json!(picture), size.clone());
        if page == 0 {
            sheet["animations"] = json!(animations);
            sheet["meta"]["related_multi_packs"] =
                (1..count).map(|other| page_name(other, "json")).collect();
        }
        folder.write(&page_name(page, "json"), format!("{sheet}\n").as_bytes())?;

        let listed = hash.into_iter().map(|(name, mut frame)| {
            frame["filename"] = name.into();
            frame
        });
        textures.push(json!({"image": picture, "size": size, "frames": Vec::from_iter(listed)}));
    }
    // Phaser keeps only what lies within a texture.
    (textures[0]["animations"], textures[0]["meta"]) = (animations.into(), meta);
    let all = json!({"textures": textures});
    folder.write("sheet.multiatlas.json", format!("{all}\n").as_bytes())
}

fn entry(Frame { ink, canvas, extra, .. }: &Frame, place: Place) -> Value {
    let rect = |it: Rect| {
        let [x, y, w, h] = [it.x0, it.y0, it.width(), it.height()].map(|pixels| pixels as u32);
        json!({"x": x, "y": y, "w": w, "h": h})
    };
    let Size { width, height } = canvas.size();
    let pivot = json!({"x": (0.0 - canvas.x0) / width, "y": (0.0 - canvas.y0) / height});
    let mut entry = json!({
        "frame": rect(ink.with_origin((f64::from(place.x + 1), f64::from(place.y + 1)))),
        "rotated": false,
        "trimmed": ink != canvas,
        "spriteSourceSize": rect(*ink - canvas.origin().to_vec2()),
        "sourceSize": {"w": width as u32, "h": height as u32},
        "anchor": pivot,
        "pivot": pivot,
    });
    for (key, value) in extra {
        entry[key] = value.clone();
    }
    entry
}
