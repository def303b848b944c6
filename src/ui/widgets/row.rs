//! One row of a list.

use std::borrow::Cow;

use super::button::NARROW;
use super::label::draw_fitted;
use crate::paint::{Color, Image};
use crate::text::{Icon, TextStyle};
use crate::ui::node::{Focus, Look, Node};
use crate::ui::theme::SMALL_ICON;
use crate::ui::{Layout, Tone, Ui};

/// A middle grey, on which both dark and pale art shows.
const THUMBNAIL_PLATE: Color = Color::rgba(0x8A909C70);

#[derive(Clone, Default)]
#[must_use]
pub struct Row<'a> {
    pub(super) name: Cow<'a, str>,
    pub(super) detail: Cow<'a, str>,
    /// Whether `detail` goes under the name, where rows are tall enough.
    is_detail_below: bool,
    pub(super) description: Cow<'a, str>,
    icon: Option<(Icon, Tone)>,
    swatch: Option<Color>,
    pub(super) depth: u8,
    pub(super) selected: bool,
    pub(super) is_heading: bool,
    dimmed: bool,
    pub(super) actions: Vec<(Icon, &'a str)>,
    /// How many of `actions`, from the first, show only at the pointer and the cursor.
    quiet_actions: usize,
    /// `None` for a row that holds no others.
    pub(super) expanded: Option<bool>,
    /// `Some(None)` keeps room for one.
    thumbnail: Option<Option<Image>>,
    pub(super) is_in_tree: bool,
    pub(super) tooltip: String,
    pub(super) target: Option<String>,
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

    /// A [`detail`](Self::detail) that may be long, and so has a line of its own if there is room.
    pub fn subtitle(self, subtitle: impl Into<Cow<'a, str>>) -> Self {
        Self { is_detail_below: true, ..self.detail(subtitle) }
    }

    /// What a screen reader says in place of the row's pictures.
    pub fn description(self, description: impl Into<Cow<'a, str>>) -> Self {
        Self { description: description.into(), ..self }
    }

    /// Gives the row a tooltip, for text that may not fit.
    pub fn tooltip(self, tooltip: String) -> Self {
        Self { tooltip, ..self }
    }

    /// Lets cards be dropped on it. [`Ui::take_dropped_card`] then gives `key`.
    pub fn takes_cards(self, key: String) -> Self {
        Self { target: Some(key), ..self }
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

    /// A small picture, or room for one that is not ready.
    pub fn thumbnail(self, image: Option<Image>) -> Self {
        Self { thumbnail: Some(image), ..self }
    }

    /// In a tree, makes it a row that holds others.
    pub fn expanded(self, expanded: bool) -> Self {
        Self { expanded: Some(expanded), ..self }
    }

    /// Shows the buttons added so far only at the pointer and the cursor, to leave the name room.
    pub fn quietly(self, is_quiet: bool) -> Self {
        Self { quiet_actions: if is_quiet { self.actions.len() } else { 0 }, ..self }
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

    /// Deep rows share the last indent, so that their names stay in view.
    pub(super) fn tree_indent(&self) -> f64 {
        10.0 * f64::from(self.depth.min(7))
    }

    /// Describes the button that opens and closes the row. Returns whether it was pressed.
    pub(super) fn show_disclosure(&self, ui: &mut Ui) -> bool {
        let Some(is_open) = self.expanded else {
            ui.space(NARROW);
            return false;
        };
        let (icon, verb) =
            if is_open { (Icon::ChevronDown, "Collapse") } else { (Icon::ChevronRight, "Expand") };
        let name = format!("{verb} {}", self.name);
        let mut button = ui.icon_button(icon, &name).tooltip(verb);
        (button.small, button.narrow, button.focus) = (true, true, Focus::Never);
        button.clicked()
    }

    pub(super) fn layout(&self, ui: &Ui) -> Layout {
        if self.is_in_tree {
            return Layout::row().gap(0.0).height(ui.density.hit()).pad((
                self.tree_indent(),
                0.0,
                2.0,
                0.0,
            ));
        }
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
        if let Some(image) = self.thumbnail.clone() {
            let side = Layout::row().square(ui.density.pick(28.0, 22.0));
            ui.add(Node::new(side).look(Look::filled(THUMBNAIL_PLATE, 4.0)).drawing(
                move |painter, room| {
                    if let Some(image) = &image {
                        draw_fitted(painter, image, room);
                    }
                },
            ));
            ui.space(6.0);
        }
        if let Some((icon, tone)) = self.icon {
            let tone = if self.selected && tone == Tone::Secondary { Tone::Accent } else { tone };
            ui.add(Node::icon(icon, SMALL_ICON, ui.theme.tone(tone)));
            if self.is_in_tree {
                ui.space(6.0);
            }
        }
        if let Some(color) = self.swatch {
            let look = Look::filled(color, 4.0).bordered(ui.theme.hairline);
            ui.add(Node::new(Layout::row().square(14.0)).look(look));
        }
    }

    /// Describes the name and what follows it. Returns the place of an action that was pressed.
    pub(super) fn show_rest(
        &self,
        ui: &mut Ui,
        has_cursor: bool,
        is_hovered: bool,
    ) -> Option<usize> {
        let theme = ui.theme;
        let style = if self.is_heading {
            TextStyle { size: 12, ..TextStyle::STRONG }
        } else {
            TextStyle::BODY
        };
        let ink = if self.dimmed || self.is_heading { theme.secondary } else { theme.text };
        let least = if self.is_in_tree { 24.0 } else { 48.0 };
        let texts = |ui: &mut Ui, of_name: Layout| {
            ui.inner_text(&self.name, style, ink, of_name);
            if !self.detail.is_empty() {
                ui.inner_text(&self.detail, TextStyle::SMALL, theme.secondary, Layout::row());
            }
        };
        if self.is_detail_below && !self.detail.is_empty() && ui.density.pick(true, false) {
            ui.group(Layout::column().wide().min_width(least), |ui| texts(ui, Layout::row()));
        } else {
            texts(ui, Layout::row().wide().min_width(least));
        }
        if self.actions.is_empty() {
            return None;
        }
        ui.group(Layout::row().gap(0.0), |ui| {
            let mut pressed = None;
            let skipped = if has_cursor || is_hovered { 0 } else { self.quiet_actions };
            for (at, &(icon, verb)) in self.actions.iter().enumerate().skip(skipped) {
                let name = format!("{verb} {}", self.name);
                let mut button = ui.icon_button(icon, &name).tooltip(verb);
                (button.small, button.focus) =
                    (true, if has_cursor { Focus::Tab } else { Focus::Never });
                button.narrow = self.is_in_tree;
                pressed = button.clicked().then_some(at).or(pressed);
            }
            pressed
        })
    }
}
