//! The retained graph: a node for each record, and the damage that changes to them leave.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use kurbo::{Rect, Vec2};
use rayon::prelude::*;

use super::group::paint_in_groups;
use super::index::{Index, Leaf, Move};
use super::inner::InnerIds;
use super::panel::{Joins, surroundings};
use super::sweeps::{Sweeps, largest};
use super::uses::ArtUses;
use super::{Dirty, Ink, LayerLook, Look, Moment, Node, NodeBuilder, Probe, SharedArt, View};
use crate::document::{Document, Id};
use crate::geometry::{touches, union_of};
use crate::paint::Painter;
use crate::stage::Band;

/// Past this many changes at once, finding exactly what they touch costs more than it saves.
const MANY_CHANGES: usize = 2048;
/// Fewer nodes than this are posed sooner than another core wakes.
const LEAST_POSED_TOGETHER: usize = 48;
const JOINS_UNKNOWN: u8 = u8::MAX;

struct Slot {
    node: Node,
    /// Worked out when a panel is first drawn, so that opening a stage does not pay for it.
    joins: AtomicU8,
}

impl From<Node> for Slot {
    fn from(node: Node) -> Self {
        Self { node, joins: AtomicU8::new(JOINS_UNKNOWN) }
    }
}

/// A slot with what orders it, so that sorting reads no other memory.
#[derive(Clone, Copy)]
struct Sorted<'a> {
    rank: u32,
    id: Id,
    order: f64,
    slot: &'a Slot,
}

impl<'a> Sorted<'a> {
    fn new(id: Id, slot: &'a Slot) -> Self {
        Self { rank: slot.node.rank, id, order: slot.node.order, slot }
    }

    /// Back to front.
    fn compare(&self, other: &Self) -> Ordering {
        let by_order = || self.order.total_cmp(&other.order).then(self.id.cmp(&other.id));
        self.rank.cmp(&other.rank).then_with(by_order)
    }
}

/// Some nodes of a graph, back to front.
pub struct Gathered<'a> {
    graph: &'a Graph,
    slots: Vec<Sorted<'a>>,
    pixel_ratio: f64,
}

impl Gathered<'_> {
    /// `stand_in` is offered all shared art, and says whether it drew it.
    pub fn paint(
        &self,
        painter: &mut Painter,
        ink: Ink,
        mut stand_in: impl FnMut(&mut Painter, &SharedArt) -> bool,
    ) {
        let paint = |painter: &mut Painter, Sorted { slot, .. }| {
            let Slot { node, .. } = slot;
            if ink == Ink::Light && !node.glows() {
                return;
            }
            if let Look::Panel(panel) = &node.look {
                panel.paint(painter, node.bounds, self.graph.joins(slot));
            } else if let Some(visual) = node.visual() {
                match visual.shared_art() {
                    Some(art) if stand_in(painter, &art) => {}
                    None if let Some(posed) = visual.animated() => {
                        posed.paint_pieces(painter, ink, &mut stand_in)
                    }
                    _ => ink.paint(visual, painter, self.pixel_ratio),
                }
            }
        };
        paint_in_groups(painter, &self.slots, |sorted| sorted.slot.node.group(), paint);
    }
}

struct Layer {
    look: LayerLook,
    index: Index,
    sweeps: Sweeps,
}

/// The nodes of one layer.
#[derive(Clone, Copy)]
pub struct LayerNodes<'a> {
    graph: &'a Graph,
    layer: &'a Layer,
    place: usize,
}

impl<'a> LayerNodes<'a> {
    /// The layer's place among all the layers, shown or not.
    pub fn place(self) -> usize {
        self.place
    }

    pub fn look(self) -> LayerLook {
        self.layer.look
    }

