//! A folder of props as sheets of sprites, with a JSON index.

use std::path::Path;

use serde_json::{Value, json};

use super::{Packing, Place, Renderer, Sprite, encode_png, prop_sprite};
use crate::export::{Claims, Folder, OnProgress, Report, game};
use crate::file::{Error, Format};
use crate::prop::{PropInfo, load_prop};

const FORMATS: &[Format] = &[Format::Prop, Format::Lfa];

struct Entry {
    name: String,
    info: PropInfo,
    sprite: Sprite,
}

/// Writes `atlas.json` and `atlas-0.png` onwards, for a prop or all in a folder, at `scale` pixels
/// per unit. Writes nothing if it is cancelled.
pub fn export_atlas(
    renderer: &mut Renderer,
    source: &Path,
    scale: f64,
    folder: &Path,
    progress: OnProgress,
) -> Report {
    let (mut claims, mut entries) = (Claims::new(source, FORMATS), Vec::new());
    let mut report = Report::over(source, FORMATS, progress, |file, warnings| {
        let name = claims.claim(file)?;
        let loaded = load_prop(file)?;
        warnings.extend(loaded.warnings);
        let sprite = prop_sprite(renderer, &loaded.value, scale)
            .map_err(|it| Error::new(file, it.to_string()))?;
        entries.push(Entry { name, info: loaded.value.info, sprite });
        Ok(())
    });
    if !report.is_cancelled && !entries.is_empty() {
        let mut folder = Folder::new(folder);
        report.errors.extend(write(&entries, scale, &mut folder).err());
        report.files = folder.into_files();
    }
    report
}

fn write(entries: &[Entry], scale: f64, folder: &mut Folder) -> Result<(), Error> {
    let (packing, mut pages) =
        (Packing::new(entries.iter().map(|it| &it.sprite.image)), Vec::new());
    for (page, image) in packing.pages().enumerate() {
        let file = format!("atlas-{page}.png");
        folder.write(&file, &encode_png(&image))?;
        pages.push(json!({"file": file, "width": image.width(), "height": image.height()}));
    }
    let sprites = Vec::from_iter(
        entries.iter().zip(packing.places).map(|(it, place)| describe(it, place, scale)),
    );
    let index = json!({"scale": scale, "pages": pages, "sprites": sprites});
    folder.write("atlas.json", game::to_json("backlot-atlas", &index).as_bytes())
}

fn describe(Entry { name, info, sprite }: &Entry, place: Place, scale: f64) -> Value {
    let anchors = info.anchors.iter().map(|anchor| {
        let at = sprite.origin + (anchor.position - info.origin) * scale;
        let (name, role, rotation) = (&anchor.name, &anchor.role, anchor.angle.to_radians());
        json!({"name": name, "role": role, "position": [at.x, at.y], "rotation": rotation})
    });
    json!({
        "name": name,
        "page": place.page,
        "x": place.x,
        "y": place.y,
        "width": sprite.image.width(),
        "height": sprite.image.height(),
        "origin": [sprite.origin.x, sprite.origin.y],
        "anchors": Vec::from_iter(anchors),
    })
}
