//! Draw Background Ground.

use std::borrow::Cow;

use kurbo::Rect;

use super::rectangle::RectangleTool;
use super::stage_tool::StageTool;
use crate::editor::Action;
use crate::stage::{BackgroundGround, Piece};
use crate::ui::Ui;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::looks::LookCards;
use crate::workspaces::stage::state::defaults::PieceDefaults;

#[derive(Clone, Copy)]
pub struct BackgroundGroundTool;

impl StageTool for BackgroundGroundTool {
    fn prompt(&self, _canvas: &StageCanvas) -> Cow<'static, str> {
        "Drag to draw background ground".into()
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        "Land between the sky and the walls. Nobody can stand on it."
    }

    fn settings(&self, ui: &mut Ui, defaults: &mut PieceDefaults, cards: &mut LookCards) {
        if let Some(Some(background)) =
            ui.section("New ground look", |ui| cards.ground(ui, Some(&defaults.background), false))
        {
            defaults.background = background;
        }
    }
}

impl RectangleTool for BackgroundGroundTool {
    const ACTION: Action = Action::DrawBackgroundGround;

    fn piece(&self, defaults: &PieceDefaults, area: Rect) -> Option<Piece> {
        let (position, size, finish) = (area.center(), area.size(), defaults.background.clone());
        Some(Piece::BackgroundGround(BackgroundGround { position, size, finish }))
    }
}
