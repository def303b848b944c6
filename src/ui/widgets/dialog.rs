//! A modal dialog.

use accesskit::Role;

use crate::text::{Icon, TextStyle};
use crate::ui::layout::{X, Y};
use crate::ui::node::{Focus, Level, Look, Node, Placement, Sense};
use crate::ui::signal::Signal;
use crate::ui::{Align, Key, Layout, Shortcut, Ui};

const PADDING: f64 = 20.0;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Plain,
    Danger,
    Primary,
}

/// `T` is the caller's type for the answers.
#[must_use = "nothing appears until `show`"]
pub struct Dialog<'a, T> {
    ui: &'a mut Ui,
    title: &'a str,
    dismissed: T,
    buttons: Vec<(&'a str, Kind, T)>,
    width: f64,
    height: Option<f64>,
    ready: bool,
    shows_title: bool,
}

impl<'a, T> Dialog<'a, T> {
    /// Buttons appear from left to right in the order in which they are added.
    pub fn button(self, label: &'a str, answer: T) -> Self {
        self.with(label, Kind::Plain, answer)
    }

    /// A button that destroys something. It never has the focus at first.
    pub fn danger(self, label: &'a str, answer: T) -> Self {
        self.with(label, Kind::Danger, answer)
    }

    /// The button that Enter presses.
    pub fn primary(self, label: &'a str, answer: T) -> Self {
        self.with(label, Kind::Primary, answer)
    }

    /// Whether the primary button is enabled.
    pub fn ready(self, ready: bool) -> Self {
        Self { ready, ..self }
    }

    /// The width: 420 by default. The dialog shrinks to fit the window.
    pub fn width(self, width: f64) -> Self {
        Self { width, ..self }
    }

    /// A fixed height, for a body with a list or gallery that fills it. Without one the dialog is as
    /// tall as its body, which scrolls if the window is too small.
    pub fn height(self, height: f64) -> Self {
        Self { height: Some(height), ..self }
    }

    /// Leaves out the title bar, as a command palette does.
    pub fn untitled(self) -> Self {
        Self { shows_title: false, ..self }
    }

    fn with(mut self, label: &'a str, kind: Kind, answer: T) -> Self {
        self.buttons.push((label, kind, answer));
        self
    }

    /// Returns the answer, after which the caller should stop describing the dialog.
    pub fn show(self, body: impl FnOnce(&mut Ui)) -> Option<T> {
        let Self { ui, title, dismissed, buttons, width, height, ready, shows_title } = self;
        let id = ui.id(Role::Dialog, title);
        // A dialog with no question to answer closes on a click outside it.
        let sense = if buttons.is_empty() { Sense::Click } else { Sense::Block };
        let scrim = Node::widget(
            id,
            Role::Dialog,
            title,
            Layout::stack().pad(16.0).min_width(0.0).min_height(0.0),
        )
        .floating(Level::Modal, Placement::Window)
        .look(Look { ringless: true, ..Look::filled(ui.theme.scrim, 0.0) })
        .sense(sense, Focus::Never)
        .describe(|access| access.set_modal());
        let layout = Layout::column().width(width).min_width(0.0).min_height(0.0);
        let card = Node::new(height.map_or(layout, |height| layout.height(height))).blocking();
        let card = card.look(Look { shadow: 24.0, ..ui.floating_look() });
        let (closed, pressed) = ui.nest(scrim, |ui| {
            ui.nest(card, |ui| {
                let closed = shows_title && ui.dialog_title(title);
                let pad =
                    if shows_title { (PADDING, 4.0, PADDING, 8.0) } else { (8.0, 4.0, 8.0, 4.0) };
                let layout = Layout::column().grow().pad(pad);
                let layout = if height.is_some() { layout } else { layout.scrolling() };
                ui.nest(Node::widget(ui.id(Role::Group, ()), Role::Group, title, layout), body);
                (closed, ui.dialog_buttons(&buttons, ready, shows_title))
            })
        });
        if closed || ui.take_keys(id, &[Key::Escape]) || ui.take_signal(id) == Some(Signal::Click) {
            return Some(dismissed);
        }
        buttons.into_iter().nth(pressed?).map(|(.., answer)| answer)
    }
}

