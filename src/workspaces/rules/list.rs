//! A list of rules: each is a sentence on a card, and one at a time is open for editing.

use super::clauses::{Arrangement, ClauseEvent, add_button, clause_line, clause_lines, word_items};
use super::setting::{Setting, name_in};
use crate::document::Named;
use crate::rules::{Argument, Clause, Do, If, Parameter, Rule, When};
use crate::ui::{Icon, Layout, Tone, Ui};
use crate::workspaces::words::sentence;

/// The most rules that are shown, as each has a card on every pass.
const MOST_SHOWN: usize = 200;

pub enum RulesEvent {
    /// All the rules as they should now be, and the label of the undo step.
    Changed(&'static str, Vec<Rule>),
    /// The user wants to pick an object, or choose a file, for this blank.
    Asks(Spot, &'static Parameter),
}

/// A blank in a list of rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    rule: usize,
    blank: usize,
}

impl Spot {
    /// Gives it the id of an object, or the reference to a file.
    pub fn fill(self, rules: &mut [Rule], text: &str) {
        let blank = rules.get_mut(self.rule).and_then(|rule| rule.blanks_mut().nth(self.blank));
        if let Some((parameter, argument)) = blank {
            let make = if parameter.kind.is_text() { Argument::Text } else { Argument::Object };
            *argument = make(text.into());
        }
    }
}

/// A rule that is only read. Returns whether it was pressed.
fn rule_summary(ui: &mut Ui, name: &str, rule: &Rule, setting: &dyn Setting) -> bool {
    let summary = rule.sentence(&|it| name_in(setting, it)) + ".";
    let has_faults = !setting.faults(rule).is_empty();
    ui.folded_frame(name, &summary, has_faults.then_some((Icon::TriangleAlert, Tone::Warning)))
}

/// `open` is the place of the rule that is being edited.
pub fn rule_list(
    ui: &mut Ui,
    rules: &[Rule],
    open: &mut Option<usize>,
    setting: &dyn Setting,
) -> Option<RulesEvent> {
    let (was_open, mut event) = (*open, None);
    for (at, rule) in rules.iter().enumerate().take(MOST_SHOWN) {
        let name = format!("Rule {}", at + 1);
        if was_open == Some(at) {
            event = ui.unfolded_frame(&name, |ui| open_rule(ui, &name, (rules, at), open, setting));
        } else if rule_summary(ui, &name, rule, setting) {
            *open = Some(at);
        }
    }
    if rules.len() >= MOST_SHOWN {
        ui.paragraph(&format!("Only {MOST_SHOWN} rules can be edited here."));
        return event;
    }
    let add = |ui: &mut Ui| word_items(ui, When::ALL, None);
    let Some(when) = ui.row(|ui| ui.button("Add rule").icon(Icon::Plus).wide().menu(add)).flatten()
    else {
        return event;
    };
    *open = Some(rules.len());
    let rule = Rule { trigger: Clause::new(when), ..Rule::default() };
    Some(RulesEvent::Changed("Add Rule", [rules, &[rule]].concat()))
}

fn open_rule(
    ui: &mut Ui,
    name: &str,
    (rules, at): (&[Rule], usize),
    open: &mut Option<usize>,
    setting: &dyn Setting,
) -> Option<RulesEvent> {
    let arrangement = ui.group(Layout::row().gap(0.0), |ui| {
        ui.caption(name);
        ui.spring();
        let menu = |ui: &mut Ui| Arrangement::items(ui, at, rules.len());
        let arrangement = ui.icon_button(Icon::Ellipsis, "Arrange rule").menu(menu).flatten();
        if ui.icon_button(Icon::ChevronUp, "Fold rule").clicked() {
            *open = None;
        }
        arrangement
    });
    let mut rule = rules[at].clone();
    let event = sentence_lines(ui, &mut rule, setting);
    // A new rule is not scolded before it has been given anything to do.
    if !rule.actions.is_empty() {
        for fault in setting.faults(&rule) {
            ui.banner(Tone::Warning, &format!("{}.", sentence(&fault)));
        }
    }
    let mut edited = Vec::new();
    let label = match (arrangement, event) {
        (Some(arrangement), _) => {
            edited.extend_from_slice(rules);
            *open = arrangement.apply(&mut edited, at);
            if open.is_some() { "Arrange Rules" } else { "Remove Rule" }
        }
        (None, Some(ClauseEvent::Changed(label))) => {
            edited.extend_from_slice(rules);
            edited[at] = rule;
            label
        }
        (None, Some(ClauseEvent::Asks(blank))) => {
            return Some(RulesEvent::Asks(Spot { rule: at, blank }, rule.blanks().nth(blank)?.0));
        }
        (None, None) => return None,
    };
    Some(RulesEvent::Changed(label, edited))
}

fn sentence_lines(ui: &mut Ui, rule: &mut Rule, setting: &dyn Setting) -> Option<ClauseEvent> {
    let Rule { trigger, conditions, actions, .. } = rule;
    let current = trigger.word();
    let menu = |ui: &mut Ui| word_items(ui, When::ALL, current);
    let (when, of_when) = clause_line(ui, ("Trigger", "When"), trigger, setting, menu);
    let mut blanks = trigger.arguments().len();
    let of_if = clause_lines(ui, ("Condition", ["If", "And"]), conditions, If::ALL, setting);
    let of_if = of_if.map(|event| event.after(blanks));
    blanks += conditions.iter().map(|it| it.arguments().len()).sum::<usize>();
    let of_do = clause_lines(ui, ("Action", ["Do", "Then"]), actions, Do::ALL, setting);
    let of_do = of_do.map(|event| event.after(blanks));
    let added = ui.row(|ui| {
        let condition = add_button(ui, "Condition", conditions, If::ALL).then_some("Add Condition");
        add_button(ui, "Action", actions, Do::ALL).then_some("Add Action").or(condition)
    });
    if let Some(when) = when {
        *trigger = trigger.changed_to(when);
    }
    let label = added.or(when.map(|_| "Edit Rule"));
    label.map(ClauseEvent::Changed).or(of_when).or(of_if).or(of_do)
}
