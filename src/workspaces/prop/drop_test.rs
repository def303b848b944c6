//! The drop test: the prop falls on a floor, so that its material and collider can be judged.

use super::PropWorkspace;
use crate::document::{Framing, Named};
use crate::editor::{Action, Command, Request};
use crate::paint::Painter;
use crate::prop::Material;
use crate::sim::DropTest;
use crate::ui::{Icon, Input, Key, Tone, Ui};
use crate::workspaces::playing::{self, Playback, Plays};

pub(super) struct Dropping {
    playback: Playback,
    /// To go back to, while the test has the camera.
    framing: Option<Framing>,
}

impl Default for Dropping {
    fn default() -> Self {
        Self { playback: Playback::showing_colliders(), framing: None }
    }
}

pub(super) fn commands() -> impl Iterator<Item = Command<PropWorkspace>> {
    let has_physics = |it: &PropWorkspace| !it.is_scenery || it.playback().is_playing();
    [playing::start_command(Action::DropTest).enabled(has_physics)]
        .into_iter()
        .chain(playing::commands())
}

pub(super) fn describe(material: Material) -> String {
    let (mass, friction, bounce) = (material.mass(), material.friction(), material.bounce());
    format!("Mass {mass} kg   Friction {friction}   Bounce {bounce}")
}

impl Plays for PropWorkspace {
    const TITLE: &'static str = "Drop test";
    const HINT: &'static str = "Drag the prop to throw it. Space drops it again; Esc goes back.";
    const CONTROLS: &'static [(&'static str, &'static str)] = &[("Drop again", "Space")];

    fn playback(&self) -> &Playback {
        &self.dropping.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.dropping.playback
    }

    fn start(&mut self) {
        self.finish_path();
        self.end_sizing(false);
        let DropTest { simulation, graph, bounds } = match DropTest::new(self.prop()) {
            Ok(test) => test,
            Err(cause) => return self.editor.tell(Tone::Warning, cause),
        };
        self.dropping.framing.get_or_insert(self.editor.camera.framing());
        self.editor.camera.frame(bounds);
        self.editor.show_instead(graph);
        self.dropping.playback.begin(simulation);
    }

    fn stop(&mut self) {
        self.dropping.playback.end();
        self.editor.show_document();
        self.dropping.framing.take().into_iter().for_each(|it| self.editor.camera.set_framing(it));
    }

    fn steer(&mut self, input: &Input) -> bool {
        let drops = matches!(input, Input::KeyDown { key: Key::Char(' '), repeat: false, .. });
        self.editor.requests.extend(drops.then_some(Request::Run(Action::Restart)));
        drops
    }

    fn paint_behind(&self, painter: &mut Painter) {
        painter.rect(painter.window(), self.background());
    }

    fn settings(&mut self, ui: &mut Ui) {
        let info = self.info();
        ui.section("Prop", |ui| {
            ui.property("Material", |ui| ui.label(info.material.label()));
            ui.caption(&describe(info.material));
            ui.paragraph(match info.colliders.is_empty() {
                true => "It collides by its closed shapes.",
                false => "It collides by its collision shapes.",
            });
        });
    }

    fn bar(&mut self, ui: &mut Ui) {
        ui.capture_bar(Self::TITLE, |ui| {
            let again = ui.button("Drop again").icon(Icon::RotateCcw).clicked();
            let done = ui.button("Done").primary().clicked();
            let chosen = again.then_some(Action::Restart).or(done.then_some(Action::Stop));
            self.editor.requests.extend(chosen.map(Request::Run));
        });
    }
}
