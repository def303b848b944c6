//! What the editor of rules is told about a type, an object or a stage.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::carriers::{Carriers, Holder};
use super::state::Owner;
use crate::document::Named;
use crate::project::Project;
use crate::prop::load_prop;
use crate::rules::{Argument, Kind, Rule};
use crate::sound::Base;
use crate::types::{Targets, TypeDef, Types};
use crate::workspaces::rules::{Names, Setting};

pub(super) struct RuleSetting<'a, C> {
    canvas: &'a C,
    types: Arc<Types>,
    type_id: Option<Arc<str>>,
    /// `None` for the rules of a type, which lie on no one stage.
    owner: Option<Owner>,
    /// The file that references start from.
    start: PathBuf,
    prop: Option<Arc<str>>,
}

impl<'a, C: Carriers> RuleSetting<'a, C> {
    pub fn of_thing(canvas: &'a C, owner: &Owner, holder: &Holder) -> Self {
        let types = canvas.type_state().types().clone();
        let type_id = holder.describe(&types).type_id().cloned();
        let (start, prop) = (canvas.references_start().to_owned(), canvas.prop_of(owner.clone()));
        Self { canvas, types, type_id, owner: Some(owner.clone()), start, prop }
    }

    pub fn of_type(canvas: &'a C, type_def: &TypeDef) -> Self {
        let (state, type_id) = (canvas.type_state(), Some(type_def.id.clone()));
        let (types, start) = (state.types().clone(), state.shared.file());
        Self { canvas, types, type_id, owner: None, start, prop: type_def.prop.clone() }
    }

    fn resolve(reference: &str, start: &Path) -> PathBuf {
        Project::of(start).resolve(reference, start)
    }

    /// The prop of a target, where that is known before the game runs.
    fn prop_file(&self, target: &Argument) -> Option<PathBuf> {
        let of_record = |file_id: &str| {
            let prop = self.canvas.prop_of(Owner::Record(self.canvas.record_with_id(file_id)?))?;
            Some(Self::resolve(&prop, self.canvas.references_start()))
        };
        match target {
            Argument::Itself => Some(Self::resolve(self.prop.as_ref()?, &self.start)),
            Argument::Object(file_id) => of_record(file_id),
            Argument::Field(id) => {
                of_record(self.canvas.holder(self.owner.clone()?)?.own.get(id)?.as_str()?)
            }
            _ => None,
        }
    }
}

impl<C: Carriers> Setting for RuleSetting<'_, C> {
    fn types(&self) -> &Types {
        &self.types
    }

    fn type_id(&self) -> Option<&str> {
        self.type_id.as_deref()
    }

    fn picks(&self) -> bool {
        C::PICKS_REFERENCES && self.owner.is_some()
    }

    fn name_of(&self, argument: &Argument) -> Option<String> {
        match argument {
            Argument::Object(id) => Some(self.canvas.target_with_id(id)?.name),
            Argument::Text(id) => self.canvas.destinations()?.get(id).cloned(),
            _ => None,
        }
    }

    fn faults(&self, rule: &Rule) -> Vec<String> {
        let targets = Targets {
            has_record: &|id| self.canvas.target_with_id(id).is_some(),
            has_file: &|file| Self::resolve(file, &self.start).exists(),
        };
        self.types.rule_faults(rule, self.type_id(), &targets)
    }

    fn gather(&self, names: &mut Names) {
        self.canvas.each_metadata(&mut |metadata| names.add_metadata(metadata));
        if names.kind == Kind::Place {
            for id in self.canvas.destinations().into_iter().flat_map(HashMap::keys) {
                names.add(id);
            }
        }
        if names.kind == Kind::Sound {
            for base in Base::ALL {
                names.add(base.id());
            }
        }
        if !matches!(names.kind, Kind::Animation | Kind::Sound) {
            return;
        }
        let Some(Ok(prop)) = self.prop_file(&names.target).map(|file| load_prop(&file)) else {
            return;
        };
        let info = prop.value.info;
        let own = match names.kind {
            Kind::Animation => Vec::from_iter(info.animations.iter().map(|it| &it.name)),
            _ => Vec::from_iter(info.sounds.iter().map(|it| &it.event)),
        };
        for name in own {
            names.add(name);
        }
    }
}
