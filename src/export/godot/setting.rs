//! What the scene of a stage is made from, and the files that it turns out to need.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::rc::Rc;

use super::prop::{PropScene, prop_place};
use super::scene::Kind;
use super::value::File;
use crate::export::{CornerLimit, Layout};
use crate::stage::Role;
use crate::types::{Binding, Description, Types};

/// The scenes of props, by their places in the export folder. All the stages of an export share them.
pub type PropScenes = HashMap<String, Rc<PropScene>>;

pub struct Setting<'a> {
    pub layout: &'a Layout<'a>,
    /// The export name of each of the layout's props.
    pub prop_names: &'a [String],
    pub types: &'a Types,
    pub corners: CornerLimit,
    /// The folder of the Godot project that the export lies in, if that is known.
    pub project: Option<&'a Path>,
    /// Whether the player gets our script.
    pub is_playable: bool,
    pub props: &'a mut PropScenes,
    pub needs: Needs,
}

#[derive(Default)]
pub struct Needs {
    /// The places of the scenes of props, each with its index among the layout's props.
    pub props: BTreeMap<String, usize>,
    /// SVG files, by their places.
    pub textures: BTreeMap<String, String>,
    pub losses: BTreeSet<String>,
}

impl<'a> Setting<'a> {
    /// The scene of one of the layout's props for a role, and the kind of node that instances it.
    pub fn prop(&mut self, index: usize, role: Role) -> (Rc<PropScene>, Kind) {
        let (name, prop) = (&self.prop_names[index], &self.layout.props[index].prop);
        let place = prop_place(name, role);
        let make = || Rc::new(PropScene::new(prop, stem(name), role, self.types, self.corners));
        let scene = self.props.entry(place.clone()).or_insert_with(make).clone();
        if role != Role::Still && !scene.is_solid() {
            return self.prop(index, Role::Still);
        }
        self.needs.props.insert(place.clone(), index);
        (scene, Kind::Instance(File::scene(place)))
    }

    /// The binding of the thing's type, or else of the last type that it includes which has one.
    pub fn binding<'t>(&mut self, thing: &Description<'t>) -> Option<Binding<'t>> {
        let (name, path) =
            thing.lineage().filter_map(|it| Some((&it.name, it.godot.as_deref()?))).last()?;
        let inside = path.trim_start_matches(Binding::SCHEME);
        let cause = match Binding::of(path) {
            // A scene that refers to a missing file would not load at all.
            Ok(_) if self.project.is_some_and(|it| !it.join(inside).is_file()) => {
                "the Godot project has no such file"
            }
            Ok(binding) => return Some(binding),
            Err(cause) => cause,
        };
        self.needs.losses.insert(format!("the type {name:?} goes without {path:?}, as {cause}"));
        None
    }
}

/// The last part of an export name.
pub fn stem(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}
