//! The ready-made shapes: at their theme sizes, or between the two ends of a drag.

use kurbo::{Circle, Point, Rect, Size, Vec2};

use crate::document::named;
use crate::editor::Compass;
use crate::geometry::{direction, unit};
use crate::path::{Path, Subpath};
use crate::prop::{Geometry, PropTheme};

named! {
    Primitive {
        Box = "box" "Box",
        Ellipse = "ellipse" "Ellipse",
        Line = "line" "Line",
        Triangle = "triangle" "Triangle",
        Ball = "ball" "Ball",
        Circle = "circle" "Circle",
        Plank = "plank" "Plank",
        Polygon = "polygon" "Polygon",
        Star = "star" "Star",
    }
}

fn polygon(corners: impl IntoIterator<Item = Point>) -> Geometry {
    Geometry::Path(Path::through(corners, true))
}

impl Primitive {
    /// Whether it is dragged from corner to corner, rather than along a length or a radius.
    pub fn fills_a_box(self) -> bool {
        matches!(self, Self::Box | Self::Ellipse | Self::Triangle)
    }

    /// The two ends of the drag that would draw it about `center`, at the theme's size.
    pub fn usual_drag(self, center: Point, theme: &PropTheme) -> (Point, Point) {
        let across = |size: Size| (center - size.to_vec2() / 2.0, center + size.to_vec2() / 2.0);
        let up = |radius: f64| (center, center - Vec2::new(0.0, radius));
        match self {
            Self::Box => across(theme.box_size),
            Self::Ellipse => across(Size::new(2.0, 2.0) * theme.circle_radius),
            Self::Triangle => across(theme.triangle_size),
            Self::Line => across(Size::new(theme.line_length, 0.0)),
            Self::Plank => across(Size::new(theme.plank_size.width, 0.0)),
            Self::Ball => up(theme.ball_radius),
            Self::Circle | Self::Polygon | Self::Star => up(theme.circle_radius),
        }
    }

    pub fn between(self, from: Point, to: Point, theme: &PropTheme, corners: usize) -> Geometry {
        let (rect, way) = (Rect::from_points(from, to), to - from);
        let turned = |step: usize, steps: usize| {
            let turn = direction(360.0 * step as f64 / steps as f64);
            way * turn.x + way.turn_90() * turn.y
        };
        match self {
            Self::Box => polygon(Compass::CORNERS.map(|corner| corner.on(rect))),
            Self::Triangle => {
                polygon([Compass(0, -1), Compass(1, 1), Compass(-1, 1)].map(|it| it.on(rect)))
            }
            Self::Ellipse if (rect.width() - rect.height()).abs() <= 1e-12 * rect.width() => {
                Geometry::Circle(Circle::new(rect.center(), rect.width() / 2.0))
            }
            Self::Ellipse => Geometry::Path(Path { subpaths: vec![Subpath::ellipse(rect)] }),
            Self::Line => Geometry::Path(Path::through([from, to], false)),
            Self::Ball | Self::Circle => Geometry::Circle(Circle::new(from, way.hypot())),
            Self::Plank => {
                let half = unit(way).turn_90() * theme.plank_size.height / 2.0;
                polygon([from - half, to - half, to + half, from + half])
            }
            Self::Polygon => polygon((0..corners).map(|step| from + turned(step, corners))),
            Self::Star => polygon(
                (0..2 * corners)
                    .map(|step| from + turned(step, 2 * corners) * [1.0, 0.5][step % 2]),
            ),
        }
    }
}