    /// The nodes whose bounds touch `area`, in no order.
    pub fn touching(self, area: Rect) -> impl Iterator<Item = &'a Node> {
        self.layer.index.touching(area).filter_map(move |(id, _)| self.graph.node(id))
    }

    /// The records whose ink is in the probe, front to back.
    pub fn pick(self, probe: Probe) -> impl Iterator<Item = Id> {
        let met = self.near(probe.area, probe.pixel).filter(|(_, slot)| slot.node.meets(probe));
        let mut met: Vec<Sorted> = met.map(|(id, slot)| Sorted::new(id, slot)).collect();
        met.sort_unstable_by(Sorted::compare);
        let mut seen = HashSet::new();
        met.into_iter().rev().filter_map(move |Sorted { id, .. }| {
            let owner = self.graph.inner_ids.owner(id);
            (owner == id || seen.insert(owner)).then_some(owner)
        })
    }

    /// The nodes that `painter` may show, or `None` as soon as `admit` refuses one.
    pub fn gather(
        self,
        painter: &Painter,
        pixel_ratio: f64,
        mut admit: impl FnMut(&Node) -> bool,
    ) -> Option<Gathered<'a>> {
        let near = self.near(window_of(painter), pixel_ratio / painter.scale());
        let admitted = near.map(|(id, slot)| admit(&slot.node).then(|| Sorted::new(id, slot)));
        let mut slots: Vec<Sorted> = admitted.collect::<Option<_>>()?;
        slots.sort_unstable_by(Sorted::compare);
        Some(Gathered { graph: self.graph, slots, pixel_ratio })
    }

    /// What may have ink in `area`, in no order. `pixel` is the size of a logical pixel.
    fn near(self, area: Rect, pixel: f64) -> impl Iterator<Item = (Id, &'a Slot)> {
        let grown = move |margin: f64| area.inflate(margin * pixel, margin * pixel);
        let slots = self.layer.index.touching(grown(self.graph.screen_margin));
        slots.filter_map(move |(id, bounds)| {
            let slot = self.graph.slot(id)?;
            let is_near =
                touches(bounds, area) || touches(bounds, grown(slot.node.screen_margin()));
            is_near.then_some((id, slot))
        })
    }
}

pub struct Graph {
    identity: u64,
    slots: Vec<Option<Slot>>,
    /// The slots of the nodes that records hold, by their spare ids.
    inner_slots: Vec<Option<Slot>>,
    inner_ids: InnerIds,
    /// Back to front, and at least one.
    layers: Vec<Layer>,
    /// Searches by place see only the layers of this parallax, which share one space.
    working_parallax: Vec2,
    damage: Vec<Dirty>,
    glowing: usize,
    uses: ArtUses,
    /// The greatest screen margin that any node has had.
    screen_margin: f64,
    /// The animated nodes that may not be at rest, sorted.
    posed: Vec<Id>,
}

impl Graph {
    pub fn new<A: NodeBuilder + ?Sized>(builder: &mut A, document: &A::Document) -> Self {
        static GRAPHS_MADE: AtomicU64 = AtomicU64::new(0);
        let empty = |look| Layer { look, index: Index::default(), sweeps: Sweeps::default() };
        let mut graph = Self {
            identity: GRAPHS_MADE.fetch_add(1, Relaxed),
            slots: Vec::with_capacity(document.records().next_id().index()),
            inner_slots: Vec::new(),
            inner_ids: InnerIds::default(),
            layers: builder.layers(document).into_iter().map(empty).collect(),
            working_parallax: builder.working_parallax(document),
            damage: Vec::new(),
            glowing: 0,
            uses: ArtUses::default(),
            screen_margin: 0.0,
            posed: Vec::new(),
        };
        for (id, _) in document.records().iter() {
            if let Some(node) = builder.node(document, id) {
                for (id, node) in graph.inner_ids.spread(id, Some(node)) {
                    graph.store(id, node);
                }
            }
        }
        let mut leaves = vec![Vec::new(); graph.layers.len()];
        let mut sweeps = vec![Vec::new(); graph.layers.len()];
        let inner = (0..graph.inner_slots.len()).map(Id::spare);
        for id in document.records().iter().map(|(id, _)| id).chain(inner) {
            if let Some(node) = graph.node(id) {
                leaves[graph.place_of(node)].push(Leaf::new(id, node.bounds));
                sweeps[graph.place_of(node)].extend(node.animated().map(|it| (id, it.sweep())));
            }
        }
        for ((layer, leaves), sweeps) in graph.layers.iter_mut().zip(leaves).zip(sweeps) {
            (layer.index, layer.sweeps) = (Index::new(leaves), Sweeps::new(sweeps));
        }
        // Nothing has been drawn yet, so no picture is out of date.
        graph.uses.take_change();
        graph
    }

