//! Shapes as `Polygon2D` and `Line2D` nodes, and colliders as `CollisionShape2D` nodes.

use kurbo::{Affine, Cap, Join, PathSeg, Point, Vec2};

use super::tscn::{Property, Scene, channels, color, float, numbers, vector, vectors};
use crate::export::game;
use crate::export::game::{Collider, Fill, Gradient, Line, rgba};
use crate::geometry::Region;
use crate::paint::{Color, Paint};
use crate::path::Subpath;
use crate::prop::Shape;

/// The pixels that a gradient's texture has across.
const RAMP: f64 = 256.0;

/// Adds `shapes` under `parent`, moved by `transform`.
pub fn draw<'a>(
    scene: &mut Scene,
    parent: &str,
    shapes: impl IntoIterator<Item = &'a Shape>,
    transform: Affine,
) {
    for shape in shapes {
        let mut shape = shape.clone();
        shape.transform(transform);
        if let Some(fill) = game::fill(&shape) {
            polygon(scene, parent, "Fill", &fill);
        }
        if shape.style.has_outline() {
            outline(scene, parent, &shape);
        }
    }
}

fn polygon(scene: &mut Scene, parent: &str, name: &str, fill: &Fill) {
    let mut properties = match &fill.gradient {
        Some(gradient) => gradient_mapping(scene, gradient, &fill.vertices),
        None => None,
    }
    .unwrap_or_else(|| vec![("color", color(fill.color))]);
    properties.push(("polygon", vectors(fill.vertices.iter().copied())));
    properties.push(("polygons", index_lists(&fill.triangles)));
    scene.node(parent, name, "Polygon2D", &properties);
}

/// Adds a node that shows its children only inside `mask`, and returns its path.
pub fn clip(scene: &mut Scene, parent: &str, mask: &Shape, transform: Affine) -> String {
    let mut mask = mask.clone();
    mask.transform(transform);
    mask.style.fill = Color::WHITE.into();
    let Some(Fill { vertices, triangles, .. }) = game::fill(&mask) else {
        return scene.node(parent, "Mask", "Node2D", &[("visible", false.to_string())]);
    };
    let properties = [
        ("clip_children", "1".to_owned()),
        ("polygon", vectors(vertices)),
        ("polygons", index_lists(&triangles)),
    ];
    scene.node(parent, "Mask", "Polygon2D", &properties)
}

/// The `polygons` of a `Polygon2D`.
pub fn index_lists(triangles: &[[u32; 3]]) -> String {
    let lists = triangles.iter().map(|[a, b, c]| format!("PackedInt32Array({a}, {b}, {c})"));
    format!("[{}]", Vec::from_iter(lists).join(", "))
}

/// `None` for a gradient without extent. The texture's rim has the colours of the ends, and Godot
/// carries them on beyond it.
fn gradient_mapping(
    scene: &mut Scene,
    gradient: &Gradient,
    vertices: &[[f64; 2]],
) -> Option<Vec<Property>> {
    let to_unit = Some(Affine::new(gradient.transform).inverse()).filter(Affine::is_finite)?;
    let uv = vertices.iter().map(|&[x, y]| match to_unit * Point::new(x, y) {
        unit if gradient.radial => [unit.x, unit.y].map(|at| (at + 1.0) * RAMP / 2.0),
        unit => [unit.x * RAMP, 0.5],
    });
    let layout = if gradient.radial {
        vec![
            ("height", RAMP.to_string()),
            ("fill", "1".to_owned()),
            ("fill_from", vector([0.5, 0.5])),
            ("fill_to", vector([1.0, 0.5])),
        ]
    } else {
        vec![("height", "1".to_owned())]
    };
    let texture = gradient_texture(
        scene,
        &gradient.stops,
        [vec![("width", RAMP.to_string())], layout].concat(),
    );
    Some(vec![("texture_repeat", "1".to_owned()), ("texture", texture), ("uv", vectors(uv))])
}

pub fn gradient_texture(
    scene: &mut Scene,
    stops: &[(f64, [u8; 4])],
    layout: Vec<Property>,
) -> String {
    // Godot sorts the stops, and may swap two at one offset. It never shows one that is past 1.
    let offsets = stops.iter().enumerate().scan(f64::MIN, |last, (index, stop)| {
        let room = (stops.len() - 1 - index) as f64 * 1e-6;
        *last = stop.0.max(*last + 1e-6).min(1.0 - room);
        Some(*last)
    });
    let colors = numbers("PackedColorArray", stops.iter().flat_map(|stop| channels(stop.1)));
    let stops = [("offsets", numbers("PackedFloat32Array", offsets)), ("colors", colors)];
    let gradient = scene.resource("Gradient", &stops);
    scene.resource("GradientTexture2D", &[vec![("gradient", gradient)], layout].concat())
}

