//! The Export commands: asking what to export, and where to.

use std::path::PathBuf;

use super::choosing::ask_for_file;
use super::exporting::run_plan;
use super::png_rows::{pixels_row, size_rows};
use super::saving::{SaveTo, save};
use crate::app::files::file_name;
use crate::app::state::{ExportPlan, Part, Preferences, Shell, Tabs};
use crate::document::{Named, limits};
use crate::editor::{FileQuestion, Wanted};
use crate::export::{CornerLimit, safe_name};
use crate::exporters::{Exporter, PngOptions, Takes};
use crate::ui::{Edit, Ui};
use crate::workspaces::exportable::{animation_names, is_prop, is_stage, is_world};

/// Whether `exporter` has anything to take from the tab in front, or from its project.
pub fn can_export(tabs: &Tabs, exporter: &Exporter) -> bool {
    can_export_part(tabs, exporter, Part::Document)
        || can_export_part(tabs, exporter, Part::Project)
}

fn can_export_part(tabs: &Tabs, exporter: &Exporter, part: Part) -> bool {
    let Some(pane) = tabs.pane() else { return false };
    let takes_it = match exporter.takes {
        Takes::Props => is_prop(pane),
        Takes::PropsAndStages => is_prop(pane) || is_stage(pane),
        Takes::Worlds => is_world(pane),
    };
    match part {
        _ if exporter.movie.is_some() => {
            part == Part::Document && !animation_names(pane).is_empty()
        }
        Part::Document => takes_it,
        Part::Selection => takes_it && exporter.writes_one_file() && pane.panels().can_copy(),
        Part::Project => !exporter.writes_one_file(),
    }
}

fn last_plan<'a>(preferences: &'a Preferences, exporter: &Exporter) -> Option<&'a ExportPlan> {
    preferences.last_export.as_ref().filter(|plan| plan.exporter == exporter)
}

pub fn ask_to_export(shell: &mut Shell, exporter: &'static Exporter) {
    let mut parts = Part::ALL.to_vec();
    parts.retain(|part| can_export_part(&shell.tabs, exporter, *part));
    let last = last_plan(shell.preferences.get(), exporter);
    let mut scale = last.map_or(1.0, |plan| plan.scale);
    let mut png = last.map(|plan| plan.png).unwrap_or_default();
    let mut corners = last.map(|plan| plan.corners).unwrap_or_default();
    let mut godot_project = last.is_some_and(|plan| plan.godot_project);
    let has_parts = shell.tabs.pane().is_some_and(is_prop);
    let mut names = shell.tabs.pane().map(animation_names).unwrap_or_default();
    names.retain(|_| exporter.movie.is_some());
    let last_name = last.and_then(|plan| plan.animation.as_ref());
    let mut animation = names.iter().position(|name| Some(name) == last_name).unwrap_or(0);
    let mut part =
        last.and_then(|plan| parts.iter().position(|part| *part == plan.part)).unwrap_or(0);
    let view = move |shell: &Shell, ui: &mut Ui| {
        let saves = parts.get(part).is_some_and(|part| saves_first(&shell.tabs, exporter, *part));
        let dialog = ui
            .dialog(exporter.label.trim_end_matches('…'), false)
            .button("Cancel", false)
            .primary(if saves { "Save and Export" } else { "Export" }, true);
        let exports = dialog.show(|ui| {
            ui.paragraph(exporter.explanation);
            ui.space(8.0);
            ui.property("Export", |ui| match &parts[..] {
                _ if !names.is_empty() => {
                    animation = ui.dropdown("Animation", &names, animation).unwrap_or(animation)
                }
                [only] => ui.label(only.label()),
                _ => {
                    part = ui
                        .choice("What to export", parts.iter().map(|part| part.label()), part)
                        .unwrap_or(part)
                }
            });
            let mut scale_row = |ui: &mut Ui| {
                let edit = ui.property("Scale", |ui| {
                    ui.number("Scale", scale).unit("×").range(limits::ZOOM).step(0.05).show()
                });
                scale = edit.and_then(Edit::committed).unwrap_or(scale);
            };
            if exporter.writes_one_picture() {
                size_rows(ui, &mut png, scale_row);
                // A whole stage fills its picture.
                if has_parts || parts.get(part) == Some(&Part::Selection) {
                    pixels_row(ui, "Padding", &mut png.padding, 0);
                } else {
                    png.padding = 0;
                }
                png.parts = has_parts
                    && names.is_empty()
                    && ui.toggle("Also each part alone", png.parts).unwrap_or(png.parts);
            } else if exporter.has_scale {
                scale_row(ui);
            }
            if exporter.has_colliders() {
                corner_rows(ui, &mut corners);
            }
            if exporter.is_for_godot() {
                let label = "Also a project that runs, with a player";
                godot_project = ui.toggle(label, godot_project).unwrap_or(godot_project);
            }
        })?;
        let animation = names.get(animation).cloned();
        Some(parts.get(part).filter(|_| exports).map(|&part| Answer {
            part,
            scale,
            png,
            animation,
            corners,
            godot_project,
        }))
    };
    shell.dialogs.show(view, move |shell, answer| {
        if let Some(answer) = answer {
            ask_for_output(shell, exporter, answer);
        }
    });
}

