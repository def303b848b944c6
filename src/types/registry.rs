//! All the types of a project, with the fields that each has through its includes.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use super::value::{rewrite_texts, texts_of};
use super::{FieldDef, FieldKind, TypeDef};
use crate::document::Extra;
use crate::rules::{Rule, ShownVariable};

/// A project's types. They are never changed, so that the indexes hold; an edit makes another set.
#[derive(Clone, Debug, Default)]
pub struct Types {
    list: Vec<TypeDef>,
    shown: Vec<ShownVariable>,
    extra: Extra,
    places: HashMap<Arc<str>, usize>,
    /// For each type, the place of the type and of the field, for all the fields that it has.
    all_fields: Vec<OnceLock<Vec<[u32; 2]>>>,
    /// Each field id with its kind, whatever its type.
    kinds: HashMap<Arc<str>, Vec<FieldKind>>,
}

impl PartialEq for Types {
    fn eq(&self, other: &Self) -> bool {
        (&self.list, &self.shown, &self.extra) == (&other.list, &other.shown, &other.extra)
    }
}

/// `Eq` lets two `Arc`s of the same types be known to be equal without being compared.
impl Eq for Types {}

impl Types {
    pub fn new(list: Vec<TypeDef>, extra: Extra) -> Self {
        let places = list.iter().enumerate().map(|(place, it)| (it.id.clone(), place)).collect();
        let mut kinds: HashMap<_, Vec<_>> = HashMap::new();
        for field in list.iter().flat_map(|it| &it.fields) {
            kinds.entry(field.id.clone()).or_default().push(field.kind);
        }
        let all_fields = vec![OnceLock::new(); list.len()];
        Self { all_fields, list, shown: Vec::new(), extra, places, kinds }
    }

    pub fn with_shown_variables(self, shown: Vec<ShownVariable>) -> Self {
        Self { shown, ..self }
    }

    /// The variables that are on screen while the game plays.
    pub fn shown_variables(&self) -> &[ShownVariable] {
        &self.shown
    }

    pub fn edited(&self, edit: impl FnOnce(&mut Vec<TypeDef>)) -> Self {
        let mut list = self.list.clone();
        edit(&mut list);
        Self::new(list, self.extra.clone()).with_shown_variables(self.shown.clone())
    }

    /// In the order of the file.
    pub fn all(&self) -> &[TypeDef] {
        &self.list
    }

    pub fn extra(&self) -> &Extra {
        &self.extra
    }

    pub fn get(&self, id: &str) -> Option<&TypeDef> {
        Some(&self.list[self.place_of(id)?])
    }

    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.places.get(id).copied()
    }

    /// All the fields of a type, those that it includes first. None if there is no such type.
    pub fn fields_of(&self, id: &str) -> impl Iterator<Item = &FieldDef> + use<'_> {
        self.fields_at(self.place_of(id))
    }

    pub(super) fn fields_at(&self, place: Option<usize>) -> impl Iterator<Item = &FieldDef> {
        let all = place.map(|place| self.all_fields[place].get_or_init(|| self.gather(place)));
        let field = |&[owner, field]: &[u32; 2]| &self.list[owner as usize].fields[field as usize];
        all.into_iter().flatten().map(field)
    }

    /// The places of all the fields that a type has. Of two fields with one id, the first counts.
    fn gather(&self, place: usize) -> Vec<[u32; 2]> {
        let (mut all, mut ids) = (Vec::new(), HashSet::new());
        for owner in self.lineage(place) {
            for (field, FieldDef { id, .. }) in self.list[owner].fields.iter().enumerate() {
                if ids.insert(id) {
                    all.push([owner as u32, field as u32]);
                }
            }
        }
        all
    }

    /// The places of all that a type includes, at any depth, and last its own. Each comes once, even
    /// if includes go round in a circle.
    pub(super) fn lineage(&self, place: usize) -> Vec<usize> {
        let (mut lineage, mut seen) = (Vec::new(), HashSet::from([place]));
        let mut open = vec![(place, self.list[place].includes.iter())];
        while let Some((current, includes)) = open.last_mut() {
            if let Some(next) =
                includes.find_map(|id| self.place_of(id).filter(|&it| seen.insert(it)))
            {
                open.push((next, self.list[next].includes.iter()));
            } else {
                lineage.push(*current);
                open.pop();
            }
        }
        lineage
    }

    /// Whether the type `id` is `other`, or includes it at any depth.
    pub fn is_a(&self, id: &str, other: &str) -> bool {
        let places = self.place_of(id).zip(self.place_of(other));
        places.is_some_and(|(own, other)| self.lineage(own).contains(&other))
    }

    /// Whether `field` is of this kind. For a thing that has its type from its prop, and so gives
    /// no `type_id`, the field of any type will do.
    pub fn is_of_kind(&self, type_id: Option<&str>, field: &str, kind: FieldKind) -> bool {
        let own = type_id.and_then(|id| self.fields_of(id).find(|it| *it.id == *field));
        match own {
            Some(own) => own.kind == kind,
            None => self.kinds.get(field).is_some_and(|kinds| kinds.contains(&kind)),
        }
    }

    /// The references to default props and icons, in rules, and in the defaults of `file` fields,
    /// with repeats.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        let fields = self.list.iter().flat_map(|it| &it.fields);
        let defaults = fields.filter(|it| it.kind == FieldKind::File).flat_map(|it| &it.default);
        (self.list.iter().filter_map(|it| it.prop.as_deref()))
            .chain(defaults.flat_map(texts_of))
            .chain(self.list.iter().flat_map(|it| &it.rules).flat_map(Rule::files))
            .chain(self.shown.iter().filter_map(|it| it.icon.as_deref()))
    }

    /// The types with each of their [files](Self::files) replaced for which `change` gives another.
    pub fn relinked(&self, mut change: impl FnMut(&str) -> Option<Arc<str>>) -> Self {
        let mut shown = self.shown.clone();
        for icon in shown.iter_mut().filter_map(|it| it.icon.as_mut()) {
            *icon = change(icon).unwrap_or_else(|| icon.clone());
        }
        self.edited(|list| {
            for type_def in list {
                for rule in &mut type_def.rules {
                    rule.relink(&mut change);
                }
                if let Some(new) = type_def.prop.as_deref().and_then(&mut change) {
                    type_def.prop = Some(new);
                }
                let files = type_def.fields.iter_mut().filter(|it| it.kind == FieldKind::File);
                for default in files.filter_map(|field| field.default.as_mut()) {
                    rewrite_texts(default, &mut |old| Some(change(old)?.to_string()));
                }
            }
        })
        .with_shown_variables(shown)
    }
}
