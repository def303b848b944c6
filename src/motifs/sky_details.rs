//! The suns, clouds, moon and stars of each sky, built once.

use std::sync::{Arc, LazyLock};

use kurbo::{Affine, BezPath, Point, Rect, Shape, Size, Vec2};

use super::Sky;
use super::figures::{disc, oval, polygon};
use super::patch::Dice;
use crate::paint::{Color, Gradient, GradientShape, Paint, Stop};

pub struct Detail {
    /// The detail's place, as parts of the viewport's width and height.
    pub anchor: Point,
    /// The shapes about the anchor, back to front.
    pub shapes: Vec<(BezPath, Paint)>,
}

pub fn of(sky: Sky) -> &'static [Detail] {
    static CLEAR_DAY: LazyLock<Vec<Detail>> = LazyLock::new(clear_day);
    static CLOUDY_DAY: LazyLock<Vec<Detail>> = LazyLock::new(cloudy_day);
    static SUNSET: LazyLock<Vec<Detail>> = LazyLock::new(sunset);
    static STARRY_NIGHT: LazyLock<Vec<Detail>> = LazyLock::new(starry_night);
    match sky {
        Sky::Neutral => &[],
        Sky::ClearDay => &CLEAR_DAY,
        Sky::CloudyDay => &CLOUDY_DAY,
        Sky::Sunset => &SUNSET,
        Sky::StarryNight => &STARRY_NIGHT,
    }
}

fn clear_day() -> Vec<Detail> {
    let (near, far) = ([0xFFFDF6, 0xDDEDF5], [0xE6F4F8, 0xC9E5F1]);
    vec![
        sun((0.84, 0.13), 44.0, 0xFFE9A0, 0xFFF8D8),
        cloud((0.13, 0.17), TALL, 1.0, near),
        cloud((0.43, 0.1), LOW, -0.62, near),
        cloud((0.64, 0.25), LONG, 0.8, near),
        cloud((0.33, 0.35), LOW, 0.55, far),
        cloud((0.94, 0.36), TALL, -0.55, far),
    ]
}

fn cloudy_day() -> Vec<Detail> {
    let (near, middle, far) = ([0xEEF0F0, 0xCFD7DF], [0xD0D9E1, 0xB7C4D1], [0x9FAFC2, 0x8496AE]);
    vec![
        cloud((0.27, 0.1), LONG, -1.05, far),
        cloud((0.76, 0.1), LOW, 1.3, far),
        cloud((0.52, 0.15), TALL, -0.95, middle),
        cloud((0.1, 0.2), TALL, 1.2, near),
        cloud((0.89, 0.22), LONG, -1.1, near),
        cloud((0.37, 0.3), LONG, 0.85, near),
        cloud((0.68, 0.33), LOW, -0.8, middle),
        cloud((0.1, 0.39), LOW, 0.6, middle),
    ]
}

fn sunset() -> Vec<Detail> {
    vec![
        sun((0.72, 0.42), 62.0, 0xFFE6A6, 0xFFD28C),
        cloud((0.16, 0.16), LONG, 0.95, [0x9469A4, 0xE08F9A]),
        cloud((0.86, 0.13), LOW, -0.8, [0x85629F, 0xCE849C]),
        cloud((0.52, 0.25), LOW, 0.7, [0xC87CA0, 0xF7AA94]),
        streak((0.3, 0.37), 120.0, 0xF8B092),
        streak((0.8, 0.45), 110.0, 0xFBBE96),
        streak((0.06, 0.45), 80.0, 0xFBBE96),
        streak((0.95, 0.31), 70.0, 0xE8969A),
    ]
}

fn starry_night() -> Vec<Detail> {
    let moon = moon((0.8, 0.16), 46.0);
    // One star to a cell spreads them evenly; they thin out and dim towards the horizon.
    let cells = (0..7).flat_map(|row| (-1..19).map(move |column| (column, row)));
    let stars = cells.filter_map(|(column, row)| {
        let mut dice = Dice::new(column, row);
        let x = (column as f64 + dice.between(0.1, 0.9)) / 18.0;
        let anchor = Point::new(x, (row as f64 + dice.between(0.1, 0.9)) / 12.5);
        let shows = dice.chance(0.95 - anchor.y) && anchor.distance(moon.anchor) > 0.07;
        shows.then(|| star(anchor, dice))
    });
    let mut details: Vec<Detail> = stars.collect();
    details.push(moon);
    details
}

/// A cloud's puffs from left to right: the x, the height of the centre, and the radius. The first
/// and last rest on the cloud's flat underside.
type Puffs = &'static [(f64, f64, f64)];
const TALL: Puffs =
    &[(-98., 24., 24.), (-58., 42., 36.), (0., 58., 52.), (56., 40., 36.), (96., 21., 21.)];