fn corner_rows(ui: &mut Ui, CornerLimit(most): &mut CornerLimit) {
    const OF_BOX2D: u32 = 8;
    if let Some(is_on) = ui.toggle("Limit the corners of colliders", most.is_some()) {
        *most = is_on.then_some(OF_BOX2D);
    }
    let Some(most) = most else { return };
    let range = f64::from(*CornerLimit::RANGE.start())..=f64::from(*CornerLimit::RANGE.end());
    let edit = ui.property("Most corners", |ui| {
        ui.number("Most corners", f64::from(*most)).range(range).whole().show()
    });
    *most = edit.and_then(Edit::committed).map_or(*most, |typed| typed as u32);
}

struct Answer {
    part: Part,
    scale: f64,
    png: PngOptions,
    animation: Option<String>,
    corners: CornerLimit,
    godot_project: bool,
}

/// An exporter that writes a folder reads what is saved.
fn saves_first(tabs: &Tabs, exporter: &Exporter, part: Part) -> bool {
    let is_unsaved = tabs.active().is_some_and(|tab| !tab.is_on_disk());
    is_unsaved && !exporter.writes_one_file() && part == Part::Document
}

fn ask_for_output(shell: &mut Shell, exporter: &'static Exporter, answer: Answer) {
    let Some(tab) = shell.tabs.active() else { return };
    if saves_first(&shell.tabs, exporter, answer.part) {
        let ask_again = move |shell: &mut Shell| ask_for_output(shell, exporter, answer);
        return save(shell, tab.id(), SaveTo::OwnFile, Box::new(ask_again));
    }
    let Answer { part, scale, png, animation, corners, godot_project } = answer;
    let project = tab.project().to_owned();
    let source = if part == Part::Project { &project } else { tab.home() }.to_owned();
    let last = last_plan(shell.preferences.get(), exporter);
    let folder = last.map_or(&project, |plan| &plan.output).clone();
    let (wanted, extensions) = if exporter.writes_one_file() {
        let stem = file_name(&PathBuf::from(tab.suggested_name()).with_extension(""));
        let which =
            animation.as_deref().map(|it| format!("_{}", safe_name(it))).unwrap_or_default();
        let extension = exporter.extension();
        (Wanted::NewFile(format!("{stem}{which}.{extension}")), vec![extension])
    } else {
        (Wanted::Folder, Vec::new())
    };
    let question = FileQuestion { title: "Export To", wanted, folder, extensions };
    ask_for_file(shell, question, move |shell, output| {
        run_plan(
            shell,
            ExportPlan {
                exporter,
                part,
                scale,
                png,
                animation,
                corners,
                godot_project,
                source,
                output,
                project,
            },
        );
    });
}
