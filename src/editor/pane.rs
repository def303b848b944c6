//! Any workspace, as the app sees it.

use std::any::Any;
use std::time::Duration;

use kurbo::{Affine, Point, Rect};

use super::shared_commands::CAMERA_SECTION;
use super::{
    Action, Camera, CommandInfo, CommandState, Files, Host, IS_PLAYING, Menu, Outcome, Overlay,
    Panels, Pointer, Request, Revision, Takeover, Workspace,
};
use crate::paint::Painter;
use crate::render::{Frame, GraphView};
use crate::ui::{Canvas, Cursor, Input, Ui};

/// A screen reader cannot usefully be told of more selected things than this.
const MOST_DESCRIBED: usize = 50;

pub trait Pane: Send {
    fn workspace(&self) -> &dyn Any;
    fn workspace_mut(&mut self) -> &mut dyn Any;
    /// While the document plays, nothing may edit it.
    fn is_playing(&self) -> bool;
    fn panels(&self) -> &dyn Panels;
    fn panels_mut(&mut self) -> &mut dyn Panels;
    fn files(&self) -> &dyn Files;
    fn files_mut(&mut self) -> &mut dyn Files;

    fn camera(&self) -> &Camera;
    fn camera_mut(&mut self) -> &mut Camera;
    fn revision(&self) -> Revision;
    /// Unlike [`Self::revision`], it follows the steps of a pending edit.
    fn pending_revision(&self) -> Revision;
    fn is_pending(&self) -> bool;
    fn steps(&self) -> (Vec<&str>, usize);
    fn go_to_step(&mut self, done: usize);
    fn take_requests(&mut self) -> Vec<Request>;

    /// The commands that are offered now. `command_state` and `run_command` take a place in this list.
    fn commands(&self) -> Vec<&CommandInfo>;
    fn command_state(&self, index: usize) -> CommandState;
    fn run_command(&mut self, index: usize);

    /// Takes what happened on the canvas in one pass of the interface.
    fn follow(&mut self, canvas: &Canvas, ui: &mut Ui, wheel_pans: bool, now: Duration) -> Outcome;
    /// The pointer passed a point of the window, on its way to the one that `follow` will get.
    fn trace(&mut self, screen: Point);
    /// True while it needs more frames.
    fn settle(&mut self, now: Duration) -> bool;
    fn has_gesture(&self) -> bool;
    fn cancel_gesture(&mut self);
    fn cancel_draft(&mut self);
    /// Another tab comes to the front, and will get the release of whatever is held.
    fn leave(&mut self);
    fn pointer(&self) -> Option<Pointer>;
    /// Where the pointer is, in words.
    fn coordinates(&self) -> Option<String>;
    fn hint(&self) -> String;
    fn cursor(&self) -> Cursor;
    /// The names of selected things, and where they are on screen.
    fn described_selection(&self) -> Vec<(String, Rect)>;

    /// Adds the backdrop and the overlay to a frame.
    fn paint(&self, frame: &mut Frame, ui: &mut Ui);
    fn graph_view(&mut self) -> GraphView<'_>;
}

impl<W: Workspace> Pane for Host<W> {
    fn workspace(&self) -> &dyn Any {
        &self.workspace
    }

    fn workspace_mut(&mut self) -> &mut dyn Any {
        &mut self.workspace
    }

    fn is_playing(&self) -> bool {
        self.workspace.takeover().is_some()
    }

    fn panels(&self) -> &dyn Panels {
        if self.is_playing() { self } else { &self.workspace }
    }

    fn panels_mut(&mut self) -> &mut dyn Panels {
        if self.is_playing() { self } else { &mut self.workspace }
    }

    fn files(&self) -> &dyn Files {
        &self.workspace
    }

    fn files_mut(&mut self) -> &mut dyn Files {
        &mut self.workspace
    }

    fn camera(&self) -> &Camera {
        &self.workspace.editor().camera
    }

    fn camera_mut(&mut self) -> &mut Camera {
        &mut self.workspace.editor_mut().camera
    }

    fn revision(&self) -> Revision {
        self.workspace.editor().revision()
    }

    fn pending_revision(&self) -> Revision {
        self.workspace.editor().pending_revision()
    }

    fn is_pending(&self) -> bool {
        self.workspace.editor().is_pending()
    }

    fn steps(&self) -> (Vec<&str>, usize) {
        self.workspace.editor().steps()
    }

