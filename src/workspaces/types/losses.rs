//! Says what the project would lose by a change of its types, before the change is made.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::carriers::Carriers;
use super::state::{Doubt, FileLoss, Owner, Search};
use crate::document::Document;
use crate::editor::Progress;
use crate::file::{Error, Format, documents_under};
use crate::project::{Assets, normalize, with_slashes};
use crate::prop::load_prop;
use crate::stage::{Prefabs, load_stage};
use crate::types::{Carrier, Loss, Metadata, Types};
use crate::ui::{Layout, Ui};
use crate::workspaces::words::counted;
use crate::world::load_world;

const MOST_FILES_NAMED: usize = 8;

/// Asks about the change that waits, if any. One that loses nothing is simply made.
pub(super) fn show<C: Carriers>(ui: &mut Ui, canvas: &mut C) {
    let Some(mut doubt) = canvas.type_state_mut().dialog.doubt.take() else { return };
    let found = match &doubt.search {
        Search::Wanted => {
            let job = canvas.type_state().jobs.spawn(search_for(canvas, &doubt));
            let found = job.wait_a_moment();
            doubt.search = Search::Running(job);
            found
        }
        Search::Running(job) => job.poll(),
        Search::Done(_) => None,
    };
    let state = canvas.type_state_mut();
    if let Some(found) = found {
        let unknown = |_| vec![FileLoss { file: state.folder().to_owned(), loss: None }];
        doubt.search = Search::Done(found.unwrap_or_else(unknown));
    }
    let answer = match &doubt.search {
        Search::Done(losses) if losses.is_empty() => Some(true),
        Search::Done(losses) => (ui.dialog(&format!("{}?", doubt.label), false))
            .button("Cancel", false)
            .danger(if doubt.label.starts_with("Delete") { "Delete" } else { "Change" }, true)
            .show(|ui| describe(ui, losses, state.folder())),
        Search::Running(job) => (ui.dialog("Looking for what uses it", false))
            .button("Cancel", false)
            .show(|ui| ui.progress("Searching the project", job.done())),
        Search::Wanted => None,
    };
    match answer {
        Some(true) if *state.types() == doubt.before => {
            state.shared.change(&doubt.label, Types::clone(&doubt.after));
        }
        Some(_) => {}
        None => state.dialog.doubt = Some(doubt),
    }
}

fn describe(ui: &mut Ui, losses: &[FileLoss], root: &Path) {
    let mut all = Loss::default();
    for loss in losses.iter().filter_map(|it| it.loss) {
        all += loss;
    }
    if all.types > 0 {
        ui.text(&format!("{} would lose the type.", counted(all.types, "thing"))).wrap().show();
    }
    if all.values > 0 {
        let values = counted(all.values, "value");
        ui.text(&format!("{values} that you set would no longer reach the game.")).wrap().show();
    }
    if all.rules > 0 {
        ui.text(&format!("{} would stop working.", counted(all.rules, "rule"))).wrap().show();
    }
    if all.includers > 0 {
        let others = counted(all.includers, "other type");
        ui.text(&format!("{others} would lose its fields and rules.")).wrap().show();
    }
    ui.space(8.0);
    for FileLoss { file, loss } in losses.iter().take(MOST_FILES_NAMED) {
        ui.row(|ui| {
            let name = with_slashes(file.strip_prefix(root).unwrap_or(file));
            ui.text(&name).layout(Layout::row().wide().pad((0.0, 2.0))).show();
            ui.caption(&loss.map_or("cannot be read".to_owned(), |loss| {
                let counts = [
                    (loss.types, "thing"),
                    (loss.values, "value"),
                    (loss.rules, "rule"),
                    (loss.includers, "type"),
                ]
                .into_iter();
                let counts = counts.filter(|it| it.0 > 0).map(|(count, noun)| counted(count, noun));
                Vec::from_iter(counts).join(", ")
            }));
        });
    }
    if let more @ 1.. = losses.len().saturating_sub(MOST_FILES_NAMED) {
        ui.caption(&format!("and {}", counted(more, "more file")));
    }
    ui.space(8.0);
    ui.paragraph("No other file is rewritten, so Undo brings all of it back.");
}

