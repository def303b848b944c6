//! While a document plays, its workspace's tools and panels are out of reach.

use std::time::Duration;

use super::{Action, BoxedGesture, Overlay, Pointer};
use crate::paint::Painter;
use crate::render::GraphView;
use crate::ui::{Cursor, Input, Ui};

/// Stands in for the methods of the same names in `Workspace` and `Panels`. Meanwhile only the
/// camera's commands and the Play menu's run, Space does not pan, and there is no clipboard.
pub trait Takeover<W> {
    fn intercept(&self, workspace: &mut W, input: &Input) -> bool;
    fn press(&self, workspace: &mut W, pointer: &Pointer) -> Option<BoxedGesture<W>>;
    fn hover(&self, workspace: &mut W, pointer: Option<&Pointer>);
    fn escape(&self, workspace: &mut W);
    fn backdrop(&self, workspace: &W, painter: &mut Painter);
    fn graph_view<'a>(&self, workspace: &'a mut W) -> GraphView<'a>;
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