    /// Takes the layers' looks as they are now. No node changes with them.
    pub fn restyle<A: NodeBuilder + ?Sized>(&mut self, builder: &A, document: &A::Document) {
        self.working_parallax = builder.working_parallax(document);
        for (layer, look) in self.layers.iter_mut().zip(builder.layers(document)) {
            if std::mem::replace(&mut layer.look, look) != look {
                self.damage = vec![Dirty::ALL];
            }
        }
    }

    /// Differs between any two graphs, so that a renderer knows whose pixels it holds.
    pub fn identity(&self) -> u64 {
        self.identity
    }

    pub fn node(&self, id: Id) -> Option<&Node> {
        self.slot(id).map(|slot| &slot.node)
    }

    /// Around every node, each on its own layer.
    pub fn bounds(&self) -> Option<Rect> {
        union_of(self.layers.iter().filter_map(|layer| layer.index.bounds()))
    }

    /// Around the nodes of the layers that are being worked on.
    pub fn working_bounds(&self) -> Option<Rect> {
        union_of(self.working_layers().filter_map(|it| it.layer.index.bounds()))
    }

    /// The layers that show anything, back to front.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = LayerNodes<'_>> {
        let all = self.layers.iter().enumerate();
        let shown = all.filter(|(_, it)| !it.look.is_hidden && !it.index.is_empty());
        shown.map(|(place, layer)| LayerNodes { graph: self, layer, place })
    }

    /// Whether a pan moves some of it further than the rest.
    pub fn has_parallax(&self) -> bool {
        self.layers().any(|layer| layer.look().parallax != LayerLook::PLAIN.parallax)
    }

    pub fn glows(&self) -> bool {
        self.glowing > 0
    }

    /// The records of the working layers whose bounds touch `area`, in no order.
    pub fn touching(&self, area: Rect) -> impl Iterator<Item = (Id, Rect)> + '_ {
        let nodes = self.working_layers().flat_map(move |it| it.layer.index.touching(area));
        nodes.filter(|(id, _)| id.spare_index().is_none())
    }

    /// The nodes of the working layers whose ink is in the probe, front to back.
    pub fn pick(&self, probe: Probe) -> Vec<Id> {
        self.working_layers().rev().flat_map(|layer| layer.pick(probe)).collect()
    }

    /// Replaces nodes, and notes the damage. No id may come twice.
    pub fn update(&mut self, nodes: impl IntoIterator<Item = (Id, Option<Node>)>) {
        let mut moves: BTreeMap<usize, Vec<Move>> = BTreeMap::new();
        let mut swept: BTreeMap<usize, Vec<Move>> = BTreeMap::new();
        let mut panels = Vec::new();
        let mut damage = std::mem::take(&mut self.damage);
        let mut inner_ids = std::mem::take(&mut self.inner_ids);
        for (id, node) in nodes.into_iter().flat_map(|(id, node)| inner_ids.spread(id, node)) {
            let old = self.store(id, node);
            let (old, new) = (old.as_ref(), self.node(id));
            let both = || old.into_iter().chain(new);
            match old.zip(new).and_then(|(old, new)| Some((new, moved_segments(old, new)?))) {
                Some((new, bounds)) => damage.push(self.dirty(new, bounds)),
                None => damage.extend(both().map(|node| self.dirty(node, node.bounds))),
            }
            let as_panels = both().filter(|node| matches!(node.look, Look::Panel(_)));
            panels.extend(as_panels.map(|node| (self.place_of(node), node.bounds)));
            let bounds = |node: &Node| (self.place_of(node), node.bounds);
            note_move(&mut moves, id, [old, new].map(|node| node.map(bounds)));
            let sweep = |node: &Node| Some((self.place_of(node), node.animated()?.sweep()));
            note_move(&mut swept, id, [old, new].map(|node| node.and_then(sweep)));
        }
        inner_ids.settle();
        (self.damage, self.inner_ids) = (damage, inner_ids);
        for (place, moves) in &moves {
            self.layers[*place].index.update(moves);
        }
        for (place, moves) in &swept {
            self.layers[*place].sweeps.update(moves);
        }
        if panels.len() <= MANY_CHANGES {
            for (place, area) in panels {
                self.refresh_joins(place, area);
            }
        } else if let Some(area) = union_of(panels.into_iter().map(|(_, area)| area)) {
            for place in moves.into_keys() {
                self.forget_joins(place, area);
            }
        }
        self.bound_damage();
    }

    /// Shows the animated nodes that `view` can see as they are `seconds` after the stage started.
    /// All others, and without a time all, are put to rest.
    pub fn pose(&mut self, seconds: Option<f64>, view: &View) {
        let wanted = seconds.map(|_| largest(self.animated_in(view))).unwrap_or_default();
        let unwanted = self.posed.iter().filter(|id| wanted.binary_search(id).is_err());
        let times = unwanted.map(|id| (*id, None)).chain(wanted.iter().map(|id| (*id, seconds)));
        let mut moves: BTreeMap<usize, Vec<Move>> = BTreeMap::new();
        let moment = |(id, seconds)| Some((id, self.node(id)?.animated()?.at(seconds)?));
        let times = Vec::from_iter(times).into_par_iter().with_min_len(LEAST_POSED_TOGETHER);
        let moments: Vec<(Id, Moment)> = times.filter_map(moment).collect();
        for (id, Moment { visual, bounds, changed }) in moments {
            let Some(old) = self.node(id) else { continue };
            let new = Node { bounds, look: Look::Visual(visual), ..*old };
            let ends = [old, &new].map(|node| Some((self.place_of(node), node.bounds)));
            let glows = old.glows() || new.glows();
            let dirty = changed.map(|changed| Dirty { glows, ..self.dirty(old, changed) });
            note_move(&mut moves, id, ends);
            self.damage.extend(dirty);
            self.store(id, Some(new));
        }
        for (place, moves) in &moves {
            self.layers[*place].index.update(moves);
        }
        self.posed = wanted;
        self.bound_damage();
    }

    /// Whether anything that `view` can see may still change after `seconds`.
    pub fn runs_after(&self, seconds: f64, view: &View) -> bool {
        let nodes = self.animated_in(view).filter_map(|(id, _)| self.node(id));
        nodes.filter_map(Node::animated).any(|it| it.runs_after(seconds))
    }

    /// The animated nodes in view, each with the size of its sweep.
    fn animated_in(&self, view: &View) -> impl Iterator<Item = (Id, f64)> {
        self.layers().flat_map(|it| it.layer.sweeps.seen(view.with_parallax(it.look().parallax)))
    }

    fn bound_damage(&mut self) {
        if self.damage.len() > MANY_CHANGES {
            self.damage = self.damage.iter().copied().reduce(Dirty::union).into_iter().collect();
        }
    }

    pub fn take_damage(&mut self) -> Vec<Dirty> {
        if self.uses.take_change() {
            self.damage.push(Dirty { is_slight: true, ..Dirty::ALL });
        }
        std::mem::take(&mut self.damage)
    }

    /// Whether so many nodes use some shared art that a picture of it is worth keeping.
    pub fn is_placed_often(&self, art: u64) -> bool {
        self.uses.is_often(art)
    }

    fn working_layers(&self) -> impl DoubleEndedIterator<Item = LayerNodes<'_>> {
        self.layers().filter(|layer| layer.look().parallax == self.working_parallax)
    }

    /// The place of the layer that `node` is on.
    fn place_of(&self, node: &Node) -> usize {
        ((node.rank / Band::RANKS) as usize).min(self.layers.len() - 1)
    }

    fn dirty(&self, node: &Node, bounds: Rect) -> Dirty {
        Dirty {
            bounds,
            parallax: self.layers[self.place_of(node)].look.parallax,
            screen_margin: node.screen_margin(),
            glows: node.glows(),
            is_slight: false,
        }
    }

    fn slot(&self, id: Id) -> Option<&Slot> {
        match id.spare_index() {
            None => self.slots.get(id.index())?.as_ref(),
            Some(index) => self.inner_slots.get(index)?.as_ref(),
        }
    }

    fn store(&mut self, id: Id, node: Option<Node>) -> Option<Node> {
        if let Some(node) = &node {
            self.uses.count(node, 1);
            self.glowing += usize::from(node.glows());
            self.screen_margin = self.screen_margin.max(node.screen_margin());
        }
        let (slots, index) = match id.spare_index() {
            None => (&mut self.slots, id.index()),
            Some(index) => (&mut self.inner_slots, index),
        };
        if slots.len() <= index {
            slots.resize_with(index + 1, || None);
        }
        let old = std::mem::replace(&mut slots[index], node.map(Slot::from))?.node;
        self.uses.count(&old, -1);
        self.glowing -= usize::from(old.glows());
        Some(old)
    }

    fn panels_around(&self, place: usize, bounds: Rect) -> impl Iterator<Item = &Slot> {
        let near = self.layers[place].index.touching(surroundings(bounds));
        let slots = near.filter_map(|(id, _)| self.slot(id));
        slots.filter(|slot| matches!(slot.node.look, Look::Panel(_)))
    }

    fn find_joins(&self, node: &Node) -> Joins {
        let neighbours =
            self.panels_around(self.place_of(node), node.bounds).map(|slot| &slot.node);
        Joins::of(
            node.bounds,
            neighbours.filter(|other| other.rank == node.rank).map(|other| other.bounds),
        )
    }

    fn joins(&self, slot: &Slot) -> Joins {
        if slot.joins.load(Relaxed) == JOINS_UNKNOWN {
            slot.joins.store(self.find_joins(&slot.node).to_bits(), Relaxed);
        }
        Joins::from_bits(slot.joins.load(Relaxed))
    }

    /// Updates the joins of the neighbours, after a panel came to `area` or left it.
    fn refresh_joins(&mut self, place: usize, area: Rect) {
        let mut damage = Vec::new();
        for Slot { node, joins } in self.panels_around(place, area) {
            let drawn = joins.load(Relaxed);
            if let Look::Panel(panel) = &node.look
                && drawn != JOINS_UNKNOWN
            {
                let now = self.find_joins(node);
                joins.store(now.to_bits(), Relaxed);
                let parts = now.differences(Joins::from_bits(drawn), panel, node.bounds);
                damage.extend(parts.map(|part| self.dirty(node, part)));
            }
        }
        self.damage.append(&mut damage);
    }

    fn forget_joins(&mut self, place: usize, area: Rect) {
        let drawn = self
            .panels_around(place, area)
            .filter(|slot| slot.joins.swap(JOINS_UNKNOWN, Relaxed) != JOINS_UNKNOWN);
        let damage =
            drawn.map(|slot| self.dirty(&slot.node, slot.node.bounds)).reduce(Dirty::union);
        self.damage.extend(damage);
    }
}

/// Notes a move in the index of each layer that it leaves or enters. Each end has its layer's place.
fn note_move(moves: &mut BTreeMap<usize, Vec<Move>>, id: Id, ends: [Option<(usize, Rect)>; 2]) {
    let [left, entered] = ends.map(|end| end.map(|(place, _)| place));
    for place in left.into_iter().chain(entered.filter(|_| entered != left)) {
        let [from, to] = ends.map(|end| Some(end.filter(|it| it.0 == place)?.1));
        moves.entry(place).or_default().push(Move { id, from, to });
    }
}

/// The painter's window, with room for an edge that was moved to a whole pixel.
fn window_of(painter: &Painter) -> Rect {
    painter.window().inflate(1.0 / painter.scale(), 1.0 / painter.scale())
}

fn moved_segments(old: &Node, new: &Node) -> Option<Rect> {
    match (&old.look, &new.look) {
        _ if (old.rank, old.order) != (new.rank, new.order) => None,
        (Look::Figure(before), Look::Figure(after)) => after.difference(before),
        (Look::Land(before), Look::Land(after)) => after.difference(before),
        _ => None,
    }
}
