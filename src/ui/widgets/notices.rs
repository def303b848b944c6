//! What appears over everything for a while: tooltips, toasts, and a field's complaint.

use std::time::Duration;

use accesskit::{Live, Role};

use super::Edit;
use super::label::icon_for;
use crate::paint::Color;
use crate::text::{Icon, TextStyle};
use crate::ui::id::Id;
use crate::ui::layout::Y;
use crate::ui::node::{Content, Focus, Level, Lines, Look, Node, Placement};
use crate::ui::theme::CONTROL_RADIUS;
use crate::ui::{Align, Layout, Side, Tone, Ui};

const TOOLTIP_DELAY: Duration = Duration::from_millis(500);
const COMPLAINT_TIME: Duration = Duration::from_secs(5);
const MOST_TOASTS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Toast {
    tone: Tone,
    text: String,
}

impl Toast {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into() }
    }

    fn lifetime(&self) -> Duration {
        let asks_more = matches!(self.tone, Tone::Warning | Tone::Error);
        Duration::from_secs(if asks_more { 10 } else { 4 })
    }
}

#[derive(Default)]
pub(in crate::ui) struct Notices {
    /// Each with the time it goes, once it has been shown.
    toasts: Vec<(Toast, Option<Duration>)>,

    /// The widget under the pointer or focus, and when its tooltip is due, unless it was sent away.
    tooltip: Option<(Id, Option<Duration>)>,
    complaint: Option<(Id, String, Duration)>,
    last_edited: Option<Id>,
    /// That of this pass, which toasts stay above.
    pub(super) capture_bar: Option<Id>,
}

impl Notices {
    pub fn hide_tooltip(&mut self) {
        self.tooltip.iter_mut().for_each(|(_, due)| *due = None);
    }

    pub(super) fn complaint_about(&self, field: Id) -> Option<&str> {
        self.complaint.as_ref().filter(|(id, ..)| *id == field).map(|(_, reason, _)| &**reason)
    }
}

impl Ui {
    /// Shows a message for some seconds, or longer while the pointer is on it.
    pub fn toast(&mut self, toast: Toast) {
        let toasts = &mut self.notices.toasts;
        toasts.retain(|(shown, _)| shown.text != toast.text);
        toasts.push((toast, None));
        toasts.drain(..toasts.len().saturating_sub(MOST_TOASTS));
        self.stale = true;
    }

    /// Says, under the field that just returned an edit, why its value was not taken.
    pub fn refuse(&mut self, reason: &str) {
        if let Some(field) = self.notices.last_edited {
            self.notices.complaint = Some((field, reason.into(), self.now + COMPLAINT_TIME));
            // The Enter that committed it must not go on to confirm a dialog.
            (self.key, self.stale) = (None, true);
        }
    }

    pub(super) fn note_edit<T>(&mut self, field: Id, edit: Option<&Edit<T>>) {
        if edit.is_some() {
            (self.notices.last_edited, self.notices.complaint) = (Some(field), None);
        }
    }

    pub(in crate::ui) fn show_notices(&mut self) {
        self.show_toasts();
        self.show_complaint();
        self.show_tooltip();
        self.show_carried();
    }

    fn show_toasts(&mut self) {
        let mut toasts = std::mem::take(&mut self.notices.toasts);
        toasts.retain(|(_, until)| until.is_none_or(|until| self.now < until));
        let capture_bar = self.notices.capture_bar.take();
        if !toasts.is_empty() {
            let status_bar = self.size.height - self.density.hit() - 8.0;
            let floor = capture_bar.map_or(status_bar, |bar| self.placed(bar).rect.y0);
            let pad = (16.0, 0.0, 16.0, self.size.height - floor + 8.0);
            let layout = Layout::column().gap(8.0).pad(pad).align(Align::Center);
            let stack = Node::new(layout.place(Align::Center, Align::End));
            self.nest(stack.floating(Level::Notice, Placement::Window), |ui| {
                toasts.retain_mut(|(toast, until)| ui.show_toast(toast, until));
            });
        }
        self.notices.toasts = toasts;
    }

