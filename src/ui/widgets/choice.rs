//! Picking among a few things: choice groups, dropdowns and tag chips.

use accesskit::{HasPopup, Role};

use super::field::MIXED;
use crate::document::Named;
use crate::paint::Color;
use crate::text::{Icon, TextStyle};
use crate::ui::id::Id;
use crate::ui::layout::X;
use crate::ui::node::{Focus, Look, Node, Sense};
use crate::ui::theme::CONTROL_RADIUS;
use crate::ui::{Align, Key, Layout, Ui};

fn labels<T: Named>() -> impl Iterator<Item = &'static str> {
    T::ALL.iter().map(|choice| choice.label())
}

fn place_of<T: Named>(value: Option<T>) -> Option<usize> {
    T::ALL.iter().position(|&choice| Some(choice) == value)
}

impl Ui {
    /// Segments side by side, of which one is chosen. Returns the place of a new choice.
    pub fn choice<'a>(
        &mut self,
        name: &str,
        choices: impl IntoIterator<Item = &'a str>,
        chosen: impl Into<Option<usize>>,
    ) -> Option<usize> {
        let (id, chosen) = (self.id(Role::RadioGroup, name), chosen.into());
        let layout = Layout::row().gap(0.0).height(self.density.hit()).wide();
        let look =
            Look::filled(self.theme.control, CONTROL_RADIUS).inset(0.0, self.density.margin());
        let (choices, mut picked) = (Vec::from_iter(choices), None);
        // Four words must fit across a side panel.
        let padding = if choices.len() > 3 { 3.0 } else { self.density.pick(10.0, 8.0) };
        self.nest(Node::widget(id, Role::RadioGroup, name, layout).look(look), |ui| {
            for (at, choice) in choices.into_iter().enumerate() {
                if ui.segment(choice, padding, chosen == Some(at), chosen.unwrap_or(0) == at) {
                    picked = Some(at);
                }
            }
        });
        picked.or_else(|| self.move_focus_in(id, X)).filter(|&at| Some(at) != chosen)
    }

    /// A choice group of all the values of `T`.
    pub fn choice_of<T: Named>(&mut self, name: &str, chosen: Option<T>) -> Option<T> {
        T::ALL.get(self.choice(name, labels::<T>(), place_of(chosen))?).copied()
    }

    fn segment(&mut self, label: &str, padding: f64, chosen: bool, is_stop: bool) -> bool {
        let (id, theme, density) = (self.id(Role::RadioButton, label), self.theme, self.density);
        let layout = Layout::row().gap(6.0).height(density.hit()).pad((padding, 0.0));
        let look = if chosen {
            Look::filled(theme.raised, CONTROL_RADIUS - 2.0).bordered(theme.hairline)
        } else {
            Look::filled(self.quiet_fill(id), CONTROL_RADIUS - 2.0)
        };
        let ink = if chosen || self.is_hovered(id) { theme.text } else { theme.secondary };
        let node = Node::widget(id, Role::RadioButton, label, layout.wide().justify(Align::Center))
            .look(look.inset(2.0, density.margin() + 2.0))
            .sense(Sense::Click, if is_stop { Focus::Tab } else { Focus::Arrows })
            .describe(|access| access.set_toggled(chosen.into()));
        self.nest(node, |ui| ui.inner_text(label, TextStyle::MEDIUM, ink, Layout::row()));
        self.activated(id)
    }

    /// Shows the chosen option, and opens a list of them all. Returns the place of a new choice.
    pub fn dropdown(
        &mut self,
        name: &str,
        options: impl IntoIterator<Item = impl AsRef<str>>,
        chosen: impl Into<Option<usize>>,
    ) -> Option<usize> {
        let (id, chosen) = (self.id(Role::ComboBox, name), chosen.into());
        let options: Vec<_> = options.into_iter().collect();
        let value = chosen.and_then(|at| options.get(at)).map(AsRef::as_ref);
        if self.take_keys(id, &[Key::Down, Key::Up]) || self.activated(id) {
            self.toggle_popup(id.popup(), id, true);
        }
        let node = self.opening_box(id, Role::ComboBox, name, value, HasPopup::Listbox);
        self.nest(node, |ui| {
            ui.value_or_mixed(value, TextStyle::BODY);
            ui.add(Node::icon(Icon::ChevronDown, 14.0, ui.theme.secondary));
        });
        self.layers.opened_at(id.popup())?;
        let width = self.placed(id).rect.width();
        let picked =
            self.menu_popup(id.popup(), Role::ListBox, name, self.below(id), width, |ui| {
                let mut picked = None;
                for (at, option) in options.iter().enumerate() {
                    if ui.item(option.as_ref()).option(chosen == Some(at)).clicked() {
                        picked = Some(at);
                    }
                }
                picked
            });
        let picked = picked?.filter(|&at| Some(at) != chosen);
        self.note_edit(id, picked.map(super::Edit::Commit).as_ref());
        picked
    }

    /// A dropdown of all the values of `T`.
    pub fn dropdown_of<T: Named>(&mut self, name: &str, chosen: Option<T>) -> Option<T> {
        T::ALL.get(self.dropdown(name, labels::<T>(), place_of(chosen))?).copied()
    }

    /// A control that shows a value, and opens a popup to change it.
    pub(super) fn opening_box(
        &self,
        id: Id,
        role: Role,
        name: &str,
        value: Option<&str>,
        kind: HasPopup,
    ) -> Node {
        let layout = self.field_layout().pad((8.0, 0.0));
        Node::widget(id, role, name, layout)
            .look(
                Look::filled(self.control_fill(id), CONTROL_RADIUS)
                    .inset(0.0, self.density.margin()),
            )
            .sense(Sense::Click, Focus::Tab)
            .describe(|access| {
                access.set_value(value.unwrap_or(MIXED));
                access.set_has_popup(kind);
                access.set_expanded(self.is_open(id.popup()));
            })
    }

    pub(super) fn value_or_mixed(&mut self, value: Option<&str>, style: TextStyle) {
        let ink = if value.is_some() { self.theme.text } else { self.theme.secondary };
        self.inner_text(value.unwrap_or(MIXED), style, ink, Layout::row().wide());
    }

    /// Tags that wrap onto more lines, each a label and whether it is on. Returns the place of the
    /// one that was pressed.
    pub fn chips(
        &mut self,
        name: &str,
        chips: impl IntoIterator<Item = (impl AsRef<str>, bool)>,
    ) -> Option<usize> {
        let (id, layout) = (self.id(Role::Group, name), Layout::wrap().gap(6.0).wide());
        let mut pressed = None;
        self.nest(Node::widget(id, Role::Group, name, layout), |ui| {
            for (at, (label, on)) in chips.into_iter().enumerate() {
                if ui.chip(label.as_ref(), on, at == 0) {
                    pressed = Some(at);
                }
            }
        });
        self.move_focus_in(id, X);
        pressed
    }

    fn chip(&mut self, label: &str, on: bool, is_stop: bool) -> bool {
        let (id, theme, density) = (self.id(Role::CheckBox, label), self.theme, self.density);
        let layout = Layout::row().height(density.hit()).min_width(density.hit());
        let layout = layout.pad((density.pick(12.0, 10.0), 0.0)).justify(Align::Center);
        let (fill, ink) = if on {
            let accent = theme.accent;
            let states = [accent, accent.mixed(Color::WHITE, 0.12), accent.shaded(0.86)];
            (self.by_state(id, states), theme.on_accent)
        } else {
            (self.control_fill(id), theme.secondary)
        };
        let node = Node::widget(id, Role::CheckBox, label, layout)
            .look(Look::filled(fill, 16.0).inset(0.0, density.pick(7.0, 3.0)))
            .sense(Sense::Click, if is_stop { Focus::Tab } else { Focus::Arrows })
            .describe(|access| access.set_toggled(on.into()));
        let style = TextStyle { size: 12, ..TextStyle::MEDIUM };
        self.nest(node, |ui| ui.inner_text(label, style, ink, Layout::row()));
        self.activated(id)
    }
}
