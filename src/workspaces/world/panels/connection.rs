//! The inspector's section that says who may pass a connection, and which way.

use crate::document::Id;
use crate::editor::Editing;
use crate::ui::{Icon, Ui};
use crate::workspaces::world::canvas::WorldCanvas;
use crate::world::{Connection, WorldRecord};

pub fn section(ui: &mut Ui, canvas: &mut WorldCanvas, id: Id) {
    let Some(connection) = canvas.editor().document().connection(id).cloned() else { return };
    ui.section("Passing", |ui| {
        if let Some(one_way) = ui.toggle("One way", connection.one_way) {
            change(canvas, id, "Set One Way", |it| it.one_way = one_way);
        }
        if connection.one_way {
            direction(ui, canvas, id);
        }
    });
}

fn direction(ui: &mut Ui, canvas: &mut WorldCanvas, id: Id) {
    let index = canvas.index();
    let [from, to] = index.ends_of(id).map(|end| {
        let stage = end.and_then(|end| index.world().stage(index.stage_of(end)?));
        stage.map_or("nowhere", |it| &it.name)
    });
    ui.paragraph(&format!("From {from} to {to}, and not back."));
    if ui.row(|ui| ui.button("Reverse").icon(Icon::ArrowLeftRight).wide().clicked()) {
        change(canvas, id, "Reverse Connection", |it| std::mem::swap(&mut it.from, &mut it.to));
    }
}

fn change(canvas: &mut WorldCanvas, id: Id, label: &str, change: impl FnOnce(&mut Connection)) {
    canvas.editor_mut().edit(label, |edit| {
        if let Some(WorldRecord::Connection(connection)) = edit.record(id) {
            change(connection);
        }
    });
    canvas.sync();
}
