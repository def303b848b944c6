//! Moving, ordering and aligning the selection, for any canvas whose records have a place.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use kurbo::{Point, Rect, Vec2};

use super::reorder::{Towards, reorder};
use super::{
    Action, Command, Editing, Menu, Pointer, RecordOf, Snap, Submenu, Transaction, too_few_selected,
};
use crate::document::{Document, Id, limits};
use crate::geometry::{bounds_of, union_of};
use crate::graph::NodeBuilder;
use crate::ui::{Icon, Key, Modifiers, Shortcut};

/// Moves whatever is attached to some records, as they move by a distance.
pub type Carrier<D> = Box<dyn Fn(&mut Transaction<D>, Vec2) + Send>;

pub trait Arrange: Editing {
    /// With more records selected than this, a frame on each would hide what it marks.
    const MOST_FRAMED: usize = 8;

    /// Whether the present tool may select it. Click, hover, box and Select All all ask this.
    fn can_pick(&self, id: Id) -> bool;

    fn pick(&self, pointer: &Pointer) -> Option<Id> {
        self.editor().under(pointer).into_iter().find(|id| self.can_pick(*id))
    }

    /// `ids` and whatever is selected along with them, such as the rest of a group.
    fn with_companions(&self, ids: Vec<Id>) -> Vec<Id> {
        ids
    }

    /// Moves what must go with `ids` without being among them, such as the pivot of a part.
    fn carrier(
        &self,
        _ids: &BTreeSet<Id>,
    ) -> Option<Carrier<<Self::Art as NodeBuilder>::Document>> {
        None
    }

    /// A drag is about to preview the selection moved `by`.
    fn note_move(&mut self, _by: Vec2) {}

    /// Whether the gaps around the selection show even while Alt is not held.
    fn always_shows_gaps(&self) -> bool {
        false
    }

    /// What the user sees as the edges of a record.
    fn bounds_of(&self, id: Id) -> Option<Rect> {
        self.editor().graph().node(id).map(|node| node.bounds)
    }

    fn translate(record: &mut RecordOf<Self>, by: Vec2);

    /// A snapped move, for records whose point at `from` must land on `to` to the last bit.
    fn translate_onto(record: &mut RecordOf<Self>, from: Point, to: Point) {
        Self::translate(record, to - from);
    }

    /// Where a selection that had `bounds`, was grabbed at `grabbed` and is moved `by`, should go
    /// instead: one of its points as it was, and the snap for that point.
    fn snap_move(
        &self,
        _bounds: Rect,
        _grabbed: Point,
        _by: Vec2,
        _pointer: &Pointer,
    ) -> Option<(Point, Snap)> {
        None
    }

    fn selection_bounds(&self) -> Option<Rect> {
        union_of(self.editor().selection.iter().filter_map(|id| self.bounds_of(*id)))
    }

    /// Whether there is anything to nudge or delete.
    fn has_selection(&self) -> bool {
        !self.editor().selection.is_empty()
    }

    fn select_all(&mut self) {
        let ids = self.editor().document().records().iter().map(|(id, _)| id);
        self.editor_mut().selection = ids.filter(|id| self.can_pick(*id)).collect();
    }

    /// Deselects whatever can no longer be picked.
    fn drop_unpickable(&mut self) {
        let ids = self.editor().selection.iter().copied();
        self.editor_mut().selection = ids.filter(|id| self.can_pick(*id)).collect();
    }

    fn reorder(&mut self, label: &str, towards: Towards) {
        reorder(self.editor_mut(), label, towards);
    }

    /// The points that aligning and distributing act on in place of the selection, if there are any.
    fn picked_points(&self) -> impl Iterator<Item = Point> {
        std::iter::empty()
    }

    /// Moves each of [`Self::picked_points`] to where `place` says, as one undo step.
    fn place_points(&mut self, _label: &str, _place: impl Fn(Point) -> Point) {}

    fn nudge(&mut self, by: Vec2) {
        self.move_records("Nudge", self.editor().selection.iter().map(|id| (*id, by)).collect());
    }

    fn delete(&mut self) {
        let ids = self.editor().selected();
        self.editor_mut().edit("Delete", |edit| edit.remove_all(ids));
    }

    /// Moves records as one undo step; nothing moves if anything would leave the range of coordinates.
    fn move_records(&mut self, label: &str, moves: Vec<(Id, Vec2)>) {
        if moves.iter().all(|(id, by)| {
            self.bounds_of(*id).is_none_or(|bounds| limits::holds_rect(bounds + *by))
        }) {
            let carriers: Vec<_> = (moves.chunk_by(|a, b| a.1 == b.1))
                .filter_map(|block| {
                    Some((self.carrier(&block.iter().map(|it| it.0).collect())?, block[0].1))
                })
                .collect();
            self.editor_mut().edit(label, |edit| {
                for (carry, by) in carriers {
                    carry(edit, by);
                }
                for (id, by) in moves {
                    if let Some(record) = edit.record(id) {
                        Self::translate(record, by);
                    }
                }
            });
        }
    }
}

