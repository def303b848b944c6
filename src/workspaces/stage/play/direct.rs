//! Direct: click a stickman, then the places that he is to walk to.

use kurbo::Point;

use super::route_marks::middle_of;
pub use super::route_marks::paint;
use super::{Mode, StageWorkspace, Tool};
use crate::document::{Id, limits};
use crate::editor::{
    Action, Command, Drag, Gesture, Handle, HandleShape, Menu, Pointer, Revision, Snap, Submenu,
    Transaction,
};
use crate::sim::Simulation;
use crate::stage::{Stage, Walker};
use crate::ui::{Cursor, Icon, Input, Key};
use crate::workspaces::stage::snapping::GRID;

const ADD_PLACE: &str = "Add Place";
pub(super) const MOVE_PLACE: &str = "Move Place";

#[derive(Default)]
pub(super) struct Director {
    /// Which of the chosen stickman's places is selected.
    pub place: Option<usize>,
    pub aim: Option<Aim>,
    /// The stage as it would be played, to find floors in.
    floors: Option<(Revision, Simulation)>,
}

/// What a press would do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Choose(Id),
    Move(usize),
    /// A new place that would have this index.
    Add(usize, Point),
}

pub(super) fn commands() -> [Command<StageWorkspace>; 2] {
    let command = |action, icon, run: fn(&mut StageWorkspace)| {
        Command::new(Menu::Object, 40, action, run).under(Submenu::Route).icon(icon)
    };
    let remove =
        |it: &mut StageWorkspace| it.place().into_iter().for_each(|at| it.remove_place(at));
    [
        command(Action::RemovePlace, Icon::MapPinX, remove).enabled(|it| it.place().is_some()),
        command(Action::ClearRoute, Icon::RouteOff, |it| it.edit_route("Clear Route", Vec::clear))
            .enabled(|it| it.mode() == Mode::Direct && !it.route().is_empty()),
    ]
}

pub(super) fn intercept(workspace: &mut StageWorkspace, input: &Input) -> bool {
    let removes = matches!(input, Input::KeyDown { key: Key::Delete | Key::Backspace, .. });
    if removes {
        workspace.run(Action::RemovePlace);
    }
    removes
}

/// The route of a stickman, to change.
pub(super) fn route_in<'a>(edit: &'a mut Transaction<Stage>, id: Id) -> Option<&'a mut Vec<Point>> {
    edit.record(id)?.piece.route_mut()
}

impl StageWorkspace {
    pub(super) fn begin_directing(&mut self) {
        self.set_tool(Tool::Direct);
        self.modes.director = Director::default();
        let only = self.stickmen().first().filter(|_| self.stickmen().len() == 1);
        self.modes.star = self.star().or(only.copied());
    }

    pub(super) fn stickman(&self, id: Id) -> Option<Walker<'_>> {
        self.piece(id)?.walker()
    }

    /// The chosen stickman. While editing, one who is hidden or locked cannot be.
    pub(super) fn directed(&self) -> Option<(Id, Walker<'_>)> {
        let id =
            self.star().filter(|id| self.object(*id).is_some_and(|it| it.is_within_reach()))?;
        Some((id, self.stickman(id)?))
    }

    pub(super) fn route(&self) -> &[Point] {
        self.directed().map_or(&[], |(_, stickman)| stickman.route)
    }

    /// The selected place, unless an undo has taken it away.
    pub(super) fn place(&self) -> Option<usize> {
        self.modes
            .director
            .place
            .filter(|at| self.mode() == Mode::Direct && *at < self.route().len())
    }

    /// Where he would stand for a place. `None` if there is no floor.
    pub(super) fn floor_of(&self, place: Point) -> Option<Point> {
        self.modes.director.floors.as_ref()?.1.floor_of(place)
    }

    /// Keeps the floors up to date in Direct, and frees them outside it.
    pub(in crate::workspaces::stage) fn survey_floors(&mut self) {
        let wanted = (self.tool == Tool::Direct).then(|| self.editor.revision());
        if self.modes.director.floors.as_ref().map(|(revision, _)| *revision) != wanted {
            let survey =
                |revision| (revision, Simulation::new(self.editor.document(), self.library()));
            self.modes.director.floors = wanted.map(survey);
        }
    }

    /// For a change to routes alone, which moves no floor.
    pub(super) fn keeping_floors(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.editor.revision();
        change(self);
        if let Some((revision, _)) = self.modes.director.floors.as_mut().filter(|it| it.0 == before)
        {
            *revision = self.editor.revision();
        }
    }

    pub(super) fn edit_route(&mut self, label: &str, change: impl FnOnce(&mut Vec<Point>)) {
        let Some((id, _)) = self.directed() else { return };
        self.keeping_floors(|it| {
            it.editor.edit(label, |edit| route_in(edit, id).map(change));
        });
    }

    pub(super) fn remove_place(&mut self, index: usize) {
        if index < self.route().len() {
            self.edit_route("Remove Place", |route| drop(route.drain(index..=index)));
            let last = self.route().len().checked_sub(1);
            self.modes.director.place = last.map(|last| last.min(index));
        }
    }

    /// A place on each floor, and a hollow one in the middle of each leg that has room for it.
    pub(super) fn route_handles(&self) -> Vec<Handle<Aim>> {
        const SHORTEST_LEG: f64 = 64.0;
        let Some((_, Walker { position, route })) = self.directed() else { return Vec::new() };
        let legs = std::iter::once(&position).chain(route).zip(route).enumerate();
        let middles = legs
            .filter(|(_, (from, to))| {
                from.distance(**to) > SHORTEST_LEG * self.editor.camera.pixel()
            })
            .map(|(index, (from, to))| (index, middle_of(*from, *to)))
            .map(|(index, at)| Handle::new(at, HandleShape::Diamond, Aim::Add(index, at)))
            .map(|handle| Handle { hollow: true, ..handle });
        let places = route.iter().enumerate().map(|(index, at)| Handle {
            selected: self.place() == Some(index),
            ..Handle::new(*at, HandleShape::Round, Aim::Move(index))
        });
        middles.chain(places).collect()
    }

    /// With snapping on, a place drops to the floor that it means.
    fn landing(&self, at: Point, pointer: &Pointer) -> Point {
        let at = limits::clamp_point(at);
        if !(self.snaps && pointer.may_snap) {
            return at;
        }
        let at = Snap::to_grid(at, GRID).point;
        self.floor_of(at).map_or(at, limits::clamp_point)
    }

    fn aim(&self, pointer: &Pointer) -> Option<Aim> {
        let directed = self.directed().map(|(id, _)| id);
        let is_free = |id: &Id| self.object(*id).is_some_and(|it| it.is_within_reach());
        let stickman = self.stickman_at(pointer).filter(is_free);
        // His bounds are wide, and the way back to where he started must stay open.
        let is_at_his_feet = |id: &Id| {
            let is_low = |him: Walker| pointer.at.y > him.position.y - self.reach * pointer.pixel;
            Some(*id) == directed
                && !self.route().is_empty()
                && self.stickman(*id).is_some_and(is_low)
        };
        match Handle::nearest(self.route_handles(), pointer, self.reach).map(|handle| handle.role) {
            Some(Aim::Add(index, at)) => Some(Aim::Add(index, self.landing(at, pointer))),
            Some(aim) => Some(aim),
            None => stickman.filter(|id| !is_at_his_feet(id)).map(Aim::Choose).or_else(|| {
                directed.map(|_| Aim::Add(self.route().len(), self.landing(pointer.at, pointer)))
            }),
        }
    }
}

