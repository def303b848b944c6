//! Routes, drawn on the stage.

use kurbo::{BezPath, Line, ParamCurve, ParamCurveDeriv, Point, QuadBez, Shape, Vec2};

use super::direct::Aim;
use super::{Mode, StageWorkspace};
use crate::editor::{Arrange, Overlay};
use crate::geometry::touches;
use crate::paint::Color;
use crate::stage::{Mark, Walker};

const ROUTE: Color = Color::rgb(0xFFD84D);
/// Of stickmen who are not being directed, as long as there are few enough to tell apart.
const MOST_ROUTES: usize = 200;

/// It bows up, more to the left than to the right, so that the way back shows beside the way there.
fn leg(from: Point, to: Point) -> QuadBez {
    let (share, most) = if to.x < from.x { (0.45, 1200.0) } else { (0.2, 600.0) };
    QuadBez::new(from, from.midpoint(to) - (0.0, (from.distance(to) * share).min(most)), to)
}

pub(super) fn middle_of(from: Point, to: Point) -> Point {
    leg(from, to).eval(0.5)
}

/// In Direct every route, and in Edit that of a selected stickman.
pub fn paint(workspace: &StageWorkspace, overlay: &mut Overlay) {
    if workspace.mode() != Mode::Direct {
        let selected = workspace.only_selected().and_then(|id| workspace.stickman(id));
        return selected.into_iter().for_each(|him| paint_route(him, ROUTE.faded(0.7), overlay));
    }
    let directed = workspace.directed();
    let others = (workspace.stickmen().iter())
        .filter(|id| Some(**id) != directed.map(|(id, _)| id))
        .filter(|id| workspace.object(**id).is_some_and(|it| !it.is(Mark::Hidden)))
        .filter_map(|id| workspace.stickman(*id).filter(|him| !him.route.is_empty()));
    others.take(MOST_ROUTES).for_each(|him| paint_route(him, Overlay::HOVERED.faded(0.7), overlay));
    paint_aim(workspace, overlay);
    if let Some((id, him)) = directed {
        workspace.bounds_of(id).into_iter().for_each(|it| overlay.frame(it, Overlay::SELECTED));
        paint_route(him, ROUTE, overlay);
        paint_places(workspace, overlay);
        workspace.route_handles().iter().for_each(|handle| overlay.handle(handle));
    }
}

fn paint_route(Walker { position, route }: Walker, color: Color, overlay: &mut Overlay) {
    for (from, to) in std::iter::once(&position).chain(route).zip(route) {
        paint_leg(leg(*from, *to), color, overlay);
    }
}

fn paint_leg(leg: QuadBez, color: Color, overlay: &mut Overlay) {
    const ARROW_AT: f64 = 0.75;
    let pixel = overlay.camera.pixel();
    if !touches(leg.bounding_box(), overlay.camera.visible()) {
        return;
    }
    let mut path: BezPath = leg.to_path(0.0);
    if leg.p0.distance(leg.p2) > 24.0 * pixel {
        let (tip, heading) = (leg.eval(ARROW_AT), leg.deriv().eval(ARROW_AT).to_vec2().atan2());
        let barb = |turn: f64| tip - Vec2::from_angle(heading + turn) * 11.0 * pixel;
        path.move_to(barb(0.5));
        path.line_to(tip);
        path.line_to(barb(-0.5));
    }
    overlay.stroke(&path, 2.5, color);
}

/// Numbers each place in view, and shows the floor that it means.
fn paint_places(workspace: &StageWorkspace, overlay: &mut Overlay) {
    const MOST_NUMBERED: usize = 100;
    let view = overlay.camera.visible();
    let places = workspace.route().iter().zip(1..).filter(|(place, _)| view.contains(**place));
    for (&place, number) in places.take(MOST_NUMBERED) {
        let Some(floor) = workspace.floor_of(place) else {
            overlay.label(place, &format!("{number}: no floor"));
            continue;
        };
        if floor.distance(place) > 4.0 * overlay.camera.pixel() {
            overlay.line(Line::new(place, floor), ROUTE.faded(0.6));
            overlay.cross(floor, ROUTE);
        }
        overlay.label(place, &number.to_string());
    }
}

/// What a click would do.
fn paint_aim(workspace: &StageWorkspace, overlay: &mut Overlay) {
    match (workspace.modes.director.aim, workspace.directed()) {
        (Some(Aim::Choose(id)), _) => {
            workspace.bounds_of(id).into_iter().for_each(|it| overlay.frame(it, Overlay::HOVERED))
        }
        (Some(Aim::Add(index, at)), Some((_, him))) => {
            let color = workspace.floor_of(at).map_or(Overlay::REFUSED, |_| Overlay::HOVERED);
            if index == him.route.len() {
                let from = him.route.last().unwrap_or(&him.position);
                paint_leg(leg(*from, at), color.faded(0.7), overlay);
            }
            overlay.cross(at, color);
        }
        _ => {}
    }
}