/// The open document counts as it is now, and the others as they are saved.
fn search_for<C: Carriers>(
    canvas: &C,
    Doubt { before, after, .. }: &Doubt,
) -> impl FnOnce(&Progress) -> Vec<FileLoss> + use<C> {
    let mut own = Loss::default();
    let records = canvas.editor().document().records().iter().map(|(id, _)| Owner::Record(id));
    let owners = records.chain(canvas.changed_inner()).chain([Owner::Document]);
    for holder in owners.filter_map(|owner| canvas.holder(owner)) {
        own += Loss::of(holder.own.carrier(), Some(holder.base.carrier()), before, after);
    }
    let (home, root) =
        (normalize(canvas.references_start()), canvas.type_state().folder().to_owned());
    let (before, after) = (before.clone(), after.clone());
    move |progress| {
        let files = Vec::from_iter(documents_under(&root).into_iter().flatten());
        let mut counter = Counter { before: &before, after: &after, props: HashMap::new() };
        let mut losses = vec![
            FileLoss { file: home.clone(), loss: Some(own) },
            FileLoss {
                file: root.join(Types::FILE_NAME),
                loss: Some(Loss::among_types(&before, &after)),
            },
        ];
        for (done, file) in files.iter().enumerate().filter(|(_, file)| **file != home) {
            if !progress.report(done as f64 / files.len() as f64) {
                break;
            }
            losses.push(FileLoss { file: file.clone(), loss: counter.loss_in(file).ok() });
        }
        losses.retain(|it| it.loss != Some(Loss::default()));
        losses
    }
}

struct Counter<'a> {
    before: &'a Types,
    after: &'a Types,
    props: HashMap<PathBuf, Metadata>,
}

impl Counter<'_> {
    fn loss_in(&mut self, file: &Path) -> Result<Loss, Error> {
        let (mut loss, Self { before, after, props }) = (Loss::default(), self);
        let mut count =
            |own: Carrier, base: Option<Carrier>| loss += Loss::of(own, base, before, after);
        match Format::of(file)? {
            Format::Prop => count(load_prop(file)?.value.info.carrier(), None),
            Format::World => {
                for (_, record) in load_world(file)?.value.records.iter() {
                    count(record.carrier(), None);
                }
            }
            Format::Scene => {
                let (stage, assets) = (load_stage(file)?.value, Assets::on_disk(file));
                let (mut bases, mut prefabs) = (HashMap::new(), Prefabs::new(&assets));
                count(stage.info.carrier(), None);
                for (_, object) in stage.objects.iter() {
                    let base = object.piece.asset().map(|(reference, _)| {
                        let read = || metadata_of_prop(props, assets.resolve(reference));
                        &*bases.entry(reference).or_insert_with(read)
                    });
                    count(object.carrier(), base.map(Metadata::carrier));
                    let Some(copy) = object.piece.prefab() else { continue };
                    for (inner, own) in copy.used_overrides() {
                        let template = prefabs.load(&assets, &copy.asset).ok();
                        let Some(inner) = template.as_ref().and_then(|it| it.find(inner)) else {
                            continue;
                        };
                        let of_prop = inner.piece.asset().map(|(reference, _)| {
                            metadata_of_prop(props, assets.resolve(reference))
                        });
                        let base = of_prop.unwrap_or_default().overlaid(&inner.metadata);
                        count(own.metadata.carrier(), Some(base.carrier()));
                    }
                }
            }
            Format::Lfa | Format::Land => {}
        }
        Ok(loss)
    }
}

fn metadata_of_prop(known: &mut HashMap<PathBuf, Metadata>, file: PathBuf) -> Metadata {
    let read =
        |file: &PathBuf| load_prop(file).map(|it| it.value.info.metadata).unwrap_or_default();
    known.entry(file).or_insert_with_key(read).clone()
}
