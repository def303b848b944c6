//! The parts of a sentence that is edited in place: its blanks, and the frame around it.

use std::rc::Rc;

use accesskit::{HasPopup, Role};

use super::Row;
use crate::text::{Icon, TextStyle};
use crate::ui::id::Id;
use crate::ui::node::{Content, Focus, Lines, Look, Node, Sense};
use crate::ui::theme::{CONTROL_RADIUS, SMALL_ICON};
use crate::ui::{Align, Key, Layout, Tone, Ui};

/// What a blank can be filled with.
#[derive(Clone)]
pub struct Offer<T> {
    pub label: String,
    pub icon: Option<Icon>,
    pub value: T,
}

#[must_use = "nothing appears until `pick` or `pick_or_type`"]
pub struct Blank<'a> {
    ui: &'a mut Ui,
    name: &'a str,
    shown: &'a str,
    tone: Tone,
}

impl Blank<'_> {
    /// Marks one that still has to be filled.
    pub fn missing(self, is_missing: bool) -> Self {
        Self { tone: if is_missing { Tone::Warning } else { self.tone }, ..self }
    }

    /// Opens a menu. `offers` is called once each time that it opens.
    pub fn pick<T: Clone + 'static>(mut self, offers: impl FnOnce() -> Vec<Offer<T>>) -> Option<T> {
        let (id, offers) = self.open(HasPopup::Listbox, "", offers)?;
        let Self { ui, name, shown, .. } = self;
        ui.menu_popup(id.popup(), Role::ListBox, name, ui.below(id), 0.0, |ui| {
            let mut picked = None;
            for Offer { label, icon, value } in offers.iter() {
                if ui.item(label).icon(*icon).option(label == shown).clicked() {
                    picked = Some(value.clone());
                }
            }
            picked
        })?
    }

    /// Opens a field that starts with `text`, over a list. What `read` makes of new text comes first,
    /// and then the offers that hold that text.
    pub fn pick_or_type<T: Clone + 'static>(
        mut self,
        text: &str,
        offers: impl FnOnce() -> Vec<Offer<T>>,
        read: impl FnOnce(&str) -> Vec<Offer<T>>,
    ) -> Option<T> {
        let (id, offers) = self.open(HasPopup::Dialog, text, offers)?;
        let Self { ui, name, shown, .. } = self;
        ui.searched_popover(id, name, (name, Icon::Pencil), |ui, typed| {
            let is_new = typed != text;
            let wanted = if is_new { typed.trim().to_lowercase() } else { String::new() };
            let mut found = if wanted.is_empty() { Vec::new() } else { read(typed.trim()) };
            for offer in offers.iter().filter(|it| it.label.to_lowercase().contains(&wanted)) {
                // Of two that read alike, the one that was offered knows more.
                match found.iter_mut().take(2).find(|it| it.label == offer.label) {
                    Some(same) => *same = offer.clone(),
                    None => found.push(offer.clone()),
                }
            }
            let current = found.iter().position(|it| !wanted.is_empty() || it.label == shown);
            let row = |at: usize| {
                let row = Row::new(&found[at].label);
                found[at].icon.map_or(row.clone(), |icon| row.icon(icon))
            };
            let at = ui.found_rows(name, found.len(), current, row)?;
            Some(found.swap_remove(at).value)
        })
    }

    /// Describes the blank itself. `None` unless it is open.
    fn open<T: 'static>(
        &mut self,
        kind: HasPopup,
        text: &str,
        offers: impl FnOnce() -> Vec<Offer<T>>,
    ) -> Option<(Id, Rc<Vec<Offer<T>>>)> {
        let Self { name, shown, tone, .. } = *self;
        let ui = &mut *self.ui;
        let (id, density, ink) = (ui.id(Role::ComboBox, name), ui.density, ui.theme.tone(tone));
        if ui.take_keys(id, &[Key::Down, Key::Up]) || ui.activated(id) {
            ui.toggle_popup(id.popup(), id, kind == HasPopup::Listbox);
            ui.remember(id, text.to_owned());
            ui.remember(id.with("offers"), Rc::new(offers()));
        }
        let layout = Layout::row().height(density.hit()).min_width(density.hit());
        let fill = ui.by_state(id, [0.14, 0.22, 0.3].map(|strength| ink.faded(strength)));
        let mut node = ui.opening_box(id, Role::ComboBox, name, Some(shown), kind);
        node.layout = layout.pad((8.0, 0.0)).justify(Align::Center);
        let look = Look::filled(fill, CONTROL_RADIUS).inset(0.0, density.pick(7.0, 3.0));
        ui.nest(node.look(look), |ui| {
            ui.inner_text(shown, TextStyle::MEDIUM, ui.theme.text, Layout::row());
        });
        ui.layers.opened_at(id.popup())?;
        Some((id, ui.recall(id.with("offers"))?))
    }
}

impl Ui {
    /// A value within a sentence, as wide as its text.
    pub fn blank<'a>(&'a mut self, name: &'a str, shown: &'a str) -> Blank<'a> {
        Blank { ui: self, name, shown, tone: Tone::Accent }
    }

    /// A named group that is not seen, for widgets that belong together.
    pub fn named<R>(
        &mut self,
        name: &str,
        layout: Layout,
        content: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        self.nest(Node::widget(self.id(Role::Group, name), Role::Group, name, layout), content)
    }

    /// A column in a frame.
    pub fn framed<R>(&mut self, name: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
        let margin = self.density.margin();
        let look = Look::filled(self.theme.text.faded(0.03), CONTROL_RADIUS);
        let look = look.bordered(self.theme.hairline.faded(2.0)).inset(0.0, margin);
        let layout = Layout::column().pad((8.0, margin + 2.0));
        let node = Node::widget(self.id(Role::Group, name), Role::Group, name, layout);
        self.nest(node.look(look), content)
    }

    /// The open form of a [`folded_frame`](Self::folded_frame). It scrolls into view as it opens.
    pub fn unfolded_frame<R>(&mut self, name: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
        let id = self.id(Role::Group, name);
        let was_open = self.recall(id).unwrap_or(false);
        if !was_open {
            self.remember(id, true);
            self.reveal(id, None);
        }
        self.framed(name, content)
    }

    /// A [`framed`](Self::framed) column that is folded down to its summary. Returns whether it was pressed.
    pub fn folded_frame(&mut self, name: &str, summary: &str, mark: Option<(Icon, Tone)>) -> bool {
        self.remember(self.id(Role::Group, name), false);
        let (id, margin) = (self.id(Role::Button, name), self.density.margin());
        let layout = Layout::row().pad((10.0, 7.0 + margin)).min_height(self.density.hit());
        let node = Node::widget(id, Role::Button, name, layout.align(Align::Start))
            .look(Look::filled(self.control_fill(id), CONTROL_RADIUS).inset(0.0, margin))
            .sense(Sense::Click, Focus::Tab)
            .describe(|access| access.set_value(summary));
        self.nest(node, |ui| {
            let lettering = ui.stamps.text(summary, TextStyle::BODY);
            let content = Content::Text { lettering, color: ui.theme.text, lines: Lines::Wrapped };
            ui.add(Node { content, ..Node::new(Layout::row().wide()) });
            if let Some((icon, tone)) = mark {
                ui.add(Node::icon(icon, SMALL_ICON, ui.theme.tone(tone)));
            }
        });
        self.activated(id)
    }
}
