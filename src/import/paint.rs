//! Colours and gradients.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect};
use usvg::SpreadMethod;

use super::convert::{affine, color, number, point};
use super::losses::Losses;
use crate::paint::{Color, Gradient, GradientShape, Paint, Stop};

/// A repeating gradient becomes one with this many repeats at most.
const MOST_REPEATS: f64 = 64.0;

/// Converts a paint, in the space of a path that lies within `area`. A pattern becomes one of its
/// colours.
pub fn paint(paint: &usvg::Paint, opacity: f64, area: Rect, losses: &mut Losses) -> Paint {
    let (shape, unit, base): (_, _, &usvg::BaseGradient) = match paint {
        usvg::Paint::Color(solid) => return color(*solid, opacity).into(),
        usvg::Paint::Pattern(pattern) => {
            losses.add("patterns with too many repeats become one colour");
            return first_color(pattern.root()).unwrap_or_default().faded(opacity).into();
        }
        usvg::Paint::LinearGradient(it) => {
            let start = point(it.x1(), it.y1());
            let along = point(it.x2(), it.y2()) - start;
            let unit = Affine::new([along.x, along.y, -along.y, along.x, start.x, start.y]);
            (GradientShape::Linear, unit, it)
        }
        usvg::Paint::RadialGradient(it) => (GradientShape::Radial, radial_unit(it, losses), it),
    };
    let stops = base.stops().iter().map(|stop| Stop {
        swatch: None,
        offset: number(stop.offset().get()),
        color: color(stop.color(), opacity * number(stop.opacity().get())),
    });
    let mut gradient =
        Gradient { shape, transform: affine(base.transform()) * unit, stops: stops.collect() };
    if !(gradient.transform.is_finite() && gradient.transform.inverse().is_finite()) {
        return gradient.color_at(1.0).into();
    }
    if let usvg::Paint::RadialGradient(it) = paint {
        let inner = number(it.fr().get() / it.r().get()).min(1.0);
        for stop in &mut gradient.stops {
            stop.offset = (inner + stop.offset * (1.0 - inner)).min(1.0);
        }
    }
    if base.spread_method() != SpreadMethod::Pad {
        unroll(&mut gradient, base.spread_method() == SpreadMethod::Reflect, area, losses);
    }
    Paint::Gradient(Arc::new(gradient))
}

/// The transform from the unit circle. In SVG the rings' centres run from the focus to the middle;
/// here all rings share the centre half way between.
fn radial_unit(gradient: &usvg::RadialGradient, losses: &mut Losses) -> Affine {
    let (middle, radius) = (point(gradient.cx(), gradient.cy()), number(gradient.r().get()));
    let focus = point(gradient.fx(), gradient.fy());
    if focus.distance(middle) > 0.01 * radius {
        losses.add("radial gradients with an off-centre focus are made concentric");
    }
    Affine::scale(radius).then_translate(middle.midpoint(focus).to_vec2())
}

/// Writes out every repeat that shows within `area`.
fn unroll(gradient: &mut Gradient, reflects: bool, area: Rect, losses: &mut Losses) {
    let reach = gradient.transform.inverse().transform_rect_bbox(area);
    let farthest =
        Point::new(reach.x0.abs().max(reach.x1.abs()), reach.y0.abs().max(reach.y1.abs()));
    let (first, end) = match gradient.shape {
        GradientShape::Linear => (reach.x0.floor(), reach.x1.ceil()),
        GradientShape::Radial => (0.0, farthest.to_vec2().hypot().ceil()),
    };
    if !(first.is_finite() && end.is_finite()) {
        return;
    }
    if end - first > MOST_REPEATS {
        losses.add(format!("repeating gradients stop after {MOST_REPEATS} repeats"));
    }
    let count = (end - first).clamp(1.0, MOST_REPEATS);
    let ends = [0.0, 1.0].map(|offset| Stop::new(offset, gradient.color_at(offset)));
    let forwards = [&ends[..1], &gradient.stops, &ends[1..]].concat();
    let backwards =
        Vec::from_iter(forwards.iter().rev().map(|it| Stop::new(1.0 - it.offset, it.color)));
    let repeats = (0..count as u32).map(f64::from).flat_map(|index| {
        let stops =
            if reflects && (first + index).rem_euclid(2.0) == 1.0 { &backwards } else { &forwards };
        stops.iter().map(move |stop| Stop::new((index + stop.offset) / count, stop.color))
    });
    gradient.stops = repeats.collect();
    gradient.stops.dedup();
    gradient.transform *= Affine::scale(count).then_translate((first, 0.0).into());
}

fn first_color(group: &usvg::Group) -> Option<Color> {
    group.children().iter().find_map(|node| match node {
        usvg::Node::Group(group) => first_color(group),
        usvg::Node::Text(text) => first_color(text.flattened()),
        usvg::Node::Image(_) => None,
        usvg::Node::Path(path) => {
            let fill = path.fill().map(|it| (it.paint(), it.opacity()));
            let (paint, opacity) = fill.or(path.stroke().map(|it| (it.paint(), it.opacity())))?;
            Some(color(plain_color(paint)?, number(opacity.get())))
        }
    })
}

/// A solid colour, or the first of a gradient.
pub fn plain_color(paint: &usvg::Paint) -> Option<usvg::Color> {
    match paint {
        usvg::Paint::Color(solid) => Some(*solid),
        usvg::Paint::LinearGradient(it) => it.stops().first().map(usvg::Stop::color),
        usvg::Paint::RadialGradient(it) => it.stops().first().map(usvg::Stop::color),
        usvg::Paint::Pattern(_) => None,
    }
}
