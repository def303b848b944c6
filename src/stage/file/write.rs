//! Writes a stage. Each piece writes its own keys.

use super::{layers, sky, views};
use crate::file::Written;
use crate::file::json::{Layout, ObjectWriter, write_document};
use crate::rules::Rule;
use crate::stage::{Object, Piece, Stage, animation, recolor};
use crate::types::Metadata;

pub fn write(stage: &Stage) -> Written {
    write_as(stage, needs_version_2(stage))
}

pub fn write_as(stage: &Stage, is_version_2: bool) -> Written {
    write_document(&stage.info.extra, |root| {
        root.text("version", if is_version_2 { "2.0" } else { "1.5" });
        root.text("scene_name", &stage.info.name);
        sky::write_id(root, &stage.info);
        root.part("camera", |camera| views::write_framing(camera, stage.camera));
        if is_version_2 {
            root.reserve(&["tags", Rule::KEY]);
            root.reserve(&Metadata::TYPE_KEYS);
            stage.info.metadata.write(root);
            views::write_game_view(root, stage.info.game_view);
            sky::write_own(root, stage.info.own_sky.as_ref());
            layers::write(root, &stage.info.layers);
        }
        root.key("objects").list(Layout::Block, stage.objects.in_order(), |list, (_, it)| {
            list.object(Layout::Inline, &it.extra, |out| {
                if is_version_2 && it.piece.asset().is_some() {
                    out.reserve(&recolor::KEYS);
                    out.reserve(&animation::KEYS);
                }
                object(out, it, is_version_2);
                if !it.layer.is_main() {
                    out.text(layers::OF_OBJECT, it.layer.as_str());
                } else if is_version_2 {
                    out.reserve(&[layers::OF_OBJECT]);
                }
            });
        });
    })
}

pub fn needs_version_2(Stage { info, objects, .. }: &Stage) -> bool {
    !info.layers.are_plain()
        || info.game_view.is_some()
        || info.own_sky.is_some()
        || !info.metadata.is_empty()
        || objects.iter().any(|(_, it)| {
            it.piece.needs_version_2() || !it.layer.is_main() || !it.metadata.is_empty()
        })
}

fn object(out: &mut ObjectWriter, object: &Object, is_version_2: bool) {
    out.text("file_id", &object.file_id);
    let name = object.piece.type_name();
    if is_version_2 && !object.piece.needs_version_2() && Piece::is_new_type(name) {
        out.remark(format!(
            "Backlot needs the type \"{name}\", so the old objects are now \"{name}_kept\""
        ));
        out.text("type", &format!("{name}_kept"));
    } else {
        out.text("type", name);
    }
    if is_version_2 && object.piece.abilities().is_editable {
        out.reserve(&Metadata::KEYS);
        out.reserve(&[Rule::KEY]);
        object.metadata.write(out);
    }
    object.piece.write(out, &object.extra);
}
