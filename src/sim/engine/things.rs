//! The stage, and those of its objects that have rules or that a rule can name.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use super::silhouette::{Shape, Silhouette};
use crate::document::{FileIds, Id};
use crate::geometry::rings::corners_of;
use crate::graph::{Asset, Library, Look, Node, NodeBuilder, Placed, Visual};
use crate::prop::Prop;
use crate::sim::physique::Physique;
use crate::stage::{self, Object, PlacedAnimation, Placement, Resolved, Role, Solid, Stage};
use crate::types::Description;

/// The place of the stage itself among the things.
pub const STAGE: usize = 0;
/// How the id of a spawned thing starts.
pub const SPAWNED: &str = "spawned#";
const MARKER: Rect = Rect::new(-128.0, -128.0, 128.0, 128.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Shown,
    /// It is not drawn and meets nothing, but its timers and signals still work.
    Hidden,
    Removed,
}

pub struct Thing {
    /// `None` for the stage.
    pub id: Option<Id>,
    pub start: Placement,
    pub start_animation: Option<PlacedAnimation>,
    pub placement: Placement,
    pub presence: Presence,
    pub is_spawned: bool,
    /// Nothing can get inside it.
    pub is_solid: bool,
    /// It takes part in physics.
    pub has_body: bool,
    pub tags: Vec<String>,
    /// `None` if it can meet nothing.
    pub silhouette: Option<Arc<Silhouette>>,
    /// The thing's picture at its start, once that was needed.
    node: Option<Node>,
}

impl Thing {
    fn new(id: Option<Id>, start: Placement, thing: Description) -> Self {
        Self {
            id,
            start,
            start_animation: None,
            placement: start,
            presence: Presence::Shown,
            is_spawned: false,
            is_solid: false,
            has_body: false,
            tags: thing.all_tags().cloned().collect(),
            silhouette: None,
            node: None,
        }
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|it| it == tag)
    }

    /// From where it started to where it is.
    pub fn displacement(&self) -> Affine {
        self.placement.transform() * self.start.transform().inverse()
    }
}

/// Things are known by their place, which is back to front and then in the order of spawning.
pub struct Things {
    /// Play's own copy, to which spawned objects are added and on which fields are set.
    pub stage: Stage,
    pub library: Library,
    pub all: Vec<Thing>,
    places: HashMap<Id, usize>,
    by_file_id: HashMap<Arc<str>, usize>,
    by_tag: HashMap<String, BTreeSet<usize>>,
    /// The silhouettes of props, by reference.
    silhouettes: HashMap<Arc<str>, Option<Arc<Silhouette>>>,
}

impl Things {
    pub fn new(stage: Stage, library: Library) -> Self {
        let described = library.types().describe(stage.info.carrier(), None);
        let all = vec![Thing::new(None, Placement::at(Point::ZERO), described)];
        let (places, by_file_id, by_tag, silhouettes) = Default::default();
        Self { stage, library, all, places, by_file_id, by_tag, silhouettes }
    }

    /// Makes an object of the stage a thing, and returns its place.
    pub fn add(&mut self, id: Id) -> Option<usize> {
        let (object, place) = (self.stage.objects.get(id)?, self.all.len());
        let resolved = object.piece.resolve();
        let mut thing = Thing::new(Some(id), resolved.placement, self.library.describe(object));
        thing.start_animation = object.piece.animation().map(|it| PlacedAnimation::clone(it));
        thing.is_solid = match resolved.solid {
            Solid::Prop { role, .. } => role != Role::Still,
            Solid::Ground(_) | Solid::Land { .. } => true,
            Solid::None | Solid::Walker(_) | Solid::Sensor(_) => false,
        };
        if self.stage.layer_of(object).takes_part_in_play() {
            thing.has_body = thing.is_solid || object.piece.walker().is_some();
            thing.silhouette = match (resolved.solid, object.piece.asset()) {
                _ if let Some(player) = object.piece.player() => {
                    let asset = self.library.get(&player.asset);
                    asset.and_then(|it| silhouette_of_player(player, &it.prop)).map(Arc::new)
                }
                (Solid::Walker(_), _) | (_, None) => silhouette_of(resolved).map(Arc::new),
                (_, Some((reference, _))) => (self.silhouettes.entry(reference.clone()))
                    .or_insert_with(|| {
                        Silhouette::of_prop(self.library.get(reference)?).map(Arc::new)
                    })
                    .clone(),
            };
        }
        for tag in &thing.tags {
            self.by_tag.entry(tag.clone()).or_default().insert(place);
        }
        self.places.insert(id, place);
        self.by_file_id.insert(object.file_id.clone(), place);
        self.all.push(thing);
        Some(place)
    }

    /// A spawned thing that was removed can be named no more.
    pub fn forget(&mut self, place: usize) {
        for tag in &self.all[place].tags {
            self.by_tag.get_mut(tag).map(|tagged| tagged.remove(&place));
        }
        self.all[place].node = None;
    }

    pub fn place_of(&self, id: Id) -> Option<usize> {
        self.places.get(&id).copied()
    }

    pub fn with_file_id(&self, file_id: &str) -> Option<usize> {
        self.by_file_id.get(file_id).copied()
    }