    fn go_to_step(&mut self, done: usize) {
        self.cancel();
        self.workspace.editor_mut().go_to(done);
    }

    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.workspace.editor_mut().requests)
    }

    fn commands(&self) -> Vec<&CommandInfo> {
        self.offered().map(|index| &self.commands[index].info).collect()
    }

    fn command_state(&self, index: usize) -> CommandState {
        let Some(command) = self.offered().nth(index).map(|index| &self.commands[index]) else {
            return CommandState { why_not: Some("It belongs to another mode."), checked: None };
        };
        let (info, state) = (&command.info, command.state(&self.workspace));
        let suits_play =
            matches!((info.menu, info.section), (Menu::Play, _) | (Menu::View, CAMERA_SECTION));
        let must_stop = self.is_playing() && !suits_play;
        CommandState { why_not: must_stop.then_some(IS_PLAYING).or(state.why_not), ..state }
    }

    fn run_command(&mut self, index: usize) {
        let enabled = self.offered().nth(index).filter(|_| self.command_state(index).is_enabled());
        if let Some(index) = enabled {
            self.commands[index].run(&mut self.workspace);
        }
        self.look_again();
    }

    fn follow(&mut self, canvas: &Canvas, ui: &mut Ui, wheel_pans: bool, now: Duration) -> Outcome {
        self.wheel_pans = wheel_pans;
        self.modifiers = ui.modifiers();
        self.pressure = ui.pressure();
        self.camera_mut().set_viewport(canvas.rect, ui.stamps().scale());
        match canvas.carried.as_ref().filter(|_| !self.is_playing()) {
            Some(card) => {
                self.workspace.carry(Some((&card.payload, &self.pointer_at(card.at))), card.dropped)
            }
            None => self.workspace.carry(None, false),
        }
        canvas.input.as_ref().map_or(Outcome::Passed, |input| self.input(input, now))
    }

    fn trace(&mut self, screen: Point) {
        Host::trace(self, screen);
    }

    fn settle(&mut self, now: Duration) -> bool {
        Host::settle(self, now)
    }

    fn has_gesture(&self) -> bool {
        Host::has_gesture(self)
    }

    fn cancel_gesture(&mut self) {
        self.cancel();
    }

    fn leave(&mut self) {
        self.input(&Input::Focused(false), Duration::ZERO);
        self.workspace.leave();
    }

    fn cancel_draft(&mut self) {
        if self.workspace.editor().has_draft() {
            self.workspace.editor_mut().cancel();
        }
    }

    fn pointer(&self) -> Option<Pointer> {
        Host::pointer(self)
    }

    fn coordinates(&self) -> Option<String> {
        Host::pointer(self).map(|pointer| self.workspace.coordinates(pointer.at))
    }

    fn hint(&self) -> String {
        Host::hint(self)
    }

    fn cursor(&self) -> Cursor {
        Host::cursor(self)
    }

    fn described_selection(&self) -> Vec<(String, Rect)> {
        let editor = self.workspace.editor();
        let shown = editor
            .selection
            .iter()
            .take(if self.is_playing() { 0 } else { MOST_DESCRIBED })
            .filter_map(|id| Some((*id, editor.graph().node(*id)?.bounds)));
        shown
            .map(|(id, bounds)| {
                (
                    self.workspace.name_of(id),
                    editor.camera.rect_to_screen(bounds).intersect(editor.camera.viewport()),
                )
            })
            .collect()
    }

    fn paint(&self, frame: &mut Frame, ui: &mut Ui) {
        let camera = self.camera();
        let mut painter = Painter::new(&mut frame.sky, Affine::IDENTITY, camera.view().viewport);
        match self.workspace.takeover() {
            Some(takeover) => takeover.backdrop(&self.workspace, &mut painter),
            None => self.workspace.backdrop(&mut painter),
        }
        self.paint_overlay(&mut Overlay::new(&mut frame.overlay, camera, ui));
    }

    fn graph_view(&mut self) -> GraphView<'_> {
        match self.workspace.takeover() {
            Some(takeover) => takeover.graph_view(&mut self.workspace),
            None => self.workspace.editor_mut().graph_view(),
        }
    }
}

/// The panels during a takeover.
impl<W: Workspace> Panels for Host<W> {
    fn side_panel(&mut self, ui: &mut Ui) {
        if let Some(takeover) = self.workspace.takeover() {
            takeover.side_panel(&mut self.workspace, ui);
        }
    }

    fn inspector(&mut self, ui: &mut Ui) {
        if let Some(takeover) = self.workspace.takeover() {
            takeover.inspector(&mut self.workspace, ui);
        }
    }

    fn floating(&mut self, ui: &mut Ui) {
        if let Some(takeover) = self.workspace.takeover() {
            takeover.floating(&mut self.workspace, ui);
        }
    }

    fn context_menu(&self) -> Vec<Vec<Action>> {
        self.workspace.takeover().map(Takeover::context_menu).unwrap_or_default()
    }

    fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.workspace.takeover()?.tick(&mut self.workspace, now)
    }

    fn leave(&mut self) {
        if let Some(takeover) = self.workspace.takeover() {
            takeover.leave(&mut self.workspace);
        }
    }
}
