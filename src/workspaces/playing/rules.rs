//! The inspector's sections on the variables and the rules of a game in play.

use crate::rules::Variables;
use crate::sim::Engine;
use crate::ui::{Layout, TextStyle, Tone, Ui};
use crate::workspaces::words::sentence;

const MOST_VARIABLES: usize = 100;
const MOST_TROUBLES: usize = 10;

/// A game that has neither gets no section.
pub(super) fn sections(ui: &mut Ui, rules: &Engine) {
    let variables = &rules.progress().variables;
    if variables.iter().next().is_some() {
        ui.section("Variables", |ui| {
            for (name, value) in variables.iter().take(MOST_VARIABLES) {
                ui.group(Layout::row().height(26.0), |ui| {
                    ui.label(name);
                    ui.spring();
                    ui.text(&Variables::text(value)).style(TextStyle::DIGITS).show();
                });
            }
            and_more(ui, variables.iter().count(), MOST_VARIABLES);
        });
    }
    if rules.has_rules() || rules.troubles().next().is_some() {
        ui.section("Rules that fired", |ui| fired(ui, rules));
    }
}

fn fired(ui: &mut Ui, rules: &Engine) {
    for trouble in rules.troubles().take(MOST_TROUBLES) {
        ui.banner(Tone::Warning, &sentence(trouble));
    }
    and_more(ui, rules.troubles().count(), MOST_TROUBLES);
    let mut fired = rules.fired().peekable();
    if fired.peek().is_none() {
        ui.paragraph("None yet. The latest will be at the top.");
    }
    for rule in fired {
        ui.group(Layout::column().pad((0.0, 4.0)), |ui| {
            ui.group(Layout::row().height(22.0), |ui| {
                ui.text(&sentence(rule.name)).style(TextStyle::MEDIUM).show();
                ui.spring();
                ui.caption(&format!("{} ×, at {:.1} s", rule.times, rule.seconds));
            });
            ui.text(&rule.sentence).style(TextStyle::SMALL).tone(Tone::Secondary).wrap().show();
        });
    }
}

fn and_more(ui: &mut Ui, count: usize, shown: usize) {
    if count > shown {
        ui.paragraph(&format!("And {} more.", count - shown));
    }
}
