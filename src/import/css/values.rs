//! Values as CSS now writes them, in the older syntax that usvg reads. Each function returns `None`
//! for what it cannot carry.

use color::{DynamicColor, HueDirection, Srgb};
use cssparser::{Parser, Token};
use svgtypes::{Paint, Transform};

use super::syntax::{block, list, rest};

pub fn color(value: &str) -> Option<String> {
    if value.eq_ignore_ascii_case("currentcolor") {
        return Some("currentColor".to_owned());
    }
    // Inkscape puts a colour for print after the one for the screen.
    let value = value.split(" icc-color(").next()?.trim();
    match color::parse_color(value).ok().or_else(|| mix(value)) {
        Some(parsed) => Some(format!("{:x}", parsed.to_alpha_color::<Srgb>().to_rgba8())),
        None => value.parse::<svgtypes::Color>().ok().map(|_| value.to_owned()),
    }
}

/// `color-mix(in srgb, red 30%, blue)`
fn mix(value: &str) -> Option<DynamicColor> {
    let mut input = Parser::new(value);
    input.expect_function_matching("color-mix").ok()?;
    let [space, first, second] = block(&mut input, |input| Some(list(input)))?[..] else {
        return None;
    };
    let part = |text: &str| {
        let (length, color) = color::parse_color_prefix(text).ok()?;
        match text[length..].trim() {
            "" => Some((color, None)),
            share => Some((color, Some(Parser::new(share).expect_percentage().ok()?))),
        }
    };
    let ((first, first_share), (second, second_share)) = (part(first)?, part(second)?);
    let first_share = first_share.unwrap_or(1.0 - second_share.unwrap_or(0.5));
    let second_share = second_share.unwrap_or(1.0 - first_share);
    let space = space.strip_prefix("in ")?.trim().parse().ok()?;
    let sum = first_share + second_share;
    let mixed = first.interpolate(second, space, HueDirection::Shorter).eval(second_share / sum);
    (sum > 0.0 && input.is_exhausted()).then(|| mixed.multiply_alpha(sum.min(1.0)))
}

pub fn paint(value: &str) -> Option<String> {
    let plain = |value: &str| {
        let keywords = ["none", "context-fill", "context-stroke"];
        let keyword = keywords.into_iter().find(|it| value.eq_ignore_ascii_case(it));
        keyword.map(str::to_owned).or_else(|| color(value))
    };
    if !value.starts_with("url(") {
        return plain(value);
    }
    let paint = match value.split_once(')')? {
        (_, "") => value.to_owned(),
        (link, fallback) => format!("{link}) {}", plain(fallback.trim())?),
    };
    Paint::from_str(&paint).is_ok().then_some(paint)
}

/// The path data within `path("…")`.
pub fn path(value: &str) -> Option<String> {
    let mut input = Parser::new(value);
    input.expect_function_matching("path").ok()?;
    let data = block(&mut input, |input| Some(input.expect_string().ok()?.to_string()))?;
    (!data.contains(|it: char| it.is_control() && !it.is_ascii_whitespace()) && data.is_ascii())
        .then_some(data)
}

pub fn transform(value: &str) -> Option<String> {
    if value.parse::<Transform>().is_ok() {
        return Some(value.to_owned());
    } else if value.eq_ignore_ascii_case("none") {
        return Some("scale(1)".to_owned());
    }
    let (mut input, mut steps) = (Parser::new(value), Vec::new());
    while !input.is_exhausted() {
        let name = input.expect_function().ok()?.to_ascii_lowercase();
        let arguments = block(&mut input, |input| Some(list(input)))?;
        let numbers: Option<Vec<_>> = arguments.iter().map(|it| argument(&name, it)).collect();
        steps.push(match (name.as_str(), &numbers?[..]) {
            ("matrix", [a, b, c, d, e, f]) => format!("matrix({a} {b} {c} {d} {e} {f})"),
            ("translate" | "translatex", [x]) => format!("translate({x})"),
            ("translatey", [y]) => format!("translate(0 {y})"),
            ("translate", [x, y]) | ("translate3d", [x, y, _]) => format!("translate({x} {y})"),
            ("translatez", [_]) => "scale(1)".to_owned(),
            ("scale", [both]) => format!("scale({both})"),
            ("scalex", [x]) => format!("scale({x} 1)"),
            ("scaley", [y]) => format!("scale(1 {y})"),
            ("scale", [x, y]) | ("scale3d", [x, y, _]) => format!("scale({x} {y})"),
            ("rotate" | "rotatez", [angle]) => format!("rotate({angle})"),
            ("skew" | "skewx", [angle]) => format!("skewX({angle})"),
            ("skewy", [angle]) => format!("skewY({angle})"),
            ("skew", [x, y]) => {
                format!("matrix(1 {} {} 1 0 0)", y.to_radians().tan(), x.to_radians().tan())
            }
            _ => return None,
        });
    }
    Some(steps.join(" "))
}

/// An argument of a transform function, in pixels or degrees.
fn argument(function: &str, text: &str) -> Option<f32> {
    let mut input = Parser::new(text);
    let number = match input.next().ok()? {
        Token::Number { value, .. } => *value,
        Token::Percentage { unit_value, .. } if function.starts_with("scale") => *unit_value,
        Token::Dimension { value, unit, .. } => {
            value
                * match unit.to_ascii_lowercase().as_str() {
                    "px" | "deg" => 1.0,
                    "in" => 96.0,
                    "cm" => 96.0 / 2.54,
                    "mm" => 96.0 / 25.4,
                    "pt" => 96.0 / 72.0,
                    "pc" => 16.0,
                    "turn" => 360.0,
                    "grad" => 0.9,
                    "rad" => 1.0_f32.to_degrees(),
                    _ => return None,
                }
        }
        _ => return None,
    };
    (number.is_finite() && rest(&mut input).is_empty()).then_some(number)
}
