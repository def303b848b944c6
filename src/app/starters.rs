//! New Stage: the gallery of starters, each of which opens as an unsaved copy.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::Value;

use super::opening::unused_name;
use super::project::STARTERS;
use super::shell::Shell;
use super::tab::{Tab, TabId};
use super::tasks::Shown;
use crate::editor::Host;
use crate::file::{Error, Format, Loaded};
use crate::stage::{Stage, load_stage, rebase_references};
use crate::ui::{Card, GalleryEvent, Icon, Ui};
use crate::workspaces::stage::StageWorkspace;
use crate::workspaces::thumbnails::Thumbnails;

/// These come first, in this order. The first is offered even where it has no file.
const BUILT_IN: [&str; 3] = ["blank", "town_street", "living_room"];

#[derive(Clone)]
struct Starter {
    stem: String,
    file: Option<PathBuf>,
}

impl Starter {
    fn all(project: &Path) -> Vec<Self> {
        let files = fs::read_dir(project.join(STARTERS)).into_iter().flatten().flatten();
        let mut starters: Vec<Self> = (files.map(|entry| entry.path()))
            .filter(|file| Format::of(file).is_ok_and(|format| format == Format::Scene))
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
        let capitalised = |word: &str| {
            let mut letters = word.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        };
        self.stem.split('_').map(capitalised).collect::<Vec<String>>().join(" ")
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

impl Shell {
    /// The new stage takes the place of the one in front, unless that is safe in a file of its own.
    pub fn new_stage(&mut self) {
        let is_stage = |tab: &&Tab| tab.pane.workspace().is::<StageWorkspace>();
        match self.active_tab().filter(is_stage).map(|tab| tab.id) {
            Some(id) => {
                self.guard_unsaved(id, Box::new(move |shell| shell.choose_starter(Some(id))))
            }
            None => self.choose_starter(None),
        }
    }

    fn choose_starter(&mut self, replaced: Option<TabId>) {
        let project = self.project_folder();
        let (starters, mut thumbnails) = (Starter::all(&project), Thumbnails::new(&self.services));
        self.show_dialog(
            move |_, ui| gallery(ui, &starters, &mut thumbnails),
            move |shell, chosen| {
                chosen.into_iter().for_each(|it| shell.open_starter(it, &project, replaced))
            },
        );
    }

    fn open_starter(&mut self, starter: Starter, project: &Path, replaced: Option<TabId>) {
        let stem = if starter.stem == BUILT_IN[0] { "untitled" } else { &starter.stem };
        let home = unused_name(&project.join(format!("content/stages/{stem}.scene")));
        let (name, services) = (starter.name(), self.services.clone());
        let agreed = replaced.and_then(|id| Some((id, self.tab(id)?.pane.revision())));
        let work = move |_: &_| {
            let Loaded { value, warnings } = starter.copy_for(&home)?;
            let pane = Box::new(Host::new(StageWorkspace::new(value, &home, &services)));
            Ok::<_, Error>((pane, home, warnings))
        };
        self.spawn(Shown::Cancellable(format!("Opening {name}")), work, move |shell, result| {
            let (pane, home, warnings) = match result {
                Ok(opened) => opened,
                Err(cause) => {
                    return shell.report(format!("{name} could not be opened"), vec![cause]);
                }
            };
            shell.warn(&format!("About {name}"), &warnings);
            shell.add_tab(Tab { saved: None, ..Tab::new(pane, home) });
            // An edit made while the starter loaded was not part of what the user gave up.
            if let Some((id, revision)) = agreed
                && shell.tab(id).is_some_and(|tab| {
                    tab.pane.revision() == revision && (tab.is_unsaved() || !tab.has_file)
                })
            {
                shell.remove_tab(id);
            }
        });
    }
}

/// `Some(None)` if it was cancelled.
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
