//! The faults of the files that a document shows: artwork, finishes and land styles.

use std::path::Path;

use super::fault::Fault;
use crate::file::Error;
use crate::inventory::LinkedFiles;
use crate::land::LandStyle;
use crate::project::Project;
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
        let path = Project::of(file).resolve(reference, file);
        let (noun, key, error) = match self {
            Self::Artwork => ("artwork", "asset_id", linked.prop(&path).err()),
            Self::Finish => ("finish", "finish_id", linked.prop(&path).err()),
            Self::Style => match linked.style(&path) {
                Err(error) => ("style", "style", Some(error)),
                Ok(style) => {
                    let within = |fault: Fault| Fault {
                        key: "style".to_owned(),
                        brief: format!("in {}, {}", name_in(reference), fault.brief),
                        of_other_file: fault
                            .of_other_file
                            .map(|it| format!("in {reference}, {it}")),
                        ..fault
                    };
                    return style_faults(&style, &path, linked).into_iter().map(within).collect();
                }
            },
        };
        Vec::from_iter(error.map(|error| missing(noun, key, reference, &error)))
    }
}

pub fn style_faults(style: &LandStyle, file: &Path, linked: &mut LinkedFiles) -> Vec<Fault> {
    let project = Project::of(file);
    let faults = style.references().into_iter().filter_map(|(place, reference)| {
        let error = linked.prop(&project.resolve(reference, file)).err()?;
        Some(missing("artwork", &place, reference, &error))
    });
    faults.collect()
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
