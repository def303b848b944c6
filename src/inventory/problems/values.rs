//! The faults of a thing's type, of its field values and of its rules.

use std::cell::RefCell;
use std::path::Path;

use super::fault::Fault;
use crate::inventory::LinkedFiles;
use crate::project::Project;
use crate::types::{self, Carrier, FieldKind, Targets, Types};
use crate::world::Severity;

/// Whether it sets anything that could be wrong.
pub fn has_values(own: Carrier) -> bool {
    let own = own.metadata;
    own.type_id().is_some() || !own.fields().is_empty() || !own.rules().is_empty()
}

/// Judges the values in one file.
pub struct Judge<'a> {
    pub file: &'a Path,
    pub project: &'a Project,
    pub linked: &'a mut LinkedFiles,
}

impl Judge<'_> {
    /// What a game would get wrong is an error. A value that no field reads, or a missing file, is
    /// a warning.
    pub fn faults(
        &mut self,
        own: Carrier,
        base: Option<Carrier>,
        has_record: &dyn Fn(&str) -> bool,
    ) -> Vec<Fault> {
        if !has_values(own) {
            return Vec::new();
        }
        let types = match self.linked.types(self.project) {
            Ok(types) => types,
            Err(error) => {
                let brief =
                    format!("values are not checked, as {} cannot be read", Types::FILE_NAME);
                let of_other_file = Some(format!("{brief} ({error})"));
                return vec![Fault {
                    severity: Severity::Warning,
                    key: String::new(),
                    brief,
                    of_other_file,
                }];
            }
        };
        let (description, linked) = (types.describe(own, base), RefCell::new(&mut *self.linked));
        let has_file = |reference: &str| {
            linked.borrow_mut().exists(&self.project.resolve(reference, self.file))
        };
        let fault = |types::Problem { field, rule, message }| {
            let is_error = field.as_ref().is_none_or(|id| {
                let stored = own.metadata.get(id);
                description.fields().find(|field| field.id == *id).is_some_and(|field| {
                    field.kind != FieldKind::File || stored.is_some_and(|it| !field.fits(it))
                })
            });
            Fault {
                severity: if is_error { Severity::Error } else { Severity::Warning },
                key: match (field, rule) {
                    (Some(id), _) => format!("fields.{id}"),
                    (None, Some(index)) => format!("rules[{index}]"),
                    (None, None) => "type_id".to_owned(),
                },
                brief: message,
                of_other_file: None,
            }
        };
        description
            .problems(&Targets { has_record, has_file: &has_file })
            .into_iter()
            .map(fault)
            .collect()
    }
}
