//! Moving files within a project: what is refused, and the new text of each file that must change.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::journal::{self, Rewrite};
use super::links::{may_link, visit_links};
use crate::file::{Error, Loaded, disk, text};
use crate::project::{CONTENT, Move, Project, composed};
use crate::prop::{Palette, PropTheme};
use crate::types::Types;

/// Backlot finds these at the top of a project by their names alone.
const FIXED_NAMES: [&str; 4] =
    [CONTENT, Palette::FILE_NAME, PropTheme::FILE_NAME, Types::FILE_NAME];

/// Carries out a move and mends every reference in the project, wholly or not at all. Returns the
/// files whose text changed, where they are now.
pub fn move_files(moving: &Move) -> Result<Loaded<Vec<PathBuf>>, Error> {
    let Some((first, _)) = moving.steps().first() else {
        return Ok(Loaded { value: Vec::new(), warnings: Vec::new() });
    };
    let project = Project::of(first);
    let mut warnings = journal::finish_interrupted_move(&project)?;
    for (index, (from, to)) in moving.steps().iter().enumerate() {
        let is_claimed = moving.steps()[..index].iter().any(|(_, earlier)| earlier == to);
        let clash = is_claimed.then(|| format!("another file would also be {}", to.display()));
        if let Some(cause) = why_not(&project, from, to).or(clash) {
            return Err(Error::new(from, format!("not moved: {cause}")));
        }
    }
    // Without the types, nobody knows which values are files.
    let types =
        Types::of_project(project.root()).map_err(|error| error.and("nothing was moved"))?;
    let mut files = Vec::new();
    for entry in disk::entries_under(project.root()) {
        match entry {
            Ok(entry) if !entry.is_folder && may_link(&entry.path) => files.push(entry.path),
            Ok(_) => {}
            Err(error) => warnings.push(error.and("nothing in it was mended").message().clone()),
        }
    }
    let rewrites =
        files.par_iter().filter_map(|file| rewrite(moving, &project, &types, file).transpose());
    let rewrites: Vec<Rewrite> =
        rewrites.collect::<Result<_, Error>>().map_err(|error| error.and("nothing was moved"))?;
    warnings.extend(journal::carry_out(&project, moving, &rewrites)?);
    Ok(Loaded { value: rewrites.iter().map(|it| moving.apply(&it.file)).collect(), warnings })
}

/// Whether Backlot would no longer find the file or folder if it had another name or place.
pub fn has_fixed_place(project: &Project, path: &Path) -> bool {
    let is_fixed = |place: &Path| FIXED_NAMES.iter().any(|name| place == Path::new(name));
    path == project.root() || project.place_of(path).is_some_and(is_fixed)
}

/// Why a file or folder cannot have this name, if it cannot.
pub fn why_not_a_name(name: &str) -> Option<&'static str> {
    if name.trim().is_empty() {
        Some("it needs a name")
    } else if name.starts_with('.') {
        Some("a name that starts with a dot would hide it")
    } else if name.contains(['/', '\\']) || name.contains(char::is_control) {
        Some("a name cannot hold a slash, a backslash or a line break")
    } else {
        (name == CONTENT).then_some("a folder named content would start another project")
    }
}

fn why_not(project: &Project, from: &Path, to: &Path) -> Option<String> {
    let extension = |path: &Path| path.extension().unwrap_or_default().to_ascii_lowercase();
    let stays_inside =
        project.really_holds(to) && (!project.has_content() || Project::of(to) == *project);
    let new_names = to.ancestors().take_while(|path| *path == to || !path.exists());
    let mut bad_names = new_names.filter_map(|path| match path.file_name()?.to_str() {
        Some(name) => why_not_a_name(name),
        None => Some("its new name is not Unicode, so no file could refer to it"),
    });
    Some(if from.symlink_metadata().is_err() {
        "there is no such file or folder".to_owned()
    } else if from.is_symlink() || !project.really_holds(from) {
        "it is a link, or lies behind one".to_owned()
    } else if has_fixed_place(project, from) || from.join(CONTENT).is_dir() {
        "Backlot finds it by its name and place".to_owned()
    } else if from == to {
        "it is there already".to_owned()
    } else if to.starts_with(from) {
        "it cannot go inside itself".to_owned()
    } else if !stays_inside {
        format!("{} is outside its project, {}", to.display(), project.root().display())
    } else if journal::is_taken(to, from) {
        format!("{} is there already", to.display())
    } else if !from.is_dir() && extension(from) != extension(to) {
        "the new name must keep its extension; `backlot convert` changes formats".to_owned()
    } else {
        bad_names.next()?.to_owned()
    })
}

/// `None` if the file can stay as it is.
fn rewrite(
    moving: &Move,
    project: &Project,
    types: &Types,
    file: &Path,
) -> Result<Option<Rewrite>, Error> {
    // A pipe, or a link to nothing, refers to nothing.
    if !file.is_file() {
        return Ok(None);
    }
    let bytes = disk::read(file)?;
    let mended = text::decode(&bytes, file).and_then(|text| {
        let (mut mender, mut changes) = (moving.mender(file), Vec::new());
        visit_links(&text, file, types, &mut |link| {
            changes.extend(mender(link.reference).map(|new| (link.span, new)));
        })?;
        Ok((!changes.is_empty()).then(|| text::encode_like(&bytes, &spliced(&text, changes))))
    });
    match mended {
        Ok(None) => Ok(None),
        Ok(Some(_)) if file.is_symlink() => match fs::canonicalize(file) {
            // The file that it leads to is mended in its own turn.
            Ok(real) if fs::canonicalize(project.root()).is_ok_and(|it| real.starts_with(it)) => {
                Ok(None)
            }
            _ => Err(Error::new(file, "it needs mending, but is a link out of the project")),
        },
        Ok(Some(new)) => Ok(Some(Rewrite::new(file, &bytes, new))),
        Err(error) if mentions(&bytes, moving) => Err(error.and("it seems to use what would move")),
        Err(_) => Ok(None),
    }
}

fn spliced(text: &str, mut changes: Vec<(Range<usize>, Arc<str>)>) -> String {
    changes.sort_by_key(|(span, _)| span.start);
    let (mut new, mut done) = (String::with_capacity(text.len()), 0);
    for (span, reference) in changes {
        new += &text[done..span.start];
        new += &serde_json::Value::from(&*reference).to_string();
        done = span.end;
    }
    new + &text[done..]
}

/// Whether a damaged file holds the name of anything that moves.
fn mentions(bytes: &[u8], moving: &Move) -> bool {
    // Without its zero bytes, UTF-16 reads as ASCII.
    let text = String::from_utf8_lossy(bytes).replace('\0', "");
    let text = composed(&text);
    let mut names = moving.steps().iter().filter_map(|(from, _)| from.file_name()?.to_str());
    names.any(|name| text.contains(&*composed(name)))
}
