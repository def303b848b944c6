//! Copying, pasting and duplicating stages. Copies get fresh ids, and land where there is room.

use std::sync::Arc;

use super::WorldWorkspace;
use super::tiles::{corner_of, offset, tile_at};
use crate::editor::{Arrange, Clip};
use crate::world::{WorldRecord, WorldStage, shifted};

/// How many tiles away room is looked for, before going past the last stage.
const SEARCHED: i32 = 8;

pub fn records_in(clip: &Clip) -> Option<&Vec<WorldRecord>> {
    clip.content.as_ref()?.downcast_ref()
}

fn stages_in(records: &[WorldRecord]) -> impl Iterator<Item = &WorldStage> + Clone {
    records.iter().filter_map(WorldRecord::as_stage)
}

impl WorldWorkspace {
    pub(super) fn copy_stages(&mut self, cut: bool) -> Clip {
        let records = self.index().copy(&self.selected());
        let names: Vec<&str> = stages_in(&records).map(|stage| &*stage.name).collect();
        let text = Some(names.join("\n"));
        if cut {
            self.delete();
        }
        Clip { content: Some(Arc::new(records)), text }
    }

    /// At the pointer; without one, where they were copied from.
    pub(super) fn paste_stages(&mut self, records: &[WorldRecord]) {
        let corner = corner_of(stages_in(records).flat_map(|stage| &stage.tiles));
        let by = corner.zip(self.aim()).map(|(corner, at)| offset(corner, tile_at(at)));
        self.add_near("Paste", records, by.unwrap_or_default());
    }

    pub(super) fn duplicate(&mut self) {
        let mut records = self.index().copy(&self.selected());
        for record in &mut records {
            if let WorldRecord::Stage(stage) = record {
                stage.name.push_str(" copy");
            }
        }
        self.add_near("Duplicate", &records, [0, 0]);
    }

    /// Stages of one layer go to the shown layer; those of several keep theirs.
    pub(super) fn add_near(&mut self, label: &str, records: &[WorldRecord], wanted: [i32; 2]) {
        let mut layers = stages_in(records).map(|stage| &stage.layer);
        let first = layers.next();
        let layer = layers.all(|layer| Some(layer) == first).then(|| self.layer());
        let by = self.room_for(records, wanted, layer.as_ref());
        if self.make(label, self.index().may_paste(records, by, layer.as_ref())) {
            self.selection_bounds().into_iter().for_each(|added| self.bring_into_view(added));
        }
    }

    fn room_for(
        &self,
        records: &[WorldRecord],
        wanted: [i32; 2],
        layer: Option<&Arc<str>>,
    ) -> [i32; 2] {
        let (index, stages) = (self.index(), stages_in(records));
        let fits = |by: &[i32; 2]| {
            stages.clone().all(|stage| {
                let is_free = |at| index.stages_at(layer.unwrap_or(&stage.layer), at).count() == 0;
                stage.tiles.iter().all(|&tile| shifted(tile, *by).is_some_and(is_free))
            })
        };
        let around = -SEARCHED..=SEARCHED;
        let mut steps: Vec<_> =
            around.clone().flat_map(|y| around.clone().map(move |x| [x, y])).collect();
        steps.sort_by_key(|&[x, y]| (x * x + y * y, -x, -y));
        steps.into_iter().filter_map(|step| shifted(wanted, step)).find(fits).unwrap_or_else(|| {
            let east = index.world().stages().flat_map(|(_, it)| &it.tiles).map(|it| it[0]).max();
            let corner = corner_of(stages.clone().flat_map(|it| &it.tiles)).unwrap_or_default();
            offset(corner, [east.unwrap_or(0).saturating_add(2), corner[1]])
        })
    }
}
