//! Doing what the workspaces ask of the app.

use super::artwork::{edit_artwork, make_artwork};
use super::choosing::ask_for_file;
use super::opening::{open, open_at, open_then};
use super::pending::ask_about_pending;
use super::saving::resave;
use crate::app::dispatch;
use crate::app::state::{Shell, Tab};
use crate::editor::Request;
use crate::workspaces::stage::StageWorkspace;

pub fn serve_requests(shell: &mut Shell) {
    for (id, request) in shell.tabs.take_requests() {
        match request {
            Request::Tell(tone, text) => shell.outbox.toast(tone, text),
            Request::Open(file) => open(shell, &file),
            Request::OpenAt(file, id) => open_at(shell, &file, Some(id)),
            Request::TieDoor(file, endpoint, place) => open_then(shell, &file, move |shell| {
                let stage = shell.tabs.active_mut().and_then(Tab::workspace_mut::<StageWorkspace>);
                if let Some(stage) = stage {
                    stage.tie_door(&endpoint, place);
                }
            }),
            Request::MakeArtwork => make_artwork(shell, id),
            Request::EditArtwork(file) => edit_artwork(shell, id, &file),
            Request::Run(action) => {
                dispatch::run_action(shell, action);
                // What the command asks for in turn must show in this frame too.
                serve_requests(shell);
            }
            Request::AskBeforePlaying(action) => {
                ask_about_pending(shell, id, "playing", move |shell| {
                    shell.tabs.show(id);
                    dispatch::run_action(shell, action);
                });
            }
            Request::Sound(cue) => shell.devices.ask(cue),
            Request::Resave => resave(shell, id),
            Request::Wrote(file) => shell.file_changed(&file),
            Request::ChooseFile(question) => {
                ask_for_file(shell, question.clone(), move |shell, file| {
                    if let Some(tab) = shell.tabs.get_mut(id) {
                        tab.pane_mut().files_mut().file_chosen(&question, &file);
                    }
                });
            }
        }
    }
}
