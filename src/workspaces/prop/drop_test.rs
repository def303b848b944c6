//! The drop test: the prop falls on a floor, so that its material and collider can be judged.

use crate::document::{Framing, Named};
use crate::editor::{Action, Editor};
use crate::graph::PropArt;
use crate::prop::{Material, PropInfo};
use crate::sim::DropTest;
use crate::ui::{Icon, Tone, Ui};
use crate::workspaces::playing::Playback;

pub struct DropTesting {
    playback: Playback,
    /// The view to go back to, while the test has the camera.
    framing: Option<Framing>,
}

impl Default for DropTesting {
    fn default() -> Self {
        Self { playback: Playback::showing_colliders(), framing: None }
    }
}

impl DropTesting {
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    pub fn start(&mut self, editor: &mut Editor<PropArt>) {
        let DropTest { simulation, graph, bounds } = match DropTest::new(editor.document()) {
            Ok(test) => test,
            Err(cause) => return editor.tell(Tone::Warning, cause),
        };
        self.framing.get_or_insert(editor.camera.framing());
        editor.camera.frame(bounds);
        editor.show_instead(graph);
        self.playback.begin(simulation);
    }

    pub fn stop(&mut self, editor: &mut Editor<PropArt>) {
        self.playback.end();
        editor.show_document();
        if let Some(framing) = self.framing.take() {
            editor.camera.set_framing(framing);
        }
    }
}

pub fn describe(material: Material) -> String {
    let (mass, friction, bounce) = (material.mass(), material.friction(), material.bounce());
    format!("Mass {mass} kg   Friction {friction}   Bounce {bounce}")
}

pub fn settings(ui: &mut Ui, info: &PropInfo) {
    ui.section("Prop", |ui| {
        ui.property("Material", |ui| ui.label(info.material.label()));
        ui.caption(&describe(info.material));
        ui.paragraph(if info.colliders.is_empty() {
            "It collides by its closed shapes."
        } else {
            "It collides by its collision shapes."
        });
    });
}

/// Returns the command that was chosen.
pub fn buttons(ui: &mut Ui) -> Option<Action> {
    let again = ui.button("Drop again").icon(Icon::RotateCcw).clicked();
    let done = ui.button("Done").primary().clicked();
    again.then_some(Action::Restart).or(done.then_some(Action::Stop))
}
