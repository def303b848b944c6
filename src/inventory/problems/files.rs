//! Checking a file of any kind.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::fault::Fault;
use super::shown::{missing, style_faults};
use super::values::{Judge, has_values};
use super::{Problem, StageChecker, WorldDoors, lost_places};
use crate::file::{Error, Format, Loaded, Message, documents_under, read_file};
use crate::inventory::{Contents, LinkedFiles, OpenDocument, SceneEndpoints};
use crate::land::load_style;
use crate::project::Project;
use crate::prop::{Palette, Prop, PropTheme, load_prop};
use crate::stage::{Stage, load_stage_strictly};
use crate::types::Types;
use crate::world::{
    Severity, Subject, World, WorldIndex, WorldRecord, load_world, placed_problems, places_in_file,
};

/// The files in a folder and below that can be checked, and each folder that cannot be read.
pub fn files_to_check(folder: &Path) -> Vec<Result<PathBuf, Error>> {
    let mut files = documents_under(folder);
    let settings = [Types::FILE_NAME, Palette::FILE_NAME, PropTheme::FILE_NAME];
    files.extend(
        settings.map(|name| folder.join(name)).into_iter().filter(|it| it.exists()).map(Ok),
    );
    files
}

/// A file that cannot be read has that as its one problem.
pub fn check_file(file: &Path, linked: &mut LinkedFiles) -> Vec<Problem> {
    let checked = if file.ends_with(Types::FILE_NAME) {
        check_types(file)
    } else if file.ends_with(Palette::FILE_NAME) {
        check_palette(file)
    } else if file.ends_with(PropTheme::FILE_NAME) {
        read_file(file).map(|bytes| warnings(PropTheme::parse(&bytes, file).warnings).collect())
    } else {
        check_document(file, linked)
    };
    checked.unwrap_or_else(|error| vec![Problem::of_file(Severity::Error, error.message().clone())])
}

pub fn check_open(open: &OpenDocument, linked: &mut LinkedFiles) -> Vec<Problem> {
    let mut problems = match &open.contents {
        Contents::Stage(stage) => stage_problems(stage, &open.origin, &open.home, linked),
        Contents::World(world) => world_problems(world, &open.origin, linked),
    };
    for problem in &mut problems {
        problem.message.file.clone_from(&open.home);
    }
    problems
}

fn check_document(file: &Path, linked: &mut LinkedFiles) -> Result<Vec<Problem>, Error> {
    fn with<T>(loaded: Loaded<T>, check: impl FnOnce(&T) -> Vec<Problem>) -> Vec<Problem> {
        warnings(loaded.warnings).chain(check(&loaded.value)).collect()
    }
    Ok(match Format::of(file)? {
        Format::Prop | Format::Lfa => with(load_prop(file)?, |it| prop_problems(it, file, linked)),
        Format::Scene => {
            with(load_stage_strictly(file)?, |it| stage_problems(it, file, file, linked))
        }
        Format::World => with(load_world(file)?, |it| world_problems(it, file, linked)),
        Format::Land => with(load_style(file)?, |style| {
            style_faults(style, file, linked).iter().map(|it| it.on(file, "", "", None)).collect()
        }),
    })
}

fn warnings(messages: impl IntoIterator<Item = Message>) -> impl Iterator<Item = Problem> {
    messages.into_iter().map(|it| Problem::of_file(Severity::Warning, it))
}

/// Damage is only a warning, since every prop has its own copy of its colours.
fn check_palette(file: &Path) -> Result<Vec<Problem>, Error> {
    let damage = Palette::parse(&read_file(file)?, file).err();
    Ok(warnings(damage.map(|error| error.message().clone())).collect())
}

fn check_types(file: &Path) -> Result<Vec<Problem>, Error> {
    let (types, project) = (Types::parse(&read_file(file)?, file)?, Project::of(file));
    let problems = types.problems(&|reference| project.resolve(reference, file).exists());
    let problems = problems.into_iter().map(|problem| {
        let severity = if problem.rule.is_some() { Severity::Error } else { Severity::Warning };
        Problem::of_file(severity, Message::new(file, problem.message))
    });
    Ok(problems.collect())
}