    /// Returns whether it stays.
    fn show_toast(&mut self, toast: &Toast, until: &mut Option<Duration>) -> bool {
        let id = self.id(Role::Status, &toast.text);
        *until =
            (!self.is_hovered_within(id)).then(|| until.unwrap_or(self.now + toast.lifetime()));
        until.iter().for_each(|until| self.wake_in(until.saturating_sub(self.now)));
        let layout =
            Layout::row().pad((14.0, 0.0, self.density.pick(0.0, 4.0), 0.0)).max_width(520.0);
        let live = if toast.tone == Tone::Error { Live::Assertive } else { Live::Polite };
        let node =
            Node::widget(id, Role::Status, &toast.text, layout).describe(|a| a.set_live(live));
        self.nest(node.look(self.floating_look()).blocking(), |ui| {
            ui.icon(icon_for(toast.tone), toast.tone);
            ui.note(
                &toast.text,
                TextStyle::BODY,
                ui.theme.text,
                Layout::row().wide().pad((0.0, 9.0)),
            );
            let mut dismiss = ui.icon_button(Icon::X, "Dismiss");
            (dismiss.small, dismiss.focus) = (true, Focus::Tab);
            !dismiss.clicked()
        })
    }

    fn note(&mut self, text: &str, style: TextStyle, color: Color, layout: Layout) {
        let lettering = self.stamps.text(text, style);
        let content = Content::Text { lettering, color, lines: Lines::Wrapped };
        self.add(Node { content, ..Node::new(layout) });
    }

    fn bubble(&mut self, role: Role, text: &str, shortcut: Option<String>, anchor: Id, side: Side) {
        let gap = if side == Side::Bottom { 6.0 - self.density.margin() } else { 6.0 };
        let placement = Placement::Beside { anchor, side, gap, align: Align::Center };
        let layout = Layout::row().pad((8.0, 5.0)).max_width(280.0);
        let mut node = Node::widget(self.id(role, text), role, text, layout);
        let (mut fill, mut ink) = (self.theme.tooltip, self.theme.on_tooltip);
        if role == Role::Alert {
            (fill, ink) = (self.theme.error, self.theme.on_accent);
            node = node.describe(|access| access.set_live(Live::Assertive));
        }
        let look = Look { shadow: 8.0, ..Look::filled(fill, CONTROL_RADIUS) };
        self.nest(node.look(look).floating(Level::Notice, placement), |ui| {
            ui.note(text, TextStyle { size: 12, ..TextStyle::MEDIUM }, ink, Layout::row().wide());
            if let Some(shortcut) = shortcut {
                ui.words(&shortcut, TextStyle::SMALL, ink.faded(0.7), Layout::row());
            }
        });
    }

    fn show_complaint(&mut self) {
        let Some((field, reason, until)) = self.notices.complaint.clone() else { return };
        if self.now >= until || self.next.find(field).is_none() {
            (self.notices.complaint, self.stale) = (None, true);
        } else if !self.placed(field).visible().is_zero_area() {
            self.wake_in(until - self.now);
            self.bubble(Role::Alert, &reason, None, field, Side::Bottom);
        }
    }

    fn show_tooltip(&mut self) {
        let explained = |id: Id| {
            let at = self.next.find(id)?;
            let access = self.next.nodes[at].access.as_ref()?;
            Some((
                id,
                at,
                access.tooltip()?.to_owned(),
                access.keyboard_shortcut().map(str::to_owned),
            ))
        };
        let focused = self.focus.filter(|_| self.by_keyboard);
        let Some((id, at, text, shortcut)) =
            self.hovered.and_then(explained).or_else(|| explained(focused?))
        else {
            self.notices.tooltip = None;
            return;
        };
        let due = match self.notices.tooltip {
            Some((same, due)) if same == id => due,
            // Once one is showing, its neighbours' show at once.
            Some((_, Some(due))) if due <= self.now => Some(due),
            _ => Some(self.now + TOOLTIP_DELAY),
        };
        self.notices.tooltip = Some((id, due));
        match due.filter(|_| self.grab.is_none() && !self.is_open(id.popup())) {
            Some(due) if due > self.now => self.wake_in(due - self.now),
            Some(_) => {
                let around = &self.next.nodes[self.next.nodes[at].parent];
                let in_rail = around.role() == Role::Toolbar && around.layout.main_axis() == Y;
                let side = if in_rail { Side::Right } else { Side::Bottom };
                self.bubble(Role::Tooltip, &text, shortcut, id, side);
            }
            None => {}
        }
    }

    /// Over the canvas, showing what would be dropped is up to the canvas.
    fn show_carried(&mut self) {
        let Some((carry, at)) = self.carry.as_ref().zip(self.pointer) else { return };
        if self.canvas_under_pointer().is_none() {
            let (picture, icon) = (carry.picture.clone(), carry.icon);
            let node = Node::new(Layout::stack().pad(4.0)).look(self.floating_look());
            self.nest(node.floating(Level::Notice, Placement::At(at + (8.0, 8.0))), |ui| {
                ui.thumbnail(picture, icon, Layout::stack().square(56.0), |_| ());
            });
        }
    }
}
