//! Taking the files that a document shows along, when it is saved into another project.

use std::collections::HashMap;
use std::path::PathBuf;

use super::copy_plan::CopyPlan;
use crate::app::files::file_name;
use crate::app::state::{Question, Shell, Status, TabId};
use crate::file::Error;
use crate::project::{CONTENT, Project};

const MOST_NAMED: usize = 5;

/// The copy that is to stand in for what each reference names.
type Copies = HashMap<String, PathBuf>;

/// Offers to copy what the tab's document shows from outside its project. Unless that fails, `then`
/// runs, and is told whether the document now names copies.
pub fn offer_to_copy_along(
    shell: &mut Shell,
    id: TabId,
    then: impl FnOnce(&mut Shell, bool) + 'static,
) {
    let Some(tab) = shell.tabs.get(id).filter(|tab| tab.project().join(CONTENT).is_dir()) else {
        return then(shell, false);
    };
    let Some(links) = tab.pane().files().links() else { return then(shell, false) };
    let (project, title) = (Project::of(tab.home()), tab.title());
    let heading = format!("Copy its {} into {}?", links.noun, file_name(project.root()));
    let work = move |_: &_| {
        let mut plan = CopyPlan::into_project(project);
        let planned = |(reference, file): (_, PathBuf)| Some((reference, plan.add(&file)?));
        let copies: Copies = (links.find)().into_iter().filter_map(planned).collect();
        Ok::<_, Error>((plan, copies))
    };
    shell.tasks.spawn(Status::Running(format!("Saving {title}")), work, move |shell, result| {
        let Some((plan, copies)) = result.ok().filter(|(_, copies)| !copies.is_empty()) else {
            return then(shell, false);
        };
        let question = Question::new(heading, explanation(&title, plan.names()));
        let question = question.dismissed_by("Leave Them").primary("Copy Along", ());
        shell.dialogs.ask(question, move |shell, answer| match answer {
            Some(()) => copy(shell, id, plan, copies, then),
            None => then(shell, false),
        });
    });
}

fn explanation(title: &str, mut names: Vec<String>) -> String {
    let more = match names.len().saturating_sub(MOST_NAMED) {
        0 => String::new(),
        count => format!(" and {count} more"),
    };
    names.truncate(MOST_NAMED);
    format!(
        "{title} uses files from outside this project: {}{more}. Without copies, it finds them \
         only on this computer, and only while they stay where they are. No file is replaced.",
        names.join(", ")
    )
}

fn copy(
    shell: &mut Shell,
    id: TabId,
    plan: CopyPlan,
    copies: Copies,
    then: impl FnOnce(&mut Shell, bool) + 'static,
) {
    let work = |_: &_| plan.run();
    shell.tasks.spawn(Status::Running("Copying files".into()), work, move |shell, result| {
        match result {
            Ok(files) => {
                for file in files {
                    shell.file_changed(&file);
                }
                if let Some(tab) = shell.tabs.get_mut(id) {
                    tab.pane_mut().cancel_gesture();
                    tab.pane_mut().files_mut().use_copies(&copies);
                    then(shell, true);
                }
            }
            Err(cause) => {
                let outcome = "Your work is saved, and uses the files where they were.".to_owned();
                shell.dialogs.report("Not all was copied", vec![cause, outcome]);
            }
        }
    });
}
