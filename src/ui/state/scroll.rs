//! How far each area is scrolled, and how far a wheel, thumb, finger or key moves it.

use kurbo::{Point, Rect, Vec2};

use crate::ui::id::{Id, IdMap};
use crate::ui::input::Key;
use crate::ui::layout::{X, Y};
use crate::ui::node::Node;
use crate::ui::tree::Tree;

/// Logical pixels for each notch of the wheel.
pub const NOTCH: f64 = 60.0;
const THUMB_WIDTH: f64 = 4.0;
const LEAST_THUMB: f64 = 28.0;
/// The strip along an area's right edge in which a press takes the thumb.
const THUMB_REACH: f64 = 10.0;
/// What is scrolled into view gets this much room, for its focus ring.
const REVEAL_MARGIN: f64 = 4.0;

/// An area, and how far to scroll it.
pub type Move = (Id, f64);

#[derive(Default)]
pub struct Scrolling {
    offsets: IdMap<f64>,
    /// Nodes to scroll into view, or parts of their content, in the order asked.
    reveals: Vec<(Id, Option<Rect>)>,
}

impl Scrolling {
    /// Returns whether the distance was usable.
    #[must_use]
    pub fn scroll_by(&mut self, area: Id, distance: f64) -> bool {
        if distance.is_finite() {
            *self.offsets.entry(area).or_default() += distance;
        }
        distance.is_finite()
    }

    /// Holds an area's offset within what its content overflows by, and returns the offset.
    pub fn clamp(&mut self, area: Id, overflow: f64) -> f64 {
        let offset = self.offsets.entry(area).or_default();
        *offset = offset.min(overflow).max(0.0);
        *offset
    }

    pub fn reveal(&mut self, id: Id, part: Option<Rect>) {
        self.reveals.push((id, part));
    }

    /// Scrolls to what was to be revealed; where several concern one area, the last wins. Returns
    /// whether anything moved.
    #[must_use]
    pub fn follow_reveals(&mut self, tree: &Tree) -> bool {
        let mut moves = IdMap::default();
        for (id, part) in std::mem::take(&mut self.reveals) {
            moves.extend(to_reveal(tree, id, part));
        }
        let mut moved = false;
        for (area, distance) in moves {
            moved |= distance != 0.0 && self.scroll_by(area, distance);
        }
        moved
    }
}

/// The thumb of a column that overflows.
pub fn thumb(node: &Node) -> Option<Rect> {
    let (rect, overflow) = (node.placed.rect, node.placed.overflow);
    if overflow <= 0.0 || node.layout.main_axis() != Y {
        return None;
    }
    let track = rect.height() - 2.0 * THUMB_WIDTH;
    let length = (track * rect.height() / (rect.height() + overflow)).max(LEAST_THUMB).min(track);
    let top = rect.y0 + THUMB_WIDTH + (track - length) * node.placed.offset / overflow;
    Some(Rect::new(rect.x1 - 1.0 - THUMB_WIDTH, top, rect.x1 - 1.0, top + length))
}

/// The area around the node at `hit` whose thumb a press at `point` takes.
pub fn thumb_at(tree: &Tree, hit: usize, point: Point) -> Option<Id> {
    let on_strip = |node: &Node| point.x >= node.placed.rect.x1 - THUMB_REACH;
    let mut areas = areas_around(tree, hit);
    areas.find(|(_, node)| thumb(node).is_some() && on_strip(node)).map(|(id, _)| id)
}

/// The area that a finger scrolls when it sets off from a widget in this direction.
pub fn area_to_swipe(tree: &Tree, from: Id, movement: Vec2) -> Option<Id> {
    let axis = if movement.x.abs() > movement.y.abs() { X } else { Y };
    let mut areas = areas_around(tree, tree.find(from)?);
    areas.find(|(_, node)| node.layout.main_axis() == axis).map(|(id, _)| id)
}

