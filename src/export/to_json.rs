//! Exporting to a folder of JSON files, which hold what the crate's loaders return.

use std::path::Path;

use super::batch::{Batch, Writer};
use super::{CornerLimit, Layout, OnProgress, Report, game};
use crate::file::Error;
use crate::project::Assets;
use crate::prop::Prop;
use crate::stage::Stage;

/// Exports a prop, a stage, or all of a folder.
pub fn export_json(
    source: &Path,
    folder: &Path,
    corners: CornerLimit,
    progress: OnProgress,
) -> Report {
    Batch::new(source, folder, corners).run(&mut Json, progress)
}

struct Json;

impl Writer for Json {
    fn extension(&self) -> &str {
        "json"
    }

    fn prop(&mut self, batch: &mut Batch, prop: &Prop, file: &Path) -> Result<(), Error> {
        let name = batch.name_of(file)?;
        let types = game::types_for_prop(&prop.info, &Assets::on_disk(file))?;
        let mut data = batch.note_losses(file, game::prop(prop, types));
        batch.corners.apply_to_prop(&mut data);
        batch.write_export(file, format!("{name}.json"), &game::to_json("backlot-prop", &data))?;
        batch.write_sounds(data.sounds.iter().filter_map(game::Sound::recipe))
    }

    fn stage(&mut self, batch: &mut Batch, stage: &Stage, file: &Path) -> Result<(), Error> {
        let (name, assets) = (batch.name_of(file)?, Assets::on_disk(file));
        let layout = Layout::new(stage, &assets);
        let types = game::types_for_stage(&layout, &assets)?;
        let mut data = batch.note_losses(file, game::stage(&layout, &assets, types));
        batch.corners.apply_to_stage(&mut data);
        batch.write_export(file, format!("{name}.json"), &game::to_json("backlot-stage", &data))?;
        let sounds = data.props.values().flat_map(|prop| &prop.sounds);
        batch.write_sounds(sounds.filter_map(game::Sound::recipe))
    }
}
