//! What a shape or a part is called.

use crate::path::{Path, Segment};
use crate::prop::{Geometry, Part, Shape};

pub fn part_name(part: &Part) -> &str {
    if part.name.is_empty() { "Group" } else { &part.name }
}

pub fn name_of(shape: Option<&Shape>) -> String {
    if let Some(text) = shape.filter(|it| it.name.is_empty()).and_then(Shape::text) {
        let words = Vec::from_iter(text.content.split_whitespace().take(8));
        return if words.is_empty() {
            "Text".to_owned()
        } else {
            format!("“{}”", words.join(" "))
        };
    }
    match shape.map(|shape| &shape.geometry) {
        _ if let Some(named) = shape.filter(|it| !it.name.is_empty()) => &named.name,
        _ if shape.is_some_and(|it| it.mask) => "Mask",
        Some(Geometry::Circle(_)) => "Circle",
        Some(Geometry::Path(path)) if path.subpaths.len() > 1 => "Compound path",
        Some(Geometry::Path(path)) => kind_of(path),
        None => "Shape",
    }
    .to_owned()
}

/// Looks only at the first few nodes, since this is asked on every frame.
fn kind_of(path: &Path) -> &'static str {
    let is_curved = path.nodes().take(16).any(|(_, node)| node.segment != Segment::Line);
    match (path.is_closed(), is_curved, path.node_count()) {
        (true, true, _) => "Curved shape",
        (true, false, 3) => "Triangle",
        (true, false, 4) if has_right_angles(path) => "Box",
        (true, false, _) => "Polygon",
        (false, true, _) => "Curve",
        (false, false, _) => "Line",
    }
}

fn has_right_angles(path: &Path) -> bool {
    let corners = Vec::from_iter(path.nodes().map(|(_, node)| node.point));
    let side = |index: usize| corners[(index + 1) % corners.len()] - corners[index % corners.len()];
    (0..corners.len()).all(|index| {
        let (a, b) = (side(index), side(index + 1));
        // Files round the corners of a turned box.
        a.dot(b).abs() < 1e-3 * a.hypot() * b.hypot()
    })
}