pub fn arrange_commands<C: Arrange>() -> Vec<Command<C>> {
    let selected = |least: usize| move |canvas: &C| canvas.editor().selection.len() >= least;
    let lined_up = move |least: usize| {
        move |canvas: &C| match canvas.picked_points().take(least).count() {
            0 => selected(least)(canvas),
            points => points == least,
        }
    };
    let mut commands = vec![
        Command::new(Menu::Edit, 10, Action::Delete, C::delete)
            .icon(Icon::Trash2)
            .key(Key::Delete)
            .key(Key::Backspace)
            .needs(C::has_selection, too_few_selected(1)),
        Command::new(Menu::Edit, 20, Action::SelectAll, C::select_all).key(Shortcut::ctrl('a')),
    ];
    for (action, icon, key, towards) in [
        (Action::BringToFront, Icon::BringToFront, Shortcut::key(Key::Home), Towards::Front),
        (Action::BringForward, Icon::ArrowUp, Shortcut::ctrl(']'), Towards::Forward),
        (Action::SendBack, Icon::ArrowDown, Shortcut::ctrl('['), Towards::Backward),
        (Action::SendToBack, Icon::SendToBack, Shortcut::key(Key::End), Towards::Back),
    ] {
        let run = move |canvas: &mut C| canvas.reorder(action.label(), towards);
        commands.push(
            Command::new(Menu::Object, 10, action, run)
                .icon(icon)
                .key(key)
                .needs(selected(1), too_few_selected(1)),
        );
    }
    for (action, icon, axis, share) in [
        (Action::AlignLeft, Icon::AlignStartVertical, ACROSS, 0.0),
        (Action::AlignCenters, Icon::AlignCenterVertical, ACROSS, 0.5),
        (Action::AlignRight, Icon::AlignEndVertical, ACROSS, 1.0),
        (Action::AlignTop, Icon::AlignStartHorizontal, DOWN, 0.0),
        (Action::AlignMiddles, Icon::AlignCenterHorizontal, DOWN, 0.5),
        (Action::AlignBottom, Icon::AlignEndHorizontal, DOWN, 1.0),
    ] {
        let run = move |canvas: &mut C| align(canvas, action.label(), axis, share);
        commands.push(
            Command::new(Menu::Object, 20, action, run)
                .under(Submenu::Align)
                .icon(icon)
                .needs(lined_up(2), too_few_selected(2)),
        );
    }
    for (action, icon, axis) in [
        (Action::DistributeAcross, Icon::AlignHorizontalDistributeCenter, ACROSS),
        (Action::DistributeDown, Icon::AlignVerticalDistributeCenter, DOWN),
    ] {
        let run = move |canvas: &mut C| distribute(canvas, action.label(), axis);
        commands.push(
            Command::new(Menu::Object, 20, action, run)
                .under(Submenu::Align)
                .icon(icon)
                .needs(lined_up(3), too_few_selected(3)),
        );
    }
    commands.extend(nudge_commands(C::nudge, C::has_selection));
    commands
}

const ACROSS: Vec2 = Vec2::new(1.0, 0.0);
const DOWN: Vec2 = Vec2::new(0.0, 1.0);

/// The arrow keys, for a canvas that has something to `nudge` while `can_nudge` holds.
pub fn nudge_commands<C: Editing>(
    nudge: fn(&mut C, Vec2),
    can_nudge: fn(&C) -> bool,
) -> impl Iterator<Item = Command<C>> {
    [
        (Key::Left, -ACROSS, [Action::NudgeLeft, Action::NudgeLeftBy10, Action::NudgeLeftByPixel]),
        (
            Key::Right,
            ACROSS,
            [Action::NudgeRight, Action::NudgeRightBy10, Action::NudgeRightByPixel],
        ),
        (Key::Up, -DOWN, [Action::NudgeUp, Action::NudgeUpBy10, Action::NudgeUpByPixel]),
        (Key::Down, DOWN, [Action::NudgeDown, Action::NudgeDownBy10, Action::NudgeDownByPixel]),
    ]
    .into_iter()
    .flat_map(move |(key, way, actions)| {
        let steps =
            [(Modifiers::NONE, Some(1.0)), (Modifiers::SHIFT, Some(10.0)), (Modifiers::ALT, None)];
        actions.into_iter().zip(steps).map(move |(action, (modifiers, step))| {
            let run = move |canvas: &mut C| {
                let step = step.unwrap_or(canvas.editor().camera.pixel());
                nudge(canvas, way * step)
            };
            Command::new(Menu::Object, 20, action, run)
                .under(Submenu::Nudge)
                .key(Shortcut::new(key, modifiers))
                .needs(can_nudge, too_few_selected(1))
        })
    })
}

