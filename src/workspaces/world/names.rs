//! The names of stages, drawn over them.

use kurbo::{Point, Rect, Vec2};

use super::canvas::WorldCanvas;
use super::tiles::rect_of;
use super::view::in_view;
use crate::document::Id;
use crate::editor::{Editing, Overlay};
use crate::geometry::touches;
use crate::paint::Color;
use crate::text::Fit;
use crate::ui::{Icon, TextStyle};
use crate::world::Side;

/// The least width of a stage that shows its name, in logical pixels.
const NAME_ROOM: f64 = 56.0;
/// More names than this at once are noise.
const MOST_NAMED: usize = 150;
const PLATE: Color = Color::rgba(0x14161ED9);
/// The size of the flag on the start stage, in logical pixels.
const FLAG: f64 = 13.0;

pub fn paint_names(canvas: &WorldCanvas, overlay: &mut Overlay) {
    let has_room = |id: &Id| {
        let footprint = canvas.editor().art().footprint(*id);
        footprint.is_some_and(|it| it.widest.width() / overlay.camera.pixel() >= NAME_ROOM)
    };
    let named: Vec<Id> = in_view(canvas).into_iter().filter(has_room).collect();
    if named.len() <= MOST_NAMED {
        for id in named {
            paint_name(canvas, overlay, id);
        }
    }
}

fn paint_name(canvas: &WorldCanvas, overlay: &mut Overlay, id: Id) -> Option<()> {
    let (run, stage) =
        (canvas.editor().art().footprint(id)?.widest, canvas.editor().document().stage(id)?);
    let place = overlay.camera.rect_to_screen(run);
    let flag = if canvas.analysis().start() == Some(id) { FLAG + 4.0 } else { 0.0 };
    let inset = (place.height() * 0.08).clamp(3.0, 14.0);
    if place.width() < NAME_ROOM + flag || stage.name.is_empty() {
        return None;
    }
    let style =
        TextStyle { size: if place.height() < 80.0 { 11 } else { 13 }, ..TextStyle::STRONG };
    let room = place.width() - 2.0 * inset - 12.0 - flag;
    let mut name = overlay.stamps.text(&stage.name, style);
    if name.size.width > room {
        // The width goes in steps, so that zooming does not lay the name out on every frame.
        let fit = Fit::Elide((room * overlay.stamps.scale() / 8.0) as u32 * 8);
        name = overlay.stamps.fitted(&stage.name, style, fit);
    }
    let size = name.size + (12.0 + flag, 2.0).into();
    let covered = Rect { x1: run.x0 + (inset + size.width) * overlay.camera.pixel(), ..run };
    let y = match [Side::North, Side::South].map(|side| has_socket(canvas, id, covered, side)) {
        [false, _] => place.y0 + inset,
        [true, false] => place.y1 - inset - size.height,
        [true, true] => place.y0 + place.height() * 0.34 - size.height / 2.0,
    };
    let corner = Point::new(place.x0 + inset, y).round();
    overlay.screen().fill_shape(&Rect::from_origin_size(corner, size).to_rounded_rect(5.0), PLATE);
    name.draw(&mut overlay.screen(), corner + Vec2::new(6.0 + flag, 1.0), Color::WHITE);
    if flag > 0.0 {
        let icon = overlay.stamps.icon(Icon::Flag, FLAG);
        let at = corner + Vec2::new(6.0, (size.height - FLAG) / 2.0);
        overlay.screen().stamp(&icon, at, Color::rgb(0x8BE28B));
    }
    Some(())
}

fn has_socket(canvas: &WorldCanvas, stage: Id, area: Rect, side: Side) -> bool {
    let ids = canvas.index().attached_to(stage).iter();
    let mut endpoints = ids.filter_map(|id| canvas.editor().document().endpoint(*id));
    endpoints.any(|it| it.side == Some(side) && touches(rect_of(it.tile).inset(-48.0), area))
}
