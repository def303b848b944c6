//! Writing a `.prop` file.

use std::collections::HashSet;
use std::path::Path;

use super::schema::{FILL, OUTLINE, PaintKeys, V2, V3, cap_id, join_id, known_tags};
use super::version::{needed, version_on_disk};
use super::{aids, animations, parts, text};
use crate::document::{Extra, Named};
use crate::file::Written;
use crate::file::json::Layout::{Block, Inline};
use crate::file::json::{
    ObjectWriter, PointKeys, Version, write_document, write_subpath, write_vertex_flags,
};
use crate::geometry::Pen;
use crate::paint::{FillRule, Paint, Style};
use crate::path::Subpath;
use crate::prop::{
    Aids, Anchor, Collider, EditorSettings, Geometry, Layer, PartId, Parts, Prop, PropInfo, Shape,
    Sound, lfa,
};
use crate::types::Metadata;

/// The keys that a 2.0 reader insists on understanding, at the top and in a shape or layer.
const ADDED_AT_TOP: [&str; 9] =
    ["kind", "all_tags", "size", "origin", "layers", "colliders", "sounds", "editor", aids::KEY];
const ADDED_IN_STYLE: [&str; 10] = [
    FILL.spelling,
    FILL.gradient,
    OUTLINE.spelling,
    OUTLINE.gradient,
    "fill_rule",
    "cap",
    "join",
    "miter_limit",
    "dashes",
    "dash_offset",
];

/// The keys of version 3.0. Another program's data under one is moved aside when a file becomes 3.0.
const SINCE_3_AT_TOP: &[&str] = &["parts", animations::KEY];
const SINCE_3_IN_SHAPE: &[&str] = &["name", "part", "mask", "hidden", "locked", text::KEY];
const SINCE_3_IN_STYLE: &[&str] = &[FILL.swatch, OUTLINE.swatch];

/// `prop` is in paint order. The file at `path` is read only to tell whether the version is new to
/// it.
pub fn write(prop: &Prop, path: &Path) -> Written {
    let (version, features) = needed(prop);
    let writer = Writer {
        version,
        has_layers: prop.info.layers.len() > 1,
        groups: prop.has_only_plain_groups().then_some(&prop.info.parts),
    };
    let mut written = write_document(&prop.info.extra, |root| writer.prop(root, prop));
    if version >= V2 && version_on_disk(path) < Some(version) {
        written.remarks.push(format!(
            "it has {}, so the file is now version {}.0. That matters only to {}",
            features.join(", "),
            version.0,
            if version == V2 {
                "a game with its own loader for 1.1"
            } else {
                "an older Backlot, or a game with its own loader"
            },
        ));
    }
    written
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    version: Version,
    has_layers: bool,
    /// The parts, if they are all written as numbers under `in_groups`.
    groups: Option<&'a Parts>,
}