/// Records that move as one, and where they start and end along an axis.
struct Block {
    ids: Vec<Id>,
    start: f64,
    end: f64,
}

impl Block {
    fn moves(self, by: Vec2) -> impl Iterator<Item = (Id, Vec2)> {
        self.ids.into_iter().map(move |id| (id, by))
    }
}

fn blocks<C: Arrange>(canvas: &C, axis: Vec2) -> Vec<Block> {
    let mut waiting = canvas.editor().selection.clone();
    let mut blocks = Vec::new();
    while let Some(first) = waiting.pop_first() {
        let mut ids = canvas.with_companions(vec![first]);
        ids.retain(|id| *id == first || waiting.remove(id));
        if let Some(bounds) = union_of(ids.iter().filter_map(|id| canvas.bounds_of(*id))) {
            let along = |x: f64, y: f64| axis.dot(Vec2::new(x, y));
            blocks.push(Block {
                ids,
                start: along(bounds.x0, bounds.y0),
                end: along(bounds.x1, bounds.y1),
            });
        }
    }
    blocks
}

fn span(blocks: &[Block]) -> (f64, f64) {
    blocks.iter().fold((f64::MAX, f64::MIN), |(start, end), block| {
        (start.min(block.start), end.max(block.end))
    })
}

/// Lines up the points that are `share` of the way along each block.
fn align<C: Arrange>(canvas: &mut C, label: &str, axis: Vec2, share: f64) {
    if let Some(bounds) = bounds_of(canvas.picked_points()) {
        let target =
            bounds.origin().to_vec2() * (1.0 - share) + Vec2::new(bounds.x1, bounds.y1) * share;
        return canvas.place_points(label, |point| with_coordinate(point, axis, axis.dot(target)));
    }
    let blocks = blocks(canvas, axis);
    let at = |(start, end): (f64, f64)| start * (1.0 - share) + end * share;
    let target = at(span(&blocks));
    let moves = blocks.into_iter().flat_map(|block| {
        let by = target - at((block.start, block.end));
        block.moves(axis * by)
    });
    canvas.move_records(label, moves.collect());
}

/// Makes the gaps between blocks equal.
fn distribute<C: Arrange>(canvas: &mut C, label: &str, axis: Vec2) {
    if canvas.picked_points().next().is_some() {
        return distribute_points(canvas, label, axis);
    }
    let mut blocks = blocks(canvas, axis);
    blocks.sort_by(|a, b| (a.start + a.end).total_cmp(&(b.start + b.end)));
    let (mut next, end) = span(&blocks);
    let filled: f64 = blocks.iter().map(|block| block.end - block.start).sum();
    let gap = (end - next - filled) / (blocks.len().max(2) - 1) as f64;
    let moves = blocks.into_iter().flat_map(|block| {
        let by = next - block.start;
        next += block.end - block.start + gap;
        block.moves(axis * by)
    });
    canvas.move_records(label, moves.collect());
}

fn with_coordinate(point: Point, axis: Vec2, value: f64) -> Point {
    if axis == ACROSS { Point { x: value, ..point } } else { Point { y: value, ..point } }
}

/// Points that lie on each other stay together.
fn distribute_points<C: Arrange>(canvas: &mut C, label: &str, axis: Vec2) {
    let key = |point: Point| if axis == ACROSS { [point.x, point.y] } else { [point.y, point.x] };
    let mut keys = Vec::from_iter(canvas.picked_points().map(key));
    keys.sort_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
    keys.dedup();
    let [[start, _], .., [end, _]] = keys[..] else { return };
    let gaps = keys.len() - 1;
    canvas.place_points(label, |point| {
        // A mirror image comes back to its point only to the last bits.
        let after = keys.partition_point(|it| *it < key(point));
        let distance = |it: &usize| {
            Point::from((keys[*it][0], keys[*it][1]))
                .distance((key(point)[0], key(point)[1]).into())
        };
        let near = (after.saturating_sub(1)..=after.min(gaps))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let place = near.unwrap_or_default();
        let value =
            if place == gaps { end } else { start + (end - start) * place as f64 / gaps as f64 };
        with_coordinate(point, axis, value)
    });
}
