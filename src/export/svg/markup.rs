//! The text of an SVG file.

use kurbo::{Affine, Join, PathEl, Point, Rect, Size};

use super::{INKSCAPE, LIGHT};
use crate::geometry::Pen;
use crate::paint::{Color, FillRule, Gradient, GradientShape, Paint};
use crate::prop::json::{cap_id, join_id};
use crate::prop::{Geometry, Shape};

pub const GLOW_SIGMA: f64 = 3.0;

/// How many decimals coordinates keep.
#[derive(Clone, Copy)]
pub struct Decimals(i32);

impl Decimals {
    pub const ARTWORK: Self = Self(6);
    pub const BUILT_IN: Self = Self(2);

    pub fn of(self, number: f64) -> f64 {
        let scale = 10f64.powi(self.0);
        (number * scale).round() / scale + 0.0
    }

    pub fn rect(self, rect: Rect) -> String {
        let [x, y, width, height] =
            [rect.x0, rect.y0, rect.width(), rect.height()].map(|it| self.of(it));
        format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
    }

    fn geometry(self, geometry: &Geometry) -> String {
        let path = match geometry {
            Geometry::Path(path) => path.to_bez_path(),
            Geometry::Circle(it) => {
                let [x, y, radius] = [it.center.x, it.center.y, it.radius].map(|it| self.of(it));
                return format!(r#"circle cx="{x}" cy="{y}" r="{radius}""#);
            }
        };
        let at = |point: Point| format!("{} {}", self.of(point.x), self.of(point.y));
        let commands = path.iter().map(|element| match element {
            PathEl::MoveTo(to) => format!("M{}", at(to)),
            PathEl::LineTo(to) => format!("L{}", at(to)),
            PathEl::QuadTo(control, to) => format!("Q{} {}", at(control), at(to)),
            PathEl::CurveTo(a, b, to) => format!("C{} {} {}", at(a), at(b), at(to)),
            PathEl::ClosePath => "Z".to_owned(),
        });
        format!(r#"path d="{}""#, String::from_iter(commands))
    }
}

/// Collects what the elements that it makes refer to.
#[derive(Default)]
pub struct Markup {
    definitions: String,
    gradients: usize,
}

impl Markup {
    pub fn define(&mut self, element: &str) {
        self.definitions += element;
    }

    pub fn shapes<'a>(
        &mut self,
        shapes: impl IntoIterator<Item = &'a Shape>,
        decimals: Decimals,
    ) -> String {
        shapes.into_iter().map(|shape| self.shape(shape, decimals)).collect()
    }

    fn shape(&mut self, shape: &Shape, decimals: Decimals) -> String {
        let style = &shape.style;
        let mut element = format!("<{}", decimals.geometry(&shape.geometry));
        if shape.has_fill() {
            element += &self.paint("fill", &style.fill);
        } else {
            element += r#" fill="none""#;
        }
        if style.fill_rule == FillRule::EvenOdd {
            element += r#" fill-rule="evenodd""#;
        }
        if style.has_outline() {
            element += &self.paint("stroke", &style.outline);
            element += &pen(&style.pen);
        }
        element + "/>\n"
    }

    /// The attributes, each after a space, for a `fill` or a `stroke`.
    pub fn paint(&mut self, property: &str, paint: &Paint) -> String {
        match paint {
            Paint::Solid(tint) => color(property, &format!("{property}-opacity"), tint.color()),
            Paint::Gradient(gradient) => {
                format!(r#" {property}="url(#{})""#, self.gradient(gradient))
            }
        }
    }

    fn gradient(&mut self, gradient: &Gradient) -> String {
        self.gradients += 1;
        let id = format!("gradient{}", self.gradients);
        let (tag, ends) = match gradient.shape {
            GradientShape::Linear => ("linearGradient", r#"x1="0" y1="0" x2="1" y2="0""#),
            GradientShape::Radial => ("radialGradient", r#"cx="0" cy="0" r="1""#),
        };
        let stops = String::from_iter(gradient.stops.iter().map(|stop| {
            let color = color("stop-color", "stop-opacity", stop.color);
            format!(r#"<stop offset="{}"{color}/>"#, stop.offset)
        }));
        let space = matrix(gradient.transform);
        self.define(&format!(
            "<{tag} id=\"{id}\" gradientUnits=\"userSpaceOnUse\" {ends} gradientTransform=\"{space}\">{stops}</{tag}>\n"
        ));
        id
    }

    /// `light`, blurred and added to what lies behind it within `area`. Empty if `light` is.
    pub fn glow(&mut self, light: &str, area: Rect) -> String {
        if light.is_empty() {
            return String::new();
        }
        let area = Decimals::ARTWORK.rect(area.inflate(3.0 * GLOW_SIGMA, 3.0 * GLOW_SIGMA));
        self.define(&format!(
            "<filter id=\"glow\" filterUnits=\"userSpaceOnUse\" {area} color-interpolation-filters=\"sRGB\">\
             <feGaussianBlur stdDeviation=\"{GLOW_SIGMA}\"/></filter>\n"
        ));
        // A reader that cannot add light keeps the first mode, which is the nearest.
        let blend = "mix-blend-mode:screen;mix-blend-mode:plus-lighter";
        format!("<g class=\"{LIGHT}\" filter=\"url(#glow)\" style=\"{blend}\">\n{light}</g>\n")
    }

    /// The whole file, which shows `view` at `pixels`. `attributes` go on its root.
    pub fn finish(
        self,
        title: &str,
        view: Rect,
        pixels: Size,
        attributes: &str,
        body: &str,
    ) -> String {
        let [x, y, across, down, width, height] =
            [view.x0, view.y0, view.width(), view.height(), pixels.width, pixels.height]
                .map(|it| Decimals::ARTWORK.of(it));
        let wrapped = |tag: &str, content: &str| match content {
            "" => String::new(),
            _ => format!("<{tag}>{content}</{tag}>\n"),
        };
        let (title, definitions) =
            (wrapped("title", &escaped(title)), wrapped("defs", &self.definitions));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             xmlns:inkscape=\"{INKSCAPE}\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"{x} {y} {across} {down}\"{attributes}>\n{title}{definitions}{body}</svg>\n"
        )
    }
}

fn color(property: &str, opacity_property: &str, color: Color) -> String {
    let opaque = Color { a: 255, ..color };
    match color.a {
        255 => format!(r#" {property}="{opaque}""#),
        alpha => format!(
            r#" {property}="{opaque}" {opacity_property}="{:.4}""#,
            f64::from(alpha) / 255.0
        ),
    }
}

fn pen(pen: &Pen) -> String {
    let (width, cap, join) = (pen.width, cap_id(pen.cap), join_id(pen.join));
    let mut attributes =
        format!(r#" stroke-width="{width}" stroke-linecap="{cap}" stroke-linejoin="{join}""#);
    if pen.join == Join::Miter {
        attributes += &format!(r#" stroke-miterlimit="{}""#, pen.miter_limit.max(1.0));
    }
    if !pen.dashes.is_empty() {
        let dashes = Vec::from_iter(pen.dashes.iter().map(f64::to_string)).join(" ");
        attributes +=
            &format!(r#" stroke-dasharray="{dashes}" stroke-dashoffset="{}""#, pen.dash_offset);
    }
    attributes
}

pub fn matrix(transform: Affine) -> String {
    format!("matrix({})", transform.as_coeffs().map(|it| (it + 0.0).to_string()).join(" "))
}

/// Safe in an element or an attribute. Characters that XML forbids become U+FFFD.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            '\'' | '\t' | '\n' | '\r' => safe += &format!("&#{};", u32::from(character)),
            ..' ' | '\u{FFFE}' | '\u{FFFF}' => safe.push(char::REPLACEMENT_CHARACTER),
            _ => safe.push(character),
        }
    }
    safe
}
