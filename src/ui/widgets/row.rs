//! One row of a list.

use std::borrow::Cow;

use crate::paint::Color;
use crate::text::{Icon, TextStyle};
use crate::ui::node::{Focus, Look, Node};
use crate::ui::theme::SMALL_ICON;
use crate::ui::{Layout, Tone, Ui};

#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Row<'a> {
    pub(super) name: Cow<'a, str>,
    pub(super) detail: Cow<'a, str>,
    icon: Option<(Icon, Tone)>,
    swatch: Option<Color>,
    pub(super) depth: u8,
    pub(super) selected: bool,
    pub(super) is_heading: bool,
    dimmed: bool,
    pub(super) actions: Vec<(Icon, &'a str)>,
}

impl<'a> Row<'a> {
    pub fn new(name: impl Into<Cow<'a, str>>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// A title between rows, which cannot be selected.
    pub fn heading(name: impl Into<Cow<'a, str>>) -> Self {
        Self { is_heading: true, ..Self::new(name) }
    }

    /// Quiet text at the right, such as a count or a shortcut.
    pub fn detail(self, detail: impl Into<Cow<'a, str>>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        self.toned_icon(icon, Tone::Secondary)
    }

    pub fn toned_icon(self, icon: Icon, tone: Tone) -> Self {
        Self { icon: Some((icon, tone)), ..self }
    }

    pub fn swatch(self, color: Color) -> Self {
        Self { swatch: Some(color), ..self }
    }

    pub fn indent(self, depth: u8) -> Self {
        Self { depth, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    /// Dims a row whose subject is hidden, undone or not available. The row still takes input.
    pub fn dimmed(self, dimmed: bool) -> Self {
        Self { dimmed, ..self }
    }

    /// Adds a button at the right. With the `verb` "Hide", that of the row "Sky" is named
    /// "Hide Sky".
    pub fn action(mut self, icon: Icon, verb: &'a str) -> Self {
        self.actions.push((icon, verb));
        self
    }

    pub(super) fn layout(&self, ui: &Ui) -> Layout {
        let right = if self.actions.is_empty() { 8.0 } else { 0.0 };
        Layout::row().height(ui.density.hit()).pad((
            6.0 + 16.0 * f64::from(self.depth),
            0.0,
            right,
            0.0,
        ))
    }

    /// Describes the icon and swatch that come before the name.
    pub(super) fn show_marks(&self, ui: &mut Ui) {
        if let Some((icon, tone)) = self.icon {
            let tone = if self.selected && tone == Tone::Secondary { Tone::Accent } else { tone };
            ui.add(Node::icon(icon, SMALL_ICON, ui.theme.tone(tone)));
        }
        if let Some(color) = self.swatch {
            let look = Look::filled(color, 4.0).bordered(ui.theme.hairline);
            ui.add(Node::new(Layout::row().square(14.0)).look(look));
        }
    }

    /// Describes the name and what follows it. Returns the place of an action that was pressed.
    pub(super) fn show_rest(&self, ui: &mut Ui, has_cursor: bool) -> Option<usize> {
        let theme = ui.theme;
        let style = if self.is_heading {
            TextStyle { size: 12, ..TextStyle::STRONG }
        } else {
            TextStyle::BODY
        };
        let ink = if self.dimmed || self.is_heading { theme.secondary } else { theme.text };
        ui.inner_text(&self.name, style, ink, Layout::row().wide().min_width(48.0));
        if !self.detail.is_empty() {
            ui.inner_text(&self.detail, TextStyle::SMALL, theme.secondary, Layout::row());
        }
        if self.actions.is_empty() {
            return None;
        }
        ui.group(Layout::row().gap(0.0), |ui| {
            let mut pressed = None;
            for (at, &(icon, verb)) in self.actions.iter().enumerate() {
                let name = format!("{verb} {}", self.name);
                let mut button = ui.icon_button(icon, &name).tooltip(verb);
                (button.small, button.focus) =
                    (true, if has_cursor { Focus::Tab } else { Focus::Never });
                pressed = button.clicked().then_some(at).or(pressed);
            }
            pressed
        })
    }
}
