//! Help > Play the Sample Game.

use super::opening::{add_opened, read_document, report_not_opened};
use super::source::Source;
use crate::app::state::Shell;
use crate::app::{dispatch, project};
use crate::editor::Action;
use crate::project::CONTENT;

const NAME: &str = "The sample game";

/// A project that lacks the game is left as it is, and the game gets one of its own.
pub fn play(shell: &mut Shell) {
    shell.offers_sample_game = false;
    let (current, own) = (shell.tabs.project().to_owned(), shell.folders.sample_project());
    let find = move || {
        let has_it = current.join(project::SAMPLE_GAME).is_file();
        if !has_it && !own.join(CONTENT).exists() {
            project::create(&own)?;
        }
        Ok(Source::of(&if has_it { current } else { own }.join(project::SAMPLE_GAME)))
    };
    read_document(shell, NAME, find, |shell, result| match result {
        Ok(opened) => {
            add_opened(shell, opened);
            if !shell.tabs.is_playing() {
                dispatch::run_action(shell, Action::Play);
            }
        }
        Err(cause) => report_not_opened(shell, NAME, cause),
    });
}
