//! The inspector's section that says who may pass a connection, and which way.

use crate::document::Id;
use crate::editor::Editing;
use crate::inventory::Contents;
use crate::rules::{Condition, If};
use crate::types::Types;
use crate::ui::{Icon, Ui};
use crate::workspaces::rules::{Names, Setting, condition_list};
use crate::workspaces::types::Carriers;
use crate::workspaces::world::canvas::WorldCanvas;
use crate::world::{Connection, WorldRecord};

struct WorldSetting<'a>(&'a WorldCanvas);

impl Setting for WorldSetting<'_> {
    fn types(&self) -> &Types {
        self.0.type_state().types()
    }

    fn gather(&self, names: &mut Names) {
        let connections = self.0.index().world().connections();
        names.add_blanks(connections.flat_map(|(_, it)| &it.requires).flat_map(Condition::blanks));
        for open in self.0.doors().open_documents() {
            if let Contents::Stage(stage) = &open.contents {
                names.add_metadata(&stage.info.metadata);
                for (_, object) in stage.objects.iter() {
                    names.add_metadata(&object.metadata);
                }
            }
        }
    }
}

pub fn section(ui: &mut Ui, canvas: &mut WorldCanvas, id: Id) {
    let Some(connection) = canvas.editor().document().connection(id).cloned() else { return };
    ui.section("Passing", |ui| {
        if let Some(one_way) = ui.toggle("One way", connection.one_way) {
            change(canvas, id, "Set One Way", |it| it.one_way = one_way);
        }
        if connection.one_way {
            direction(ui, canvas, id);
        }
        ui.caption("Requires");
        let setting = WorldSetting(canvas);
        if let Some(requires) = condition_list(ui, &connection.requires, &[If::Variable], &setting)
        {
            change(canvas, id, "Set Requirements", |it| it.requires = requires);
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
