//! The nodes of a world, as seen from one of its layers.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use kurbo::{BezPath, Rect, Vec2};

use super::footprint::Footprint;
use super::layer_stack::LayerStack;
use super::looks::{
    ConnectionLook, ENDPOINT_RADIUS, EndpointLook, StageLook, color_of, curve_between,
};
use super::tiles::{outwards, spot};
use crate::document::Id;
use crate::geometry::unit;
use crate::graph::{Look, Node, NodeBuilder, Visual};
use crate::paint::{Color, Image};
use crate::world::{EndpointKind, World, WorldIndex, WorldInfo, WorldRecord, WorldStage};

pub const PALETTE: [Color; 8] = [
    Color::rgb(0x6C9BD2),
    Color::rgb(0xE0A458),
    Color::rgb(0x7FB069),
    Color::rgb(0xD9776A),
    Color::rgb(0x9B8AC4),
    Color::rgb(0x5FA8A0),
    Color::rgb(0xD183B0),
    Color::rgb(0xB8B35A),
];
/// How far an endpoint of another layer is set aside, so that the two ends of a lift both show.
const ASIDE: f64 = 32.0;

/// The order of drawing, back to front.
enum Rank {
    StageBelow,
    Stage,
    StageAbove,
    Connection,
    FaintEndpoint,
    Endpoint,
}

/// A stage's own colour, or else one that its id picks.
pub fn stage_color(stage: &WorldStage) -> Color {
    let picked = || PALETTE[stage.id.bytes().map(usize::from).sum::<usize>() % PALETTE.len()];
    stage.color.as_ref().map_or_else(picked, |tint| tint.color())
}

pub struct WorldArt {
    /// The index tells what refers to what. Positions come from the document, which may be a draft.
    index: Arc<WorldIndex>,
    view: LayerView,
    /// Thumbnails, by a stage's reference to its scene.
    pictures: HashMap<Arc<str>, Image>,
    /// The records whose nodes were made again since the view was exchanged, if it ever was.
    remade: Option<HashSet<Id>>,
}

/// What belongs to the nodes of one shown layer.
pub struct LayerView {
    stack: LayerStack,
    offers_neighbours: bool,
    footprints: HashMap<Id, Arc<Footprint>>,
}

impl WorldArt {
    pub fn new(index: Arc<WorldIndex>, layer: Option<&Arc<str>>) -> Self {
        let stack = LayerStack::new(&index.world().info, layer, 0);
        let view = LayerView { stack, offers_neighbours: false, footprints: HashMap::new() };
        Self { index, view, pictures: HashMap::new(), remade: None }
    }

    /// Lets go of the index while `update` changes it, so that it need not be copied.
    pub fn update_index(&mut self, update: impl FnOnce() -> Arc<WorldIndex>) {
        self.index = Arc::new(WorldIndex::new(&World::new("")));
        self.index = update();
    }

    pub fn stack(&self) -> &LayerStack {
        &self.view.stack
    }

    pub fn set_stack(&mut self, stack: LayerStack) {
        self.view.stack = stack;
    }

    /// A view whose nodes are yet to be made.
    pub fn blank_view(&self, stack: LayerStack) -> LayerView {
        LayerView { stack, footprints: HashMap::new(), ..self.view }
    }

    pub fn can_return_to(&self, view: &LayerView, stack: &LayerStack) -> bool {
        view.stack.shown_id() == stack.shown_id()
            && view.offers_neighbours == self.view.offers_neighbours
    }

    /// Returns the records whose nodes were made again since the last exchange.
    pub fn exchange_view(&mut self, view: &mut LayerView) -> Vec<Id> {
        std::mem::swap(&mut self.view, view);
        self.remade.take().into_iter().flatten().collect()
    }

    /// Starts noting what [`Self::exchange_view`] returns.
    pub fn note_remade(&mut self) {
        self.remade = Some(HashSet::new());
    }

    /// Whether all endpoints of the neighbouring layers show, and not only those that lead here.
    pub fn offers_neighbours(&self) -> bool {
        self.view.offers_neighbours
    }

    /// Returns the endpoints whose nodes may now differ.
    pub fn offer_neighbours(&mut self, world: &World, offers: bool) -> Vec<Id> {
        self.view.offers_neighbours = offers;
        let ids = world.records.iter().map(|(id, _)| id);
        ids.filter(|id| self.endpoint(world, *id).is_some_and(|it| it.is_faint)).collect()
    }

    pub fn picture(&self, scene: &str) -> Option<&Image> {
        self.pictures.get(scene)
    }

    /// Replaces or removes the thumbnails of some scenes. Returns the stages that show them.
    pub fn set_pictures(
        &mut self,
        world: &World,
        fresh: &HashMap<Arc<str>, Option<Image>>,
    ) -> Vec<Id> {
        self.pictures.retain(|scene, _| !fresh.contains_key(scene));
        self.pictures
            .extend(fresh.iter().filter_map(|(scene, it)| Some((scene.clone(), it.clone()?))));
        let is_fresh = |scene: &Arc<str>| fresh.contains_key(scene);
        let stages = world.stages().filter(|(_, it)| it.scene.as_ref().is_some_and(is_fresh));
        stages.map(|(id, _)| id).collect()
    }