impl Writer<'_> {
    fn reserve_since_3(self, out: &mut ObjectWriter, keys: &[&str]) {
        if self.version >= V3 {
            out.reserve(keys);
        }
    }

    fn owner(self, out: &mut ObjectWriter, part: Option<&PartId>) {
        self.reserve_since_3(out, &["part"]);
        if let Some(part) = part {
            out.text("part", part);
        }
    }

    fn prop(self, root: &mut ObjectWriter, prop: &Prop) {
        let info = &prop.info;
        root.text("version", &format!("{}.{}", self.version.0, self.version.1));
        root.text("prop_name", &info.name);
        root.text("material_preset", info.material.id());
        tags(root, &info.tags);
        self.reserve_since_3(root, &Metadata::TYPE_KEYS);
        info.metadata.write(root);
        if self.version >= V2 {
            root.reserve(&ADDED_AT_TOP);
            root.point_unless_zero("origin", info.origin);
        }
        if info.layers != [Layer::main(info.material.style())] {
            root.key("layers").list(Block, &info.layers, |list, layer| {
                list.object(Inline, &layer.extra, |out| self.layer(out, layer));
            });
        }
        self.reserve_since_3(root, SINCE_3_AT_TOP);
        if self.groups.is_none() {
            parts::write(root, &info.parts);
        }
        root.key("shapes").list(Block, prop.shapes.in_order(), |list, (_, shape)| {
            list.object(Block, &shape.extra, |out| self.shape(out, shape));
        });
        if !info.animations.is_empty() {
            animations::write(root, &info.animations);
        }
        game_data(self, root, info);
        if info.aids != Aids::default() || root.keeps(aids::KEY) {
            root.part(aids::KEY, |out| aids::write(out, &info.aids));
        }
    }

    fn layer(self, out: &mut ObjectWriter, layer: &Layer) {
        out.text("name", &layer.name);
        self.style(out, &layer.style);
        out.number("glow", layer.glow);
        out.flag("hidden", layer.hidden);
        out.flag("locked", layer.locked);
    }

    fn shape(self, out: &mut ObjectWriter, shape: &Shape) {
        match &shape.geometry {
            Geometry::Circle(circle) => {
                out.text("shape_type", "circle");
                if circle.center != kurbo::Point::ZERO || out.keeps("points") {
                    out.parts("points", [Inline, Inline], &[circle.center], |out, it| out.xy(*it));
                }
                out.number("radius", circle.radius);
                out.flag("closed", true);
                out.key("vertex_flags").literal("[]");
            }
            Geometry::Path(path) => match &path.subpaths[..] {
                [only] if !path.has_curves() && !out.keeps("subpaths") => {
                    // A type that Backlot does not know comes back with the unknown keys.
                    if shape.extra.get("shape_type").is_none() {
                        out.text("shape_type", if only.closed { "polygon" } else { "line" });
                    }
                    self.subpath(out, only, false);
                }
                subpaths => {
                    out.text("shape_type", "path");
                    out.parts("subpaths", [Block, Block], subpaths, |out, subpath| {
                        self.subpath(out, subpath, true);
                    });
                }
            },
        }
        self.style(out, &shape.style);
        self.reserve_since_3(out, SINCE_3_IN_SHAPE);
        if !shape.name.is_empty() {
            out.text("name", &shape.name);
        }
        self.owner(out, shape.part.as_ref().filter(|_| self.groups.is_none()));
        out.flag("mask", shape.mask);
        out.flag("hidden", shape.hidden);
        out.flag("locked", shape.locked);
        if let Some(text) = shape.text() {
            text::write(out, text);
        }
        if let Some(groups) = self.groups.filter(|_| shape.part.is_some()) {
            out.key("in_groups")
                .list(Inline, groups.numbers(shape.part.as_ref()), |list, it| list.literal(it));
        } else if self.version >= V2 {
            out.reserve(&["in_groups"]);
        }
        if shape.layer.0 > 0 {
            out.key("layer").literal(shape.layer.0);
        } else if self.version >= V2 || self.has_layers {
            out.reserve(&["layer"]);
        }
    }

    fn subpath(self, out: &mut ObjectWriter, subpath: &Subpath, may_curve: bool) {
        write_subpath(out, subpath, PointKeys { controls: may_curve, node: self.version >= V2 });
        write_vertex_flags(out, subpath);
    }

    fn style(self, out: &mut ObjectWriter, style: &Style) {
        if self.version >= V2 {
            out.reserve(&ADDED_IN_STYLE);
        }
        self.reserve_since_3(out, SINCE_3_IN_STYLE);
        paint(self, out, &FILL, &style.fill);
        if style.fill_rule != FillRule::NonZero {
            out.text("fill_rule", style.fill_rule.id());
        }
        paint(self, out, &OUTLINE, &style.outline);
        pen(out, &style.pen);
    }
}

fn tags(root: &mut ObjectWriter, all: &[String]) {
    let known = known_tags(all);
    root.key("tags").list(Inline, &known, |list, tag| list.text(tag));
    if known != all {
        root.key("all_tags").list(Inline, all, |list, tag| list.text(tag));
    }
}

