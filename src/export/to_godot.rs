//! Exporting to a folder of Godot scenes.

use std::path::Path;

use super::batch::Batch;
use super::layout::Layout;
use super::{CornerLimit, OnProgress, Report, godot};
use crate::file::Error;
use crate::project::Assets;
use crate::prop::Prop;
use crate::sound::Recipe;
use crate::stage::Stage;

/// Exports a prop, a stage with its props and textures, or all of a folder.
pub fn export_godot(
    source: &Path,
    folder: &Path,
    corners: CornerLimit,
    progress: OnProgress,
) -> Report {
    Batch::run(source, folder, corners, progress, "tscn", write_prop, write_stage)
}

fn write_prop(batch: &mut Batch, prop: &Prop, file: &Path) -> Result<(), Error> {
    let name = batch.name_of(file)?;
    write_prop_as(batch, prop, file, &name)
}

fn write_prop_as(batch: &mut Batch, prop: &Prop, file: &Path, name: &str) -> Result<(), Error> {
    let output = format!("{name}.tscn");
    if batch.has_written(&output) {
        return Ok(());
    }
    let text = batch
        .note_losses(file, godot::prop_scene(prop, name, &Assets::on_disk(file), batch.corners));
    batch.write_export(file, output, &text)?;
    batch.write_sounds(prop.info.sounds.iter().filter_map(Recipe::heard))
}

fn write_stage(batch: &mut Batch, stage: &Stage, file: &Path) -> Result<(), Error> {
    let name = batch.name_of(file)?;
    let assets = Assets::on_disk(file);
    let layout = Layout::new(stage, &assets).with_patterns();
    let for_prop =
        |why| Error::new(file, format!("not exported, as one of its props is not: {why}"));
    // Every name is claimed first, so that of two namesakes neither is written.
    let mut prop_names = Vec::new();
    for ((path, _), suffix) in layout.props.iter().zip(&layout.suffixes) {
        prop_names.push(batch.name_of(path).map_err(for_prop)? + suffix);
    }
    for ((path, prop), name) in layout.props.iter().zip(&prop_names) {
        write_prop_as(batch, prop, path, name).map_err(for_prop)?;
    }
    let scene = batch
        .note_losses(file, godot::stage_scene(&layout, &name, &prop_names, &assets, batch.corners));
    for (texture, text) in scene.textures {
        if !batch.has_written(&texture) {
            batch.write(texture, &text)?;
        }
    }
    batch.write_export(file, format!("{name}.tscn"), &scene.text)
}