    /// The shape of a stage, if it is on the shown layer.
    pub fn footprint(&self, id: Id) -> Option<&Footprint> {
        self.view.footprints.get(&id).map(|it| &**it)
    }

    /// How many layers above the shown one an endpoint is.
    fn height_of(&self, world: &World, endpoint: Id) -> Option<isize> {
        self.view.stack.height_of(&world.stage(self.index.stage_of(endpoint)?)?.layer)
    }

    /// The look of an endpoint on any layer. One without a stage or a layer shows on every layer,
    /// so that it can be repaired.
    pub fn endpoint(&self, world: &World, id: Id) -> Option<EndpointLook> {
        let (endpoint, height) = (world.endpoint(id)?, self.height_of(world, id).unwrap_or(0));
        let aside = match endpoint.side.map(outwards) {
            Some(way) if way.x == 0.0 => Vec2::new(-ASIDE, 0.0),
            Some(_) => Vec2::new(0.0, ASIDE),
            None => Vec2::new(ASIDE, -ASIDE),
        };
        let is_connected = !self.index.attached_to(id).is_empty();
        Some(EndpointLook {
            at: spot(endpoint.tile, endpoint.side) + aside * height.signum() as f64,
            kind: endpoint.kind,
            side: endpoint.side,
            is_connected,
            lacks_connection: !is_connected
                && (endpoint.required || endpoint.kind == EndpointKind::Lift),
            is_faint: height != 0,
        })
    }

    /// The look of a connection, if it has an end on the shown layer.
    pub fn connection(&self, world: &World, id: Id) -> Option<ConnectionLook> {
        let [from, to] = self.index.ends_of(id).map(|end| self.endpoint(world, end?));
        let (from, to) = from.zip(to).filter(|(from, to)| !(from.is_faint && to.is_faint))?;
        let connection = world.connection(id)?;
        Some(ConnectionLook {
            heading: from.side.map_or_else(|| unit(to.at - from.at), outwards),
            is_one_way: connection.one_way,
            has_requirements: !connection.requires.is_empty(),
            curve: curve_between((from.at, from.side), (to.at, to.side)),
            color: color_of(from.kind),
            leaves_layer: from.is_faint || to.is_faint,
        })
    }

    fn stage_node(&mut self, id: Id, stage: &WorldStage) -> Option<Node> {
        let height = self.view.stack.height_of(&stage.layer).filter(|it| it.abs() <= 1)?.cmp(&0);
        let footprint = Arc::new(Footprint::new(&stage.tiles)?);
        let rank = match height {
            Ordering::Less => Rank::StageBelow,
            Ordering::Equal => Rank::Stage,
            Ordering::Greater => Rank::StageAbove,
        };
        if height.is_eq() {
            self.view.footprints.insert(id, footprint.clone());
        }
        let picture = stage.scene.as_ref().and_then(|scene| self.pictures.get(scene)).cloned();
        let bounds = footprint.bounds;
        Some(node(
            rank,
            bounds,
            StageLook { footprint, color: stage_color(stage), picture, height },
        ))
    }

    fn endpoint_node(&self, world: &World, id: Id) -> Option<Node> {
        let look = self.endpoint(world, id)?;
        let far_ends =
            self.index.attached_to(id).iter().filter_map(|it| self.index.across(*it, id));
        let reach = isize::from(self.view.offers_neighbours);
        let shows = self.height_of(world, id).is_none_or(|height| height.abs() <= reach)
            || far_ends.into_iter().any(|end| self.height_of(world, end) == Some(0));
        let bounds = Rect::from_points(look.at, look.at).inset(1.35 * ENDPOINT_RADIUS);
        let rank = if look.is_faint { Rank::FaintEndpoint } else { Rank::Endpoint };
        shows.then(|| node(rank, bounds, look))
    }
}

impl NodeBuilder for WorldArt {
    type Document = World;

    fn node(&mut self, world: &World, id: Id) -> Option<Node> {
        self.view.footprints.remove(&id);
        if let Some(remade) = &mut self.remade {
            remade.insert(id);
        }
        match world.records.get(id)? {
            WorldRecord::Stage(stage) => self.stage_node(id, stage),
            WorldRecord::Endpoint(_) => self.endpoint_node(world, id),
            WorldRecord::Connection(_) => {
                let look = self.connection(world, id)?;
                let signs = if look.is_one_way || look.has_requirements {
                    4.0 * ENDPOINT_RADIUS
                } else {
                    0.0
                };
                Some(node(Rank::Connection, BezPath::control_box(&look.curve).inset(signs), look))
            }
        }
    }

    /// A change to the layers reaches the nodes through [`Self::set_stack`].
    fn outdated_by(&self, _before: &WorldInfo, _now: &World) -> bool {
        false
    }
}

fn node(rank: Rank, bounds: Rect, look: impl Visual + 'static) -> Node {
    Node { rank: rank as u32, order: 0.0, bounds, look: Look::Visual(Arc::new(look)) }
}
