//! The menu bar, menus and context menus.

use accesskit::{HasPopup, Role};

use crate::paint::Color;
use crate::text::{Icon, TextStyle};
use crate::ui::id::Id;
use crate::ui::layout::{X, Y};
use crate::ui::node::{Focus, Level, Look, Node, Placement, Sense};
use crate::ui::signal::Signal;
use crate::ui::theme::{CONTROL_RADIUS, SMALL_ICON};
use crate::ui::{Align, Key, Layout, Shortcut, Side, Ui};

const MENU_PADDING: f64 = 4.0;
const LEAST_MENU_WIDTH: f64 = 200.0;

#[must_use = "nothing appears until `clicked`"]
pub struct MenuItem<'a> {
    ui: &'a mut Ui,
    label: &'a str,
    role: Role,
    icon: Option<Icon>,
    shortcut: Option<Shortcut>,
    checked: bool,
    enabled: bool,
    opens: bool,
}

impl MenuItem<'_> {
    pub fn icon(self, icon: impl Into<Option<Icon>>) -> Self {
        Self { icon: icon.into(), ..self }
    }

    /// A shortcut to show beside the label. Acting on the key is up to the caller.
    pub fn shortcut(self, shortcut: impl Into<Option<Shortcut>>) -> Self {
        Self { shortcut: shortcut.into(), ..self }
    }

    /// Makes it an item that is on or off, unless `None`.
    pub fn checked(self, checked: impl Into<Option<bool>>) -> Self {
        let Some(checked) = checked.into() else { return self };
        Self { checked, role: Role::MenuItemCheckBox, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes the item one of a dropdown's options.
    pub(super) fn option(self, checked: bool) -> Self {
        Self { checked, role: Role::ListBoxOption, ..self }
    }

    /// Choosing an item closes its menus.
    pub fn clicked(mut self) -> bool {
        let id = self.ui.id(self.role, self.label);
        if self.ui.points_at(id) {
            self.ui.close_popups_beyond_here();
        }
        self.show(id);
        let clicked = self.enabled && self.ui.activated(id);
        if clicked {
            self.ui.stale |= self.ui.layers.close_menus();
        }
        clicked
    }

    fn show(&mut self, id: Id) {
        let Self { label, role, icon, shortcut, checked, opens, .. } = *self;
        self.ui.enabled(self.enabled, |ui| {
            let (theme, open) = (ui.theme, ui.is_open(id.popup()));
            let lit = (ui.has_focus(id) || open) && !ui.disabled;
            let fill = if lit {
                ui.by_state(id, [theme.hover, theme.hover, theme.pressed])
            } else {
                Color::TRANSPARENT
            };
            let layout = Layout::row().height(ui.density.hit()).pad((8.0, 0.0, 10.0, 0.0));
            let shortcut = shortcut.map(|shortcut| shortcut.to_string());
            let node = Node::widget(id, role, label, layout)
                .look(Look { ringless: true, ..Look::filled(fill, CONTROL_RADIUS) })
                .sense(Sense::Click, Focus::Press)
                .autofocus(checked && role == Role::ListBoxOption)
                .describe(|access| {
                    match role {
                        Role::MenuItemCheckBox => access.set_toggled(checked.into()),
                        Role::ListBoxOption => access.set_selected(checked),
                        _ if opens => access.set_expanded(open),
                        _ => {}
                    }
                    if let Some(shortcut) = &shortcut {
                        access.set_keyboard_shortcut(shortcut.as_str());
                    }
                });
            ui.nest(node, |ui| {
                ui.add(match (checked, icon) {
                    (true, _) => Node::icon(Icon::Check, SMALL_ICON, theme.accent),
                    (false, Some(icon)) => Node::icon(icon, SMALL_ICON, theme.secondary),
                    (false, None) => Node::new(Layout::row().square(SMALL_ICON)),
                });
                ui.inner_text(
                    label,
                    TextStyle::BODY,
                    theme.text,
                    Layout::row().wide().max_width(480.0),
                );
                if let Some(shortcut) = &shortcut {
                    let layout = Layout::row().pad((20.0, 0.0, 0.0, 0.0));
                    ui.inner_text(shortcut, TextStyle::SMALL, theme.secondary, layout);
                }
                if opens {
                    ui.add(Node::icon(Icon::ChevronRight, 14.0, theme.secondary));
                }
            });
        });
    }
}

impl Ui {
    /// A row of [`menu`](Self::menu)s. F10 moves the focus to it.
    pub fn menu_bar<R>(&mut self, menus: impl FnOnce(&mut Ui) -> R) -> R {
        let (id, layout) = (self.id(Role::MenuBar, ()), Layout::row().gap(0.0));
        let result = self.nest(Node::widget(id, Role::MenuBar, "Menus", layout), menus);
        self.move_focus_in(id, X);
        self.step_between_menus(id);
        if self.shortcut == Some(Key::Function(10).into())
            && let Some(&first) = self.tree.members(id).first()
        {
            self.focus.set_by_keyboard(true);
            self.go_to(first);
        }
        result
    }

    /// A menu of the menu bar, or inside another menu a submenu. `items` runs while it is open.
    pub fn menu<R>(&mut self, title: &str, items: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        let id = self.id(Role::MenuItem, title);
        if self.next.nodes[self.parent].role() == Role::MenuBar {
            self.menu_title(id, title);
            return self.menu_popup(id.popup(), Role::Menu, title, self.below(id), 0.0, items);
        }
        let asked = self.points_at(id) | self.take_keys(id, &[Key::Right]) | self.activated(id);
        if asked && !self.is_open(id.popup()) {
            self.open_popup(id.popup(), Some(id), true);
        }
        MenuItem { opens: true, ..self.item(title) }.show(id);
        let beside = Placement::Beside {
            anchor: id,
            side: Side::Right,
            gap: MENU_PADDING,
            align: Align::Start,
        };
        let result = self.menu_popup(id.popup(), Role::Menu, title, beside, 0.0, items);
        if self.take_keys(id.popup(), &[Key::Left]) {
            self.close_popup(id.popup());
        }
        result
    }

    pub fn item<'a>(&'a mut self, label: &'a str) -> MenuItem<'a> {
        let (role, icon, shortcut) = (Role::MenuItem, None, None);
        MenuItem {
            ui: self,
            label,
            role,
            icon,
            shortcut,
            checked: false,
            enabled: true,
            opens: false,
        }
    }

    /// Opens the [`context_menu`](Self::context_menu) of this name where the pointer was pressed,
    /// or at the focus if the keyboard asked.
    pub fn open_context_menu(&mut self, name: &str) {
        self.open_popup(context_menu_id(name), None, true);
    }

    /// A context menu. Describe it on every pass, anywhere in the view. `items` runs while it is
    /// open.
    pub fn context_menu<R>(&mut self, name: &str, items: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        let id = context_menu_id(name);
        let placement = Placement::At(self.layers.opened_at(id)? + (2.0, 2.0));
        self.menu_popup(id, Role::Menu, name, placement, 0.0, items)
    }

    /// The popup of a menu or dropdown. A `width` of 0 means the usual width of a menu.
    pub(super) fn menu_popup<R>(
        &mut self,
        id: Id,
        role: Role,
        name: &str,
        placement: Placement,
        width: f64,
        items: impl FnOnce(&mut Ui) -> R,
    ) -> Option<R> {
        self.layers.opened_at(id)?;
        let width = if width > 0.0 { width } else { LEAST_MENU_WIDTH };
        let layout = Layout::column().pad(MENU_PADDING).min_width(width).scrolling();
        let node = Node::widget(id, role, name, layout).floating(Level::Popup, placement);
        let result = self.nest(node.look(self.floating_look()).blocking(), items);
        self.move_focus_in(id, Y);
        self.seek_by_initial(id);
        if self.take_keys(id, &[Key::Escape]) {
            self.close_popup(id);
        }
        Some(result)
    }

    /// Whether the pointer just moved onto the item, which highlights it.
    fn points_at(&mut self, id: Id) -> bool {
        let entered = self.signal.take_if(|signal| *signal == (id, Signal::Enter)).is_some();
        if entered {
            self.focus.set_by_keyboard(false);
            self.set_focus(Some(id));
        }
        entered && !self.disabled
    }

    fn menu_title(&mut self, id: Id, title: &str) {
        let bar = self.next.nodes[self.parent].id.unwrap_or_default();
        let entered = self.signal.take_if(|signal| *signal == (id, Signal::Enter)).is_some();
        if entered && self.open_menu_of(bar).is_some() && !self.is_open(id.popup()) {
            self.focus.set_by_keyboard(false);
            self.open_popup(id.popup(), Some(id), true);
        } else if self.take_keys(id, &[Key::Down]) || self.activated(id) {
            self.toggle_popup(id.popup(), id, true);
        }
        let density = self.density;
        let is_first = self.parent + 1 == self.next.nodes.len();
        let layout = Layout::row().height(density.hit()).pad((density.pick(10.0, 8.0), 0.0));
        let width = self.stamps.text(title, TextStyle::BODY).size.width + layout.padding(X);
        let layout = layout.width(width.max(density.hit())).justify(Align::Center);
        let node = Node::widget(id, Role::MenuItem, title, layout)
            .look(Look::filled(self.quiet_fill(id), CONTROL_RADIUS).inset(0.0, density.margin()))
            .sense(Sense::Click, if is_first { Focus::Tab } else { Focus::Arrows })
            .describe(|access| {
                access.set_has_popup(HasPopup::Menu);
                access.set_expanded(self.is_open(id.popup()));
            });
        self.nest(node, |ui| ui.inner_text(title, TextStyle::BODY, ui.theme.text, Layout::row()));
    }

    /// The place in the bar of the menu that is open.
    fn open_menu_of(&self, bar: Id) -> Option<usize> {
        let owner = self.layers.first_owner()?;
        self.tree.members(bar).iter().position(|&title| title == owner)
    }

    /// Moves to the neighbouring menu on Left or Right, if the open menu had no use for the key.
    fn step_between_menus(&mut self, bar: Id) -> Option<()> {
        self.key.as_ref()?;
        let (from, titles) = (self.open_menu_of(bar)?, self.tree.members(bar));
        let step = self.take_key(self.focus.holder()?, |pressed| match pressed.bare()? {
            Key::Left => Some(titles.len() - 1),
            Key::Right => Some(1),
            _ => None,
        })?;
        let title = titles[(from + step) % titles.len()];
        self.set_focus(Some(title));
        self.open_popup(title.popup(), Some(title), true);
        Some(())
    }

    /// A letter moves to the next item that starts with it.
    fn seek_by_initial(&mut self, menu: Id) -> Option<()> {
        let initial = self.take_key(menu, |pressed| match pressed.bare()? {
            Key::Char(initial) => Some(initial),
            _ => None,
        })?;
        let mut items = self.tree.members(menu);
        let after = items.iter().position(|&item| self.has_focus(item)).map_or(0, |at| at + 1);
        items.rotate_left(after);
        let label = |item| Some(self.tree.get(item)?.access.as_ref()?.label()?.to_lowercase());
        let found =
            items.into_iter().find(|&item| label(item).is_some_and(|l| l.starts_with(initial)))?;
        self.go_to(found);
        Some(())
    }
}

fn context_menu_id(name: &str) -> Id {
    Id::ROOT.with(("context menu", name))
}