fn paint(writer: Writer, out: &mut ObjectWriter, keys: &PaintKeys, paint: &Paint) {
    match paint {
        Paint::Solid(tint) => {
            let is_spelled = out.tint(keys.color, tint);
            let spelling =
                tint.spelling().filter(|it| !is_spelled && lfa::spells(it, tint.color()));
            if let Some(spelling) = spelling {
                out.text(keys.spelling, spelling);
            }
            if let Some(swatch) = tint.swatch() {
                out.text(keys.swatch, swatch);
            }
        }
        Paint::Gradient(gradient) => {
            out.tint(keys.color, &paint.flat_color().into());
            out.part(keys.gradient, |out| {
                out.text("shape", gradient.shape.id());
                let transform = gradient.transform.as_coeffs();
                out.key("transform").list(Inline, transform, |list, it| list.number(it));
                out.parts("stops", [Inline, Inline], &gradient.stops, |out, stop| {
                    out.number("offset", stop.offset);
                    out.tint("color", &stop.color.into());
                    writer.reserve_since_3(out, &["swatch"]);
                    if let Some(swatch) = &stop.swatch {
                        out.text("swatch", swatch);
                    }
                });
            });
        }
    }
}

fn pen(out: &mut ObjectWriter, pen: &Pen) {
    let usual = Pen::round(pen.width);
    out.number("outline_width", pen.width);
    if pen.cap != usual.cap {
        out.text("cap", cap_id(pen.cap));
    }
    if pen.join != usual.join {
        out.text("join", join_id(pen.join));
    }
    if pen.miter_limit != usual.miter_limit {
        out.number("miter_limit", pen.miter_limit);
    }
    if !pen.dashes.is_empty() {
        out.key("dashes").list(Inline, &pen.dashes, |list, dash| list.number(*dash));
    }
    if pen.dash_offset != usual.dash_offset {
        out.number("dash_offset", pen.dash_offset);
    }
}

fn game_data(writer: Writer, root: &mut ObjectWriter, info: &PropInfo) {
    if !info.kind.is_empty() {
        root.text("kind", &info.kind);
    }
    if let Some(size) = info.size {
        root.point("size", size.to_vec2().to_point());
    }
    if !info.anchors.is_empty() {
        root.key("anchors")
            .object(Block, Extra::NONE, |table| anchors(writer, table, &info.anchors));
    }
    if !info.colliders.is_empty() {
        root.parts("colliders", [Block, Inline], &info.colliders, |out, hitbox| {
            collider(out, hitbox);
            writer.owner(out, hitbox.part.as_ref());
        });
    }
    if !info.sounds.is_empty() {
        root.parts("sounds", [Block, Inline], &info.sounds, sound);
    }
    if info.editor != EditorSettings::default() || root.keeps("editor") {
        root.part("editor", |out| {
            out.key("snap").literal(info.editor.snap);
            out.number("snap_radius", info.editor.snap_radius);
            out.key("grid").literal(info.editor.grid);
            out.number("grid_size", info.editor.grid_size);
            out.key("snap_to_grid").literal(info.editor.snap_to_grid);
        });
    }
}

/// Anchors may share a name but keys may not, so repeats are numbered and carry the name.
fn anchors(writer: Writer, table: &mut ObjectWriter, anchors: &[Anchor]) {
    let names: HashSet<&str> = anchors.iter().map(|anchor| anchor.name.as_str()).collect();
    let (mut seen, mut numbers) = (HashSet::new(), 2..);
    for anchor in anchors {
        let spare = (!seen.insert(&anchor.name)).then(|| {
            let mut keys =
                numbers.by_ref().map(|number: usize| format!("{}_{number}", anchor.name));
            keys.find(|key| !names.contains(key.as_str())).unwrap_or_default()
        });
        table.key(spare.as_ref().unwrap_or(&anchor.name)).object(Inline, &anchor.extra, |out| {
            out.point("position", anchor.position);
            out.number("angle", anchor.angle);
            out.text("role", &anchor.role);
            writer.owner(out, anchor.part.as_ref());
            if spare.is_some() {
                out.text("shared_name", &anchor.name);
            }
        });
    }
}

fn collider(out: &mut ObjectWriter, collider: &Collider) {
    let layout = if matches!(collider, Collider::Polygon(_)) { Block } else { Inline };
    out.text("kind", collider.kind());
    out.parts("points", [layout, Inline], &collider.points(), |out, point| out.xy(*point));
    if let Collider::Circle(circle) = collider {
        out.number("radius", circle.radius);
    }
}

fn sound(out: &mut ObjectWriter, sound: &Sound) {
    out.text("event", &sound.event);
    out.text("base", &sound.base);
    out.key("seed").literal(sound.seed);
    out.number("volume", sound.volume);
    out.flag("continuous", sound.continuous);
    out.flag("muted", sound.muted);
}
