//! The route of a piece that walks: the places on the stage that it goes to in Play.

use kurbo::Point;

use super::transform::Transform;
use crate::document::limits;
use crate::file::fault::{Range, Read};
use crate::file::json::{Fields, Layout, ObjectWriter};

pub const KEY: &str = "route";

pub fn read(fields: &mut Fields) -> Read<Vec<Point>> {
    fields.parts(KEY, |place| place.xy(Range::Coordinate))
}

pub fn write(out: &mut ObjectWriter, route: &[Point]) {
    if !route.is_empty() {
        out.parts(KEY, [Layout::Inline; 2], route, |out, place| out.xy(*place));
    }
}

/// Takes the route along when the piece at `position` is moved, or is placed by a copy of its prefab.
pub fn carry(route: &mut [Point], position: Point, transform: Transform) {
    for place in route {
        match transform {
            Transform::MoveTo(to) => *place = limits::clamp_point(*place + (to - position)),
            Transform::Within(outer) => *place = outer.place(*place),
            _ => {}
        }
    }
}
