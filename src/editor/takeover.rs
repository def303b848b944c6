//! While a document plays, its workspace's tools and panels are out of reach.

use std::time::Duration;

use super::{Action, Gesture, Host, Overlay, Panels, Pointer, Workspace};
use crate::paint::Painter;
use crate::ui::{Cursor, Input, Ui};

/// What stands in for the namesakes in [`Workspace`] and [`Panels`]. Meanwhile only the camera's
/// commands and those of the Play menu run, Space does not pan, and there is no clipboard.
pub trait Takeover<W> {
    fn intercept(&self, workspace: &mut W, input: &Input) -> bool;
    fn press(&self, workspace: &mut W, pointer: &Pointer) -> Option<Box<dyn Gesture<W>>>;
    fn hover(&self, workspace: &mut W, pointer: Option<&Pointer>);
    fn escape(&self, workspace: &mut W);
    fn backdrop(&self, workspace: &W, painter: &mut Painter);
    fn overlay(&self, workspace: &W, overlay: &mut Overlay);
    fn hint(&self, workspace: &W) -> String;
    fn cursor(&self, workspace: &W) -> Cursor;

    fn side_panel(&self, workspace: &mut W, ui: &mut Ui);
    fn inspector(&self, workspace: &mut W, ui: &mut Ui);
    fn floating(&self, workspace: &mut W, ui: &mut Ui);
    fn context_menu(&self) -> Vec<Vec<Action>>;
    fn tick(&self, workspace: &mut W, now: Duration) -> Option<Duration>;
    fn leave(&self, workspace: &mut W);
}

/// The panels during a takeover.
impl<W: Workspace> Panels for Host<W> {
    fn side_panel(&mut self, ui: &mut Ui) {
        self.workspace.takeover().into_iter().for_each(|it| it.side_panel(&mut self.workspace, ui));
    }

    fn inspector(&mut self, ui: &mut Ui) {
        self.workspace.takeover().into_iter().for_each(|it| it.inspector(&mut self.workspace, ui));
    }

    fn floating(&mut self, ui: &mut Ui) {
        self.workspace.takeover().into_iter().for_each(|it| it.floating(&mut self.workspace, ui));
    }

    fn context_menu(&self) -> Vec<Vec<Action>> {
        self.workspace.takeover().map(Takeover::context_menu).unwrap_or_default()
    }

    fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.workspace.takeover()?.tick(&mut self.workspace, now)
    }

    fn leave(&mut self) {
        self.workspace.takeover().into_iter().for_each(|it| it.leave(&mut self.workspace));
    }
}