fn outline(scene: &mut Scene, parent: &str, shape: &Shape) {
    let (pen, paint, lines) = (&shape.style.pen, &shape.style.outline, game::lines(shape));
    // A `Line2D` has no dashes, no gradient across space, and draws nothing for a dot.
    let suits_line = pen.dashes.is_empty()
        && matches!(paint, Paint::Solid(_))
        && lines.iter().all(|line| line.points.len() > 1);
    if !suits_line {
        let tolerance = game::tolerance(shape);
        let path = shape.geometry.to_bez_path(tolerance / 4.0);
        let area = Region::stroked(&path, pen, Affine::IDENTITY, tolerance);
        if let Some(fill) = game::mesh(&area, paint, tolerance) {
            polygon(scene, parent, "Outline", &fill);
        }
        return;
    }
    let joint = match pen.join {
        Join::Miter => 0,
        Join::Bevel => 1,
        Join::Round => 2,
    };
    let cap = match pen.cap {
        Cap::Butt => 0,
        Cap::Square => 1,
        Cap::Round => 2,
    };
    for line in lines {
        let properties = [
            ("closed", (line.closed && line.points.len() > 2).to_string()),
            ("points", vectors(line.points)),
            ("width", float(pen.width)),
            ("default_color", color(rgba(paint.flat_color()))),
            ("joint_mode", joint.to_string()),
            ("begin_cap_mode", cap.to_string()),
            ("end_cap_mode", cap.to_string()),
            ("sharp_limit", float(pen.miter_limit)),
        ];
        scene.node(parent, "Outline", "Line2D", &properties);
    }
}

/// Returns the node's path and position.
pub fn collider(scene: &mut Scene, parent: &str, collider: &Collider) -> (String, [f64; 2]) {
    let (position, shape) = match collider {
        Collider::Circle { center, radius } => {
            (*center, scene.resource("CircleShape2D", &[("radius", float(*radius))]))
        }
        Collider::Polygon { points } => {
            let points = [("points", vectors(points.iter().copied()))];
            ([0.0; 2], scene.resource("ConvexPolygonShape2D", &points))
        }
    };
    let properties = [("position", vector(position)), ("shape", shape)];
    (scene.node(parent, "Collider", "CollisionShape2D", &properties), position)
}

/// Convex parts would not do, as what jumps up through them could land on a seam inside.
pub fn one_way_edges(scene: &mut Scene, parent: &str, edges: &[Line]) {
    for edge in edges {
        let ends = edge.points.windows(2).flatten().copied();
        let shape = scene.resource("ConcavePolygonShape2D", &[("segments", vectors(ends))]);
        let properties = [("shape", shape), ("one_way_collision", true.to_string())];
        scene.node(parent, "Collider", "CollisionShape2D", &properties);
    }
}

/// The `curve` of a `Path2D` at `origin`. A closed line ends on a copy of its first point.
pub fn curve(scene: &mut Scene, line: &Subpath, origin: Point) -> Property {
    // For each point, as Godot keeps them: the arriving handle, the leaving one, and its place.
    let mut points =
        Vec::from_iter(line.nodes.first().map(|it| [Vec2::ZERO, Vec2::ZERO, it.point - origin]));
    for segment in line.to_bez_path().segments() {
        let cubic = segment.to_cubic();
        let handles = match segment {
            PathSeg::Line(_) => [Vec2::ZERO; 2],
            _ => [cubic.p1 - cubic.p0, cubic.p2 - cubic.p3],
        };
        if let Some([_, leaving, _]) = points.last_mut() {
            *leaving = handles[0];
        }
        points.push([handles[1], Vec2::ZERO, cubic.p3 - origin]);
    }
    let list = vectors(points.as_flattened().iter().map(|it| [it.x, it.y]));
    let data = format!("{{\"points\": {list}}}");
    let count = points.len().to_string();
    ("curve", scene.resource("Curve2D", &[("_data", data), ("point_count", count)]))
}
