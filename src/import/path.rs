//! One SVG path as shapes: a single one with its curves, wherever a prop can say the same.

use kurbo::{Affine, BezPath, Rect};

use super::clip;
use super::context::Context;
use super::convert::{self, number};
use super::losses::Losses;
use super::paint::paint;
use crate::geometry::{Cut, Pen, Region};
use crate::paint::{Color, Paint, Style};
use crate::path::{Path, Subpath};
use crate::prop::Geometry;

/// An outline may be this much wider one way than the other and still be drawn with a pen.
const MOST_STRETCH: f64 = 1.05;

/// Takes what a path becomes. An error is the cause for which the whole file is refused.
pub trait Output {
    fn add(&mut self, geometry: Geometry, style: Style) -> Result<(), String>;

    /// Adds the repeats of `pattern` within `area`. Returns false if they are too many.
    fn pattern(
        &mut self,
        pattern: &usvg::Pattern,
        area: Region,
        outer: &Context,
    ) -> Result<bool, String>;

    fn losses(&mut self) -> &mut Losses;
}

/// What is left of a fill or a stroke.
struct Part {
    paint: Paint,
    /// The area that is left, if a clip cut it.
    cut: Option<Region>,
}

/// A fill or a stroke as a shape of its own.
type Ink = (Geometry, Style);

pub fn add_path(
    out: &mut impl Output,
    source: &usvg::Path,
    context: &Context,
) -> Result<(), String> {
    if !source.is_visible() || !context.transform.determinant().is_normal() {
        return Ok(());
    }
    let path = convert::path(source.data());
    if source.paint_order() == usvg::PaintOrder::StrokeAndFill {
        let stroke = stroke_shape(out, source, &path, context)?;
        add_ink(out, stroke)?;
        let fill = fill_shape(out, source, &path, context)?;
        return add_ink(out, fill);
    }
    let mut fill = fill_shape(out, source, &path, context)?;
    // A pattern adds its own shapes, and they belong in front of the fill.
    if source.stroke().is_some_and(|it| matches!(it.paint(), usvg::Paint::Pattern(_))) {
        add_ink(out, fill.take())?;
    }
    match (fill, stroke_shape(out, source, &path, context)?) {
        (Some((inside, filled)), Some((line, stroked)))
            if inside == line && stroked.has_outline() =>
        {
            out.add(line, Style { fill: filled.fill, fill_rule: filled.fill_rule, ..stroked })
        }
        (fill, stroke) => add_ink(out, fill).and_then(|()| add_ink(out, stroke)),
    }
}

fn add_ink(out: &mut impl Output, ink: Option<Ink>) -> Result<(), String> {
    ink.map_or(Ok(()), |(geometry, style)| out.add(geometry, style))
}

fn fill_shape(
    out: &mut impl Output,
    source: &usvg::Path,
    path: &BezPath,
    context: &Context,
) -> Result<Option<Ink>, String> {
    let Some(fill) = source.fill().filter(|_| !is_straight(path)) else { return Ok(None) };
    let fill_rule = convert::fill_rule(fill);
    let area = || clip::filled(path, fill_rule, context.transform);
    let part = visible_part(out, fill.paint(), fill.opacity(), path.control_box(), area, context)?;
    Ok(part.map(|Part { paint, cut }| match cut {
        Some(left) => (Geometry::of_region(&left), filled_with(paint)),
        None => {
            let inside = closed(geometry(source, path, context.transform));
            (inside, Style { fill_rule, ..filled_with(paint) })
        }
    }))
}

fn stroke_shape(
    out: &mut impl Output,
    source: &usvg::Path,
    path: &BezPath,
    context: &Context,
) -> Result<Option<Ink>, String> {
    let Some(stroke) = source.stroke() else { return Ok(None) };
    let (mut pen, transform) = (convert::pen(stroke), context.transform);
    let bounds = path.control_box().inflate(pen.reach(), pen.reach());
    let area = || clip::stroked(path, stroke, transform);
    let part = visible_part(out, stroke.paint(), stroke.opacity(), bounds, area, context)?;
    Ok(part.map(|Part { paint, cut }| match cut {
        Some(left) => (Geometry::of_region(&left), filled_with(paint)),
        None if is_stretched(transform) => {
            let edge = if pen.dashes.is_empty() {
                expanded(path, &pen, transform)
            } else {
                Geometry::of_region(&area())
            };
            (edge, filled_with(paint))
        }
        None => {
            pen.scale(transform.determinant().abs().sqrt());
            let unfilled = filled_with(Color::TRANSPARENT.into());
            (geometry(source, path, transform), Style { outline: paint, pen, ..unfilled })
        }
    }))
}