    pub fn tagged(&self, tag: &str) -> impl Iterator<Item = usize> {
        self.by_tag.get(tag).into_iter().flatten().copied()
    }

    pub fn object(&self, place: usize) -> Option<&Object> {
        self.stage.objects.get(self.all[place].id?)
    }

    pub fn object_mut(&mut self, place: usize) -> Option<&mut Object> {
        self.stage.objects.get_mut(self.all[place].id?)
    }

    pub fn describe(&self, place: usize) -> Description<'_> {
        match self.object(place) {
            Some(object) => self.library.describe(object),
            None => self.library.types().describe(self.stage.info.carrier(), None),
        }
    }

    /// An id serves only if someone chose it.
    pub fn name(&self, place: usize) -> &str {
        let Some(object) = self.object(place) else { return "the stage" };
        let id = &*object.file_id;
        let chosen_id = if FileIds::made(id) || id.starts_with(SPAWNED) { "" } else { id };
        let of_prop = self.asset(place).map_or("", |it| it.prop.info.name.as_str());
        let names = [object.metadata.name(), chosen_id, of_prop, object.piece.name()];
        names.into_iter().find(|name| !name.is_empty()).unwrap_or(id)
    }

    pub fn asset(&self, place: usize) -> Option<&Arc<Asset>> {
        self.library.shown_by(&self.object(place)?.piece)
    }

    pub fn animation(&self, place: usize) -> Option<&PlacedAnimation> {
        self.object(place)?.piece.animation().map(|it| &**it)
    }

    pub fn set_animation(&mut self, place: usize, animation: Option<PlacedAnimation>) {
        if let Some(object) = self.object_mut(place) {
            object.piece.set_animation(animation.map(Arc::new));
        }
        self.all[place].node = None;
    }

    /// Around what is seen of it now.
    pub fn bounds(&self, place: usize) -> Rect {
        let thing = &self.all[place];
        let live = |reference: &str| self.library.bounds(reference);
        let at_start = self.object(place).and_then(|it| it.piece.resolve().bounds(live));
        let position = thing.placement.position;
        at_start.map_or(Rect::from_points(position, position), |bounds| {
            thing.displacement().transform_rect_bbox(bounds)
        })
    }

    /// Where things are sent when they are sent to it.
    pub fn position(&self, place: usize) -> Point {
        let is_outline = self.object(place).is_some_and(|it| it.piece.path().is_some());
        if is_outline { self.bounds(place).center() } else { self.all[place].placement.position }
    }

    /// `None` while it can meet nothing.
    pub fn shape(&self, place: usize, seconds: f64) -> Option<Shape<'_>> {
        let thing = Some(&self.all[place]).filter(|it| it.presence == Presence::Shown)?;
        let silhouette = thing.silhouette.as_ref()?;
        Some(silhouette.placed(thing.placement.transform(), self.animation(place), seconds))
    }

    /// The picture of the thing at `place`, as it is now.
    pub fn node(&mut self, place: usize) -> Option<Node> {
        let thing = Some(&mut self.all[place]).filter(|it| it.presence == Presence::Shown)?;
        if thing.node.is_none() {
            thing.node = self.library.node(&self.stage, thing.id?);
        }
        let (node, transform) = (thing.node.clone()?, thing.displacement());
        if thing.placement == thing.start {
            return Some(node);
        }
        let placed = |visual: Arc<dyn Visual>| Look::Visual(Arc::new(Placed { visual, transform }));
        let look = match node.look {
            fixed @ (Look::Panel(_) | Look::Contents(_)) => fixed,
            Look::Figure(figure) => placed(figure),
            Look::Land(land) => placed(land),
            Look::Visual(visual) => placed(visual),
        };
        Some(Node { bounds: transform.transform_rect_bbox(node.bounds), look, ..node })
    }
}

fn silhouette_of_player(player: &stage::Player, prop: &Prop) -> Option<Silhouette> {
    let inward = player.placement.transform().inverse();
    Silhouette::of_rings([corners_of(player.body(prop)?).map(|corner| inward * corner).to_vec()])
}

/// The silhouette of anything but a placed prop.
fn silhouette_of(Resolved { placement, look, solid, .. }: Resolved) -> Option<Silhouette> {
    let inward = placement.transform().inverse();
    let local = |ring: Vec<Point>| ring.into_iter().map(|point| inward * point).collect();
    match (solid, look) {
        (Solid::Walker(_), _) => Silhouette::of_rect(Physique::STICKMAN.body_at(Point::ZERO)),
        (Solid::Ground(ring), _) => Silhouette::of_rings([ring.to_vec()]),
        (_, stage::Look::Area(area)) => Silhouette::of_rings(area.region().rings().map(local)),
        (_, stage::Look::Land { form, .. }) => {
            Silhouette::of_rings(form.region().rings().map(local))
        }
        (_, stage::Look::Panel { size, .. }) => {
            Silhouette::of_rect(Rect::from_center_size(Point::ZERO, size))
        }
        (_, stage::Look::Marker) => Silhouette::of_rect(MARKER),
        _ => None,
    }
}
