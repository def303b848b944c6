//! Choosing a game's worlds, and writing its folder.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

use super::contents::Contents;
use super::manifest::{self, DATA, MANIFEST};
use crate::export::{Folder, OnProgress, Progress, Report, file_name};
use crate::file::{Error, Format, Warning, stem_of};
use crate::inventory::problems::{Problem, check_file};
use crate::inventory::{LinkedFiles, world_files};
use crate::project::{Project, normalize};
use crate::prop::Palette;
use crate::types::Types;
use crate::world::{WorldIndex, load_world};

/// `source` is a world, or a folder whose worlds the game then offers.
pub fn export_game(source: &Path, output: &Path, progress: OnProgress) -> Result<Report, Error> {
    let (source, mut report) = (normalize(source), Report::default());
    let worlds = choose_worlds(&source, &mut report.warnings)?;
    let project = Project::at(&source);
    let program = std::env::current_exe()
        .map_err(|cause| Error::new(output, format!("this program cannot find itself: {cause}")))?;
    refuse_to_overwrite(output, &program, &project)?;
    let title = match &worlds[..] {
        [(_, name)] if !name.is_empty() => name.clone(),
        _ => stem_of(&source).into_owned(),
    };

    let (mut contents, mut linked) = (Contents::new(project)?, LinkedFiles::default());
    let places =
        Vec::from_iter(worlds.iter().map(|(file, _)| contents.add(file.clone()).to_owned()));
    for (file, _) in &worlds {
        let problems = check_file(file, &mut linked).into_iter();
        report.warnings.extend(problems.map(|Problem { message, .. }| message));
    }
    contents.add_setting(Types::FILE_NAME);
    contents.add_setting(Palette::FILE_NAME);

    let (mut folder, mut done) = (Folder::new(output), 0);
    while let Some((file, place)) = contents.files().get(done).cloned() {
        if !progress(Progress { done, total: contents.files().len(), file: &file }) {
            return Ok(Report { files: folder.into_files(), is_cancelled: true, ..report });
        }
        match contents.copy_of(&file, &mut report.warnings) {
            Ok(copy) => folder.write(&format!("{DATA}/{place}"), &copy)?,
            Err(error) => report.errors.push(error),
        }
        done += 1;
    }
    // A copy of the program without this file would be the editor.
    folder.write(MANIFEST, manifest::text(&places).as_bytes())?;
    let name = program_name(&title);
    folder.write("README.txt", read_me(&title, &name).as_bytes())?;
    copy_program(&program, &mut folder, output, &name)?;
    Ok(Report { files: folder.into_files(), ..report })
}

/// Each with its name. Of a folder's, those that cannot start are left out with a warning.
fn choose_worlds(
    source: &Path,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<(PathBuf, String)>, Error> {
    if !source.is_dir() {
        return match Format::of(source) {
            Ok(Format::World) => Ok(vec![(source.to_owned(), name_if_playable(source)?)]),
            _ => Err(Error::new(source, "a game is made from a .world file, or from a project")),
        };
    }
    let (mut worlds, mut failures) = (Vec::new(), Vec::new());
    for file in world_files(&Project::at(source)).into_iter().filter(|it| it.starts_with(source)) {
        match name_if_playable(&file) {
            Ok(name) => worlds.push((file, name)),
            Err(error) => failures.push(error),
        }
    }
    if worlds.is_empty() {
        let none = || Error::new(source, "this folder holds no world to make a game of");
        return Err(failures.into_iter().next().unwrap_or_else(none));
    }
    warnings.extend(failures.iter().map(|error| error.message().clone()));
    Ok(worlds)
}

fn name_if_playable(file: &Path) -> Result<String, Error> {
    let index = WorldIndex::new(&load_world(file)?.value);
    let refusal = |cause: &str| Error::new(file, format!("it cannot be a game: {cause}"));
    let start = index.start().and_then(|start| index.world().stage(start));
    let start = start.ok_or_else(|| refusal("it has no stage to start in"))?;
    let scene = start.scene.as_ref().ok_or_else(|| refusal("its start is linked to no scene"))?;
    if !Project::of(file).resolve(scene, file).is_file() {
        return Err(refusal(&format!("the scene of its start, {scene}, is missing")));
    }
    Ok(index.world().info.name.trim().to_owned())
}

fn refuse_to_overwrite(output: &Path, program: &Path, project: &Project) -> Result<(), Error> {
    let is_same =
        |a: &Path, b: &Path| a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b));
    if program.parent().is_some_and(|own| is_same(output, own)) {
        Err(Error::new(output, "Backlot itself lies here, and would become the game"))
    } else if is_same(&output.join(DATA), project.root()) {
        Err(Error::new(output, format!("the game's {DATA} would replace the project's own files")))
    } else {
        Ok(())
    }
}

/// One word that any shell takes as it is.
fn program_name(title: &str) -> String {
    let title = title.to_lowercase();
    let words = title.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    match Vec::from_iter(words).join("-").as_str() {
        "" | DATA => format!("game{EXE_SUFFIX}"),
        stem => file_name(stem) + EXE_SUFFIX,
    }
}

fn copy_program(
    program: &Path,
    folder: &mut Folder,
    output: &Path,
    name: &str,
) -> Result<(), Error> {
    let unreadable = |cause| Error::new(program, format!("cannot be copied: {cause}"));
    folder.write(name, &fs::read(program).map_err(unreadable)?)?;
    #[cfg(unix)]
    fs::set_permissions(output.join(name), std::os::unix::fs::PermissionsExt::from_mode(0o755))
        .map_err(|cause| {
            Error::new(&output.join(name), format!("cannot be made to run: {cause}"))
        })?;
    #[cfg(not(unix))]
    let _ = output;
    Ok(())
}

fn read_me(title: &str, program: &str) -> String {
    let title = title.replace(char::is_control, " ");
    format!(
        "{title}\n\n\
        Run {program}, on {OS} ({ARCH}). Keep the folder \"{DATA}\" beside it.\n\n\
        The arrows, or A and D, walk. Space jumps, Down drops, E uses, and Esc pauses.\n\
        A gamepad works too.\n\n\
        Made with Backlot. The program has the fonts Inter (SIL Open Font License 1.1) and\n\
        Lucide (ISC) in it, and Backlot's own licence follows.\n\n{}",
        include_str!("../../../LICENSE-MIT")
    )
}
