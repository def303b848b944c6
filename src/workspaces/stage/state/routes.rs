//! Whose route is being edited, and the floors that its places stand on.

use kurbo::Point;

use crate::document::Id;
use crate::editor::Revision;
use crate::sim::Simulation;
use crate::workspaces::stage::art::stage_art::StageEditor;

#[derive(Default)]
pub struct RouteState {
    /// The stickman who was last chosen, to direct or to play.
    pub stickman: Option<Id>,
    /// Which of his places is selected.
    pub place: Option<usize>,
    pub aim: Option<Aim>,
    pub floors: Floors,
}

/// What a press would do.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Choose(Id),
    Move(usize),
    /// A new place that would have this index.
    Add(usize, Point),
}

/// The stage as it would be played, to find floors in. It is built only in Direct.
#[derive(Default)]
pub struct Floors(Option<(Revision, Simulation)>);

impl Floors {
    /// Where a stickman would stand for a place. `None` if there is no floor.
    pub fn under(&self, place: Point) -> Option<Point> {
        self.0.as_ref()?.1.floor_of(place)
    }

    pub fn update(&mut self, editor: &StageEditor) {
        let wanted = editor.revision();
        if self.0.as_ref().is_none_or(|(revision, _)| *revision != wanted) {
            let (stage, library) = (editor.document(), editor.art().library());
            let flat = library.flattened(stage);
            self.0 = Some((wanted, Simulation::new(flat.as_deref().unwrap_or(stage), library)));
        }
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    /// Notes that the edit from revision `before` to `after` moved no floor.
    pub fn carry_over(&mut self, before: Revision, after: Revision) {
        if let Some((revision, _)) = &mut self.0
            && *revision == before
        {
            *revision = after;
        }
    }
}
