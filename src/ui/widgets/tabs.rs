//! A row of tabs.

use accesskit::Role;

use crate::text::{Icon, TextStyle};
use crate::ui::id::Id;
use crate::ui::layout::X;
use crate::ui::node::{Focus, Look, Node, Sense};
use crate::ui::signal::Signal;
use crate::ui::theme::{CONTROL_RADIUS, SMALL_ICON};
use crate::ui::{Align, Key, Layout, Ui};

/// One tab. A `&str` converts to a tab with only a title.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tab<'a> {
    pub title: &'a str,
    pub icon: Option<Icon>,
    pub unsaved: bool,
    pub closable: bool,
}

impl<'a> From<&'a str> for Tab<'a> {
    fn from(title: &'a str) -> Self {
        Self { title, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TabEvent {
    Select(usize),
    /// The tab was closed by its button, a middle click or Delete.
    Close(usize),
}

impl Ui {
    /// Tabs that do not fit shrink, then scroll.
    pub fn tabs<'a>(
        &mut self,
        name: &str,
        tabs: impl IntoIterator<Item = impl Into<Tab<'a>>>,
        selected: usize,
    ) -> Option<TabEvent> {
        let (id, layout) = (self.id(Role::TabList, name), Layout::row().gap(4.0).scrolling());
        let (mut event, mut count) = (None, 0_usize);
        self.nest(Node::widget(id, Role::TabList, name, layout), |ui| {
            for (at, tab) in tabs.into_iter().enumerate() {
                event = ui.tab(id.with(at), tab.into(), at, at == selected).or(event);
                count += 1;
            }
        });
        let state = (selected, count, self.size.width);
        if self.recall(id) != Some(state) {
            self.remember(id, state);
            self.reveal(id.with(selected), None);
        }
        let event = event.or_else(|| self.move_focus_in(id, X).map(TabEvent::Select));
        event.filter(|&event| event != TabEvent::Select(selected))
    }

    fn tab(&mut self, id: Id, tab: Tab, at: usize, selected: bool) -> Option<TabEvent> {
        let (theme, density) = (self.theme, self.density);
        let hovered = self.is_hovered_within(id);
        let fill = if selected { theme.text.faded(0.11) } else { self.quiet_fill(id) };
        let ink = if selected || hovered { theme.text } else { theme.secondary };
        let pad = (density.padding(), 0.0, if tab.closable { 0.0 } else { density.padding() }, 0.0);
        let layout = Layout::row().gap(0.0).height(density.hit()).pad(pad).max_width(240.0);
        let layout = layout.min_width(match (tab.closable, selected) {
            (true, true) => 176.0,
            (true, false) => 128.0,
            (false, _) => density.hit(),
        });
        let node = Node::widget(id, Role::Tab, tab.title, layout.justify(Align::Center))
            .look(Look::filled(fill, CONTROL_RADIUS).inset(0.0, density.margin()))
            .sense(Sense::Click, if selected { Focus::Tab } else { Focus::Arrows })
            .describe(|access| {
                access.set_selected(selected);
                if tab.unsaved {
                    access.set_description("Unsaved");
                }
            });
        // Without its title, a close button would not say what it closes.
        let placed = self.placed(id);
        let is_cut = !selected && placed.visible().x0 > placed.rect.x0 + density.hit();
        let closed = self.nest(node, |ui| {
            if let Some(icon) = tab.icon {
                ui.add(Node::icon(icon, SMALL_ICON, if selected { theme.accent } else { ink }));
                ui.space(6.0);
            }
            // The close button's hit area is wider than it looks, so the title may reach into it.
            let overlap = if tab.closable && !tab.unsaved { -density.margin() } else { 0.0 };
            ui.inner_text(
                tab.title,
                TextStyle::MEDIUM,
                ink,
                Layout::row().wide().pad((0.0, 0.0, overlap, 0.0)),
            );
            if tab.unsaved {
                ui.space(8.0);
                ui.add(Node::new(Layout::row().square(6.0)).look(Look::filled(ink, 3.0)));
            }
            if tab.closable && is_cut {
                ui.space(density.hit());
            }
            tab.closable && !is_cut && {
                let name = format!("Close {}", tab.title);
                let mut close = ui.icon_button(Icon::X, &name).tooltip("Close");
                (close.small, close.focus) = (true, Focus::Never);
                close.clicked()
            }
        });
        let middle = self.signal.take_if(|signal| *signal == (id, Signal::MiddleClick)).is_some();
        if tab.closable && (closed || middle || self.take_keys(id, &[Key::Delete])) {
            return Some(TabEvent::Close(at));
        }
        self.activated(id).then_some(TabEvent::Select(at))
    }
}
