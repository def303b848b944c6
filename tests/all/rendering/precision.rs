//! Edges at coordinates near a million and a zoom of a million.

use backlot::internals::geometry::Pen;
use backlot::internals::motifs::WallFinish;
use backlot::internals::paint::{Color, Image, Style};
use backlot::internals::path::Path;
use backlot::internals::prop::{Geometry, LayerId, Prop, Shape};
use backlot::internals::render::RendererChoice;
use kurbo::{Cap, Circle, CubicBez, Join, ParamCurve, ParamCurveDeriv, Point, Shape as _, Vec2};

use super::{covered_area, draw_prop, draw_stage, start};
use crate::town::{stage_of, wall};

const ZOOM: f64 = 1e6;
const FAR: Point = Point::new(1_000_000.123, -999_999.877);
/// Odd, so that the middle of the picture is the middle of a pixel.
const SIDE: u32 = 63;

/// An edge through the middle of a picture covers exactly half of it, whatever its slope.
#[track_caller]
fn assert_edge_is_in_the_middle(name: &str, image: &Image, outwards: Vec2) {
    let side = f64::from(SIDE);
    let pixels_off = (covered_area(image) - side * side / 2.0) / side;
    assert!(pixels_off.abs() < 0.25, "{name}: {pixels_off} px off");
    let alpha =
        |way: Vec2| image.pixel((side / 2.0 + way.x) as u32, (side / 2.0 + way.y) as u32)[3];
    assert_eq!((alpha(outwards * -3.0), alpha(outwards * 3.0)), (255, 0), "{name}");
}

pub fn edges_are_within_a_quarter_pixel_at_a_million(choice: RendererChoice) {
    let renderer = &mut start(choice);
    let at = |x: f64, y: f64| FAR + Vec2::new(x, y);
    let fill = Style::flat(Color::WHITE, Color::TRANSPARENT, 0.0);
    let stroke = |pen: Pen| Style { pen, ..Style::flat(Color::TRANSPARENT, Color::WHITE, 0.0) };
    let (round, sharp) = (
        stroke(Pen::round(6.0)),
        stroke(Pen { cap: Cap::Butt, join: Join::Miter, ..Pen::round(6.0) }),
    );
    let dashed = stroke(Pen { dashes: vec![7.0, 3.0], ..sharp.pen.clone() });

    let triangle = Geometry::Path(Path::through([at(0., 0.), at(80., 60.), at(0., 60.)], true));
    let circle = Geometry::Circle(Circle::new(FAR, 50.0));
    let curve = CubicBez::new(at(0., 0.), at(20., -70.), at(90., -50.), at(100., 10.));
    let bow = |closed: bool| {
        Geometry::Path(Path::from_elements(
            curve.path_elements(0.0).chain(closed.then_some(kurbo::PathEl::ClosePath)),
        ))
    };
    let ahead = |t: f64| curve.deriv().eval(t).to_vec2().normalize();
    let (on_curve, left) = (curve.eval(0.37), -ahead(0.37).turn_90());
    let (slope, normal, ray, up) =
        (Vec2::new(0.8, 0.6), Vec2::new(0.6, -0.8), Vec2::from_angle(0.7), Vec2::from_angle(-1.9));
    let dash_end = Vec2::from_angle(37.0 / 50.0);

    for (name, geometry, style, edge, outwards) in [
        ("polygon", &triangle, &fill, at(40., 30.), normal),
        ("polygon's outline", &triangle, &round, at(40., 30.) + normal * 3.0, normal),
        ("round join", &triangle, &round, FAR + up * 3.0, up),
        ("miter", &triangle, &sharp, FAR + normal * 3.0 - slope * 2.0, normal),
        ("circle", &circle, &fill, FAR + ray * 50.0, ray),
        ("circle's outline", &circle, &round, FAR + ray * 53.0, ray),
        ("inside of a circle's outline", &circle, &round, FAR + ray * 47.0, -ray),
        ("end of a dash on a circle", &circle, &dashed, FAR + dash_end * 50.0, dash_end.turn_90()),
        ("curve", &bow(true), &fill, on_curve, left),
        ("curve's outline", &bow(false), &round, on_curve + left * 3.0, left),
        ("round cap", &bow(false), &round, curve.p3 + ahead(1.0) * 3.0, ahead(1.0)),
        ("butt cap", &bow(false), &sharp, curve.p3 + ahead(1.0).turn_90() * 2.9, ahead(1.0)),
    ] {
        let prop = Prop {
            shapes: [Shape::new(geometry.clone(), style.clone(), LayerId(0))].into_iter().collect(),
            ..Prop::default()
        };
        assert_edge_is_in_the_middle(
            name,
            &draw_prop(renderer, &prop, edge, ZOOM, SIDE.into()),
            outwards,
        );
    }
    let stage = stage_of([wall(FAR, (300.0, 200.0), WallFinish::Brick, 0xB0553C)]);
    assert_edge_is_in_the_middle(
        "wall",
        &draw_stage(renderer, &stage, at(150.0, 7.0), ZOOM, SIDE.into()),
        Vec2::new(1.0, 0.0),
    );
}
