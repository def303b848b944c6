//! The retained graph: a node for each record, and the damage that changes to them leave.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use kurbo::Rect;

use super::group::paint_in_groups;
use super::index::{Index, Move};
use super::panel::{Joins, surroundings};
use super::{Look, Node, NodeBuilder, Probe};
use crate::document::{Document, Id};
use crate::geometry::{touches, union_of};
use crate::paint::Painter;

/// A part of the document whose picture is out of date.
#[derive(Clone, Copy, Debug)]
pub struct Dirty {
    pub bounds: Rect,
    /// Logical pixels to add on every side.
    pub screen_margin: f64,
    pub glows: bool,
}

impl Dirty {
    fn of(node: &Node, bounds: Rect) -> Self {
        Self { bounds, screen_margin: node.screen_margin(), glows: node.glows() }
    }

    fn union(self, other: Self) -> Self {
        Self {
            bounds: self.bounds.union(other.bounds),
            screen_margin: self.screen_margin.max(other.screen_margin),
            glows: self.glows || other.glows,
        }
    }
}

/// Past this many changes at once, finding exactly what they touch costs more than it saves.
const MANY_CHANGES: usize = 2048;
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

pub struct Graph {
    identity: u64,
    slots: Vec<Option<Slot>>,
    index: Index,
    damage: Vec<Dirty>,
    glowing: usize,
    /// The greatest screen margin that any node has had.
    screen_margin: f64,
}

impl Graph {
    pub fn new<A: NodeBuilder>(builder: &mut A, document: &A::Document) -> Self {
        static GRAPHS_MADE: AtomicU64 = AtomicU64::new(0);
        let mut graph = Self {
            identity: GRAPHS_MADE.fetch_add(1, Relaxed),
            slots: Vec::with_capacity(document.records().next_id().index()),
            index: Index::default(),
            damage: Vec::new(),
            glowing: 0,
            screen_margin: 0.0,
        };
        let index = Index::new(document.records().iter().filter_map(|(id, _)| {
            let node = builder.node(document, id)?;
            let bounds = node.bounds;
            graph.store(id, Some(node));
            Some((id, bounds))
        }));
        Self { index, ..graph }
    }

    /// Differs between any two graphs, so that a renderer knows whose pixels it holds.
    pub fn identity(&self) -> u64 {
        self.identity
    }

    pub fn node(&self, id: Id) -> Option<&Node> {
        self.slot(id).map(|slot| &slot.node)
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.index.bounds()
    }

    pub fn glows(&self) -> bool {
        self.glowing > 0
    }

