//! Draw Wall.

use std::borrow::Cow;

use kurbo::{Rect, Vec2};

use super::rectangle::RectangleTool;
use super::stage_tool::StageTool;
use crate::editor::Action;
use crate::stage::{Piece, Wall};
use crate::ui::{Edit, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::looks;
use crate::workspaces::stage::looks::LookCards;
use crate::workspaces::stage::state::defaults::{PieceDefaults, tint_after};

#[derive(Clone, Copy)]
pub struct WallTool;

impl StageTool for WallTool {
    fn prompt(&self, _canvas: &StageCanvas) -> Cow<'static, str> {
        "Drag to draw a wall".into()
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        "Walls stand behind everything else, and stop nobody."
    }

    fn settings(&self, ui: &mut Ui, defaults: &mut PieceDefaults, cards: &mut LookCards) {
        ui.section("New wall look", |ui| {
            if let Some(finish) = cards.wall(ui, Some(&defaults.wall), Some(defaults.tint)) {
                defaults.tint = tint_after(defaults.tint, &defaults.wall, &finish);
                defaults.wall = finish;
            }
            if defaults.wall.builtin().is_some()
                && let Some(tint) = looks::tint_picker(ui, defaults.tint).and_then(Edit::value)
            {
                defaults.tint = tint;
            }
        });
    }
}

impl RectangleTool for WallTool {
    const ACTION: Action = Action::DrawWall;

    fn piece(&self, defaults: &PieceDefaults, area: Rect) -> Option<Piece> {
        Some(Piece::Wall(Wall {
            position: area.center(),
            size: area.size(),
            finish: defaults.wall.clone(),
            tint: defaults.tint.into(),
            motif_origin_offset: Vec2::ZERO,
        }))
    }
}
