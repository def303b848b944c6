//! The user's own player: making one, where a run starts, and the guides that show how it moves.

use kurbo::{Affine, ParamCurve, Point, Shape};

use super::routes::{choose_stickman, chosen_stickman, stickmen};
use super::selection::edit_each;
use crate::document::Id;
use crate::editor::{Editing, Overlay};
use crate::paint::Color;
use crate::sim::{Physique, Simulation};
use crate::stage::{LayerId, Piece, PlacedProp, Player, Role, Stage};
use crate::workspaces::stage::canvas::StageCanvas;

pub const NO_PLAYER: &str = "Place a stickman, or make a prop the player.";

const ARC: Color = Color::rgb(0x5CE08A);
const TRAIL: Color = Color::rgb(0xFF8AD8);

pub fn selected_player(canvas: &StageCanvas) -> Option<(Id, &Player)> {
    let id = canvas.only_selected()?;
    Some((id, canvas.piece(id)?.player()?))
}

/// Whether the selection is one piece that shows a prop.
pub fn can_be_player(canvas: &StageCanvas) -> bool {
    canvas.only_selected().and_then(|id| canvas.library().shown_by(canvas.piece(id)?)).is_some()
}

/// Makes the selected prop or artwork the player, or the player a loose prop again.
pub fn toggle_player(canvas: &mut StageCanvas) {
    let Some(id) = canvas.only_selected() else { return };
    if selected_player(canvas).is_some() {
        return edit_each(canvas, "Make Ordinary Prop", |piece| {
            if let Some(Player { asset, placement, recolor, .. }) = piece.player().cloned() {
                let (animation, role, draw_order) = (None, Role::Loose, 0);
                let prop = PlacedProp { asset, placement, recolor, animation, role, draw_order };
                *piece = Piece::Prop(Box::new(prop));
            }
        });
    }
    let stage = canvas.editor().document();
    let is_in_play = canvas.object(id).is_some_and(|it| stage.layer_of(it).takes_part_in_play());
    canvas.editor_mut().edit("Make Player", |edit| {
        let object = edit.record(id)?;
        let (asset, placement) = object.piece.asset()?;
        let recolor = object.piece.recolor().cloned();
        let player = Player { recolor, ..Player::new(asset.clone(), placement) };
        object.piece = Piece::Player(Box::new(player));
        if !is_in_play {
            object.layer = LayerId::default();
        }
        Some(())
    });
    choose_stickman(canvas, id);
}

/// Who would be played now.
fn played(canvas: &StageCanvas) -> Option<Id> {
    let (stage, all) = (canvas.editor().document(), stickmen(canvas));
    let selected = canvas.only_selected().filter(|id| all.contains(id));
    (stage.first_played(selected))
        .or_else(|| stage.first_played(chosen_stickman(canvas)))
        .or_else(|| stage.first_played(all.iter().copied()))
}

/// A character's feet, and its measures.
fn stance(canvas: &StageCanvas, piece: &Piece) -> Option<(Point, Physique)> {
    let Some(player) = piece.player() else { return Some((piece.position()?, Physique::STICKMAN)) };
    let body = player.body(&canvas.library().shown_by(piece)?.prop)?;
    Some((Point::new(body.center().x, body.y1), Physique { size: body.size(), gait: player.gait }))
}

/// Stands the player at `feet`, with no route, in the copy of the stage that is about to be played.
pub fn stand_player_at(stage: &mut Stage, canvas: &StageCanvas, feet: Point) -> Option<()> {
    let id = stage.first_played(chosen_stickman(canvas)).or_else(|| stage.played_id())?;
    let piece = &mut stage.objects.get_mut(id)?.piece;
    piece.translate(feet - stance(canvas, piece)?.0);
    piece.route_mut().map(Vec::clear)
}

/// Where the pointer is or last was, or else the middle of the view.
pub fn pointed_at(canvas: &StageCanvas) -> Point {
    let camera = &canvas.editor().camera;
    let seen = canvas.guides().last_pointer.filter(|at| camera.visible().contains(*at));
    seen.unwrap_or(camera.center())
}

pub fn toggle_arc(canvas: &mut StageCanvas) {
    let guides = canvas.guides_mut();
    (guides.shows_arc, guides.arc_start) = (!guides.shows_arc, None);
}

pub(super) fn floor_in_view(canvas: &StageCanvas, under: Point) -> Option<Point> {
    let floor = Simulation::new(canvas.editor().document(), canvas.library()).floor_of(under);
    floor.filter(|floor| canvas.editor().camera.visible().contains(*floor))
}

/// Starts the arc on the floor under the pointer, or with none in view, at the pointer.
pub fn arc_from_pointer(canvas: &mut StageCanvas) {
    let at = pointed_at(canvas);
    let start = floor_in_view(canvas, at).unwrap_or(at);
    let guides = canvas.guides_mut();
    (guides.shows_arc, guides.arc_start) = (true, Some(start));
}

pub fn paint_guides(canvas: &StageCanvas, overlay: &mut Overlay) {
    let guides = canvas.guides();
    if guides.shows_trail {
        overlay.stroke(&guides.trail.path_within(overlay.camera.visible()), 2.0, TRAIL);
    }
    if let Some((feet, physique)) =
        selected_player(canvas).and_then(|it| stance(canvas, canvas.piece(it.0)?))
    {
        overlay.frame(physique.body_at(feet), ARC);
    }
    if guides.shows_arc
        && let Some((feet, physique)) =
            played(canvas).and_then(|id| stance(canvas, canvas.piece(id)?))
    {
        paint_arc(guides.arc_start.unwrap_or(feet), physique, overlay);
    }
}

/// A running jump each way, and on down to twice its height below the start.
fn paint_arc(feet: Point, physique: Physique, overlay: &mut Overlay) {
    let (height, length) = (physique.gait.jump, physique.jump_length(0.0));
    let whole = physique.jump_arc((2.0 * height).max(physique.size.height));
    let level = length / whole.p2.x;
    for side in [-1.0, 1.0] {
        let placed = Affine::scale_non_uniform(side, 1.0).then_translate(feet.to_vec2());
        let arc = placed * whole;
        overlay.stroke(&arc.subsegment(level..1.0).to_path(0.0), 1.25, ARC.faded(0.6));
        overlay.stroke(&arc.subsegment(0.0..level).to_path(0.0), 2.0, ARC);
        overlay.cross(arc.eval(level), ARC);
    }
    overlay.cross(feet, ARC);
    overlay.label(feet + (length, 0.0), &format!("{length:.0} across, {height:.0} up"));
}
