//! Buttons and switches.

use accesskit::{HasPopup, Role, Toggled};
use kurbo::Triangle;

use crate::paint::Color;
use crate::text::{Icon, TextStyle};
use crate::ui::id::Id;
use crate::ui::node::{Focus, Look, Node, Placement, Sense};
use crate::ui::theme::{CONTROL_RADIUS, SMALL_ICON};
use crate::ui::{Align, Layout, Shortcut, Tone, Ui};

pub(super) const NARROW: f64 = 26.0;

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    Quiet,
    /// Quiet, in the accent's colour.
    Accented,
    Normal,
    Primary,
    Danger,
}

#[must_use = "nothing appears until `clicked`, `menu` or `popover`"]
pub struct PushButton<'a> {
    ui: &'a mut Ui,
    label: &'a str,
    icon: Option<Icon>,
    shows_label: bool,
    emphasis: Emphasis,
    selected: Option<bool>,
    shortcut: Option<Shortcut>,
    tooltip: Option<&'a str>,
    enabled: bool,
    wide: bool,
    tight: bool,
    pub(super) small: bool,
    /// Says that a button with only an icon has a menu too.
    pub(super) has_corner_mark: bool,
    /// Narrower than a hit area, for a row that has little room.
    pub(super) narrow: bool,
    pub(super) focus: Focus,
    pub(super) autofocus: bool,
}

impl<'a> PushButton<'a> {
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Marks the one action that a bar or dialog leads to. Enter presses it.
    pub fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    /// Marks an action that destroys something.
    pub fn danger(self) -> Self {
        Self { emphasis: Emphasis::Danger, ..self }
    }

    /// Leaves out the fill until the button is hovered.
    pub fn quiet(self) -> Self {
        Self { emphasis: Emphasis::Quiet, ..self }
    }

    pub(super) fn accented(self) -> Self {
        Self { emphasis: Emphasis::Accented, ..self }
    }

    /// Makes it a button that is on or off, such as a tool.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    /// A shortcut to name in the tooltip. Acting on the key is up to the caller.
    pub fn shortcut(self, shortcut: impl Into<Option<Shortcut>>) -> Self {
        Self { shortcut: shortcut.into(), ..self }
    }

