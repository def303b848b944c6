//! Exporting to a folder of Godot scenes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use kurbo::Point;
use serde_json::Value;

use super::batch::{Batch, Writer};
use super::godot::{
    self, Copies, MAIN_SCENE, Needs, PropScene, PropScenes, SETTINGS, Scene, Setting, StageScene,
    stem,
};
use super::layout::{Layout, LoadedProp};
use super::names::first_name;
use super::{Converted, CornerLimit, OnProgress, Report, game};
use crate::document::Named;
use crate::file::{Error, Warning};
use crate::project::{Assets, normalize};
use crate::prop::Prop;
use crate::sound::Recipe;
use crate::stage::{Object, Piece, Placement, Prefab, Role, Stage, flattened, load_stage};
use crate::types::Types;

/// Exports a prop, a stage with its props and textures, or all of a folder.
pub fn export_godot(
    source: &Path,
    folder: &Path,
    corners: CornerLimit,
    progress: OnProgress,
) -> Report {
    let project =
        normalize(folder).ancestors().find(|it| it.join(SETTINGS).is_file()).map(Path::to_owned);
    Batch::new(source, folder, corners)
        .with_ledger()
        .run(&mut Godot { project, ..Godot::default() }, progress)
}

/// As [`export_godot`], but makes a project that plays its first world, or else its first stage.
pub fn export_godot_project(
    source: &Path,
    folder: &Path,
    corners: CornerLimit,
    progress: OnProgress,
) -> Report {
    let game = Some(Game { source: source.to_owned(), start: None });
    let mut godot = Godot { project: Some(folder.to_owned()), game, ..Godot::default() };
    Batch::new(source, folder, corners).with_ledger().run(&mut godot, progress)
}

#[derive(Default)]
struct Godot {
    /// The folder of the Godot project, if that is known.
    project: Option<PathBuf>,
    game: Option<Game>,
    props: PropScenes,
    /// The place of each prefab's scene, and that scene with all its copies written out, by file.
    prefabs: HashMap<PathBuf, Rc<(String, Scene)>>,
}

struct Game {
    source: PathBuf,
    start: Option<Start>,
}

struct Start {
    /// The place of its scene.
    scene: String,
    title: String,
    merit: Merit,
}

#[derive(PartialEq, PartialOrd)]
enum Merit {
    Stage,
    StageWithPlayer,
    World,
}

type Build = fn(&str, &mut Setting, &Copies) -> StageScene;

impl Writer for Godot {
    fn extension(&self) -> &str {
        "tscn"
    }

    fn prop(&mut self, batch: &mut Batch, prop: &Prop, file: &Path) -> Result<(), Error> {
        let name = batch.name_of(file)?;
        write_prop(batch, prop, file, &name)
    }

    fn stage(&mut self, batch: &mut Batch, stage: &Stage, file: &Path) -> Result<(), Error> {
        let (name, assets) = (batch.name_of(file)?, Assets::on_disk(file));
        // Only a copy of a prefab is sure to give an object such an id, so most stages are read once.
        let may_have_copies = stage.objects.iter().any(|(_, it)| it.file_id.contains('/'));
        let saved = if may_have_copies { load_stage(file)?.value } else { Stage::default() };
        let copies = Copies::of(&saved, &assets, &Types::of(&assets).unwrap_or_default());
        let title = first_name([&stage.info.name, stem(&name)]);
        let built = self.build(batch, (stage, &copies), &assets, title, godot::stage_scene)?;
        let built = batch.note_losses(file, built);
        let scene = self.with_instances(batch, built, &copies, &assets)?;
        let place = format!("{name}.tscn");
        write_scene(batch, &scene, file, &place)?;
        let has_player = stage.objects.iter().any(|(_, it)| it.piece.walker().is_some());
        self.offer_start(
            place,
            title,
            if has_player { Merit::StageWithPlayer } else { Merit::Stage },
        );
        Ok(())
    }

