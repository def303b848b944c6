//! Adding props and prefabs to the stage while it plays.

use std::path::Path;
use std::sync::Arc;

use super::effect::Effect;
use super::state::{Engine, Run};
use super::things::SPAWNED;
use crate::stage::{Object, Piece, PlacedProp, Placement, Prefab, Role, Stage, is_stage_file};
use crate::types::{TypeDef, Types};

const MOST_ALIVE: usize = 2000;
/// The most things ever spawned on one stage. Each leaves a small record behind.
const MOST_EVER: usize = 100_000;

impl Engine {
    /// It is turned and flipped as the thing that it appears at.
    pub(super) fn spawn(
        &mut self,
        file: Arc<str>,
        is_loose: bool,
        at: usize,
        (run, firing): (Run, usize),
    ) {
        let Placement { rotation, flip_x, .. } = self.things.all[at].placement;
        let placement = Placement { rotation, flip_x, ..Placement::at(self.things.position(at)) };
        let objects = if is_stage_file(Path::new(&*file)) {
            self.unpack(file, placement)
        } else {
            self.place(file, placement, if is_loose { Role::Loose } else { Role::Still })
        };
        let objects = match objects {
            Ok(objects) => objects,
            Err(cause) => return self.complain(run.entry, &format!("cannot spawn{cause}")),
        };
        self.spawned.alive += objects.len();
        self.spawned.ever += objects.len();
        let ids = Vec::from_iter(objects.into_iter().map(|it| self.things.stage.objects.push(it)));
        let (first_thing, first_event) = (self.things.all.len(), self.events.len());
        self.add(&ids);
        for thing in first_thing..self.things.all.len() {
            self.things.all[thing].is_spawned = true;
            self.touch_up(thing);
        }
        for event in self.events.range_mut(first_event..) {
            event.cause = Some(firing);
        }
        self.effects.extend(ids.into_iter().map(Effect::Add));
    }

    fn place(&mut self, asset: Arc<str>, placement: Placement, role: Role) -> Spawn {
        self.things.library.load(&asset).map(drop).ok_or_else(|| self.trouble_with(&asset))?;
        self.check_room(1)?;
        let type_id = self.type_placing(&asset);
        let prop =
            PlacedProp { asset, placement, recolor: None, animation: None, role, draw_order: 0 };
        let mut object = self.named(Piece::Prop(Box::new(prop)));
        if self.things.library.describe(&object).type_id().is_none() {
            object.metadata.set_type_id(type_id);
        }
        Ok(vec![object])
    }

    /// The first type whose card places this prop.
    fn type_placing(&self, asset: &str) -> Option<Arc<str>> {
        let (types, assets) = (self.things.library.types(), self.things.library.assets());
        let (project, file) = (assets.project(), assets.resolve(asset));
        let home = project.root().join(Types::FILE_NAME);
        let places =
            |it: &&TypeDef| it.prop.as_ref().is_some_and(|it| project.resolve(it, &home) == file);
        Some(types.all().iter().find(places)?.id.clone())
    }

    fn unpack(&mut self, file: Arc<str>, placement: Placement) -> Spawn {
        let template =
            self.things.library.load_prefab(&file).ok_or_else(|| self.trouble_with(&file))?;
        self.check_room(template.weight.objects as usize)?;
        let mut alone = Stage::default();
        alone.objects.push(self.named(Piece::Prefab(Box::new(Prefab::new(file, placement)))));
        let library = &mut self.things.library;
        let flat = library.flattened(&alone).map_err(|problem| format!(": {}", problem.message))?;
        let objects = Vec::from_iter(flat.objects.in_order().map(|(_, object)| object.clone()));
        // A prop in other colours is made along with its first node.
        for object in objects.iter().filter(|it| it.piece.recolor().is_some()) {
            library.node_of(&object.piece);
        }
        Ok(objects)
    }

    fn named(&self, piece: Piece) -> Object {
        Object::new(format!("{SPAWNED}{}", self.spawned.ever + 1), piece)
    }

    fn trouble_with(&self, file: &str) -> String {
        format!(": {}", self.things.library.trouble(file).unwrap_or(file))
    }

    fn check_room(&self, count: usize) -> Result<(), String> {
        if self.spawned.alive + count > MOST_ALIVE {
            Err(format!(" more than {MOST_ALIVE} things at a time"))
        } else if self.spawned.ever + count > MOST_EVER {
            Err(format!(" more than {MOST_EVER} things on one stage"))
        } else {
            Ok(())
        }
    }
}

/// The error is worded to follow "cannot spawn".
type Spawn = Result<Vec<Object>, String>;
