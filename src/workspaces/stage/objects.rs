//! The object list: everything on the stage, front to back, by draw band.

use super::StageWorkspace;
use super::art::name_of;
use super::roster::{Line, Roster};
use crate::document::{Framing, Id};
use crate::editor::Arrange;
use crate::geometry::touches;
use crate::stage::{Mark, Symbol};
use crate::ui::{Icon, ListEvent, Row, Tone, Ui};

/// In the order of a row's buttons: each mark, with its button while it is off and while it is on.
const MARKS: [(Mark, [(Icon, &str); 2]); 2] = [
    (Mark::Hidden, [(Icon::Eye, "Hide"), (Icon::EyeOff, "Show")]),
    (Mark::Locked, [(Icon::LockOpen, "Lock"), (Icon::Lock, "Unlock")]),
];

impl StageWorkspace {
    pub(super) fn search_objects(&mut self, query: String) {
        self.editor.change_art(|art, stage| {
            art.roster = Some(Roster::new(&query, stage, &art.library));
            Vec::new()
        });
        self.object_query = query;
    }

    pub(super) fn objects_page(&mut self, ui: &mut Ui) {
        let mut query = self.object_query.clone();
        let searched =
            ui.group(super::panels::inset(ui), |ui| ui.search("Search objects", &mut query));
        if searched || self.editor.art().roster.is_none() {
            self.search_objects(query);
        }
        let Some(roster) = &self.editor.art().roster else { return };
        if self.editor.document().objects.is_empty() {
            return ui.empty_state(
                Icon::Layers,
                "The stage is empty",
                "Place something from the library.",
            );
        } else if roster.line_count() == 0 {
            return ui.empty_state(Icon::SearchX, "Nothing fits", "Try fewer letters.");
        }
        let current = self.only_selected().and_then(|id| roster.line_of(id));
        let event = ui.enabled(!self.editor.is_pending(), |ui| {
            let list = ui.list("Objects", roster.line_count()).multiple().current(current);
            list.show(|index| self.row(roster.lines(index).next()))
        });
        event.into_iter().for_each(|event| self.answer_list(event));
    }

    fn row(&self, line: Option<Line>) -> Row<'_> {
        let (id, object) = match line {
            Some(Line::Heading { title, section, count }) => {
                let is_folded =
                    self.editor.art().roster.as_ref().is_some_and(|it| it.folded[section]);
                let (icon, verb) = if is_folded {
                    (Icon::ChevronRight, "Unfold")
                } else {
                    (Icon::ChevronDown, "Fold")
                };
                return Row::heading(title).detail(count.to_string()).action(icon, verb);
            }
            Some(Line::Object(id)) if let Some(object) = self.object(id) => (id, object),
            _ => return Row::default(),
        };
        let row = Row::new(name_of(&object.piece, self.library()));
        let row = match object.piece.symbol() {
            _ if self.is_missing(id) => row.toned_icon(Icon::ImageOff, Tone::Warning),
            Symbol::Swatch(color) => row.swatch(color),
            Symbol::Mountain => row.icon(Icon::Mountain),
            Symbol::Shovel => row.icon(Icon::Shovel),
            Symbol::Picture => row.icon(Icon::Image),
            Symbol::Package => row.icon(Icon::Package),
            Symbol::Person => row.icon(Icon::PersonStanding),
            Symbol::QuestionMark => row.icon(Icon::CircleQuestionMark),
        };
        let row =
            row.selected(self.editor.selection.contains(&id)).dimmed(!object.is_within_reach());
        MARKS.iter().fold(row, |row, (mark, buttons)| {
            let (icon, verb) = buttons[usize::from(object.is(*mark))];
            row.action(icon, verb)
        })
    }

    fn listed(&self, first: usize, count: usize) -> Vec<Id> {
        let lines = self.editor.art().roster.iter().flat_map(|roster| roster.lines(first));
        lines
            .take(count)
            .filter_map(|line| if let Line::Object(id) = line { Some(id) } else { None })
            .collect()
    }

    fn answer_list(&mut self, event: ListEvent) {
        let (ListEvent::Select(line)
        | ListEvent::Menu(line)
        | ListEvent::Toggle(line)
        | ListEvent::Activate(line)
        | ListEvent::Action { row: line, .. }) = event
        else {
            if let ListEvent::SelectRange(lines) = event {
                self.select(self.listed(*lines.start(), lines.count()));
            }
            return;
        };
        let Some(id) = self.listed(line, 1).pop() else { return self.fold(line) };
        match event {
            ListEvent::Action { action, .. } => self.toggle_mark(id, action),
            _ if self.object(id).is_some_and(|object| !object.is_within_reach()) => {
                self.editor.tell(Tone::Plain, "Show and unlock it to select it.");
            }
            ListEvent::Toggle(_) if self.editor.selection.remove(&id) => {}
            ListEvent::Toggle(_) => {
                self.select([id].into_iter().chain(self.editor.selection.clone()))
            }
            ListEvent::Activate(_) => {
                self.choose_by_name(id);
                self.bounds_of(id).into_iter().for_each(|bounds| self.editor.camera.frame(bounds));
            }
            _ => {
                self.choose_by_name(id);
                self.bring_into_view(id);
            }
        }
    }

    fn fold(&mut self, line: usize) {
        self.editor.change_art(|art, _| {
            let heading = art.roster.as_ref().and_then(|roster| roster.lines(line).next());
            if let Some((roster, Line::Heading { section, .. })) = art.roster.as_mut().zip(heading)
            {
                roster.folded[section] ^= true;
            }
            Vec::new()
        });
    }

    fn toggle_mark(&mut self, id: Id, button: usize) {
        if let Some(((mark, buttons), object)) = MARKS.get(button).zip(self.object(id)) {
            let was_on = object.is(*mark);
            self.set_mark(buttons[usize::from(was_on)].1, vec![id], *mark, !was_on);
        }
    }

    /// What is hidden or locked cannot stay selected.
    pub(super) fn set_mark(&mut self, label: &str, ids: Vec<Id>, mark: Mark, on: bool) {
        for id in ids.iter().filter(|_| on) {
            self.editor.selection.remove(id);
        }
        self.editor.edit(label, |edit| {
            for id in ids {
                edit.record(id).into_iter().for_each(|object| object.set(mark, on));
            }
        });
    }

    pub(super) fn clear_marks(&mut self, label: &str, mark: Mark) {
        let marked = self.editor.document().objects.iter().filter(|(_, object)| object.is(mark));
        self.set_mark(label, marked.map(|(id, _)| id).collect(), mark, false);
    }

    pub(super) fn bring_into_view(&mut self, id: Id) {
        let view = self.editor.camera.visible();
        if let Some(bounds) = self.bounds_of(id).filter(|bounds| !touches(*bounds, view)) {
            let camera = &mut self.editor.camera;
            camera.set_framing(Framing { center: bounds.center(), ..camera.framing() });
        }
    }
}