pub fn hover(workspace: &mut StageWorkspace, pointer: Option<&Pointer>) {
    workspace.survey_floors();
    workspace.modes.director.aim = pointer.and_then(|pointer| workspace.aim(pointer));
}

pub fn press(
    workspace: &mut StageWorkspace,
    pointer: &Pointer,
) -> Option<Box<dyn Gesture<StageWorkspace>>> {
    workspace.modes.director.aim = None;
    let (index, added) = match workspace.aim(pointer)? {
        Aim::Choose(id) => {
            workspace.choose_stickman(id);
            return None;
        }
        Aim::Move(index) => (index, None),
        Aim::Add(index, at) => (index, Some(at)),
    };
    let from = workspace.route().get(index).copied().filter(|_| added.is_none());
    let selected = workspace.modes.director.place.replace(index);
    let placing = Placing { id: workspace.directed()?.0, index, from, selected };
    added.into_iter().for_each(|at| placing.preview(workspace, at));
    Some(Box::new(placing))
}

/// Selects the place under the pointer, for the context menu.
pub fn right_click(workspace: &mut StageWorkspace, pointer: &Pointer) {
    if let Some(Aim::Move(index)) = workspace.aim(pointer) {
        workspace.modes.director.place = Some(index);
    }
}

pub fn hint(workspace: &StageWorkspace) -> &'static str {
    match workspace.directed() {
        Some(_) => "Click to add a place, drag one to move it. Delete removes it. F5 plays.",
        None => "Click a stickman to give him a route.",
    }
}

pub fn cursor(workspace: &StageWorkspace) -> Cursor {
    match workspace.modes.director.aim {
        Some(Aim::Choose(_)) => Cursor::Pointer,
        Some(Aim::Move(_)) => Cursor::Move,
        Some(Aim::Add(..)) => Cursor::Crosshair,
        None => Cursor::Default,
    }
}

/// Adds a place, or moves one.
struct Placing {
    id: Id,
    index: usize,
    /// `None` for a new place.
    from: Option<Point>,
    /// Before the press.
    selected: Option<usize>,
}

impl Placing {
    fn preview(&self, workspace: &mut StageWorkspace, at: Point) {
        workspace.editor.preview(|edit| {
            let Some(route) = route_in(edit, self.id) else { return };
            match (self.from, route.get_mut(self.index)) {
                (Some(_), Some(place)) => *place = at,
                _ => route.insert(self.index.min(route.len()), at),
            }
        });
    }
}

impl Gesture<StageWorkspace> for Placing {
    fn update(&mut self, workspace: &mut StageWorkspace, drag: &Drag) {
        let at = self.from.unwrap_or(drag.start) + drag.delta();
        self.preview(workspace, workspace.landing(at, &drag.pointer));
    }

    fn finish(self: Box<Self>, workspace: &mut StageWorkspace) {
        let label = if self.from.is_some() { MOVE_PLACE } else { ADD_PLACE };
        workspace.keeping_floors(|it| {
            it.editor.commit(label);
        });
    }

    fn cancel(self: Box<Self>, workspace: &mut StageWorkspace) {
        workspace.modes.director.place = self.selected;
    }

    fn hint(&self) -> &'static str {
        "A place drops to the floor below it. Hold Q to leave it in the air. Esc cancels."
    }
}