/// What shows of a fill or a stroke; `None` if nothing is left to add. `bounds` are around `area`,
/// before the transform.
fn visible_part(
    out: &mut impl Output,
    source: &usvg::Paint,
    opacity: usvg::Opacity,
    bounds: Rect,
    area: impl Fn() -> Region,
    context: &Context,
) -> Result<Option<Part>, String> {
    let opacity = context.opacity * number(opacity.get());
    if let usvg::Paint::Pattern(pattern) = source
        && out.pattern(pattern, area(), &Context { opacity, ..context.clone() })?
    {
        return Ok(None);
    }
    let mut paint = paint(source, opacity, bounds, out.losses());
    paint.transform(context.transform);
    let bounds = context.transform.transform_rect_bbox(bounds);
    Ok(match context.clip.as_ref().map_or(Cut::Whole, |clip| clip.cut(bounds, area)) {
        _ if !paint.is_visible() => None,
        Cut::Whole => Some(Part { paint, cut: None }),
        Cut::Part(left) => Some(Part { paint, cut: Some(left) }),
        Cut::Nothing => None,
    })
}

fn filled_with(fill: Paint) -> Style {
    Style { fill, ..Style::flat(Color::TRANSPARENT, Color::TRANSPARENT, 0.0) }
}

pub fn geometry(source: &usvg::Path, path: &BezPath, transform: Affine) -> Geometry {
    // A true circle would start its dashes elsewhere.
    let may_be_circle = source.stroke().is_none_or(|stroke| stroke.dasharray().is_none());
    let mut geometry = match convert::circle(path).filter(|_| may_be_circle) {
        Some(circle) => Geometry::Circle(circle),
        None => Geometry::Path(Path::from_elements(path)),
    };
    if let Geometry::Path(path) = &mut geometry {
        path.subpaths.retain(|subpath| subpath.closed || subpath.nodes.len() > 1);
        for subpath in &mut path.subpaths {
            drop_repeated_start(subpath);
        }
    }
    geometry.transform(transform);
    geometry
}

/// Many programs draw the last side and then close too, which would leave two nodes in one place.
fn drop_repeated_start(subpath: &mut Subpath) {
    if let [first, _, .., last] = &mut subpath.nodes[..]
        && subpath.closed
        && first.point == last.point
        && first.segment == Default::default()
    {
        first.segment = last.segment;
        subpath.nodes.pop();
    }
}

/// Closes an open path, since SVG fills those too.
pub fn closed(mut geometry: Geometry) -> Geometry {
    if let Geometry::Path(path) = &mut geometry
        && !path.is_closed()
    {
        for subpath in &mut path.subpaths {
            subpath.closed = true;
            drop_repeated_start(subpath);
        }
    }
    geometry
}

/// Whether a path is only single straight lines, which have nothing to fill.
fn is_straight(path: &BezPath) -> bool {
    use kurbo::PathEl::{LineTo, MoveTo};
    path.elements().chunks(2).all(|pair| matches!(pair, [MoveTo(_), LineTo(_)]))
}

fn is_stretched(transform: Affine) -> bool {
    let (radii, _) = kurbo::Ellipse::from_affine(transform).radii_and_rotation();
    radii.x.max(radii.y) > MOST_STRETCH * radii.x.min(radii.y)
}

/// The edge of what `pen` covers, as curves.
fn expanded(path: &BezPath, pen: &Pen, transform: Affine) -> Geometry {
    let tolerance = pen.width / 100.0 + path.control_box().size().max_side() / 1e5;
    closed(Geometry::Path(Path::from_elements(transform * pen.edge_along(path, tolerance))))
}
