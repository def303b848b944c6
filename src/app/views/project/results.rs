//! The Search and Problems pages. A row of either opens its file at the place.

use crate::app::flows::opening::open_at;
use crate::app::state::Shell;
use crate::inventory::Hit;
use crate::ui::{Icon, Layout, ListEvent, Row, TextStyle, Tone, Ui};
use crate::workspaces::file_icon;
use crate::workspaces::problems_panel::{Line, Tally};
use crate::workspaces::words::{at_position, counted};

const SEARCH: &str = "Search the project";
const HOW_TO_SEARCH: &str = "Try door, type:Door, tag:enemy, name:gate or cost>5.";

pub fn search_controls(shell: &mut Shell, ui: &mut Ui, wants_focus: bool) {
    let mut query = shell.project.query().to_owned();
    ui.group(Layout::column().width(360.0).min_width(120.0), |ui| {
        if wants_focus {
            ui.focus_search(SEARCH);
        }
        if ui.search(SEARCH, &mut query) {
            shell.project.set_query(query);
        }
    });
    if let Some(hits) = shell.project.hits().filter(|hits| hits.count > 0) {
        let (all, listed) = (counted(hits.count, "result"), hits.listed.len());
        let count = if listed < hits.count { format!("The first {listed} of {all}") } else { all };
        ui.text(&count).style(TextStyle::SMALL).tone(Tone::Secondary).live().show();
    }
    if let Some(hits) = shell.project.hits().filter(|hits| hits.unread > 0) {
        ui.text(&format!("{} could not be read", counted(hits.unread, "file")))
            .tone(Tone::Warning)
            .show();
    }
    ui.spring();
}

pub fn hits(shell: &mut Shell, ui: &mut Ui) {
    let panel = &shell.project;
    let Some(hits) = panel.hits().filter(|hits| hits.count > 0).cloned() else {
        let (icon, title) = match panel.query().trim() {
            "" => (Icon::Search, "Search every stage, world and prop"),
            _ if panel.is_searching() => (Icon::Search, "Searching"),
            _ => (Icon::SearchX, "Nothing fits"),
        };
        return ui.empty_state(icon, title, HOW_TO_SEARCH);
    };
    let row = |at: usize| {
        let Hit { file, holder, position, name, type_name, color } = &hits.listed[at];
        let is_plain = type_name.is_empty() || type_name == name;
        let row = Row::new(if is_plain { name.clone() } else { format!("{name} ({type_name})") });
        let row = match (color, holder) {
            (_, None) => row.icon(file_icon(file)),
            (Some(color), _) => row.swatch(*color),
            (None, _) => row.icon(Icon::MapPin),
        };
        let spot = position.map(|it| format!(" {}", at_position(it)));
        row.detail(panel.name_of(file) + &spot.unwrap_or_default())
            .selected(panel.chosen_hit == Some(at))
    };
    let event = ui.scope(panel.query(), |ui| ui.list("Results", hits.listed.len()).show(row));
    if let Some(ListEvent::Select(at) | ListEvent::Activate(at)) = event {
        shell.project.chosen_hit = Some(at);
        open_at(shell, &hits.listed[at].file, hits.listed[at].holder.clone());
    }
}

pub fn problem_controls(shell: &mut Shell, ui: &mut Ui) {
    if let Some(checked) = shell.project.checked() {
        Tally::of(&checked.all).show(ui);
    }
    ui.spring();
}

pub fn problems(shell: &mut Shell, ui: &mut Ui) {
    let Some(checked) = shell.project.checked().cloned() else {
        return ui.empty_state(Icon::ListChecks, "Checking", "Every file of the project is read.");
    };
    let mut list = std::mem::take(&mut shell.project.problems);
    let line = |at: usize| {
        let problem = checked.all.get(at)?;
        let file = shell.project.name_of(&problem.message.file);
        let place = if problem.subject.is_empty() {
            file
        } else {
            format!("{} in {file}", problem.subject)
        };
        Some(Line { place, ..Line::of(problem) })
    };
    let chosen = list.list(ui, "Problems of the project", Tally::of(&checked.all), line);
    shell.project.problems = list;
    if let Some(problem) = chosen.map(|at| &checked.all[at]) {
        open_at(shell, &problem.message.file, problem.holder.clone());
    }
}
