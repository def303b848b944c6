//! Writes a stage. Each piece writes its own keys.

use crate::document::Named;
use crate::file::Written;
use crate::file::json::{Layout, ObjectWriter, write_document};
use crate::stage::{Object, Stage, recolor};

pub fn write(stage: &Stage) -> Written {
    let has_recolors = stage.objects.iter().any(|(_, it)| it.piece.recolor().is_some());
    let has_prop_finish =
        |it: &Object| it.piece.asset().is_none() && it.piece.reference().is_some();
    let is_2_0 = has_recolors || stage.objects.iter().any(|(_, it)| has_prop_finish(it));
    write_document(&stage.info.extra, |root| {
        root.text("version", if is_2_0 { "2.0" } else { "1.5" });
        root.text("scene_name", &stage.info.name);
        root.text("sky_id", stage.info.sky.id());
        root.part("camera", |camera| {
            camera.point("position", stage.camera.center);
            camera.number("zoom", stage.camera.zoom);
        });
        root.key("objects").list(Layout::Block, stage.objects.in_order(), |list, (_, it)| {
            list.object(Layout::Inline, &it.extra, |out| {
                if is_2_0 && it.piece.asset().is_some() {
                    out.reserve(&recolor::KEYS);
                }
                object(out, it);
            });
        });
    })
}

fn object(out: &mut ObjectWriter, object: &Object) {
    out.text("file_id", &object.file_id);
    out.text("type", object.piece.type_name());
    object.piece.write(out, &object.extra);
}