    fn world(
        &mut self,
        batch: &mut Batch,
        file: &Path,
        name: &str,
        graph: &Value,
    ) -> Result<(), Error> {
        let title = stem(name.trim_end_matches(".world.json"));
        let place = format!("{}@world.tscn", name.trim_end_matches(".world.json"));
        write_scene(batch, &godot::world_scene(title, name), file, &place)?;
        let mut stages = graph["stages"].as_array().into_iter().flatten();
        let start = stages.find(|it| graph["start"].is_null() || it["id"] == graph["start"]);
        if start.is_some_and(|it| it["exportedAs"].is_string()) {
            self.offer_start(place, title, Merit::World);
        }
        Ok(())
    }

    fn finish(&mut self, batch: &mut Batch) -> Result<(), Error> {
        let Some(Game { source, start }) = &self.game else { return Ok(()) };
        let Some(Start { scene, title, merit }) = start else {
            return Err(Error::new(
                source,
                format!("no {SETTINGS} was written, as no stage was exported"),
            ));
        };
        if *merit == Merit::Stage {
            batch.warn(Warning::new(
                source,
                "no stage has a player or a stickman, so there is nobody to move",
            ));
        }
        let main = godot::to_tscn(&godot::main_scene(scene), MAIN_SCENE);
        write_scripts(batch, &main.files)?;
        batch.write(MAIN_SCENE.to_owned(), main.text)?;
        if !batch.offer(SETTINGS, &godot::project_settings(title))? {
            let cause =
                format!("is not from Backlot, and is kept as it is; run {MAIN_SCENE} to play");
            batch.warn(Warning::new(&batch.folder().root().join(SETTINGS), cause));
        }
        Ok(())
    }
}

impl Godot {
    /// Makes the scene of a flattened stage, and writes the props and textures that it needs.
    fn build(
        &mut self,
        batch: &mut Batch,
        (stage, copies): (&Stage, &Copies),
        assets: &Assets,
        title: &str,
        build: Build,
    ) -> Result<Converted<StageScene>, Error> {
        let layout = Layout::new(stage, assets).with_patterns();
        let mut losses = layout.losses.clone();
        let types = game::types_for_stage(&layout, assets)?.noted_in(&mut losses);
        let for_prop = |why| {
            Error::new(assets.file(), format!("not exported, as one of its props is not: {why}"))
        };
        // Every name is claimed first, so that of two namesakes neither is written.
        let mut prop_names = Vec::new();
        for LoadedProp { file, suffix, .. } in &layout.props {
            prop_names.push(batch.name_of(file).map_err(for_prop)? + suffix);
        }
        for (LoadedProp { file, prop, .. }, name) in layout.props.iter().zip(&prop_names) {
            write_prop(batch, prop, file, name).map_err(for_prop)?;
        }
        let mut setting = Setting {
            layout: &layout,
            prop_names: &prop_names,
            types: &types,
            corners: batch.corners,
            project: self.project.as_deref(),
            is_playable: self.game.is_some(),
            props: &mut self.props,
            needs: Needs::default(),
        };
        let value = build(title, &mut setting, copies);
        let needs = setting.needs;
        losses.extend(needs.losses);
        for (place, index) in needs.props {
            write_scene(batch, &self.props[&place].scene, &layout.props[index].file, &place)
                .map_err(for_prop)?;
        }
        for (place, text) in needs.textures {
            write_texture(batch, place, &text)?;
        }
        Ok(Converted { value, losses })
    }

    /// Makes an instance of each copy that can be one.
    fn with_instances(
        &mut self,
        batch: &mut Batch,
        built: StageScene,
        copies: &Copies,
        assets: &Assets,
    ) -> Result<Scene, Error> {
        let mut scene = built.scene;
        for (node, place) in built.copies {
            let copy = &copies.all[place];
            let Some(Prefab { asset, .. }) = copy.object.piece.prefab() else { continue };
            let prefab = self.prefab(
                batch,
                Prefab::new(asset.clone(), Placement::at(Point::ZERO)),
                &copy.template.file,
                assets,
            )?;
            godot::instance_copy(&mut scene, node, &prefab.1, &prefab.0);
        }
        Ok(scene)
    }

