use kurbo::{Point, Rect, Size, Vec2};

use super::{BOUNDS, EXACT_SIZE, object_type};
use crate::document::{Extra, Named};
use crate::file::Written;
use crate::file::json::{Layout, ObjectWriter, write_document};
use crate::motifs::{GroundFinish, TerrainKind};
use crate::stage::{Object, Piece, Placement, Stage};

pub fn write(stage: &Stage) -> Written {
    write_document(&stage.info.extra, |root| {
        root.text("version", "1.5");
        root.text("scene_name", &stage.info.name);
        root.text("sky_id", stage.info.sky.id());
        root.part("camera", |camera| {
            camera.point("position", stage.camera.center);
            camera.number("zoom", stage.camera.zoom);
        });
        root.key("objects").list(Layout::Block, stage.objects.in_order(), |list, (_, it)| {
            list.object(Layout::Inline, &it.extra, |out| object(out, it));
        });
    })
}

fn object(out: &mut ObjectWriter, object: &Object) {
    out.text("file_id", &object.file_id);
    out.text("type", object_type(&object.piece));
    match &object.piece {
        Piece::Wall(wall) => {
            panel(out, wall.position, wall.size, wall.finish.id());
            out.tint("color", &wall.tint);
            out.point_unless_zero("motif_origin_offset", wall.motif_origin_offset.to_point());
        }
        Piece::BackgroundGround(ground) => {
            panel(out, ground.position, ground.size, ground.finish.id());
        }
        Piece::Terrain(terrain) => {
            out.text("asset_id", terrain.kind.id());
            placement(out, &terrain.placement);
            if terrain.kind == TerrainKind::Ground || terrain.finish != GroundFinish::Legacy {
                out.text("finish_id", terrain.finish.id());
            }
        }
        Piece::Artwork(artwork) => {
            out.text("asset_id", &artwork.asset);
            out.text("display_name", &artwork.display_name);
            out.text("depth", artwork.depth.id());
            placement(out, &artwork.placement);
            out.account_for(EXACT_SIZE);
            if let Some(bounds) = artwork.last_known_bounds {
                out.part(BOUNDS, |out| {
                    out.point("position", bounds.origin());
                    out.point("size", exact_size(bounds, &object.extra).to_point());
                });
            }
        }
        Piece::Prop(prop) => {
            out.text("asset_id", &prop.asset);
            placement(out, &prop.placement);
            out.text("role", prop.role.id());
            out.key("draw_order").literal(prop.draw_order);
        }
        Piece::Stickman(stickman) => {
            out.point("position", stickman.position);
            if !stickman.route.is_empty() {
                out.parts("route", [Layout::Inline; 2], &stickman.route, |out, it| out.xy(*it));
            }
        }
        Piece::Unknown { .. } => {}
    }
}

fn panel(out: &mut ObjectWriter, position: Point, size: Size, finish: &str) {
    out.point("position", position);
    out.point("size", size.to_vec2().to_point());
    out.text("finish_id", finish);
}

fn placement(out: &mut ObjectWriter, placement: &Placement) {
    out.point("position", placement.position);
    out.number("rotation", placement.rotation);
    out.point("scale", placement.scale.to_point());
    out.flag("flip_x", placement.flip_x);
}

/// The size that the file gave, while it still describes `bounds`.
fn exact_size(bounds: Rect, extra: &Extra) -> Vec2 {
    let remembered = |axis| extra.within(EXACT_SIZE).first()?.get(axis)?.as_f64();
    (remembered("x").zip(remembered("y")).map(Vec2::from))
        .filter(|&size| bounds.origin() + size == Point::new(bounds.x1, bounds.y1))
        .unwrap_or(bounds.size().to_vec2())
}