impl Ui {
    /// A dialog that holds the focus and blocks the rest of the window for as long as it is
    /// described. Esc and its close button answer `dismissed`.
    pub fn dialog<'a, T>(&'a mut self, title: &'a str, dismissed: T) -> Dialog<'a, T> {
        let (buttons, width, height) = (Vec::new(), 420.0, None);
        Dialog {
            ui: self,
            title,
            dismissed,
            buttons,
            width,
            height,
            ready: true,
            shows_title: true,
        }
    }

    /// Inside a dialog, which gets no other shortcuts: whether one of these was pressed. Ask before
    /// any field does. One with half-typed text keeps its keys.
    pub fn take_shortcut(&mut self, shortcuts: &[Shortcut]) -> bool {
        let is_typing = self.editing.as_ref().is_some_and(|editing| editing.is_changed());
        let mut around = self.next.ancestors(self.parent).map(|at| &self.next.nodes[at]);
        let dialog = around.find(|node| node.role() == Role::Dialog).and_then(|node| node.id);
        drop(around);
        let is_wanted = |pressed| (shortcuts.contains(&pressed) && !is_typing).then_some(());
        dialog.is_some_and(|dialog| self.take_key(dialog, is_wanted).is_some())
    }

    /// Answers in a dialog's body, one under the other. The first has the focus, and arrows move it.
    pub fn answers(&mut self, labels: &[String]) -> Option<usize> {
        let (id, mut pressed) = (self.id(Role::Group, "answers"), None);
        self.nest(Node { id: Some(id), ..Node::new(Layout::column()) }, |ui| {
            for (at, label) in labels.iter().enumerate() {
                let answer = |ui: &mut Ui| {
                    let mut button = ui.button(label).wide();
                    button.autofocus = at == 0;
                    button.clicked()
                };
                pressed = ui.scope(at, |ui| ui.row(answer)).then_some(at).or(pressed);
            }
        });
        self.move_focus_in(id, Y);
        pressed
    }

    fn dialog_title(&mut self, title: &str) -> bool {
        let margin = self.density.pick(6.0, 12.0);
        self.group(Layout::row().pad((PADDING, margin + 2.0, margin, 0.0)), |ui| {
            ui.titled(title, TextStyle::TITLE, Layout::row().wide());
            let mut close = ui.icon_button(Icon::X, "Close");
            (close.small, close.focus) = (true, Focus::Never);
            close.clicked()
        })
    }

    fn dialog_buttons<T>(
        &mut self,
        buttons: &[(&str, Kind, T)],
        ready: bool,
        padded: bool,
    ) -> Option<usize> {
        if buttons.is_empty() {
            self.space(if padded { 8.0 } else { 0.0 });
            return None;
        }
        let pad = (PADDING, 8.0, PADDING, PADDING - self.density.margin());
        let id = self.id(Role::Group, "buttons");
        let has_primary = ready && buttons.iter().any(|&(_, kind, _)| kind == Kind::Primary);
        let mut pressed = None;
        self.nest(
            Node { id: Some(id), ..Node::new(Layout::wrap().pad(pad).justify(Align::End)) },
            |ui| {
                for (at, &(label, kind, _)) in buttons.iter().enumerate() {
                    let mut button = match kind {
                        Kind::Plain => ui.button(label),
                        Kind::Danger => ui.button(label).danger(),
                        Kind::Primary => ui.button(label).primary().enabled(ready),
                    };
                    button.autofocus =
                        kind == if has_primary { Kind::Primary } else { Kind::Plain };
                    pressed = button.clicked().then_some(at).or(pressed);
                }
            },
        );
        self.move_focus_in(id, X);
        pressed
    }
}
