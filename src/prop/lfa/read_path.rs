//! `(path …)` and its two shorthands.

use kurbo::{Circle, PathEl, Point, Vec2};

use super::game::circle_elements;
use super::parser::{Parser, unknown_form};
use crate::document::limits;
use crate::file::fault::{Budget, Fault, Range, Read};
use crate::path::Path;

pub fn path(parser: &mut Parser, vertices: &mut Budget) -> Read<Path> {
    let start = parser.last;
    let mut elements = Vec::new();
    let mut pen = Point::ZERO;
    parser.forms(|parser, head| {
        let element = match head {
            "move" => PathEl::MoveTo(parser.point()?),
            "line" => PathEl::LineTo(parser.point()?),
            "quad" => PathEl::QuadTo(parser.point()?, parser.point()?),
            "cubic" => PathEl::CurveTo(parser.point()?, parser.point()?, parser.point()?),
            "close" => PathEl::ClosePath,
            _ => return Err(unknown_form(head, "move, line, quad, cubic or close")),
        };
        match (elements.last(), element) {
            (_, PathEl::MoveTo(_)) => {}
            (None, _) => return Err(Fault::invalid(head, "a path must begin with (move x y)")),
            (Some(PathEl::ClosePath), PathEl::ClosePath) => return Ok(()),
            // In this format the pen stays where it was when a subpath closes.
            (Some(PathEl::ClosePath), _) => elements.push(PathEl::MoveTo(pen)),
            _ => {}
        }
        if let Some(end) = element.end_point() {
            vertices.spend(1, head)?;
            pen = end;
        }
        elements.push(element);
        Ok(())
    })?;
    if elements.is_empty() {
        return Err(Fault::invalid(start, "a path must not be empty"));
    }
    Ok(Path::from_elements(elements))
}

pub fn rect(parser: &mut Parser, vertices: &mut Budget) -> Read<Path> {
    vertices.spend(4, parser.last)?;
    let (corner, Point { x, y }) = (parser.point()?, parser.point()?);
    let sides = [Vec2::ZERO, Vec2::new(x, 0.0), Vec2::new(x, y), Vec2::new(0.0, y)];
    within_limits(Path::through(sides.map(|side| corner + side), true), parser.last)
}

pub fn circle(parser: &mut Parser, vertices: &mut Budget) -> Read<Path> {
    vertices.spend(4, parser.last)?;
    let circle = Circle::new(parser.point()?, parser.number(Range::Coordinate)?);
    within_limits(Path::from_elements(circle_elements(circle)), parser.last)
}

fn within_limits(path: Path, at: &str) -> Read<Path> {
    if path.nodes().all(|(_, node)| limits::holds_point(node.point)) {
        Ok(path)
    } else {
        Err(Fault::invalid(at, "this shape reaches past the coordinate limit of ±1e9"))
    }
}
