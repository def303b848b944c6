//! Doing what the workspaces ask of the app.

use super::artwork::{edit_artwork, make_artwork};
use super::choosing::ask_for_file;
use super::opening::open;
use super::pending::ask_about_pending;
use super::saving::resave;
use crate::app::dispatch;
use crate::app::state::Shell;
use crate::editor::Request;

pub fn serve_requests(shell: &mut Shell) {
    for (id, request) in shell.tabs.take_requests() {
        match request {
            Request::Tell(tone, text) => shell.outbox.toast(tone, text),
            Request::Open(file) => open(shell, &file),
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
