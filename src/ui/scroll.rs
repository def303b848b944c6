//! Scrolling by wheel, thumb, finger and key.

use kurbo::{Point, Rect, Vec2};

use super::Ui;
use super::context::{Signal, View};
use super::id::{Id, IdMap};
use super::input::{Input, Key};
use super::layout::{X, Y};
use super::node::Node;

/// Logical pixels for each notch of the wheel.
const NOTCH: f64 = 60.0;
const THUMB_WIDTH: f64 = 4.0;
const LEAST_THUMB: f64 = 28.0;
/// The strip along an area's right edge in which a press takes the thumb.
const THUMB_REACH: f64 = 10.0;
/// What is scrolled into view gets this much room, for its focus ring.
const REVEAL_MARGIN: f64 = 4.0;

fn along(vector: Vec2, axis: usize) -> f64 {
    if axis == X { vector.x } else { vector.y }
}

/// The thumb of a column that overflows.
pub(super) fn thumb(node: &Node) -> Option<Rect> {
    let (rect, overflow) = (node.placed.rect, node.placed.overflow);
    if overflow <= 0.0 || node.layout.main_axis() != Y {
        return None;
    }
    let track = rect.height() - 2.0 * THUMB_WIDTH;
    let length = (track * rect.height() / (rect.height() + overflow)).max(LEAST_THUMB).min(track);
    let top = rect.y0 + THUMB_WIDTH + (track - length) * node.placed.offset / overflow;
    Some(Rect::new(rect.x1 - 1.0 - THUMB_WIDTH, top, rect.x1 - 1.0, top + length))
}

impl Ui {
    /// The areas around a node that overflow, innermost first.
    fn areas_around(&self, at: usize) -> impl Iterator<Item = (Id, &Node)> {
        let nodes = self.tree.outward(at).map(|at| &self.tree.nodes[at]);
        nodes.filter(|node| node.placed.overflow > 0.0).filter_map(|node| Some((node.id?, node)))
    }

    pub(super) fn scroll_by(&mut self, area: Id, distance: f64) {
        if distance.is_finite() {
            *self.offsets.entry(area).or_default() += distance;
            self.stale = true;
        }
    }

    pub(super) fn wheel(&mut self, input: Input, view: View) {
        let held = self.grab.filter(|grab| grab.is_on_canvas()).map(|grab| grab.id);
        if let Some(canvas) = held.or(self.canvas_under_pointer()) {
            return self.deliver(canvas, Signal::Input(input), view);
        }
        let movement = match input {
            Input::Wheel(notches) => notches * NOTCH,
            Input::Scroll(movement) => movement,
            _ => return,
        };
        let Some(under) = self.under_pointer() else { return };
        let found = self.areas_around(under).find_map(|(id, node)| {
            // A plain wheel also scrolls a row, such as the tabs.
            let distance =
                -movement.y - if node.layout.main_axis() == X { movement.x } else { 0.0 };
            let left = node.placed.overflow - node.placed.offset;
            (if distance < 0.0 { node.placed.offset } else { left } > 0.0).then_some((id, distance))
        });
        if let Some((area, distance)) = found {
            self.scroll_by(area, distance);
        }
    }

    pub(super) fn thumb_at(&self, hit: usize, point: Point) -> Option<Id> {
        let on_strip = |node: &Node| point.x >= node.placed.rect.x1 - THUMB_REACH;
        let mut areas = self.areas_around(hit).filter(|_| !self.touches.is_down());
        areas.find(|(_, node)| thumb(node).is_some() && on_strip(node)).map(|(id, _)| id)
    }

    /// Brings the thumb to a press beside it.
    pub(super) fn jump_thumb(&mut self, area: Id, point: Point) {
        if let Some(thumb) = self.tree.get(area).and_then(thumb)
            && !(thumb.y0..thumb.y1).contains(&point.y)
        {
            self.drag_thumb(area, point - thumb.center());
        }
    }

    pub(super) fn drag_thumb(&mut self, area: Id, movement: Vec2) {
        let Some((node, thumb)) = self.tree.get(area).and_then(|n| Some((n, thumb(n)?))) else {
            return;
        };
        // Past an end of the track, the thumb waits for the pointer to come back.
        let y = self.pointer.unwrap_or_default().y;
        if (movement.y > 0.0 && y > thumb.y0) || (movement.y < 0.0 && y < thumb.y1) {
            let travel = node.placed.rect.height() - 2.0 * THUMB_WIDTH - thumb.height();
            self.scroll_by(area, movement.y * node.placed.overflow / travel);
        }
    }

    /// The area that a finger scrolls when it sets off from a widget in this direction.
    pub(super) fn area_to_swipe(&self, from: Id, movement: Vec2) -> Option<Id> {
        let axis = if movement.x.abs() > movement.y.abs() { X } else { Y };
        let mut areas = self.areas_around(self.tree.find(from)?);
        areas.find(|(_, node)| node.layout.main_axis() == axis).map(|(id, _)| id)
    }

    pub(super) fn drag_content(&mut self, area: Id, movement: Vec2) {
        if let Some(node) = self.tree.get(area) {
            self.scroll_by(area, -along(movement, node.layout.main_axis()));
        }
    }

    /// Scrolls the area around `from`, if the key is one that does.
    pub(super) fn scroll_by_key(&mut self, from: Id, key: Key) -> Option<()> {
        let (area, node) = self.areas_around(self.tree.find(from)?).next()?;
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
        self.scroll_by(area, distance);
        Some(())
    }

    /// Scrolls a node, or a part of its content, into view once it has its place.
    pub(super) fn reveal(&mut self, id: Id, part: Option<Rect>) {
        self.reveals.push((id, part));
        self.stale = true;
    }

    /// Where several concern one area, the last wins.
    pub(super) fn follow_reveals(&mut self) {
        let mut moves = IdMap::default();
        for (id, part) in std::mem::take(&mut self.reveals) {
            moves.extend(self.moves_to_reveal(id, part));
        }
        moves.retain(|_, distance| *distance != 0.0);
        moves.into_iter().for_each(|(area, distance)| self.scroll_by(area, distance));
    }

    fn moves_to_reveal(&self, id: Id, part: Option<Rect>) -> Vec<(Id, f64)> {
        let Some(at) = self.tree.find(id) else { return Vec::new() };
        let placed = self.tree.nodes[at].placed;
        let content = placed.rect.origin().to_vec2() - Vec2::new(0.0, placed.offset);
        let wanted = part.map_or(placed.rect, |part| part + content);
        let mut wanted = wanted.inflate(REVEAL_MARGIN, REVEAL_MARGIN);
        let mut moves = Vec::new();
        for (area, node) in self.areas_around(at).filter(|&(area, _)| area != id || part.is_some())
        {
            let (axis, rect) = (node.layout.main_axis(), node.placed.rect);
            let before = along(wanted.origin() - rect.origin(), axis);
            let after = along(Vec2::new(wanted.x1 - rect.x1, wanted.y1 - rect.y1), axis);
            let distance =
                if before < 0.0 { before.max(after).min(0.0) } else { after.min(before).max(0.0) };
            wanted = wanted
                - if axis == X { Vec2::new(distance, 0.0) } else { Vec2::new(0.0, distance) };
            moves.push((area, distance));
        }
        moves
    }
}
