//! What appears over everything for a while: toasts, a field's error, a tooltip and a dragged card.

use std::time::Duration;

use accesskit::{Live, Role};

use super::Edit;
use super::label::icon_for;
use crate::paint::Color;
use crate::text::{Icon, TextStyle};
use crate::ui::id::Id;
use crate::ui::layout::Y;
use crate::ui::node::{Content, Focus, Level, Lines, Look, Node, Placement};
use crate::ui::state::Toast;
use crate::ui::theme::CONTROL_RADIUS;
use crate::ui::{Align, Layout, Side, Tone, Ui};

/// Describes the notices, after the view has described all else.
pub(in crate::ui) fn show_notices(ui: &mut Ui) {
    ui.show_toasts();
    ui.show_field_error();
    ui.show_tooltip();
    ui.show_carried();
}

impl Ui {
    /// Shows a message for some seconds, or longer while the pointer is on it.
    pub fn toast(&mut self, toast: Toast) {
        self.notices.add_toast(toast);
        self.stale = true;
    }

    /// Says, under the field that just returned an edit, why its value was not taken.
    pub fn refuse(&mut self, reason: &str) {
        if self.notices.refuse_last_edit(reason, self.now) {
            // The Enter that committed the value must not go on to confirm a dialog.
            (self.key, self.stale) = (None, true);
        }
    }

    pub(super) fn note_edit<T>(&mut self, field: Id, edit: Option<&Edit<T>>) {
        if edit.is_some() {
            self.notices.note_edit(field);
        }
    }

    fn show_toasts(&mut self) {
        let mut toasts = self.notices.take_toasts(self.now);
        let capture_bar = self.notices.take_capture_bar();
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
        self.notices.put_back_toasts(toasts);
    }

    /// Returns whether the toast stays.
    fn show_toast(&mut self, toast: &Toast, until: &mut Option<Duration>) -> bool {
        let id = self.id(Role::Status, toast.text());
        *until =
            (!self.is_hovered_within(id)).then(|| until.unwrap_or(self.now + toast.lifetime()));
        if let Some(until) = *until {
            self.wake_in(until.saturating_sub(self.now));
        }
        let layout =
            Layout::row().pad((14.0, 0.0, self.density.pick(0.0, 4.0), 0.0)).max_width(520.0);
        let live = if toast.tone() == Tone::Error { Live::Assertive } else { Live::Polite };
        let node =
            Node::widget(id, Role::Status, toast.text(), layout).describe(|a| a.set_live(live));
        self.nest(node.look(self.floating_look()).blocking(), |ui| {
            ui.icon(icon_for(toast.tone()), toast.tone());
            ui.wrapped_text(
                toast.text(),
                TextStyle::BODY,
                ui.theme.text,
                Layout::row().wide().pad((0.0, 9.0)),
            );
            let button = ui.next.nodes.len();
            let mut dismiss = ui.icon_button(Icon::X, "Dismiss");
            (dismiss.small, dismiss.focus) = (true, Focus::Tab);
            let stays = !dismiss.clicked();
            // Otherwise it would be announced with the message.
            if let Some(access) = &mut ui.next.nodes[button].access {
                access.set_live(Live::Off);
            }
            stays
        })
    }

    fn wrapped_text(&mut self, text: &str, style: TextStyle, color: Color, layout: Layout) {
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
            ui.wrapped_text(
                text,
                TextStyle { size: 12, ..TextStyle::MEDIUM },
                ink,
                Layout::row().wide(),
            );
            if let Some(shortcut) = shortcut {
                ui.inner_text(&shortcut, TextStyle::SMALL, ink.faded(0.7), Layout::row());
            }
        });
    }

    fn show_field_error(&mut self) {
        let Some(error) = self.notices.error().cloned() else { return };
        if self.now >= error.until || self.next.find(error.field).is_none() {
            self.notices.clear_error();
            self.stale = true;
        } else if !self.placed(error.field).visible().is_zero_area() {
            self.wake_in(error.until - self.now);
            self.bubble(Role::Alert, &error.reason, None, error.field, Side::Bottom);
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
        let hovered = self.pointer.hovered().and_then(explained);
        let Some((id, at, text, shortcut)) = hovered.or_else(|| explained(self.focus.ringed()?))
        else {
            return self.notices.forget_tooltip();
        };
        let due = self.notices.await_tooltip(id, self.now);
        match due.filter(|_| self.pointer.grab().is_none() && !self.is_open(id.popup())) {
            Some(due) if due > self.now => self.wake_in(due - self.now),
            Some(_) => {
                let around = &self.next.nodes[self.next.nodes[at].parent];
                let in_rail = around.role() == Role::Toolbar && around.layout.main_axis() == Y;
                let side =
                    if in_rail || around.role() == Role::Menu { Side::Right } else { Side::Bottom };
                self.bubble(Role::Tooltip, &text, shortcut, id, side);
            }
            None => {}
        }
    }

    /// Shows the dragged card at the pointer, except over the canvas, which shows what would be
    /// dropped.
    fn show_carried(&mut self) {
        let Some((carry, at)) = self.pointer.carry().zip(self.pointer.position()) else { return };
        if self.pointer.canvas_hit(&self.tree).is_none() {
            let (picture, icon) = (carry.picture.clone(), carry.icon);
            let node = Node::new(Layout::stack().pad(4.0)).look(self.floating_look());
            self.nest(node.floating(Level::Notice, Placement::At(at + (8.0, 8.0))), |ui| {
                ui.thumbnail(picture, (icon, ui.theme.track), Layout::stack().square(56.0), |_| ());
            });
        }
    }
}