    /// The nodes whose bounds touch `area`, in no order.
    pub fn touching(&self, area: Rect) -> impl Iterator<Item = (Id, Rect)> + '_ {
        self.index.touching(area)
    }

    /// The nodes whose ink is in the probe, front to back.
    pub fn pick(&self, probe: Probe) -> Vec<Id> {
        let near = self.in_order(probe.area, probe.pixel).into_iter().rev();
        near.filter(|(_, slot)| slot.node.meets(probe)).map(|(id, _)| id).collect()
    }

    /// Replaces nodes, and notes the damage. No id may come twice.
    pub fn update(&mut self, nodes: impl IntoIterator<Item = (Id, Option<Node>)>) {
        let mut moves = Vec::new();
        let mut panels = Vec::new();
        for (id, node) in nodes {
            let old = self.store(id, node);
            let new = self.slots[id.index()].as_ref().map(|slot| &slot.node);
            let both = || old.iter().chain(new);
            match (old.as_ref().zip(new)).and_then(|(old, new)| moved_segments(old, new)) {
                Some(dirty) => self.damage.push(dirty),
                None => self.damage.extend(both().map(|node| Dirty::of(node, node.bounds))),
            }
            panels.extend(
                both().filter(|node| matches!(node.look, Look::Panel(_))).map(|node| node.bounds),
            );
            moves.push(Move {
                id,
                from: old.as_ref().map(|node| node.bounds),
                to: new.map(|node| node.bounds),
            });
        }
        if moves.is_empty() {
            return;
        }
        self.index.update(&moves);
        if panels.len() <= MANY_CHANGES {
            for area in panels {
                self.refresh_joins(area);
            }
        } else if let Some(area) = union_of(panels) {
            self.forget_joins(area);
        }
        if self.damage.len() > MANY_CHANGES {
            self.damage = self.damage.iter().copied().reduce(Dirty::union).into_iter().collect();
        }
    }

    pub fn take_damage(&mut self) -> Vec<Dirty> {
        std::mem::take(&mut self.damage)
    }

    pub fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        let slots = self.in_order(window_of(painter), pixel_ratio / painter.scale());
        let paint = |painter: &mut Painter, (_, slot): (Id, &Slot)| match slot.node.look {
            Look::Panel(panel) => panel.paint(painter, slot.node.bounds, self.joins(slot)),
            _ => slot.node.paint(painter, pixel_ratio),
        };
        paint_in_groups(painter, &slots, |(_, slot)| slot.node.group(), paint);
    }

    /// Draws the light that is blurred and added.
    pub fn paint_glow(&self, painter: &mut Painter) {
        let slots = self.in_order(window_of(painter), 0.0);
        let paint = |painter: &mut Painter, (_, slot): (Id, &Slot)| {
            if let Some(visual) = slot.node.visual().filter(|visual| visual.glows()) {
                visual.paint_glow(painter);
            }
        };
        paint_in_groups(painter, &slots, |(_, slot)| slot.node.group(), paint);
    }

    fn slot(&self, id: Id) -> Option<&Slot> {
        self.slots.get(id.index())?.as_ref()
    }

    fn store(&mut self, id: Id, node: Option<Node>) -> Option<Node> {
        if self.slots.len() <= id.index() {
            self.slots.resize_with(id.index() + 1, || None);
        }
        if let Some(node) = &node {
            self.glowing += usize::from(node.glows());
            self.screen_margin = self.screen_margin.max(node.screen_margin());
        }
        let old = std::mem::replace(&mut self.slots[id.index()], node.map(Slot::from))?.node;
        self.glowing -= usize::from(old.glows());
        Some(old)
    }

    /// What may have ink in `area`, back to front. `pixel` is the size of a logical pixel.
    fn in_order(&self, area: Rect, pixel: f64) -> Vec<(Id, &Slot)> {
        let grown = |margin: f64| area.inflate(margin * pixel, margin * pixel);
        let mut found: Vec<(u32, f64, Id, &Slot)> =
            (self.index.touching(grown(self.screen_margin)))
                .filter_map(|(id, bounds)| Some((id, bounds, self.slot(id)?)))
                .filter(|(_, bounds, slot)| touches(*bounds, grown(slot.node.screen_margin())))
                .map(|(id, _, slot)| (slot.node.rank, slot.node.order, id, slot))
                .collect();
        found.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.2.cmp(&b.2)));
        found.into_iter().map(|(_, _, id, slot)| (id, slot)).collect()
    }

    fn panels_around(&self, bounds: Rect) -> impl Iterator<Item = &Slot> {
        let slots = self.index.touching(surroundings(bounds)).filter_map(|(id, _)| self.slot(id));
        slots.filter(|slot| matches!(slot.node.look, Look::Panel(_)))
    }

    fn find_joins(&self, node: &Node) -> Joins {
        let neighbours = self.panels_around(node.bounds).map(|slot| &slot.node);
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
    fn refresh_joins(&mut self, area: Rect) {
        let mut damage = Vec::new();
        for Slot { node, joins } in self.panels_around(area) {
            let drawn = joins.load(Relaxed);
            if let Look::Panel(panel) = &node.look
                && drawn != JOINS_UNKNOWN
            {
                let now = self.find_joins(node);
                joins.store(now.to_bits(), Relaxed);
                let parts = now.differences(Joins::from_bits(drawn), *panel, node.bounds);
                damage.extend(parts.map(|part| Dirty::of(node, part)));
            }
        }
        self.damage.append(&mut damage);
    }

    fn forget_joins(&mut self, area: Rect) {
        let drawn = self
            .panels_around(area)
            .filter(|slot| slot.joins.swap(JOINS_UNKNOWN, Relaxed) != JOINS_UNKNOWN);
        let damage = drawn.map(|slot| Dirty::of(&slot.node, slot.node.bounds)).reduce(Dirty::union);
        self.damage.extend(damage);
    }
}

/// The painter's window, with room for an edge that was moved to a whole pixel.
fn window_of(painter: &Painter) -> Rect {
    painter.window().inflate(1.0 / painter.scale(), 1.0 / painter.scale())
}

fn moved_segments(old: &Node, new: &Node) -> Option<Dirty> {
    match (&old.look, &new.look) {
        (Look::Figure(before), Look::Figure(after))
            if (old.rank, old.order) == (new.rank, new.order) =>
        {
            after.difference(before).map(|bounds| Dirty::of(new, bounds))
        }
        _ => None,
    }
}
