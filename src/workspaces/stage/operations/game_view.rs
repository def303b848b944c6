//! Setting the game's view, and showing it on the canvas.

use kurbo::{Point, Rect, Vec2};

use crate::document::{Framing, limits};
use crate::editor::{Editing, Overlay};
use crate::geometry::union_of;
use crate::paint::Color;
use crate::stage::{GameView, Layer, LayerId, STAGE_PIXELS, are_limits};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::tool_kind::ToolKind;

const FRAME: Color = Color::rgb(0xFFFFFF);
const LIMITS: Color = Color::rgb(0xF5B544);

pub fn game_view(canvas: &StageCanvas) -> Option<GameView> {
    canvas.editor().document().info.game_view
}

/// From the place of the game's view to the space that the tools work in.
pub fn offset(canvas: &StageCanvas) -> Vec2 {
    canvas.editor().camera.offset_of(Layer::NO_PARALLAX)
}

/// Takes up the tool, and gives the stage a game's view if it has none.
pub fn edit_game_view(canvas: &mut StageCanvas) {
    canvas.keep_unconfirmed();
    canvas.set_tool(ToolKind::GameView);
    canvas.note_tool_used();
    // The rulers then count as the fields do.
    canvas.activate_layer(LayerId::default());
    match game_view(canvas) {
        // Only from its middle do the layers lie as the game will show them.
        Some(view) => canvas.editor_mut().camera.frame(view.frame()),
        None => use_present_view(canvas),
    }
}

/// The frame then lies a little inside the canvas, where its handles can be reached.
pub fn use_present_view(canvas: &mut StageCanvas) {
    let camera = &canvas.editor().camera;
    let seen = Rect::from_center_size(camera.framing().center, camera.visible().size() * 0.85);
    let room = STAGE_PIXELS.width / seen.width();
    let zoom = tidy(room.max(STAGE_PIXELS.height / seen.height()));
    let framing = Framing { center: seen.center().round(), zoom }.within_limits();
    let limits = game_view(canvas).and_then(|view| view.limits);
    set(canvas, "Set Game View", Some(GameView { framing, limits }));
}

/// A zoom with two digits, as one would type it.
pub fn tidy(zoom: f64) -> f64 {
    let tidy = format!("{zoom:.1e}").parse().unwrap_or(zoom);
    f64::min(tidy, *limits::ZOOM.end()).max(*limits::ZOOM.start())
}

/// New limits lie around the main layer and the frame.
pub fn set_limited(canvas: &mut StageCanvas, is_limited: bool) {
    let Some(view) = game_view(canvas) else { return };
    let (stage, art) = (canvas.editor().document(), canvas.editor().art());
    let on_main = stage.objects.iter().filter(|(_, it)| it.layer.is_main());
    let all = on_main.filter_map(|(_, it)| art.bounds(&it.piece)).chain([view.frame()]);
    let limits = union_of(all).map(|it| it.expand()).filter(|it| is_limited && are_limits(*it));
    set(canvas, "Set Limits", Some(GameView { limits, ..view }));
    if let Some(limits) = limits {
        show(canvas, limits);
    }
}

pub fn set(canvas: &mut StageCanvas, label: &str, view: Option<GameView>) {
    canvas.editor_mut().edit(label, |edit| edit.info().game_view = view);
}

fn show(canvas: &mut StageCanvas, rect: Rect) {
    let camera = &mut canvas.editor_mut().camera;
    let seen = Rect::from_center_size(camera.framing().center, camera.visible().size());
    if !seen.contains_rect(rect) {
        camera.set_framing(Framing::fitting(rect, camera.viewport().size() * 0.75));
    }
}

/// Faintly, unless the tool is in use.
pub fn paint_game_view(canvas: &StageCanvas, overlay: &mut Overlay) {
    let is_edited = canvas.tool() == ToolKind::GameView;
    let is_wanted = is_edited || canvas.options().shows_game_view;
    let Some(view) = game_view(canvas).filter(|_| is_wanted) else { return };
    let limits = view.limits.map(|limits| (limits, LIMITS, "Limits"));
    for (rect, color, name) in limits.into_iter().chain([(view.frame(), FRAME, "Game view")]) {
        let rect = rect + offset(canvas);
        overlay.frame(rect, color.faded(if is_edited { 1.0 } else { 0.55 }));
        let corner = Point::new(rect.x0, rect.y0);
        if is_edited && overlay.camera.visible().contains(corner) {
            overlay.label(corner, name);
        }
    }
}
