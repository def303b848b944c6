//! The editor's `camera` and the `game_view` in a stage's file.

use kurbo::Rect;

use crate::document::{Framing, limits};
use crate::file::fault::{Fault, Notes, Range, Read};
use crate::file::json::{Fields, ObjectWriter};
use crate::stage::{GameView, are_limits};

const GAME_VIEW: &str = "game_view";
const SIDES: [&str; 4] = ["left", "top", "right", "bottom"];

pub fn read_framing(fields: &mut Fields, notes: &mut Notes) -> Read<Framing> {
    let usual = Framing::default();
    let center = fields.point("position", Range::Coordinate)?.unwrap_or(usual.center);
    let zoom = fields.number("zoom", Range::Positive)?.unwrap_or(usual.zoom);
    let allowed = zoom.clamp(*limits::ZOOM.start(), *limits::ZOOM.end());
    if allowed != zoom {
        notes.warn(fields.json.raw, format!("zoom {zoom:?} is out of range; using {allowed}"));
    }
    Ok(Framing { center, zoom: allowed })
}

pub fn write_framing(out: &mut ObjectWriter, framing: Framing) {
    out.point("position", framing.center);
    out.number("zoom", framing.zoom);
}

pub fn read_game_view(root: &mut Fields, notes: &mut Notes) -> Read<Option<GameView>> {
    root.part(GAME_VIEW, |view| {
        Ok(GameView { framing: read_framing(view, notes)?, limits: view.part("limits", limits)? })
    })
}

fn limits(fields: &mut Fields) -> Read<Rect> {
    let [left, top, right, bottom] = SIDES.map(|it| fields.required_number(it, Range::Coordinate));
    let rect = Rect::new(left?, top?, right?, bottom?);
    if !are_limits(rect) {
        let cause = "\"left\" must be less than \"right\", and \"top\" less than \"bottom\"";
        return Err(Fault::invalid(fields.json.raw, cause));
    }
    Ok(rect)
}

pub fn write_game_view(root: &mut ObjectWriter, view: Option<GameView>) {
    let Some(GameView { framing, limits }) = view else { return root.reserve(&[GAME_VIEW]) };
    root.part(GAME_VIEW, |view| {
        write_framing(view, framing);
        if let Some(Rect { x0, y0, x1, y1 }) = limits {
            view.part("limits", |out| {
                for (side, at) in SIDES.into_iter().zip([x0, y0, x1, y1]) {
                    out.number(side, at);
                }
            });
        }
    });
}
