//! Fills and outlines cover the areas that arithmetic says they should.

use std::f64::consts::PI;

use backlot::internals::geometry::Pen;
use backlot::internals::paint::{Color, FillRule, Image, Style};
use backlot::internals::path::Path;
use backlot::internals::prop::{Geometry, LayerId, Prop, Shape};
use backlot::internals::render::RendererChoice;
use kurbo::{BezPath, Cap, Circle, Join, Point};

use super::{covered_area, draw_prop, start};

fn picture(geometry: Geometry, style: Style, glow: f64) -> Image {
    let mut prop = Prop {
        shapes: [Shape::new(geometry, style, LayerId(0))].into_iter().collect(),
        ..Prop::default()
    };
    prop.info.layers[0].glow = glow;
    draw_prop(&mut start(RendererChoice::VelloCpu), &prop, Point::new(0.3, 0.2), 1.0, 160.0)
}

fn path(svg: &str) -> Geometry {
    Geometry::Path(Path::from_elements(BezPath::from_svg(svg).unwrap()))
}

fn outline(pen: Pen) -> Style {
    Style { pen, ..Style::flat(Color::TRANSPARENT, Color::WHITE, 0.0) }
}

#[test]
fn caps_joins_and_dashes_cover_their_true_areas() {
    let pen = |cap, join| Pen { cap, join, ..Pen::round(20.0) };
    let dashed = |dashes: &[f64], dash_offset| Pen {
        dashes: dashes.to_vec(),
        dash_offset,
        ..pen(Cap::Butt, Join::Miter)
    };
    let (line, corner, disc) = (path("M-50 0H50"), path("M-50 0H0V50"), PI * 100.0);
    for (name, geometry, pen, area) in [
        ("butt", &line, pen(Cap::Butt, Join::Miter), 2000.0),
        ("square", &line, pen(Cap::Square, Join::Miter), 2400.0),
        ("round cap", &line, Pen::round(20.0), 2000.0 + disc),
        ("miter", &corner, pen(Cap::Butt, Join::Miter), 2000.0),
        (
            "miter past its limit",
            &corner,
            Pen { miter_limit: 1.4, ..pen(Cap::Butt, Join::Miter) },
            1950.0,
        ),
        ("bevel", &corner, pen(Cap::Butt, Join::Bevel), 1950.0),
        ("round join", &corner, pen(Cap::Butt, Join::Round), 1900.0 + disc / 4.0),
        ("dot", &path("M0 0L0 0"), Pen::round(20.0), disc),
        ("doubling back", &path("M-50 0.2H50H0"), pen(Cap::Butt, Join::Round), 2000.0 + disc / 2.0),
        ("ring", &Geometry::Circle(Circle::new(Point::ZERO, 40.0)), Pen::round(20.0), PI * 1600.0),
        (
            "wider than its circle",
            &Geometry::Circle(Circle::new(Point::ZERO, 4.0)),
            Pen::round(20.0),
            PI * 196.0,
        ),
        ("dashes", &line, dashed(&[20.0, 10.0], 0.0), 1400.0),
        ("an odd list of dashes", &line, dashed(&[30.0], 15.0), 900.0),
        ("a dash round a corner", &corner, dashed(&[70.0, 100.0], 0.0), 1400.0),
        ("round dots", &line, Pen { cap: Cap::Round, ..dashed(&[0.0, 30.0], 0.0) }, 4.0 * disc),
    ] {
        let covered = covered_area(&picture(geometry.clone(), outline(pen), 0.0));
        assert!((covered - area).abs() < 0.01 * area, "{name}: {covered}, not {area}");
    }
}

#[test]
fn the_fill_rule_decides_holes_and_an_open_path_is_not_filled() {
    let nested = path("M-40 -40H40V40H-40ZM-20 -20H20V20H-20Z");
    let fill =
        |fill_rule| Style { fill_rule, ..Style::flat(Color::WHITE, Color::TRANSPARENT, 0.0) };
    let area = |geometry: &Geometry, rule| {
        (covered_area(&picture(geometry.clone(), fill(rule), 0.0)) / 10.0).round()
    };
    assert_eq!(
        (area(&nested, FillRule::NonZero), area(&nested, FillRule::EvenOdd)),
        (640.0, 480.0)
    );
    assert_eq!(area(&path("M-40 -40H40V40"), FillRule::NonZero), 0.0);
}

#[test]
fn glow_is_a_gaussian_of_the_outline_with_just_enough_alpha() {
    let image = picture(path("M-70 0.7H70"), outline(Pen::round(3.0)), 0.8);
    for distance in [3_u32, 4, 6, 12] {
        let bell = |offset: f64| {
            (-0.5 * ((f64::from(distance) + offset) / 3.0).powi(2)).exp()
                / (3.0 * (2.0 * PI).sqrt())
        };
        let expected = 0.8 * 255.0 * (bell(-1.0) + bell(0.0) + bell(1.0));
        let [light, .., alpha] = image.pixel(80, 80 + distance);
        assert!(
            (f64::from(light) - expected).abs() < 5.0 && alpha == light,
            "{distance}: {light}, not {expected}"
        );
    }
}
