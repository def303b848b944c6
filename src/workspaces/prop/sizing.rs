//! Size for Stage: the whole prop, scaled as one pending edit.

use super::subject::each_shape;
use crate::document::Framing;
use crate::editor::Editor;
use crate::graph::PropArt;
use crate::prop::Prop;
use crate::ui::Tone;

const LABEL: &str = "Size for Stage";
const STEP: f64 = 1.1;

pub struct Sizing {
    /// The prop as it was. Every candidate is made from it, never from another candidate.
    original: Prop,
    longest_edge: f64,
    /// The view to go back to.
    framing: Framing,
    /// One for each step of the pending edit, so that undo within it stays in step.
    factors: Vec<Factor>,
    holds_up_save: bool,
}

/// Steps are counted, so that opposite ones cancel exactly.
#[derive(Clone, Copy)]
struct Factor {
    base: f64,
    steps: i32,
}

#[derive(Clone, Copy)]
pub enum Resize {
    /// Makes the longest visible edge this long.
    To(f64),
    /// Makes it this many steps bigger.
    By(i32),
}

impl Sizing {
    pub fn begin(editor: &mut Editor<PropArt>, longest_edge: f64) -> Self {
        let (original, framing) = (editor.document().clone(), editor.camera.framing());
        editor.selection.clear();
        editor.begin_pending();
        let factors = vec![Factor { base: 1.0, steps: 0 }];
        Self { original, longest_edge, framing, factors, holds_up_save: false }
    }

    pub fn end(self, editor: &mut Editor<PropArt>, keep: bool) {
        if keep {
            editor.keep_pending(LABEL);
        } else {
            editor.cancel_pending();
        }
        editor.camera.set_framing(self.framing);
        let bounds = editor.document().visible_bounds();
        if let Some(resized) = bounds.filter(|_| bounds != self.original.visible_bounds()) {
            editor.camera.bring_into_view(resized);
        }
    }

    /// Ends it for a command that is neither Keep size nor Cancel.
    pub fn set_aside(self, editor: &mut Editor<PropArt>) {
        editor.set_pending_aside(LABEL);
        self.end(editor, false);
    }

    /// Save was chosen, so the controls ask for an answer first.
    pub fn hold_up_save(&mut self) {
        self.holds_up_save = true;
    }

    pub fn holds_up_save(&self) -> bool {
        self.holds_up_save
    }

    pub fn resize(&mut self, editor: &mut Editor<PropArt>, resize: Resize) {
        let done = editor.steps().1;
        let Some(&now) = self.factors.get(done) else { return };
        let factor = match resize {
            Resize::To(length) => Factor { base: length / self.longest_edge, steps: 0 },
            Resize::By(steps) => Factor { steps: now.steps + steps, ..now },
        };
        let Some(candidate) = self.original.scaled(factor.base * STEP.powi(factor.steps)) else {
            return editor
                .tell(Tone::Warning, "That size would be outside the range of coordinates.");
        };
        editor.preview(|edit| {
            for (id, scaled) in candidate.shapes.iter() {
                each_shape(edit, [&id], |shape| shape.clone_from(scaled));
            }
            *edit.info() = candidate.info;
        });
        if editor.commit("Resize") {
            self.factors.truncate(done + 1);
            self.factors.push(factor);
        }
    }
}
