//! A folder of props as sheets of sprites, with a JSON index.

use std::path::Path;

use serde_json::{Value, json};

use super::picture::paste;
use super::{Renderer, Sprite, encode_png, prop_sprite};
use crate::export::{Claims, Folder, OnProgress, Report, game};
use crate::file::{Error, Format};
use crate::paint::Image;
use crate::prop::{PropInfo, load_prop};

/// The side of a page, which every GPU takes. Only a sprite that is larger gets a larger page, to
/// itself.
const PAGE_SIDE: u32 = 4096;
/// Clear pixels between sprites, so that filtering does not mix them.
const GAP: u32 = 2;
const FORMATS: &[Format] = &[Format::Prop, Format::Lfa];

struct Entry {
    name: String,
    info: PropInfo,
    sprite: Sprite,
}

/// A page, and the corner on it.
#[derive(Clone, Copy, Default)]
struct Place {
    page: usize,
    x: u32,
    y: u32,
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
    let places = pack(&Vec::from_iter(entries.iter().map(|it| &it.sprite.image)));
    let mut pages = Vec::new();
    for page in 0..=places.iter().map(|place| place.page).max().unwrap_or(0) {
        let on_page = entries.iter().zip(&places).filter(|(_, place)| place.page == page);
        let image =
            compose(&Vec::from_iter(on_page.map(|(entry, place)| (&entry.sprite.image, *place))));
        let file = format!("atlas-{page}.png");
        folder.write(&file, &encode_png(&image))?;
        pages.push(json!({"file": file, "width": image.width(), "height": image.height()}));
    }
    let sprites =
        Vec::from_iter(entries.iter().zip(places).map(|(it, place)| describe(it, place, scale)));
    let index = json!({"scale": scale, "pages": pages, "sprites": sprites});
    folder.write("atlas.json", game::to_json("backlot-atlas", &index).as_bytes())
}

/// Packs the images on shelves, the tallest first.
fn pack(images: &[&Image]) -> Vec<Place> {
    let is_oversized = |image: &Image| image.width().max(image.height()) > PAGE_SIDE;
    let mut order = Vec::from_iter(0..images.len());
    order.sort_by_key(|&index| (is_oversized(images[index]), u32::MAX - images[index].height()));
    // A small set makes a square rather than a strip.
    let area: f64 =
        images.iter().map(|it| f64::from(it.width() + GAP) * f64::from(it.height() + GAP)).sum();
    let width = (area.sqrt() as u32).min(PAGE_SIDE).next_power_of_two();

    let mut places = vec![Place::default(); images.len()];
    let (mut next, mut shelf_bottom) = (Place::default(), 0);
    for index in order {
        let image = images[index];
        if next.x > 0 && next.x + image.width() > width {
            (next.x, next.y) = (0, shelf_bottom);
        }
        if shelf_bottom > 0 && (is_oversized(image) || next.y + image.height() > PAGE_SIDE) {
            (next, shelf_bottom) = (Place { page: next.page + 1, x: 0, y: 0 }, 0);
        }
        places[index] = next;
        next.x += image.width() + GAP;
        shelf_bottom = shelf_bottom.max(next.y + image.height() + GAP);
    }
    places
}

fn compose(sprites: &[(&Image, Place)]) -> Image {
    let width = sprites.iter().map(|(image, at)| at.x + image.width()).max().unwrap_or(1);
    let height = sprites.iter().map(|(image, at)| at.y + image.height()).max().unwrap_or(1);
    let row_bytes = width as usize * 4;
    let mut rgba = vec![0; row_bytes * height as usize];
    for (image, at) in sprites {
        paste(image, &mut rgba, row_bytes, at.x as usize, at.y as usize);
    }
    Image::new(width, height, rgba)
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
