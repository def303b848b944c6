//! Resolves what CSS measures against a shape's own box, of which usvg knows nothing.

use kurbo::{BezPath, Point, Rect, Shape};
use svgtypes::PointsParser;

use super::css;
use super::element::Element;
use super::losses::Losses;

/// The inherited properties that a stroke's box depends on.
#[derive(Clone, Copy)]
pub struct Stroke {
    is_drawn: bool,
    width: Option<f64>,
}

impl Stroke {
    pub const NONE: Self = Self { is_drawn: false, width: Some(1.0) };

    pub fn at(self, element: &Element) -> Self {
        Self {
            is_drawn: element.get("stroke").map_or(self.is_drawn, |it| it != "none"),
            width: element.get("stroke-width").map_or(self.width, pixels),
        }
    }

    fn around(self, fill: Rect) -> Option<Rect> {
        let reach = if self.is_drawn { self.width? / 2.0 } else { 0.0 };
        Some(fill.inflate(reach, reach))
    }
}

/// Makes a transform's origin absolute, if `transform-box` ties it to the element.
pub fn place_origin(element: &mut Element, stroke: Stroke, losses: &mut Losses) {
    let Some(kind) = element.get("transform-box").filter(|it| *it != "view-box") else { return };
    if element.get("transform").is_none() {
        return;
    }
    let is_fill = matches!(kind, "fill-box" | "content-box");
    let area =
        bounds(element).and_then(|fill| if is_fill { Some(fill) } else { stroke.around(fill) });
    let origin = element.get("transform-origin").unwrap_or("0 0");
    match area.and_then(|area| css::position(origin, area)) {
        Some(Point { x, y }) => element.set("transform-origin", format!("{x} {y}")),
        None => losses.add_unsupported("the style", &format!("transform-box: {kind}")),
    }
}

/// Takes a `clip-path` that is a shape off the element, and returns its outline.
pub fn take_clip(element: &mut Element, stroke: Stroke, losses: &mut Losses) -> Option<BezPath> {
    let value = element.get("clip-path").filter(|it| css::is_shape(it))?;
    let outline =
        bounds(element).and_then(|fill| css::clip_outline(value, fill, stroke.around(fill)?));
    if outline.is_none() {
        losses.add_unsupported("the style", &format!("clip-path: {value}"));
    }
    element.remove("clip-path");
    outline
}

/// The bounds of a single shape that is measured in pixels.
fn bounds(element: &Element) -> Option<Rect> {
    let at = |name| element.get(name).map_or(Some(0.0), pixels);
    let round =
        |x, y| Some(Rect::from_center_size((at("cx")?, at("cy")?), (2.0 * at(x)?, 2.0 * at(y)?)));
    match element.tag() {
        "rect" => Some(Rect::from_origin_size((at("x")?, at("y")?), (at("width")?, at("height")?))),
        "circle" => round("r", "r"),
        "ellipse" => round("rx", "ry"),
        "line" => Some(Rect::from_points((at("x1")?, at("y1")?), (at("x2")?, at("y2")?))),
        "polygon" | "polyline" => PointsParser::from(element.get("points")?)
            .map(|point| Rect::from_points(point, point))
            .reduce(|all, next| all.union(next)),
        "path" => Some(BezPath::from_svg(element.get("d")?).ok()?.bounding_box()),
        _ => None,
    }
}

fn pixels(value: &str) -> Option<f64> {
    css::length(value, 0.0).filter(|_| !value.contains('%'))
}