/// Moves the innermost area around the node at `hit` that can still go that way.
pub fn by_wheel(tree: &Tree, hit: usize, movement: Vec2) -> Option<Move> {
    areas_around(tree, hit).find_map(|(id, node)| {
        // A plain wheel also scrolls a row, such as the tabs.
        let distance = -movement.y - if node.layout.main_axis() == X { movement.x } else { 0.0 };
        let (offset, overflow) = (node.placed.offset, node.placed.overflow);
        let room = if distance < 0.0 { offset } else { overflow - offset };
        (room > 0.0).then_some((id, distance))
    })
}

/// Brings the thumb to a press beside it.
pub fn by_track(tree: &Tree, area: Id, pointer: Point) -> Option<Move> {
    let thumb =
        thumb(tree.get(area)?).filter(|thumb| !(thumb.y0..thumb.y1).contains(&pointer.y))?;
    by_thumb(tree, area, pointer, pointer - thumb.center())
}

pub fn by_thumb(tree: &Tree, area: Id, pointer: Point, movement: Vec2) -> Option<Move> {
    let node = tree.get(area)?;
    let thumb = thumb(node)?;
    // Past an end of the track, the thumb waits for the pointer to come back.
    let follows =
        (movement.y > 0.0 && pointer.y > thumb.y0) || (movement.y < 0.0 && pointer.y < thumb.y1);
    let travel = node.placed.rect.height() - 2.0 * THUMB_WIDTH - thumb.height();
    follows.then(|| (area, movement.y * node.placed.overflow / travel))
}

pub fn by_finger(tree: &Tree, area: Id, movement: Vec2) -> Option<Move> {
    Some((area, -along(movement, tree.get(area)?.layout.main_axis())))
}

/// Moves the area around the node `from`, if the key is one that scrolls.
pub fn by_key(tree: &Tree, from: Id, key: Key) -> Option<Move> {
    let (area, node) = areas_around(tree, tree.find(from)?).next()?;
    let page = along(node.placed.rect.size().to_vec2(), node.layout.main_axis()) * 0.9;
    let distance = match key {
        Key::PageUp => -page,
        Key::PageDown => page,
        _ if area != from => return None,
        Key::Up => -NOTCH,
        Key::Down => NOTCH,
        Key::Home => -node.placed.overflow,
        Key::End => node.placed.overflow,
        _ => return None,
    };
    Some((area, distance))
}

fn to_reveal(tree: &Tree, id: Id, part: Option<Rect>) -> Vec<Move> {
    let Some(at) = tree.find(id) else { return Vec::new() };
    let placed = tree.nodes[at].placed;
    let content = placed.rect.origin().to_vec2() - Vec2::new(0.0, placed.offset);
    let wanted = part.map_or(placed.rect, |part| part + content);
    let mut wanted = wanted.inflate(REVEAL_MARGIN, REVEAL_MARGIN);
    let mut moves = Vec::new();
    for (area, node) in areas_around(tree, at).filter(|&(area, _)| area != id || part.is_some()) {
        let (axis, rect) = (node.layout.main_axis(), node.placed.rect);
        let before = along(wanted.origin() - rect.origin(), axis);
        let after = along(Vec2::new(wanted.x1 - rect.x1, wanted.y1 - rect.y1), axis);
        let distance =
            if before < 0.0 { before.max(after).min(0.0) } else { after.min(before).max(0.0) };
        wanted =
            wanted - if axis == X { Vec2::new(distance, 0.0) } else { Vec2::new(0.0, distance) };
        moves.push((area, distance));
    }
    moves
}

/// The areas around a node that overflow, innermost first.
fn areas_around(tree: &Tree, at: usize) -> impl Iterator<Item = (Id, &Node)> {
    let nodes = tree.ancestors(at).map(|at| &tree.nodes[at]);
    nodes.filter(|node| node.placed.overflow > 0.0).filter_map(|node| Some((node.id?, node)))
}

fn along(vector: Vec2, axis: usize) -> f64 {
    if axis == X { vector.x } else { vector.y }
}
