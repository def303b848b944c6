//! Shapes as `Polygon2D` and `Line2D` nodes, and lines as curves.

use kurbo::{Affine, Cap, Join, PathSeg, Point, Vec2};

use super::scene::{NodeId, Scene};
use super::value::{
    Property, Value, channels, color, dictionary, float, int, list, numbers, resource, switch,
    vector, vectors,
};
use crate::export::game::{self, Fill, Gradient, rgba};
use crate::geometry::Region;
use crate::paint::{Color, Paint};
use crate::path::Subpath;
use crate::prop::Shape;

/// The pixels that a gradient's texture has across.
const RAMP: f64 = 256.0;

/// Adds `shapes` under `parent`, moved by `transform`.
pub fn draw<'a>(
    scene: &mut Scene,
    parent: NodeId,
    shapes: impl IntoIterator<Item = &'a Shape>,
    transform: Affine,
) {
    for shape in shapes {
        draw_one(scene, parent, shape, transform, false);
    }
}

/// `may_fade` is whether a node around it is ever translucent.
pub fn draw_one(
    scene: &mut Scene,
    parent: NodeId,
    shape: &Shape,
    transform: Affine,
    may_fade: bool,
) {
    let mut shape = shape.clone();
    shape.transform(transform);
    let (fill, outline_name) = match shape.name.trim() {
        "" => ("Fill", "Outline".to_owned()),
        name if shape.has_fill() => (name, format!("{name} outline")),
        name => (name, name.to_owned()),
    };
    if let Some(mesh) = game::fill(&shape) {
        polygon(scene, parent, fill, &mesh);
    }
    if shape.style.has_outline() {
        outline(scene, parent, &outline_name, &shape, may_fade);
    }
}

fn polygon(scene: &mut Scene, parent: NodeId, name: &str, fill: &Fill) {
    let mapping = fill.gradient.as_ref().and_then(|it| gradient_mapping(it, &fill.vertices));
    let mut properties = mapping.unwrap_or_else(|| vec![("color", color(fill.color))]);
    properties.push(("polygon", vectors(fill.vertices.iter().copied())));
    properties.push(("polygons", index_lists(&fill.triangles)));
    scene.add(parent, name, "Polygon2D", properties);
}

/// Adds a node that shows its children only inside `mask`.
pub fn clip(scene: &mut Scene, parent: NodeId, mask: &Shape, transform: Affine) -> NodeId {
    let mut mask = mask.clone();
    mask.transform(transform);
    mask.style.fill = Color::WHITE.into();
    let Some(Fill { vertices, triangles, .. }) = game::fill(&mask) else {
        return scene.add(parent, "Mask", "Node2D", [("visible", switch(false))]);
    };
    let properties = [
        ("clip_children", int(1)),
        ("polygon", vectors(vertices)),
        ("polygons", index_lists(&triangles)),
    ];
    scene.add(parent, "Mask", "Polygon2D", properties)
}

/// The `polygons` of a `Polygon2D`.
pub fn index_lists(polygons: &[impl AsRef<[u32]>]) -> Value {
    let spelled = |corners: &[u32]| {
        let corners = Vec::from_iter(corners.iter().map(u32::to_string));
        Value::Spelled(format!("PackedInt32Array({})", corners.join(", ")))
    };
    list(polygons.iter().map(|it| spelled(it.as_ref())))
}

/// `None` for a gradient without extent. The texture's rim has the colours of the ends, and Godot
/// carries them on beyond it.
fn gradient_mapping(gradient: &Gradient, vertices: &[[f64; 2]]) -> Option<Vec<Property>> {
    let to_unit = Some(Affine::new(gradient.transform).inverse()).filter(Affine::is_finite)?;
    let uv = vertices.iter().map(|&[x, y]| match to_unit * Point::new(x, y) {
        unit if gradient.radial => [unit.x, unit.y].map(|at| (at + 1.0) * RAMP / 2.0),
        unit => [unit.x * RAMP, 0.5],
    });
    let mut layout = vec![("width", int(RAMP as i64))];
    if gradient.radial {
        layout.extend([
            ("height", int(RAMP as i64)),
            ("fill", int(1)),
            ("fill_from", vector(Vec2::new(0.5, 0.5))),
            ("fill_to", vector(Vec2::new(1.0, 0.5))),
        ]);
    } else {
        layout.push(("height", int(1)));
    }
    let texture = gradient_texture(&gradient.stops, layout);
    Some(vec![("texture_repeat", int(1)), ("texture", texture), ("uv", vectors(uv))])
}

pub fn gradient_texture(stops: &[(f64, [u8; 4])], layout: Vec<Property>) -> Value {
    // Godot sorts the stops, and may swap two at one offset. It never shows one that is past 1.
    let offsets = stops.iter().enumerate().scan(f64::MIN, |last, (index, stop)| {
        let room = (stops.len() - 1 - index) as f64 * 1e-6;
        *last = stop.0.max(*last + 1e-6).min(1.0 - room);
        Some(*last)
    });
    let colors = numbers("PackedColorArray", stops.iter().flat_map(|stop| channels(stop.1)));
    let stops = [("offsets", numbers("PackedFloat32Array", offsets)), ("colors", colors)];
    resource(
        "GradientTexture2D",
        [("gradient", resource("Gradient", stops))].into_iter().chain(layout),
    )
}

fn outline(scene: &mut Scene, parent: NodeId, name: &str, shape: &Shape, may_fade: bool) {
    let (pen, paint, lines) = (&shape.style.pen, &shape.style.outline, game::lines(shape));
    // A `Line2D` has no dashes and no gradient across space. It draws nothing for a dot, and twice
    // where it overlaps itself.
    let suits_line = pen.dashes.is_empty()
        && matches!(paint, Paint::Solid(_))
        && paint.flat_color().a == u8::MAX
        && !may_fade
        && lines.iter().all(|line| line.points.len() > 1);
    if !suits_line {
        let tolerance = game::tolerance(shape);
        let path = shape.geometry.to_bez_path(tolerance / 4.0);
        let area = Region::stroked(&path, pen, Affine::IDENTITY, tolerance);
        if let Some(fill) = game::mesh(&area, paint, tolerance) {
            polygon(scene, parent, name, &fill);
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
            ("closed", switch(line.closed && line.points.len() > 2)),
            ("points", vectors(line.points)),
            ("width", float(pen.width)),
            ("default_color", color(rgba(paint.flat_color()))),
            ("joint_mode", int(joint)),
            ("begin_cap_mode", int(cap)),
            ("end_cap_mode", int(cap)),
            ("sharp_limit", float(pen.miter_limit)),
        ];
        scene.add(parent, name, "Line2D", properties);
    }
}

/// The `curve` of a `Path2D` at `origin`. A closed line ends on a copy of its first point.
pub fn curve(line: &Subpath, origin: Point) -> Property {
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
    let data =
        dictionary([("points", vectors(points.as_flattened().iter().map(|it| [it.x, it.y])))]);
    ("curve", resource("Curve2D", [("_data", data), ("point_count", int(points.len() as i64))]))
}
