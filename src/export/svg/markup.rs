//! Shapes, paints and glow as SVG elements, and the file around them.

use std::fmt::{self, Display};

use kurbo::{Affine, BezPath, Join, PathEl, Point, Rect, Size};

use super::names::{INKSCAPE, LIGHT};
use super::xml::{Element, Xml};
use crate::geometry::Pen;
use crate::paint::{Color, FillRule, Gradient, GradientShape, Paint};
use crate::path::Path;
use crate::prop::json::{cap_id, join_id};
use crate::prop::{Geometry, Shape};

pub const GLOW_SIGMA: f64 = 3.0;

/// How many decimals coordinates keep.
#[derive(Clone, Copy)]
pub struct Decimals(i32);

impl Decimals {
    pub const ARTWORK: Self = Self(6);
    pub const BUILT_IN: Self = Self(2);

    fn round(self, number: f64) -> f64 {
        let scale = 10f64.powi(self.0);
        // Adding zero turns -0 into 0.
        (number * scale).round() / scale + 0.0
    }

    /// `element` with the attributes that place it at `area`.
    pub fn place(self, element: Element, area: Rect) -> Element {
        element
            .with("x", self.round(area.x0))
            .with("y", self.round(area.y0))
            .with("width", self.round(area.width()))
            .with("height", self.round(area.height()))
    }

    pub fn rect(self, area: Rect) -> Element {
        self.place(Element::new("rect"), area)
    }

    pub fn polygon(self, corners: Vec<Point>) -> Element {
        self.geometry(&Geometry::Path(Path::through(corners, true)))
    }

    /// What a shape fills, with no paint yet.
    pub fn area(self, shape: &Shape) -> Element {
        let element = self.geometry(&shape.geometry);
        if shape.style.fill_rule == FillRule::EvenOdd {
            element.with("fill-rule", "evenodd")
        } else {
            element
        }
    }

    fn geometry(self, geometry: &Geometry) -> Element {
        match geometry {
            Geometry::Path(path) => {
                Element::new("path").with("d", self.path_data(&path.to_bez_path()))
            }
            Geometry::Circle(circle) => Element::new("circle")
                .with("cx", self.round(circle.center.x))
                .with("cy", self.round(circle.center.y))
                .with("r", self.round(circle.radius)),
        }
    }

    fn path_data(self, path: &BezPath) -> impl Display {
        let at = move |point: Point| spaced([self.round(point.x), self.round(point.y)]);
        fmt::from_fn(move |f| {
            for element in path {
                match element {
                    PathEl::MoveTo(to) => write!(f, "M{}", at(to)),
                    PathEl::LineTo(to) => write!(f, "L{}", at(to)),
                    PathEl::QuadTo(control, to) => write!(f, "Q{} {}", at(control), at(to)),
                    PathEl::CurveTo(a, b, to) => write!(f, "C{} {} {}", at(a), at(b), at(to)),
                    PathEl::ClosePath => f.write_str("Z"),
                }?;
            }
            Ok(())
        })
    }
}

/// Makes elements, and collects the definitions that they refer to.
#[derive(Default)]
pub struct Markup {
    definitions: Xml,
    gradients: usize,
    clips: usize,
}

impl Markup {
    /// Adds a symbol or a pattern to the file's definitions.
    pub fn define(&mut self, element: Element, children: impl FnOnce(&mut Xml)) {
        self.definitions.block(element, children);
    }