const LOW: Puffs = &[(-76., 21., 21.), (-30., 42., 42.), (22., 34., 32.), (60., 20., 20.)];
const LONG: Puffs = &[
    (-136., 17., 17.),
    (-98., 30., 28.),
    (-44., 46., 43.),
    (16., 38., 34.),
    (66., 35., 32.),
    (112., 19., 19.),
];

/// A negative `size` mirrors it. The colours are those of the body and of the underside.
fn cloud(anchor: (f64, f64), puffs: Puffs, size: f64, [body, underside]: [u32; 2]) -> Detail {
    // The body is the same outline with its underside raised by `lift`.
    let layer = |lift: f64, color: u32| {
        let center = |&(x, height, _): &(f64, f64, f64)| Point::new(x, -height - lift / 2.0);
        let foot = |puff: &(f64, f64, f64)| Point::new(puff.0, -lift);
        let feet = puffs.last().into_iter().chain(puffs.first()).map(foot);
        let mut path = polygon(puffs.iter().map(center).chain(feet));
        for puff @ &(.., radius) in puffs {
            path.extend(oval(center(puff), Size::new(radius, radius - lift / 2.0)));
        }
        (Affine::scale_non_uniform(size, size.abs()) * path, Color::rgb(color).into())
    };
    Detail { anchor: anchor.into(), shapes: vec![layer(0.0, underside), layer(10.0, body)] }
}

/// A thin evening cloud: two bars, the longer reaching `reach` to each side.
fn streak(anchor: (f64, f64), reach: f64, color: u32) -> Detail {
    let bars = [Rect::new(-1.0, -0.06, 1.0, 0.06), Rect::new(-0.65, -0.16, 0.25, -0.04)];
    let bars = bars.iter().flat_map(|bar| bar.to_rounded_rect(0.06).path_elements(1e-4));
    let path = Affine::scale(reach) * bars.collect::<BezPath>();
    Detail { anchor: anchor.into(), shapes: vec![(path, Color::rgb(color).into())] }
}

fn halo(radius: f64, color: Color) -> (BezPath, Paint) {
    let stops = [(0.3, 1.0), (0.55, 0.4), (0.8, 0.1), (1.0, 0.0)];
    let stops = stops.map(|(offset, opacity)| Stop::new(offset, color.faded(opacity))).into();
    let gradient =
        Gradient { shape: GradientShape::Radial, transform: Affine::scale(radius), stops };
    (disc(Point::ZERO, radius), Paint::Gradient(Arc::new(gradient)))
}

fn sun(anchor: (f64, f64), radius: f64, color: u32, glow: u32) -> Detail {
    let glow = Color::rgb(glow);
    let shapes = vec![
        halo(radius * 2.6, glow.faded(0.55)),
        (disc(Point::ZERO, radius * 1.22), glow.faded(0.45).into()),
        (disc(Point::ZERO, radius), Color::rgb(color).into()),
    ];
    Detail { anchor: anchor.into(), shapes }
}

fn moon(anchor: (f64, f64), radius: f64) -> Detail {
    let mut crescent = BezPath::new();
    crescent.move_to((0.0, -1.0));
    crescent.curve_to((0.552, -1.0), (1.0, -0.552), (1.0, 0.0));
    crescent.curve_to((1.0, 0.552), (0.552, 1.0), (0.0, 1.0));
    crescent.curve_to((-0.2, 1.0), (-0.38, 0.94), (-0.53, 0.85));
    crescent.curve_to((0.0, 0.82), (0.42, 0.42), (0.42, -0.1));
    crescent.curve_to((0.42, -0.46), (0.28, -0.79), (0.0, -1.0));
    crescent.close_path();
    let shapes = vec![
        halo(radius * 2.6, Color::rgba(0x9FB0F038)),
        (Affine::rotate(0.25).then_scale(radius) * crescent, Color::rgb(0xFCF0C8).into()),
    ];
    Detail { anchor: anchor.into(), shapes }
}

fn star(anchor: Point, mut dice: Dice) -> Detail {
    let color = Color::rgb(if dice.chance(0.6) { 0xFFF3D0 } else { 0xCFDCFF });
    let (path, opacity) = if dice.chance(0.14) {
        (sparkle(dice.between(7.0, 12.0)), 1.0)
    } else {
        (disc(Point::ZERO, dice.between(1.3, 2.6)), dice.between(0.55, 1.0))
    };
    Detail { anchor, shapes: vec![(path, color.faded(opacity * (1.0 - anchor.y)).into())] }
}

fn sparkle(radius: f64) -> BezPath {
    let mut path = BezPath::new();
    let mut tip = Vec2::new(radius, 0.0);
    path.move_to(tip.to_point());
    for _ in 0..4 {
        let next = tip.turn_90();
        path.quad_to(((tip + next) * 0.1).to_point(), next.to_point());
        tip = next;
    }
    path.close_path();
    path
}
