//! What a stage's tool tells the panels, besides what every tool does.

use std::borrow::Cow;

use crate::editor::{Pointer, Tool};
use crate::ui::{Input, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::looks::LookCards;
use crate::workspaces::stage::state::defaults::PieceDefaults;

pub const PLACING_HINT: &str =
    "Hold Q to work without snapping. Esc or right click puts the tool down.";

pub trait StageTool: Tool<StageCanvas> {
    /// What the bar at the foot of the canvas asks for.
    fn prompt(&self, _canvas: &StageCanvas) -> Cow<'static, str> {
        "".into()
    }

    /// The inspector's title, if that is not the tool's name.
    fn title(&self, _canvas: &StageCanvas) -> Option<String> {
        None
    }

    /// The inspector's first paragraph.
    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        ""
    }

    /// The inspector's rows for how the tool works.
    fn options(&self, _ui: &mut Ui, _canvas: &mut StageCanvas) {}

    /// The inspector's sections for what the tool makes next.
    fn settings(&self, _ui: &mut Ui, _defaults: &mut PieceDefaults, _cards: &mut LookCards) {}

    /// True opens the context menu.
    fn right_click(&self, canvas: &mut StageCanvas, _pointer: &Pointer) -> bool {
        canvas.cancel_all();
        false
    }

    /// Sees input before the shortcuts do. True keeps it from them.
    fn intercept(&self, _canvas: &mut StageCanvas, _input: &Input) -> bool {
        false
    }
}