fn prop_problems(prop: &Prop, file: &Path, linked: &mut LinkedFiles) -> Vec<Problem> {
    let project = &Project::of(file);
    // What a prop refers to can only be on the stages that place it.
    let mut faults = Judge { file, project, linked }.faults(prop.info.carrier(), None, &|_| true);
    if let Some(image) = &prop.info.aids.reference {
        let (path, key) = (project.resolve(&image.file, file), "drawing_aids.reference.file");
        if !linked.exists(&path) {
            faults.push(missing(
                "reference image",
                key,
                &image.file,
                &Error::new(&path, "no such file"),
            ));
        }
    }
    faults.iter().map(|fault| fault.on(file, "", "", None)).collect()
}

fn stage_problems(
    stage: &Stage,
    file: &Path,
    home: &Path,
    linked: &mut LinkedFiles,
) -> Vec<Problem> {
    let (mut checker, places) = (StageChecker::new(file, home), OnceCell::new());
    checker.update(stage.clone(), linked);
    let all_places = || stage.objects.in_order().map(|(id, _)| id).zip(0..).collect();
    let place_of = |id| {
        let places: &HashMap<_, usize> = places.get_or_init(all_places);
        format!("objects[{}]", places[&id])
    };
    let mut problems = checker.problems(linked, place_of);
    problems.extend(lost_places(stage, file, || SceneEndpoints::of(file, linked).into(), place_of));
    problems
}

fn world_problems(world: &World, file: &Path, linked: &mut LinkedFiles) -> Vec<Problem> {
    let index = WorldIndex::new(world);
    let problems = placed_problems(&index, file).into_iter().map(|(problem, message)| {
        let record =
            if let Subject::Record(id) = problem.subject { world.records.get(id) } else { None };
        let holder = record.map(|record| record.file_id().clone());
        Problem { holder, ..Problem::of_file(problem.severity, message) }
    });
    // A place whose endpoint is gone is told of with its own file.
    let unplaced = WorldDoors::of(&index, file, linked).unplaced;
    problems.chain(world_value_problems(&index, file, linked)).chain(unplaced).collect()
}

/// All are warnings, since an error of a world would also stop it from being published.
pub fn world_value_problems(
    index: &WorldIndex,
    file: &Path,
    linked: &mut LinkedFiles,
) -> Vec<Problem> {
    let (world, file_ids, places) = (index.world(), OnceCell::new(), OnceCell::new());
    let all_ids =
        || HashSet::<&str>::from_iter(world.records.iter().map(|(_, it)| &**it.file_id()));
    let has_record = |file_id: &str| file_ids.get_or_init(all_ids).contains(file_id);
    let (project, mut problems) = (OnceCell::new(), Vec::new());
    for (id, record) in world.records.iter() {
        let mut faults = requirement_faults(record);
        if has_values(record.carrier()) {
            let project = project.get_or_init(|| Project::of(file));
            faults.extend(Judge { file, project, linked }.faults(
                record.carrier(),
                None,
                &has_record,
            ));
        }
        for fault in faults {
            let (list, at) = places.get_or_init(|| places_in_file(world))[&id];
            let (place, name) = (format!("{list}[{at}]"), index.describe(id));
            let problem = fault.on(file, &place, &name, Some(record.file_id()));
            problems.push(Problem { severity: Severity::Warning, ..problem });
        }
    }
    problems
}

fn requirement_faults(record: &WorldRecord) -> Vec<Fault> {
    let WorldRecord::Connection(connection) = record else { return Vec::new() };
    let faults = connection.requirement_faults().map(|(index, brief)| Fault {
        severity: Severity::Warning,
        key: format!("requires[{index}]"),
        brief,
        of_other_file: None,
    });
    faults.collect()
}
