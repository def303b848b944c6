//! What is known of the selection as a whole.

use std::ops::RangeInclusive;

use kurbo::Rect;

use super::{StageWorkspace, Tool};
use crate::document::{Id, limits};
use crate::motifs::{GroundFinish, WallFinish};
use crate::paint::Color;
use crate::stage::{Depth, Object, Piece, Role, Settings};

/// A selection up to this size is simply looked through whenever it is asked about.
const FEW: usize = 64;

/// `None` if no piece has the value, and `Some(None)` if they differ in it.
pub(super) type Shared<T> = Option<Option<T>>;

fn share<T: PartialEq + Copy>(shared: &mut Shared<T>, value: Option<T>) {
    if value.is_some() {
        *shared = Some(shared.map_or(value, |so_far| so_far.filter(|it| Some(*it) == value)));
    }
}

#[derive(Clone, Default)]
pub(super) struct Traits {
    pub bounds: Option<Rect>,
    /// The factors that all of it can be resized by; `None` if any of it cannot be.
    room: Option<RangeInclusive<f64>>,
    /// Some of it is missing, and its size is not known.
    pub lacks_bounds: bool,
    pub turns: bool,
    pub flips: bool,
    pub wall: Shared<WallFinish>,
    pub tint: Shared<Color>,
    pub ground: Shared<GroundFinish>,
    pub depth: Shared<Depth>,
    pub role: Shared<Role>,
    pub draw_order: Shared<i8>,
}

impl Traits {
    pub fn resizes(&self) -> bool {
        self.room.is_some()
    }

    pub fn may_resize(&self, fixed: kurbo::Point, factor: f64) -> bool {
        let resized =
            |bounds: Rect| (bounds - fixed.to_vec2()).scale_from_origin(factor) + fixed.to_vec2();
        self.room.as_ref().is_some_and(|room| room.contains(&factor))
            && self.bounds.is_some_and(|bounds| limits::holds_rect(resized(bounds)))
    }

    fn note_settings(&mut self, settings: Settings) {
        share(&mut self.wall, settings.wall_finish);
        share(&mut self.tint, settings.tint);
        share(&mut self.ground, settings.ground_finish);
        share(&mut self.depth, settings.depth);
        share(&mut self.role, settings.role);
        share(&mut self.draw_order, settings.draw_order);
    }
}

/// The traits of a large selection, which is known by the generation, its size and its two ends.
pub(super) struct Remembered {
    key: (u64, usize, Option<Id>, Option<Id>),
    traits: Traits,
}

impl StageWorkspace {
    /// Cheap enough for a view, whatever is selected.
    pub(super) fn traits(&self) -> Traits {
        let selection = &self.editor.selection;
        if selection.len() <= FEW {
            self.remembered.take();
            return self.find_traits();
        }
        let (first, last) = (selection.first().copied(), selection.last().copied());
        let key = (self.editor.generation(), selection.len(), first, last);
        let mut remembered = self.remembered.borrow_mut();
        remembered.take_if(|it| it.key != key);
        remembered
            .get_or_insert_with(|| Remembered { key, traits: self.find_traits() })
            .traits
            .clone()
    }

    fn find_traits(&self) -> Traits {
        let room = (!self.editor.selection.is_empty()).then_some(0.0..=f64::MAX);
        let mut traits = Traits { room, ..Traits::default() };
        for piece in self.editor.selection.iter().filter_map(|id| self.piece(*id)) {
            let bounds = self.piece_bounds(piece);
            traits.bounds = traits.bounds.into_iter().chain(bounds).reduce(|a, b| a.union(b));
            traits.lacks_bounds |= piece.asset().is_some()
                && piece.resolve().prop_bounds(|it| self.library().bounds(it)).is_none();
            traits.room = (traits.room.zip(piece.resize_factors()))
                .filter(|_| !traits.lacks_bounds)
                .map(|(a, b)| a.start().max(*b.start())..=a.end().min(*b.end()));
            traits.turns |= piece.abilities().turns;
            traits.flips |= piece.abilities().flips;
            traits.note_settings(piece.settings());
        }
        traits
    }

    /// What the user sees as its edges. A marker without a footprint is a point.
    pub(super) fn piece_bounds(&self, piece: &Piece) -> Option<Rect> {
        piece.resolve().bounds(|reference| self.library().bounds(reference))
    }

    pub(super) fn only_selected(&self) -> Option<Id> {
        self.editor.selection.first().copied().filter(|_| self.editor.selection.len() == 1)
    }

    /// Takes up the tool that picks the first of `ids`, and selects all of them that it can pick.
    pub(super) fn select(&mut self, ids: impl IntoIterator<Item = Id>) {
        let is_free = |id: &Id| self.object(*id).is_some_and(Object::is_within_reach);
        let is_scenery = |id: &Id| self.piece(*id).is_some_and(Piece::is_scenery);
        let mut ids = ids.into_iter().filter(is_free).peekable();
        let Some(scenery) = ids.peek().map(is_scenery) else { return };
        let selection = ids.filter(|id| is_scenery(id) == scenery).collect();
        self.cancel_unconfirmed();
        self.set_tool(Tool::picking(scenery));
        self.editor.selection = selection;
        self.remembered.take();
    }

    /// Previews `change` on every selected piece.
    pub(super) fn preview_each(&mut self, change: impl Fn(&mut Piece)) {
        let ids: Vec<Id> = self.editor.selection.iter().copied().collect();
        self.editor.preview(|edit| {
            for id in ids {
                edit.record(id).into_iter().for_each(|object| change(&mut object.piece));
            }
        });
    }

    pub(super) fn edit_each(&mut self, label: &str, change: impl Fn(&mut Piece)) {
        self.preview_each(change);
        self.editor.commit(label);
    }
}
