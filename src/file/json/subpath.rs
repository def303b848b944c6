//! Subpaths, as every format lays them out.

use super::Layout::{Block, Inline};
use super::{Fields, Json, ObjectWriter};
use crate::document::Named;
use crate::file::fault::{Budget, Fault, Notes, Range, Read};
use crate::path::{Node, NodeKind, Segment, Subpath};

/// Which keys of a point are Backlot's own in the file at hand.
#[derive(Clone, Copy)]
pub struct PointKeys {
    pub controls: bool,
    /// If not, another layout under `node` is kept, with a warning.
    pub node: bool,
}

impl PointKeys {
    pub const ALL: Self = Self { controls: true, node: true };
}

pub fn read_subpath(
    fields: &mut Fields,
    keys: PointKeys,
    vertices: &mut Budget,
    notes: &mut Notes,
) -> Read<Subpath> {
    let mut nodes = fields.parts("points", |node| {
        vertices.spend(1, node.json.raw)?;
        read_node(node, keys, notes)
    })?;
    if let Some(list) = fields.take("vertex_flags")? {
        let flags = list.list(Json::integer)?;
        if !flags.is_empty() && flags.len() != nodes.len() {
            notes.warn(list.raw, "there should be one flag for each point");
        }
        for (node, flag) in nodes.iter_mut().zip(flags) {
            node.user_made = flag != 0;
        }
    }
    Ok(Subpath { nodes, closed: fields.optional("closed", Json::boolean)?.unwrap_or(true) })
}

fn read_node(fields: &mut Fields, keys: PointKeys, notes: &mut Notes) -> Read<Node> {
    let mut node = Node::at(fields.xy(Range::Coordinate)?);
    let kind = |fields: &mut Fields| fields.or_default("node", Json::named);
    node.kind = if keys.node { kind(fields) } else { fields.unless_foreign("node", notes, kind) }?;
    if keys.controls {
        node.segment = match fields.parts("controls", |it| it.xy(Range::Coordinate))?[..] {
            [] => Segment::Line,
            [control] => Segment::Quad(control),
            [leaving, arriving] => Segment::Cubic(leaving, arriving),
            _ => return Err(Fault::invalid(fields.json.raw, "a curve has 1 or 2 controls")),
        };
    }
    Ok(node)
}

/// Writes `points` and `closed`.
pub fn write_subpath(out: &mut ObjectWriter, subpath: &Subpath, keys: PointKeys) {
    out.parts("points", [Block, Inline], &subpath.nodes, |out, node| write_node(out, node, keys));
    out.key("closed").literal(subpath.closed);
}

pub fn write_vertex_flags(out: &mut ObjectWriter, subpath: &Subpath) {
    let flags = subpath.nodes.iter().map(|node| u8::from(node.user_made));
    out.key("vertex_flags").list(Inline, flags, |list, flag| list.literal(flag));
}

fn write_node(out: &mut ObjectWriter, node: &Node, keys: PointKeys) {
    out.xy(node.point);
    let controls: Vec<_> = node.segment.controls().collect();
    if keys.controls && !controls.is_empty() {
        out.parts("controls", [Inline, Inline], &controls, |out, control| out.xy(*control));
    } else if keys.controls {
        out.reserve(&["controls"]);
    }
    if node.kind != NodeKind::Corner {
        out.text("node", node.kind.id());
    } else if keys.node {
        out.reserve(&["node"]);
    }
}
