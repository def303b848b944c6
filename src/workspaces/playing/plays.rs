//! What a workspace provides in order to play.

use std::time::Duration;

use super::Playback;
use crate::document::Id;
use crate::editor::{Overlay, Pointer, Request, Workspace};
use crate::graph::Node;
use crate::paint::Painter;
use crate::render::GraphView;
use crate::ui::{Input, Ui};

/// What a workspace that plays adds to what all of them share.
pub trait Plays: Workspace {
    /// The title of the inspector.
    const TITLE: &'static str;
    const HINT: &'static str;
    /// Each row of the Controls panel: what happens, and the input for it.
    const CONTROLS: &'static [(&'static str, &'static str)];

    fn playback(&self) -> &Playback;

    fn playback_mut(&mut self) -> &mut Playback;

    /// Starts from the beginning, whether or not it is playing.
    fn start(&mut self);

    fn stop(&mut self);

    /// Shows the nodes of what has moved.
    fn show(&mut self, moved: Vec<(Id, Option<Node>)>) {
        self.editor_mut().show(moved);
    }

    /// The graph that [`Self::show`] changes, for the next frame.
    fn graph_view(&mut self) -> GraphView<'_> {
        self.editor_mut().graph_view()
    }

    /// Called after `time` was simulated. True asks for more frames, even with all bodies at rest.
    fn played(&mut self, _time: Duration) -> bool {
        false
    }

    /// Sees all input first, as [`Workspace::intercept`] does outside play.
    fn steer(&mut self, input: &Input) -> bool;

    /// A click on anything but a loose prop.
    fn click(&mut self, _pointer: &Pointer) {}

    fn paint_behind(&self, painter: &mut Painter);

    fn paint_over(&self, _overlay: &mut Overlay) {}

    /// The workspace's part of the inspector, below the shared controls.
    fn settings(&mut self, ui: &mut Ui);

    /// The widgets over the canvas.
    fn bar(&mut self, ui: &mut Ui);
}

/// Shows what moved while `time` was simulated. True while more frames are needed.
pub(super) fn show_moved(workspace: &mut impl Plays, time: Duration) -> bool {
    let Some(simulation) = workspace.playback_mut().simulation_mut() else { return false };
    let (moved, seconds) = (simulation.take_moved(), simulation.seconds());
    workspace.show(moved);
    let goes_on = workspace.played(time);
    let view = workspace.editor().camera.visible();
    let cues = workspace.playback_mut().run_mut().map(|run| run.cues(view)).unwrap_or_default();
    workspace.editor_mut().requests.extend(cues.into_iter().map(Request::Sound));
    // The camera may have moved, and only what it sees counts.
    workspace.editor_mut().animate(Some(seconds))
        || goes_on
        || workspace.playback().game().is_some_and(|it| !it.is_at_rest())
}