    pub fn shapes<'a>(
        &mut self,
        shapes: impl IntoIterator<Item = &'a Shape>,
        decimals: Decimals,
    ) -> Xml {
        let mut xml = Xml::default();
        for shape in shapes {
            xml.line(self.shape(shape, decimals));
        }
        xml
    }

    /// Returns the id of a clip path that lets through what all of `masks` do.
    pub fn define_clip(&mut self, masks: &[&Shape]) -> String {
        let mut outer: Option<String> = None;
        for mask in masks {
            self.clips += 1;
            let id = format!("clip{}", self.clips);
            let mut clip = Element::new("clipPath").with("id", &id);
            if let Some(outer) = outer.replace(id) {
                clip.set("clip-path", url(&outer));
            }
            let mut element = Decimals::ARTWORK.geometry(&mask.geometry);
            if mask.style.fill_rule == FillRule::EvenOdd {
                element.set("clip-rule", "evenodd");
            }
            if !mask.name.is_empty() {
                element.set("inkscape:label", &mask.name);
            }
            self.definitions.parent(clip, |xml| xml.leaf(element));
        }
        outer.unwrap_or_default()
    }

    pub fn shape(&mut self, shape: &Shape, decimals: Decimals) -> Element {
        let style = &shape.style;
        let mut element = decimals.geometry(&shape.geometry);
        if shape.has_fill() {
            self.fill(&mut element, &style.fill);
        } else {
            element.set("fill", "none");
        }
        if style.fill_rule == FillRule::EvenOdd {
            element.set("fill-rule", "evenodd");
        }
        if style.has_outline() {
            self.paint(&mut element, ["stroke", "stroke-opacity"], &style.outline);
            set_pen(&mut element, &style.pen);
        }
        element
    }

    pub fn fill(&mut self, element: &mut Element, paint: &Paint) {
        self.paint(element, ["fill", "fill-opacity"], paint);
    }

    fn paint(&mut self, element: &mut Element, [name, opacity]: [&str; 2], paint: &Paint) {
        match paint {
            Paint::Solid(tint) => set_color(element, [name, opacity], tint.color()),
            Paint::Gradient(gradient) => element.set(name, url(&self.define_gradient(gradient))),
        }
    }

    /// Returns the gradient's id.
    fn define_gradient(&mut self, gradient: &Gradient) -> String {
        self.gradients += 1;
        let id = format!("gradient{}", self.gradients);
        let start =
            |name| Element::new(name).with("id", &id).with("gradientUnits", "userSpaceOnUse");
        let mut element = match gradient.shape {
            GradientShape::Linear => {
                start("linearGradient").with("x1", 0).with("y1", 0).with("x2", 1).with("y2", 0)
            }
            GradientShape::Radial => {
                start("radialGradient").with("cx", 0).with("cy", 0).with("r", 1)
            }
        };
        element.set("gradientTransform", matrix(gradient.transform));
        self.definitions.parent(element, |xml| {
            for stop in &gradient.stops {
                let mut element = Element::new("stop").with("offset", stop.offset);
                set_color(&mut element, ["stop-color", "stop-opacity"], stop.color);
                xml.leaf(element);
            }
        });
        id
    }

    /// Adds `light` to `body`, blurred and added to what lies behind it within `area`.
    pub fn glow(&mut self, body: &mut Xml, light: &Xml, area: Rect) {
        if light.is_empty() {
            return;
        }
        let filter =
            Element::new("filter").with("id", "glow").with("filterUnits", "userSpaceOnUse");
        let filter = Decimals::ARTWORK
            .place(filter, area.inflate(3.0 * GLOW_SIGMA, 3.0 * GLOW_SIGMA))
            .with("color-interpolation-filters", "sRGB");
        let blur = Element::new("feGaussianBlur").with("stdDeviation", GLOW_SIGMA);
        self.definitions.parent(filter, |xml| xml.leaf(blur));
        // A reader that cannot add light keeps the first mode, which is the nearest.
        let blend = "mix-blend-mode:screen;mix-blend-mode:plus-lighter";
        let group =
            Element::new("g").with("class", LIGHT).with("filter", url("glow")).with("style", blend);
        body.block(group, |xml| xml.append(light));
    }

    /// The text of the whole file.
    pub fn finish(self, root: Element, title: &str, body: &Xml) -> String {
        let mut file = Xml::default();
        file.block(root, |xml| {
            if !title.is_empty() {
                xml.parent(Element::new("title"), |xml| xml.text(title));
            }
            if !self.definitions.is_empty() {
                xml.parent(Element::new("defs"), |xml| xml.append(&self.definitions));
            }
            xml.append(body);
        });
        file.into_string()
    }
}

/// The root element of a file that shows `view` at `pixels`.
pub fn root(view: Rect, pixels: Size) -> Element {
    let round = |number| Decimals::ARTWORK.round(number);
    Element::new("svg")
        .with("xmlns", "http://www.w3.org/2000/svg")
        .with("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .with("xmlns:inkscape", INKSCAPE)
        .with("width", round(pixels.width))
        .with("height", round(pixels.height))
        .with("viewBox", spaced([view.x0, view.y0, view.width(), view.height()].map(round)))
}

fn set_color(element: &mut Element, [name, opacity]: [&str; 2], color: Color) {
    element.set(name, Color { a: 255, ..color });
    if color.a != 255 {
        element.set(opacity, format_args!("{:.4}", f64::from(color.a) / 255.0));
    }
}

fn set_pen(element: &mut Element, pen: &Pen) {
    element.set("stroke-width", pen.width);
    element.set("stroke-linecap", cap_id(pen.cap));
    element.set("stroke-linejoin", join_id(pen.join));
    if pen.join == Join::Miter {
        element.set("stroke-miterlimit", pen.miter_limit.max(1.0));
    }
    if !pen.dashes.is_empty() {
        element.set("stroke-dasharray", spaced(&pen.dashes));
        element.set("stroke-dashoffset", pen.dash_offset);
    }
}

pub fn matrix(transform: Affine) -> impl Display {
    // Adding zero turns -0 into 0.
    let numbers = spaced(transform.as_coeffs().map(|number| number + 0.0));
    fmt::from_fn(move |f| write!(f, "matrix({numbers})"))
}

/// A reference to the definition named `id`.
pub fn url(id: &str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "url(#{id})"))
}

/// Numbers with a space between each two.
pub fn spaced(numbers: impl AsRef<[f64]>) -> impl Display {
    fmt::from_fn(move |f| {
        for (index, number) in numbers.as_ref().iter().enumerate() {
            if index > 0 {
                f.write_str(" ")?;
            }
            number.fmt(f)?;
        }
        Ok(())
    })
}
