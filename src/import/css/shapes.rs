//! What CSS measures against an element's own box: the shapes of `clip-path`, and a transform's
//! origin.

use cssparser::Parser;
use kurbo::{BezPath, Ellipse, Point, Rect, Shape};
use svgtypes::{Length, LengthUnit, TransformOrigin};

use super::syntax::{block, list, rest};
use crate::document::limits;

/// Whether the value of `clip-path` is a shape, and not a link.
pub fn is_shape(value: &str) -> bool {
    ["circle(", "ellipse(", "inset(", "polygon("].iter().any(|it| value.starts_with(it))
}

/// The outline of a shape, for an element with these bounds of its fill and its stroke.
pub fn clip_outline(value: &str, fill: Rect, stroke: Rect) -> Option<BezPath> {
    let mut input = Parser::new(value);
    let name = input.expect_function().ok()?.to_string();
    let arguments = block(&mut input, |input| Some(list(input)))?;
    let area = match rest(&mut input) {
        "" | "stroke-box" | "border-box" | "margin-box" => stroke,
        "fill-box" | "content-box" | "padding-box" => fill,
        _ => return None,
    };
    match (name.as_str(), &arguments[..]) {
        ("circle", [only]) => ellipse(only, area, true),
        ("ellipse", [only]) => ellipse(only, area, false),
        ("inset", [only]) => inset(only, area),
        ("polygon", [first, others @ ..]) => {
            let mut outline = BezPath::new();
            outline.move_to(position(first, area)?);
            for corner in others {
                outline.line_to(position(corner, area)?);
            }
            outline.close_path();
            Some(outline)
        }
        _ => None,
    }
}

/// A place such as `center` or `10% 4px` within `area`.
pub fn position(value: &str, area: Rect) -> Option<Point> {
    let TransformOrigin { x_offset, y_offset, .. } = value.parse().ok()?;
    Some(area.origin() + (pixels(x_offset, area.width())?, pixels(y_offset, area.height())?))
}

fn ellipse(arguments: &str, area: Rect, is_circle: bool) -> Option<BezPath> {
    let (radii, place) = arguments.split_once("at ").unwrap_or((arguments, "center"));
    let center = position(place.trim(), area)?;
    let across = (center.x - area.x0).abs().min((center.x - area.x1).abs());
    let down = (center.y - area.y0).abs().min((center.y - area.y1).abs());
    let (x, y) = match (is_circle, &Vec::from_iter(radii.split_whitespace())[..]) {
        (true, [] | ["closest-side"]) => (across.min(down), across.min(down)),
        (true, [radius]) => {
            let radius = length(radius, area.size().to_vec2().hypot() / 2.0_f64.sqrt())?;
            (radius, radius)
        }
        (false, []) => (across, down),
        (false, [x, y]) => (length(x, area.width())?, length(y, area.height())?),
        _ => return None,
    };
    (x > 0.0 && y > 0.0).then(|| Ellipse::new(center, (x, y), 0.0).to_path(x.max(y) / 1e4))
}

fn inset(arguments: &str, area: Rect) -> Option<BezPath> {
    let (sides, radius) = arguments.split_once("round").unwrap_or((arguments, "0"));
    let [top, right, bottom, left] = match Vec::from_iter(sides.split_whitespace())[..] {
        [all] => [all; 4],
        [top, right] => [top, right, top, right],
        [top, right, bottom] => [top, right, bottom, right],
        [top, right, bottom, left] => [top, right, bottom, left],
        _ => return None,
    };
    let (x0, y0) = (area.x0 + length(left, area.width())?, area.y0 + length(top, area.height())?);
    let x1 = area.x1 - length(right, area.width())?;
    let y1 = area.y1 - length(bottom, area.height())?;
    let radius = length(radius.trim(), area.width()).filter(|_| !radius.contains('%'))?;
    let rounded = Rect::new(x0, y0, x1.max(x0), y1.max(y0)).to_rounded_rect(radius);
    Some(rounded.to_path(radius.abs().max(1.0) / 1e4))
}

/// A length in pixels, or a percentage of `whole`.
pub fn length(value: &str, whole: f64) -> Option<f64> {
    pixels(value.parse().ok()?, whole)
}

fn pixels(length: Length, whole: f64) -> Option<f64> {
    let pixels = match length.unit {
        LengthUnit::None | LengthUnit::Px => length.number,
        LengthUnit::Percent => length.number / 100.0 * whole,
        _ => return None,
    };
    Some(pixels).filter(|it| it.abs() <= *limits::COORDINATE.end())
}