    pub fn tooltip(self, tooltip: &'a str) -> Self {
        Self { tooltip: Some(tooltip), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Shares the spare width of its row.
    pub fn wide(self) -> Self {
        Self { wide: true, ..self }
    }

    /// Leaves it little room around its label, as within a sentence.
    pub fn tight(self) -> Self {
        Self { tight: true, ..self }
    }

    pub fn clicked(mut self) -> bool {
        let id = self.ui.id(Role::Button, self.label);
        self.show(id, None)
    }

    /// Opens a menu of [`item`](Ui::item)s.
    pub fn menu<R>(mut self, items: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        let (popup, placement) = self.opener(HasPopup::Menu);
        self.ui.menu_popup(popup, Role::Menu, self.label, placement, 0.0, items)
    }

    /// Opens a small panel of any widgets.
    #[cfg(feature = "internals")]
    pub fn popover<R>(mut self, width: f64, content: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        let (popup, placement) = self.opener(HasPopup::Dialog);
        self.ui.popover(popup, self.label, placement, width, content)
    }

    fn opener(&mut self, kind: HasPopup) -> (Id, Placement) {
        let id = self.ui.id(Role::Button, self.label);
        if self.show(id, Some(kind)) {
            self.ui.toggle_popup(id.popup(), id, kind == HasPopup::Menu);
        }
        (id.popup(), self.ui.below(id))
    }

    fn colors(&self, id: Id) -> (Color, Color) {
        let (ui, theme) = (&*self.ui, &self.ui.theme);
        let strong = |fill: Color| {
            let states = [fill, fill.mixed(Color::WHITE, 0.12), fill.shaded(0.86)];
            (ui.by_state(id, states), theme.on_accent)
        };
        let lit = ui.is_hovered(id) || ui.is_open(id.popup());
        match self.emphasis {
            _ if self.selected == Some(true) => (ui.selected_fill(id), theme.accent),
            Emphasis::Primary if self.enabled => strong(theme.accent),
            Emphasis::Danger => (ui.control_fill(id), theme.error),
            Emphasis::Normal | Emphasis::Primary => (ui.control_fill(id), theme.text),
            Emphasis::Accented => (ui.quiet_fill(id), theme.accent),
            Emphasis::Quiet => (ui.quiet_fill(id), if lit { theme.text } else { theme.secondary }),
        }
    }

    fn node(&self, id: Id, opens: Option<HasPopup>) -> Node {
        let density = self.ui.density;
        let mut layout = Layout::row().gap(6.0).height(density.hit()).justify(Align::Center);
        let mut inset = (0.0, density.margin());
        if self.shows_label {
            let (gap, pad) = if self.tight { (2.0, 3.0) } else { (6.0, density.padding()) };
            layout = layout.gap(gap).pad((pad, 0.0)).min_width(density.hit());
        } else {
            let margin = if self.small { density.pick(10.0, 4.0) } else { density.pick(4.0, 2.0) };
            (layout, inset) = if self.narrow {
                (layout.width(NARROW), (1.0, margin))
            } else {
                (layout.width(density.hit()), (margin, margin))
            };
        }
        let look = Look::filled(self.colors(id).0, CONTROL_RADIUS).inset(inset.0, inset.1);
        let explains = !self.shows_label || self.shortcut.is_some();
        let layout = if self.wide { layout.wide() } else { layout };
        let is_primary = self.emphasis == Emphasis::Primary;
        Node { is_primary, ..Node::widget(id, Role::Button, self.label, layout) }
            .look(look)
            .sense(Sense::Click, self.focus)
            .autofocus(self.autofocus)
            .describe(|access| {
                if let Some(tooltip) = self.tooltip.or(explains.then_some(self.label)) {
                    access.set_tooltip(tooltip);
                }
                if let Some(shortcut) = self.shortcut {
                    access.set_keyboard_shortcut(shortcut.to_string());
                }
                if let Some(selected) = self.selected {
                    access.set_toggled(selected.into());
                }
                if let Some(kind) = opens {
                    access.set_has_popup(kind);
                    access.set_expanded(self.ui.is_open(id.popup()));
                }
            })
    }

    pub(super) fn show(&mut self, id: Id, opens: Option<HasPopup>) -> bool {
        let disabled = self.ui.disabled;
        self.ui.disabled |= !self.enabled;
        let (mut node, ink) = (self.node(id, opens), self.colors(id).1);
        if self.has_corner_mark {
            let inset = self.ui.density.pick(7.0, 3.5);
            node = node.drawing(move |painter, rect| {
                let (x, y) = (rect.x1 - inset, rect.y1 - inset);
                painter.fill_shape(&Triangle::new((x, y - 4.0), (x, y), (x - 4.0, y)), ink);
            });
        }
        let Self { label, icon, shows_label, small, .. } = *self;
        let clicked = self.ui.nest(node, |ui| {
            let size = if shows_label || small { SMALL_ICON } else { ui.density.icon() };
            if let Some(icon) = icon {
                ui.add(Node::icon(icon, size, ink));
            }
            if shows_label {
                ui.inner_text(label, TextStyle::MEDIUM, ink, Layout::row());
            }
            if shows_label && opens.is_some() {
                ui.add(Node::icon(Icon::ChevronDown, 14.0, ink));
            }
            ui.activated(id)
        });
        self.ui.disabled = disabled;
        clicked
    }
}

impl Ui {
    pub fn button<'a>(&'a mut self, label: &'a str) -> PushButton<'a> {
        PushButton {
            ui: self,
            label,
            icon: None,
            shows_label: true,
            emphasis: Emphasis::Normal,
            selected: None,
            shortcut: None,
            tooltip: None,
            enabled: true,
            wide: false,
            tight: false,
            small: false,
            has_corner_mark: false,
            narrow: false,
            focus: Focus::Tab,
            autofocus: false,
        }
    }

    /// A button with only an icon. `name` is its tooltip and its accessible name.
    pub fn icon_button<'a>(&'a mut self, icon: Icon, name: &'a str) -> PushButton<'a> {
        PushButton { shows_label: false, ..self.button(name).icon(icon).quiet() }
    }

    /// A labelled switch. Returns its new state.
    pub fn toggle(&mut self, label: &str, on: impl Into<Option<bool>>) -> Option<bool> {
        self.toned_toggle(label, Tone::Plain, on)
    }

    pub fn toned_toggle(
        &mut self,
        label: &str,
        tone: Tone,
        on: impl Into<Option<bool>>,
    ) -> Option<bool> {
        let (id, on, theme) = (self.id(Role::Switch, label), on.into(), self.theme);
        let layout = Layout::row().height(self.density.hit());
        let look = Look::filled(Color::TRANSPARENT, CONTROL_RADIUS);
        let node = Node::widget(id, Role::Switch, label, layout)
            .look(look.inset(-4.0, self.density.margin() + 1.0))
            .sense(Sense::Click, Focus::Tab)
            .describe(|access| access.set_toggled(on.map_or(Toggled::Mixed, Toggled::from)));
        let (fill, justify) = match on {
            Some(true) => (theme.accent, Align::End),
            Some(false) => (theme.track, Align::Start),
            None => (theme.track, Align::Center),
        };
        let fill = self.by_state(id, [fill, fill.mixed(theme.text, 0.14), fill.shaded(0.86)]);
        self.nest(node, |ui| {
            ui.inner_text(label, TextStyle::BODY, theme.tone(tone), Layout::row().wide());
            let track = Layout::row().width(32.0).height(18.0).pad(2.0).justify(justify);
            ui.nest(Node::new(track).look(Look::filled(fill, 9.0)), |ui| {
                let knob = Layout::row().width(14.0).height(if on.is_some() { 14.0 } else { 4.0 });
                ui.add(Node::new(knob).look(Look::filled(Color::WHITE, 7.0)));
            });
        });
        self.activated(id).then_some(on != Some(true))
    }

    /// Picks from the colours for rest, hover and press.
    pub(super) fn by_state(&self, id: Id, [rest, hover, press]: [Color; 3]) -> Color {
        match (self.is_hovered(id), self.is_held(id)) {
            (true, true) => press,
            (false, false) if !self.is_open(id.popup()) => rest,
            _ => hover,
        }
    }

    pub(super) fn control_fill(&self, id: Id) -> Color {
        self.by_state(id, [self.theme.control, self.theme.hover, self.theme.pressed])
    }

    pub(super) fn quiet_fill(&self, id: Id) -> Color {
        self.by_state(id, [0.0, 0.08, 0.15].map(|strength| self.theme.text.faded(strength)))
    }

    pub(super) fn selected_fill(&self, id: Id) -> Color {
        self.by_state(id, [1.0, 1.4, 1.9].map(|strength| self.theme.selection.faded(strength)))
    }
}
