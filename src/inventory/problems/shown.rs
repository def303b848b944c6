//! The faults of the files that a document shows: artwork, finishes and land styles.

use std::path::{Path, PathBuf};

use super::fault::Fault;
use crate::file::Error;
use crate::inventory::LinkedFiles;
use crate::land::LandStyle;
use crate::project::{Project, with_slashes};
use crate::stage::Look;
use crate::world::Severity;

/// What a reference is for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shown {
    Artwork,
    Finish,
    Style,
}

impl Shown {
    pub fn by(look: Look) -> Self {
        match look {
            Look::Prop { .. } => Self::Artwork,
            Look::Land { .. } => Self::Style,
            _ => Self::Finish,
        }
    }

    /// `reference` is in `file`.
    pub fn faults(self, reference: &str, file: &Path, linked: &mut LinkedFiles) -> Vec<Fault> {
        let project = Project::of(file);
        let path = project.resolve(reference, file);
        let (noun, key, style) = match self {
            Self::Artwork => ("artwork", "asset_id", linked.prop(&path).map(|_| None)),
            Self::Finish => ("finish", "finish_id", linked.prop(&path).map(|_| None)),
            Self::Style => ("style", "style", linked.style(&path).map(Some)),
        };
        let own = miscased(key, reference, linked.in_other_case(&project, &path))
            .or_else(|| Some(missing(noun, key, reference, style.as_ref().err()?)));
        let within = |fault: Fault| Fault {
            key: key.to_owned(),
            brief: format!("in {}, {}", name_in(reference), fault.brief),
            of_other_file: fault.of_other_file.map(|it| format!("in {reference}, {it}")),
            ..fault
        };
        let inner = style.ok().flatten().map(|style| style_faults(&style, &path, linked));
        own.into_iter().chain(inner.into_iter().flatten().map(within)).collect()
    }
}

pub fn style_faults(style: &LandStyle, file: &Path, linked: &mut LinkedFiles) -> Vec<Fault> {
    let project = Project::of(file);
    let faults = style.references().into_iter().filter_map(|(place, reference)| {
        let path = project.resolve(reference, file);
        let error = linked.prop(&path).err();
        miscased(&place, reference, linked.in_other_case(&project, &path))
            .or_else(|| Some(missing("artwork", &place, reference, &error?)))
    });
    faults.collect()
}

/// Such a reference works on most disks of Windows and macOS, and so goes unnoticed there.
fn miscased(key: &str, reference: &str, listed: Option<PathBuf>) -> Option<Fault> {
    let listed = with_slashes(&listed?);
    Some(Fault {
        severity: Severity::Warning,
        key: key.to_owned(),
        brief: format!("wrong letter case for {listed}"),
        of_other_file: Some(format!(
            "{reference} is spelled {listed} on the disk, and Linux finds it by no other letter case"
        )),
    })
}

pub fn missing(noun: &str, key: &str, reference: &str, why: &Error) -> Fault {
    let state = if why.message().file.exists() { "unusable" } else { "missing" };
    Fault {
        severity: Severity::Warning,
        key: key.to_owned(),
        brief: format!("{state} {noun} {}", name_in(reference)),
        of_other_file: Some(format!("missing {noun} {reference} ({why})")),
    }
}

fn name_in(reference: &str) -> &str {
    reference.rsplit('/').next().unwrap_or(reference)
}
