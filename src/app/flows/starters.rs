//! New Stage: the gallery of starters, each of which opens as an unsaved copy.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::Value;

use super::opening::report_not_opened;
use super::warnings::warn;
use crate::app::files::{stages_in, unused_name};
use crate::app::state::{Shell, Status, Tab, TabId};
use crate::editor::Host;
use crate::file::{Error, Loaded};
use crate::project::{STAGES, STARTERS};
use crate::stage::{Stage, load_stage, rebase_references};
use crate::ui::{Card, GalleryEvent, Icon, Ui};
use crate::workspaces::stage::StageWorkspace;
use crate::workspaces::thumbnails::Thumbnails;
use crate::workspaces::words::sentence;

/// The starters that lead the gallery. The first is offered even where it has no file.
const BUILT_IN: [&str; 5] = ["blank", "town_street", "living_room", "hillside", "cave"];

#[derive(Clone)]
struct Starter {
    stem: String,
    file: Option<PathBuf>,
}

impl Starter {
    fn all(project: &Path) -> Vec<Self> {
        let mut starters: Vec<Self> = stages_in(&project.join(STARTERS))
            .filter_map(|file| {
                Some(Self { stem: file.file_stem()?.to_str()?.into(), file: Some(file) })
            })
            .collect();
        if !starters.iter().any(|starter| starter.stem == BUILT_IN[0]) {
            starters.push(Self { stem: BUILT_IN[0].into(), file: None });
        }
        let rank =
            |it: &Self| BUILT_IN.iter().position(|stem| *stem == it.stem).unwrap_or(usize::MAX);
        starters.sort_by_cached_key(|starter| (rank(starter), starter.stem.clone()));
        starters
    }

    /// `town_street` is Town Street.
    fn name(&self) -> String {
        Vec::from_iter(self.stem.split('_').map(sentence)).join(" ")
    }

    fn copy_for(&self, home: &Path) -> Result<Loaded<Stage>, Error> {
        let mut loaded = Loaded { value: Stage::default(), warnings: Vec::new() };
        if let Some(file) = &self.file {
            loaded = load_stage(file)?;
            rebase_references(&mut loaded.value, file, home);
        }
        if self.stem == BUILT_IN[0] {
            loaded.value.info.name.clear();
        }
        let extra = &mut loaded.value.info.extra;
        let mut metadata =
            extra.get("metadata").and_then(Value::as_object).cloned().unwrap_or_default();
        let now = humantime::format_rfc3339_seconds(SystemTime::now());
        metadata.insert("created_at".into(), now.to_string().into());
        extra.insert("metadata", metadata.into());
        Ok(loaded)
    }
}

/// The new stage opens in a tab of its own. If an untouched starter is in front, that closes.
pub fn new_stage(shell: &mut Shell) {
    new_stage_in(shell, shell.tabs.project().join(STAGES));
}

pub fn new_stage_in(shell: &mut Shell, folder: PathBuf) {
    let in_front = shell.tabs.active_id();
    let project = shell.tabs.project().to_owned();
    let (starters, mut thumbnails) = (Starter::all(&project), Thumbnails::new(&shell.services));
    shell.dialogs.show(
        move |_, ui| gallery(ui, &starters, &mut thumbnails),
        move |shell, chosen| {
            if let Some(starter) = chosen {
                open_starter(shell, starter, &folder, in_front);
            }
        },
    );
}

fn open_starter(shell: &mut Shell, starter: Starter, folder: &Path, in_front: Option<TabId>) {
    let stem = if starter.stem == BUILT_IN[0] { "untitled" } else { &starter.stem };
    let home = unused_name(&folder.join(format!("{stem}.scene")));
    let (name, services) = (starter.name(), shell.services.clone());
    let work = move |_: &_| {
        let Loaded { value, warnings } = starter.copy_for(&home)?;
        let pane = Box::new(Host::new(StageWorkspace::new(value, &home, &services)));
        Ok::<_, Error>((pane, home, warnings))
    };
    shell.tasks.spawn(
        Status::Cancellable(format!("Opening {name}")),
        work,
        move |shell, result| {
            let (pane, home, warnings) = match result {
                Ok(opened) => opened,
                Err(cause) => return report_not_opened(shell, &name, cause),
            };
            warn(shell, &format!("About {name}"), &warnings);
            if let Some(id) = in_front
                && shell.tabs.get(id).is_some_and(Tab::is_untouched_starter)
            {
                shell.tabs.remove(id);
            }
            shell.tabs.add(Tab::starter(pane, home));
        },
    );
}

/// Returns the answer once there is one: a starter, or `None` for Cancel.
fn gallery(
    ui: &mut Ui,
    starters: &[Starter],
    thumbnails: &mut Thumbnails,
) -> Option<Option<Starter>> {
    thumbnails.poll();
    let mut chosen = None;
    let dismissed = ui.dialog("New Stage", None).width(760.0).button("Cancel", None).show(|ui| {
        ui.paragraph("Start from one of these. You get a copy, and can change all of it.");
        let card = |index: usize| {
            let picture = starters[index].file.as_ref().and_then(|file| thumbnails.get(file));
            Card::new(starters[index].name()).icon(Icon::Clapperboard).picture(picture)
        };
        let cards = ui.gallery("Starters", starters.len()).card_width(220.0).aspect(1.6).flush();
        if let Some(GalleryEvent::Pick(index) | GalleryEvent::Open(index)) = cards.show(card) {
            chosen = Some(starters[index].clone());
        }
    });
    thumbnails.poll();
    chosen.map(Some).or(dismissed)
}
