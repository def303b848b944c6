//! Routes and their handles, drawn on the stage.

use kurbo::{BezPath, Line, ParamCurve, ParamCurveDeriv, Point, QuadBez, Shape, Vec2};

use crate::editor::{Arrange, Editing, Handle, HandleShape, Overlay};
use crate::geometry::touches;
use crate::paint::Color;
use crate::stage::{Mark, Walker};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::routes::{
    directed, directed_route, selected_place, stickmen, walker_of,
};
use crate::workspaces::stage::state::routes::Aim;

const ROUTE: Color = Color::rgb(0xFFD84D);

/// The most routes shown for stickmen who are not being directed.
const MOST_ROUTES: usize = 200;

/// A leg bows up, more when it goes left, so that the way back shows beside the way there.
fn leg(from: Point, to: Point) -> QuadBez {
    let (share, most) = if to.x < from.x { (0.45, 1200.0) } else { (0.2, 600.0) };
    QuadBez::new(from, from.midpoint(to) - (0.0, (from.distance(to) * share).min(most)), to)
}

/// A handle on each place, and a hollow one in the middle of each leg that has room for it.
pub fn route_handles(canvas: &StageCanvas) -> Vec<Handle<Aim>> {
    const SHORTEST_LEG: f64 = 64.0;
    let Some((_, Walker { position, route })) = directed(canvas) else { return Vec::new() };
    let legs = std::iter::once(&position).chain(route).zip(route).enumerate();
    let middles = legs
        .filter(|(_, (from, to))| {
            from.distance(**to) > SHORTEST_LEG * canvas.editor().camera.pixel()
        })
        .map(|(index, (from, to))| (index, leg(*from, *to).eval(0.5)))
        .map(|(index, at)| Handle::new(at, HandleShape::Diamond, Aim::Add(index, at)))
        .map(|handle| Handle { hollow: true, ..handle });
    let places = route.iter().enumerate().map(|(index, at)| Handle {
        selected: selected_place(canvas) == Some(index),
        ..Handle::new(*at, HandleShape::Round, Aim::Move(index))
    });
    middles.chain(places).collect()
}

pub fn paint_selected_route(canvas: &StageCanvas, overlay: &mut Overlay) {
    if let Some(walker) = canvas.only_selected().and_then(|id| walker_of(canvas, id)) {
        paint_route(walker, ROUTE.faded(0.7), overlay);
    }
}

/// Every route, with the directed stickman's on top.
pub fn paint_routes(canvas: &StageCanvas, overlay: &mut Overlay) {
    let chosen = directed(canvas);
    let others = (stickmen(canvas).iter())
        .filter(|id| Some(**id) != chosen.map(|(id, _)| id))
        .filter(|id| canvas.object(**id).is_some_and(|it| !it.is(Mark::Hidden)))
        .filter_map(|id| walker_of(canvas, *id).filter(|walker| !walker.route.is_empty()));
    for walker in others.take(MOST_ROUTES) {
        paint_route(walker, Overlay::HOVERED.faded(0.7), overlay);
    }
    paint_aim(canvas, overlay);
    let Some((id, walker)) = chosen else { return };
    if let Some(bounds) = canvas.bounds_of(id) {
        overlay.frame(bounds, Overlay::SELECTED);
    }
    paint_route(walker, ROUTE, overlay);
    paint_places(canvas, overlay);
    for handle in route_handles(canvas) {
        overlay.handle(&handle);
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

/// Numbers each place in view, and shows the floor under it.
fn paint_places(canvas: &StageCanvas, overlay: &mut Overlay) {
    const MOST_NUMBERED: usize = 100;
    let view = overlay.camera.visible();
    let places = directed_route(canvas).iter().zip(1..).filter(|(place, _)| view.contains(**place));
    for (&place, number) in places.take(MOST_NUMBERED) {
        let Some(floor) = canvas.routes().floors.under(place) else {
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

/// Shows what a click would do.
fn paint_aim(canvas: &StageCanvas, overlay: &mut Overlay) {
    match (canvas.routes().aim, directed(canvas)) {
        (Some(Aim::Choose(id)), _) => {
            if let Some(bounds) = canvas.bounds_of(id) {
                overlay.frame(bounds, Overlay::HOVERED);
            }
        }
        (Some(Aim::Add(index, at)), Some((_, walker))) => {
            let color =
                canvas.routes().floors.under(at).map_or(Overlay::REFUSED, |_| Overlay::HOVERED);
            if index == walker.route.len() {
                let from = walker.route.last().unwrap_or(&walker.position);
                paint_leg(leg(*from, at), color.faded(0.7), overlay);
            }
            overlay.cross(at, color);
        }
        _ => {}
    }
}
