//! Saving what was pressed in this run, for `backlot play --input`.

use std::path::Path;

use super::plays::Plays;
use crate::editor::{Action, Command, FileQuestion, Menu, Request, Wanted};
use crate::file::{stem_of, write_atomically};
use crate::player::{input_text, seconds_of};
use crate::ui::Tone;

const TITLE: &str = "Save Input";

/// `ask` calls [`ask_where_to_save_input`].
pub fn save_input_command<W: Plays>(ask: fn(&mut W)) -> Command<W> {
    Command::new(Menu::Play, 15, Action::SaveInput, ask)
        .needs(|it| it.playback().is_playing(), "Start playing first.")
}

/// Pauses, and asks where to save. `played` is the file of the stage or the world.
pub fn ask_where_to_save_input(workspace: &mut impl Plays, played: &Path) {
    if let Some(run) = workspace.playback_mut().run_mut().filter(|run| !run.is_paused()) {
        run.toggle_pause();
    }
    let name = format!("{}.input.json", stem_of(played));
    workspace.editor_mut().requests.push(Request::ChooseFile(FileQuestion {
        title: TITLE,
        wanted: Wanted::NewFile(name),
        folder: played.parent().unwrap_or(played).to_owned(),
        extensions: vec!["json"],
    }));
}

/// False if the question was another.
pub fn input_file_chosen(workspace: &mut impl Plays, question: &FileQuestion, file: &Path) -> bool {
    if question.title != TITLE {
        return false;
    }
    let Some(simulation) = workspace.playback().simulation() else {
        workspace.editor_mut().tell(Tone::Warning, "Play has stopped, so no input was saved.");
        return true;
    };
    let progress = simulation.rules().progress();
    let (text, seconds) = (input_text(&progress.input.events), seconds_of(progress.steps));
    let saved = format!("Saved {seconds} seconds of input, for backlot play --input.");
    let (tone, message) = match write_atomically(file, |out| out.write_all(text.as_bytes())) {
        Err(error) => (Tone::Error, error.to_string()),
        Ok(()) if progress.input.starts_elsewhere => {
            (Tone::Warning, format!("{saved} A replay begins at the start, and this run did not."))
        }
        Ok(()) if progress.input.is_incomplete => {
            (Tone::Warning, format!("{saved} It leaves out what you did with the pointer."))
        }
        Ok(()) => (Tone::Success, saved),
    };
    workspace.editor_mut().tell(tone, message);
    true
}
