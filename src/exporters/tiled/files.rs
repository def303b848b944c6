//! Exporting to a folder of maps and tilesets.

use std::collections::HashMap;
use std::path::Path;

use super::lua::to_lua;
use super::map::tileset;
use super::pictures::Pictures;
use super::properties::{Context, clash_loss};
use super::stage::stage_map;
use super::tiles::Tiles;
use super::tmx::to_xml;
use crate::export::{Batch, Converted, OnProgress, Report, Writer, game};
use crate::exporters::Options;
use crate::exporters::options::Exported;
use crate::exporters::sprites::picture_losses;
use crate::file::Error;
use crate::project::Assets;
use crate::prop::Prop;
use crate::stage::Stage;

/// Exports a prop, a stage with its pictures, or all of a folder.
pub fn write(
    source: &Path,
    folder: &Path,
    options: &Options,
    progress: OnProgress,
) -> Exported<Report> {
    let (renderer, scale) = (options.start_renderer()?, options.scale);
    let mut tiled = Tiled { pictures: Pictures::new(renderer, scale), scale };
    Ok(Batch::new(source, folder, options.corners).run(&mut tiled, progress))
}

struct Tiled {
    pictures: Pictures,
    scale: f64,
}

impl Writer for Tiled {
    fn extension(&self) -> &str {
        "tmx"
    }

    fn prop(&mut self, batch: &mut Batch, prop: &Prop, file: &Path) -> Result<(), Error> {
        write_prop(batch, &mut self.pictures, prop, file)
    }

    fn stage(&mut self, batch: &mut Batch, stage: &Stage, file: &Path) -> Result<(), Error> {
        write_stage(batch, &mut self.pictures, stage, file, self.scale)
    }
}

/// An error that names its own file stays as it is.
fn about(file: &Path, why: Box<dyn std::error::Error>) -> Error {
    why.downcast::<Error>().map_or_else(|other| Error::new(file, other.to_string()), |own| *own)
}

/// Writes a prop as a tileset of one tile, for maps that are made in Tiled.
fn write_prop(
    batch: &mut Batch,
    pictures: &mut Pictures,
    prop: &Prop,
    file: &Path,
) -> Result<(), Error> {
    let name = batch.name_of(file)?;
    let types = game::types_for_prop(&prop.info, &Assets::on_disk(file))?;
    let Converted { value: picture, mut losses } =
        pictures.prop(batch, (&name, prop), 1.0).map_err(|why| about(file, why))?;
    losses.extend(picture_losses(prop));
    let rest = "it is at rest; a sprite sheet has its animations";
    losses.extend(prop.info.animations.first().map(|_| rest.to_owned()));

    let types = types.noted_in(&mut losses);
    let (thing, mut tiles) = (types.describe(prop.info.carrier(), None), Tiles::new(&name));
    tiles.prop(&picture, (&name, prop), Some(batch.corners));
    let (tile, context) =
        (&mut tiles.all[0], Context { to_map: picture.to_pixels, ids: &HashMap::new() });
    tile.type_name = thing.type_def().map(|it| it.name.clone()).unwrap_or_default();
    tile.properties.tags(&prop.info.tags);
    losses.extend(tile.properties.fields(&thing, context).into_iter().map(clash_loss));

    let value = to_xml("tileset", &tileset(&name, tiles.all));
    let text = batch.note_losses(file, Converted { value, losses });
    batch.write_export(file, format!("{name}.tsx"), &text)
}

fn write_stage(
    batch: &mut Batch,
    pictures: &mut Pictures,
    stage: &Stage,
    file: &Path,
    scale: f64,
) -> Result<(), Error> {
    let name = batch.name_of(file)?;
    let Converted { value: map, mut losses } =
        stage_map(batch, pictures, (&name, stage), &Assets::on_disk(file), scale)
            .map_err(|why| about(file, why))?;
    let map = map.into_json();
    let (xml, json, (lua, too_large)) = (to_xml("map", &map), format!("{map}\n"), to_lua(&map));
    losses.extend(too_large);
    if xml.matches('\u{FFFD}').count() > json.matches('\u{FFFD}').count() {
        losses.push("XML has no control characters, so the .tmx has U+FFFD for each".to_owned());
    }
    let value = [("tmx", xml), ("tmj", json), ("lua", lua)];
    for (extension, text) in batch.note_losses(file, Converted { value, losses }) {
        batch.write_export(file, format!("{name}.{extension}"), &text)?;
    }
    Ok(())
}
