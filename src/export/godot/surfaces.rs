//! Walls, ground and the finish of land, as polygons with repeating textures.

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::drawing::index_lists;
use super::scene::{NodeId, Scene};
use super::setting::Setting;
use super::value::{color, file, int, points};
use crate::export::game::rgba;
use crate::export::panel::{Panel, Pattern};
use crate::export::svg;
use crate::geometry::{Region, bounds_of};
use crate::motifs::{self, SKETCH_ZOOM, Top};

/// The start of a texture's `.import` file, which Godot completes.
pub const TEXTURE_IMPORT: &str = "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n\n\
    [params]\n\nmipmaps/generate=true\n";
const LINEAR_WITH_MIPMAPS: i64 = 4;
/// The pixels that the longer side of a finish's texture has.
const FINISH_PIXELS: f64 = 1024.0;
/// The most panels that share one node.
const MOST_PANELS: usize = 256;

/// Polygons of one pattern.
#[derive(Default)]
struct Mesh {
    corners: Vec<Point>,
    /// Each corner's place in the pattern, and the top left of what it belongs to.
    places: Vec<[Point; 2]>,
    polygons: Vec<Vec<u32>>,
}

impl Mesh {
    /// `corners` are in the pattern's space. Returns the index of the first.
    fn extend(&mut self, corners: &[Point], to_node: Affine) -> u32 {
        let top_left = bounds_of(corners.iter().copied()).unwrap_or_default().origin();
        self.corners.extend(corners.iter().map(|it| to_node * *it));
        self.places.extend(corners.iter().map(|it| [*it, top_left]));
        (self.corners.len() - corners.len()) as u32
    }

    fn add_polygon(&mut self, corners: &[Point], to_node: Affine) {
        let first = self.extend(corners, to_node);
        self.polygons.push((first..self.corners.len() as u32).collect());
    }
}

/// Adds `panels`, back to front. Those that look alike and do not overlap share their nodes.
pub fn add_panels(
    scene: &mut Scene,
    parent: NodeId,
    setting: &mut Setting,
    panels: &[Panel],
    to_node: Affine,
) {
    let bounds =
        |panel: &Panel| -> Rect { (to_node * panel.space).transform_rect_bbox(panel.rect) };
    let mut rest = panels;
    while let [first, ..] = rest {
        let joins = |at: &usize| {
            let is_clear = |other| bounds(other).intersect(bounds(&rest[*at])).area() < 1e-6;
            rest[*at].pattern == first.pattern && rest[..*at].iter().all(is_clear)
        };
        let alike;
        (alike, rest) =
            rest.split_at(1 + (1..rest.len().min(MOST_PANELS)).take_while(joins).count());
        let (mut surface, mut tops) = (Mesh::default(), Mesh::default());
        for panel in alike {
            let (outline, to_node) = (panel.outline(), to_node * panel.space);
            surface.add_polygon(&outline, to_node);
            let Some(edge) = panel.edge else { continue };
            // The strip ends before the texture's last row, where its first would show through.
            let depth = setting.layout.tiles[&edge].size.height - 2.0 / SKETCH_ZOOM;
            for Top { space, strip } in motifs::tops(&outline, depth) {
                tops.add_polygon(&strip, to_node * space);
            }
        }
        add_mesh(scene, parent, setting, "Surface", first.pattern, surface);
        if let Some(edge) = alike.iter().find_map(|it| it.edge) {
            add_mesh(scene, parent, setting, "Edge", Pattern::Motif(edge), tops);
        }
    }
}

pub fn add_finish(
    scene: &mut Scene,
    parent: NodeId,
    setting: &mut Setting,
    pattern: Pattern,
    land: &Region,
    to_node: Affine,
) {
    let ((corners, triangles), mut mesh) = (land.triangles(), Mesh::default());
    mesh.extend(&corners, to_node);
    mesh.polygons.extend(triangles.into_iter().map(Vec::from));
    add_mesh(scene, parent, setting, "Finish", pattern, mesh);
}

fn add_mesh(
    scene: &mut Scene,
    parent: NodeId,
    setting: &mut Setting,
    name: &str,
    pattern: Pattern,
    mesh: Mesh,
) {
    if mesh.polygons.is_empty() {
        return;
    }
    let mut properties = vec![("color", color(rgba(setting.layout.plain_color(pattern))))];
    if let Some((place, units, pixels)) = texture(setting, pattern) {
        // UVs start at the nearest repeat, as single precision runs out far from the origin.
        let uv = mesh.places.iter().map(|&[place, Point { x, y }]| {
            let start = Vec2::new(x - x.rem_euclid(units.width), y - y.rem_euclid(units.height));
            Affine::scale_non_uniform(pixels.width / units.width, pixels.height / units.height)
                * (place - start)
        });
        properties = vec![
            ("texture_filter", int(LINEAR_WITH_MIPMAPS)),
            ("texture_repeat", int(2)),
            ("texture", file("Texture2D", place)),
            ("uv", points(uv)),
        ];
    }
    properties
        .extend([("polygon", points(mesh.corners)), ("polygons", index_lists(&mesh.polygons))]);
    scene.add(parent, name, "Polygon2D", properties);
}

/// The file of a pattern that is more than a colour, and the units and pixels of one repeat.
fn texture(setting: &mut Setting, pattern: Pattern) -> Option<(String, Size, Size)> {
    let layout = setting.layout;
    let (name, units, pixels, text): (_, _, _, &dyn Fn(Size) -> String) = match &pattern {
        Pattern::Motif(motif) => {
            let tile = Some(&layout.tiles[motif]).filter(|tile| !tile.marks.is_empty())?;
            let (name, pixels) = (svg::motif_id(*motif), tile.size * SKETCH_ZOOM);
            (name, tile.size, pixels, &move |_| svg::texture(tile, SKETCH_ZOOM))
        }
        Pattern::Prop(tile) => {
            let (units, prop) = (tile.area.size(), &layout.props[tile.prop].prop);
            let pixels = (units * (FINISH_PIXELS / units.max_side())).ceil();
            let name = setting.prop_names[tile.prop].clone();
            (name, units, pixels, &move |pixels| svg::prop_texture(prop, tile.area, pixels))
        }
        Pattern::Missing => return None,
    };
    let place = format!("textures/{name}.svg");
    setting.needs.textures.entry(place.clone()).or_insert_with(|| text(pixels));
    Some((place, units, pixels))
}
