//! What is known of the selection as a whole.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use kurbo::{Point, Rect};

use crate::document::{Id, limits};
use crate::geometry::union_of;
use crate::motifs::{Builtin, Finish, GroundFinish, WallFinish};
use crate::stage::{Collision, Depth, Group, Look, Role, Settings};
use crate::ui::Colors;
use crate::workspaces::stage::art::lookup::{piece, selected_group};
use crate::workspaces::stage::art::stage_art::StageEditor;

/// A selection up to this size is simply looked through whenever it is asked about.
const FEW: usize = 64;

/// `None` if no piece has the value, and `Some(None)` if they differ in it.
pub type Shared<T> = Option<Option<T>>;

fn share<T: PartialEq>(shared: &mut Shared<T>, value: Option<T>) {
    if value.is_some() {
        let is_alike = shared.as_ref().is_none_or(|so_far| *so_far == value);
        *shared = Some(value.filter(|_| is_alike));
    }
}

#[derive(Clone, Default)]
pub struct SelectionSummary {
    pub bounds: Option<Rect>,
    /// The factors that every piece can be resized by; `None` if any cannot be resized.
    factors: Option<RangeInclusive<f64>>,
    /// Whether a piece's artwork is missing and of unknown size.
    pub lacks_bounds: bool,
    /// Whether a piece shows a prop.
    pub has_placements: bool,
    /// Whether a piece is a block, a ramp or a step.
    pub has_blocks: bool,
    pub has_prefabs: bool,
    /// Whether a piece is a copy of a prefab that can be placed.
    pub can_unpack: bool,
    /// The outermost group that is selected whole, with nothing else.
    pub group: Option<Group>,
    /// Whether a piece is in a group.
    pub has_grouped: bool,
    /// Whether a piece cannot be turned.
    pub has_upright: bool,
    pub paths: usize,
    pub turns: bool,
    pub flips: bool,
    pub wall: Shared<Finish<WallFinish>>,
    pub tints: Option<Colors>,
    pub ground: Shared<Finish<GroundFinish>>,
    /// Whether a piece is a ramp or a step.
    pub has_slopes: bool,
    pub depth: Shared<Depth>,
    pub role: Shared<Role>,
    pub draw_order: Shared<i8>,
    pub collision: Shared<Collision>,
}

impl SelectionSummary {
    fn of(editor: &StageEditor) -> Self {
        let factors = (!editor.selection.is_empty()).then_some(0.0..=f64::MAX);
        let mut summary = Self { factors, group: selected_group(editor), ..Self::default() };
        summary.has_grouped =
            editor.selection.iter().any(|id| !editor.art().groups().of(*id).is_empty());
        for piece in editor.selection.iter().filter_map(|id| piece(editor, *id)) {
            let bounds = editor.art().bounds(piece);
            summary.bounds = union_of(summary.bounds.into_iter().chain(bounds));
            summary.lacks_bounds |= piece.asset().is_some()
                && piece.resolve().prop_bounds(|it| editor.art().library().bounds(it)).is_none();
            summary.factors = (summary.factors.zip(piece.resize_factors()))
                .filter(|_| !summary.lacks_bounds)
                .map(|(a, b)| a.start().max(*b.start())..=a.end().min(*b.end()));
            summary.has_placements |= piece.asset().is_some();
            summary.has_slopes |= matches!(
                piece.resolve().look,
                Look::Slope { .. } | Look::Builtin(Builtin::Slope(_))
            );
            summary.has_blocks |= piece.abilities().takes_room;
            let prefab = piece.prefab().map(|it| editor.art().library().prefab(&it.asset));
            summary.has_prefabs |= prefab.is_some();
            summary.can_unpack |= prefab.flatten().is_some();
            summary.has_upright |= !piece.abilities().turns;
            summary.paths += usize::from(piece.path().is_some());
            summary.turns |= piece.abilities().turns;
            summary.flips |= piece.abilities().flips;
            summary.note_settings(piece.settings());
        }
        summary
    }

    /// Whether it is one group, all of which can be turned about one point.
    pub fn turns_as_one(&self) -> bool {
        self.group.is_some() && !self.has_upright
    }

    pub fn resizes(&self) -> bool {
        self.factors.is_some() && self.bounds.is_some_and(|it| it.size().max_side() > 0.0)
    }

    pub fn may_resize(&self, fixed: Point, factor: f64) -> bool {
        let resized =
            |bounds: Rect| (bounds - fixed.to_vec2()).scale_from_origin(factor) + fixed.to_vec2();
        self.factors.as_ref().is_some_and(|factors| factors.contains(&factor))
            && self.bounds.is_some_and(|bounds| limits::holds_rect(resized(bounds)))
    }

    fn note_settings(&mut self, settings: Settings) {
        let shows_tint = !matches!(settings.wall_finish, Some(Finish::Custom(_)));
        share(&mut self.wall, settings.wall_finish);
        if let Some(tint) = settings.tint.filter(|_| shows_tint) {
            self.tints = Some(self.tints.map_or(tint.into(), |all| all.and(tint)));
        }
        share(&mut self.ground, settings.ground_finish);
        share(&mut self.depth, settings.depth);
        share(&mut self.role, settings.role);
        share(&mut self.draw_order, settings.draw_order);
        share(&mut self.collision, settings.collision);
    }
}

/// Keeps the summary of a large selection, which is asked for many times in each frame.
#[derive(Default)]
pub struct SummaryCache(RefCell<Option<(SelectionKey, SelectionSummary)>>);

/// The editor's generation, and the selection's size and two ends.
type SelectionKey = (u64, usize, Option<Id>, Option<Id>);

impl SummaryCache {
    pub fn get(&self, editor: &StageEditor) -> SelectionSummary {
        let selection = &editor.selection;
        if selection.len() <= FEW {
            self.clear();
            return SelectionSummary::of(editor);
        }
        let (first, last) = (selection.first().copied(), selection.last().copied());
        let key = (editor.generation(), selection.len(), first, last);
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(kept_key, _)| *kept_key != key);
        kept.get_or_insert_with(|| (key, SelectionSummary::of(editor))).1.clone()
    }

    /// Forgets the summary, for a change of selection that might keep its size and ends.
    pub fn clear(&self) {
        self.0.take();
    }
}