    /// Writes the scene of the prefab in `file`. It is made from one `copy` on an empty stage, and so in
    /// the very way that any copy is.
    fn prefab(
        &mut self,
        batch: &mut Batch,
        copy: Prefab,
        file: &Path,
        assets: &Assets,
    ) -> Result<Rc<(String, Scene)>, Error> {
        if let Some(known) = self.prefabs.get(file) {
            return Ok(known.clone());
        }
        let (name, mut host) = (batch.name_of(file)?, Stage::default());
        host.objects.push(Object::new("copy", Piece::Prefab(Box::new(copy))));
        let copies = Copies::of(&host, assets, &Types::of(assets).unwrap_or_default());
        let title =
            first_name([copies.all.first().map_or("", |it| &it.template.info.name), stem(&name)]);
        // The stage that places it has told of all its losses.
        let built = self
            .build(
                batch,
                (&flattened(&host, assets)?.value, &copies),
                assets,
                title,
                godot::prefab_scene,
            )?
            .value;
        let known = Rc::new((format!("{name}@prefab.tscn"), built.scene.clone()));
        let scene = self.with_instances(batch, built, &copies, assets)?;
        write_scene(batch, &scene, file, &known.0)?;
        self.prefabs.insert(file.to_owned(), known.clone());
        Ok(known)
    }

    fn offer_start(&mut self, scene: String, title: &str, merit: Merit) {
        let Some(Game { start, .. }) = &mut self.game else { return };
        if start.as_ref().is_none_or(|it| it.merit < merit) {
            *start = Some(Start { scene, title: title.to_owned(), merit });
        }
    }
}

/// Writes its scene as a loose prop, which every prop has, and its sounds. Its scenes for other roles
/// are brought up to date, as a stage that is not in this export may use them.
fn write_prop(batch: &mut Batch, prop: &Prop, file: &Path, name: &str) -> Result<(), Error> {
    if batch.has_written(&godot::prop_place(name, Role::Loose)) {
        return Ok(());
    }
    let mut losses = godot::prop_losses(prop);
    let value = game::types_for_prop(&prop.info, &Assets::on_disk(file))?.noted_in(&mut losses);
    let types = batch.note_losses(file, Converted { value, losses });
    for &role in Role::ALL {
        let place = godot::prop_place(name, role);
        if role == Role::Loose || batch.folder().root().join(&place).exists() {
            let scene = PropScene::new(prop, stem(name), role, &types, batch.corners).scene;
            write_scene(batch, &scene, file, &place)?;
        }
    }
    batch.write_sounds(prop.info.sounds.iter().filter_map(Recipe::heard))
}

/// Writes a scene that is made from `file`, and our scripts that it uses.
fn write_scene(batch: &mut Batch, scene: &Scene, file: &Path, place: &str) -> Result<(), Error> {
    if batch.has_written(place) {
        return Ok(());
    }
    let tscn = godot::to_tscn(scene, place);
    batch.write_export(file, place.to_owned(), &tscn.text)?;
    write_scripts(batch, &tscn.files)
}

fn write_scripts(batch: &mut Batch, files: &[String]) -> Result<(), Error> {
    for place in files {
        if let Some(text) = godot::script_text(place).filter(|_| !batch.has_written(place)) {
            batch.write(place.clone(), text)?;
        }
    }
    Ok(())
}

fn write_texture(batch: &mut Batch, place: String, text: &str) -> Result<(), Error> {
    if batch.has_written(&place) {
        return Ok(());
    }
    // From then on that file is Godot's.
    let settings = format!("{place}.import");
    if batch.folder().read(&settings).is_none() {
        batch.folder().write_unlisted(&settings, godot::TEXTURE_IMPORT.as_bytes())?;
    }
    batch.write(place, text)
}
