//! A When, an If or a Do as a line of words and blanks, and lists of those.

use super::blanks::{Blank, Filling};
use super::setting::{Setting, name_in};
use crate::rules::{Argument, Clause, Condition, If, Kind, Phrase, Word};
use crate::ui::{Icon, Layout, Tone, Ui};

pub(super) enum ClauseEvent {
    /// It was changed, and this is the label of the undo step.
    Changed(&'static str),
    /// The user wants to choose the blank at this place outside the sentence.
    Asks(usize),
}

/// The words and blanks after `lead`, which is a button for `menu`.
pub(super) fn clause_line<W: Word, R>(
    ui: &mut Ui,
    (name, lead): (&str, &str),
    clause: &mut Clause<W>,
    setting: &dyn Setting,
    menu: impl FnOnce(&mut Ui) -> Option<R>,
) -> (Option<R>, Option<ClauseEvent>) {
    ui.named(name, Layout::wrap().gap(5.0), |ui| {
        let whole = clause.sentence(&|it| name_in(setting, it));
        let line = format!("{lead} {whole}");
        let chosen = ui.button(lead).quiet().tight().tooltip(&line).menu(menu).flatten();
        let Some(word) = clause.word() else {
            ui.text(&whole).tone(Tone::Warning).wrap().show();
            return (chosen, None);
        };
        let mut event = None;
        for phrase in word.phrases() {
            match phrase {
                // The blanks stand apart, so a comma after one would hang in the air.
                Phrase::Text(",") => {}
                Phrase::Text(text) => ui.label(text.trim_start_matches(", ")),
                Phrase::Blank(at) => event = blank(ui, clause, at, setting).or(event),
            }
        }
        (chosen, event)
    })
}

fn blank<W: Word>(
    ui: &mut Ui,
    clause: &mut Clause<W>,
    at: usize,
    setting: &dyn Setting,
) -> Option<ClauseEvent> {
    let (parameter, argument) = clause.blanks().nth(at)?;
    if let Some(noun) = parameter.noun_before(argument) {
        ui.label(noun);
    }
    let target = clause.blanks().filter(|(it, _)| it.kind == Kind::Target).last();
    let target = target.map_or(&Argument::Itself, |(_, target)| target);
    Some(match (Blank { setting, parameter, argument, target }).show(ui)? {
        Filling::With(argument) => {
            clause.arguments_mut()[at] = argument;
            ClauseEvent::Changed("Edit Rule")
        }
        Filling::Elsewhere => ClauseEvent::Asks(at),
    })
}

pub(super) fn word_items<W: Word>(ui: &mut Ui, words: &[W], current: Option<W>) -> Option<W> {
    let mut chosen = None;
    for &word in words {
        let is_current = current.map(|current| current == word);
        if ui.item(word.label()).checked(is_current).clicked() && is_current != Some(true) {
            chosen = Some(word);
        }
    }
    chosen
}

/// What a menu does to one item of a list.
#[derive(Clone, Copy)]
pub(super) enum Arrangement {
    MoveTo(usize),
    Duplicate,
    Remove,
}

impl Arrangement {
    pub fn items(ui: &mut Ui, at: usize, count: usize) -> Option<Self> {
        let mut chosen = None;
        for (label, icon, is_possible, arrangement) in [
            ("Move Up", Icon::ArrowUp, at > 0, Self::MoveTo(at.saturating_sub(1))),
            ("Move Down", Icon::ArrowDown, at + 1 < count, Self::MoveTo(at + 1)),
            ("Duplicate", Icon::CopyPlus, true, Self::Duplicate),
            ("Remove", Icon::Trash2, true, Self::Remove),
        ] {
            if ui.item(label).icon(icon).enabled(is_possible).clicked() {
                chosen = Some(arrangement);
            }
        }
        chosen
    }

    /// Returns where the item, or its copy, now is.
    pub fn apply<T: Clone>(self, list: &mut Vec<T>, at: usize) -> Option<usize> {
        match self {
            Self::MoveTo(to) => {
                list.swap(at, to);
                Some(to)
            }
            Self::Duplicate => {
                list.insert(at + 1, list[at].clone());
                Some(at + 1)
            }
            Self::Remove => {
                list.remove(at);
                None
            }
        }
    }
}

enum Choice<W> {
    Word(W),
    Arrange(Arrangement),
}

/// `noun` names each line, and `leads` start the first and the rest. The place of a blank that is
/// asked for counts through the whole list.
pub(super) fn clause_lines<W: Word>(
    ui: &mut Ui,
    (noun, leads): (&str, [&str; 2]),
    clauses: &mut Vec<Clause<W>>,
    words: &[W],
    setting: &dyn Setting,
) -> Option<ClauseEvent> {
    let (count, mut blanks_before) = (clauses.len(), 0);
    let (mut chosen, mut event) = (None, None);
    for (at, clause) in clauses.iter_mut().enumerate() {
        let (name, current) = (format!("{noun} {}", at + 1), clause.word());
        let menu = |ui: &mut Ui| {
            let word = ui.menu("Change To", |ui| word_items(ui, words, current)).flatten();
            let arrangement = Arrangement::items(ui, at, count);
            word.map(Choice::Word).or(arrangement.map(Choice::Arrange))
        };
        let (choice, own) = clause_line(ui, (&name, leads[at.min(1)]), clause, setting, menu);
        chosen = choice.map(|choice| (at, choice)).or(chosen);
        event = own.map(|own| own.after(blanks_before)).or(event);
        blanks_before += clause.arguments().len();
    }
    match chosen {
        Some((at, Choice::Word(word))) => clauses[at] = clauses[at].changed_to(word),
        Some((at, Choice::Arrange(arrangement))) => drop(arrangement.apply(clauses, at)),
        None => return event,
    }
    Some(ClauseEvent::Changed("Edit Rule"))
}

impl ClauseEvent {
    /// The event with its blank counted from `blanks`, the number that come before the clause.
    pub fn after(self, blanks: usize) -> Self {
        if let Self::Asks(at) = self { Self::Asks(blanks + at) } else { self }
    }
}

/// Returns whether it added one.
pub(super) fn add_button<W: Word>(
    ui: &mut Ui,
    label: &str,
    clauses: &mut Vec<Clause<W>>,
    words: &[W],
) -> bool {
    let button = ui.button(label).icon(Icon::Plus).wide().tooltip("Adds a line");
    let word = match words {
        [only] => button.clicked().then_some(*only),
        _ => button.menu(|ui| word_items(ui, words, None)).flatten(),
    };
    clauses.extend(word.map(Clause::new));
    word.is_some()
}

/// Conditions on their own, of which `words` may be added. Returns them if they were changed.
pub fn condition_list(
    ui: &mut Ui,
    conditions: &[Condition],
    words: &[If],
    setting: &dyn Setting,
) -> Option<Vec<Condition>> {
    let mut edited = conditions.to_vec();
    clause_lines(ui, ("Condition", ["If", "And"]), &mut edited, words, setting);
    ui.row(|ui| add_button(ui, "Add condition", &mut edited, words));
    (edited != conditions).then_some(edited)
}
