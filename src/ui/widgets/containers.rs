//! Boxes that hold other widgets.

use accesskit::Role;

use crate::paint::Color;
use crate::text::{Icon, TextStyle};
use crate::ui::id::Id;
use crate::ui::layout::{X, Y};
use crate::ui::node::{Focus, Look, Node, Sense};
use crate::ui::theme::CONTROL_RADIUS;
use crate::ui::{Align, Layout, Side, Tone, Ui};

impl Ui {
    pub fn group<R>(&mut self, layout: Layout, content: impl FnOnce(&mut Ui) -> R) -> R {
        self.nest(Node::new(layout), content)
    }

    pub fn row<R>(&mut self, content: impl FnOnce(&mut Ui) -> R) -> R {
        self.group(Layout::row(), content)
    }

    /// A column with a panel's padding at each side.
    pub fn padded<R>(&mut self, content: impl FnOnce(&mut Ui) -> R) -> R {
        self.group(Layout::column().pad((self.density.padding(), self.density.margin())), content)
    }

    /// A column that takes the spare room, and scrolls when its content needs more.
    pub fn scroll<R>(&mut self, name: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
        let (role, layout) = (Role::ScrollView, Layout::column().grow().scrolling());
        self.nest(Node::widget(self.id(role, name), role, name, layout).blocking(), content)
    }

    /// A fixed gap along the row or column.
    pub fn space(&mut self, length: f64) {
        let mut layout = Layout::row();
        layout.size[self.flow_axis()] = Some(length);
        self.add(Node::new(layout));
    }

    /// Takes the spare room, which pushes what follows to the far end.
    pub fn spring(&mut self) {
        let mut layout = Layout::row();
        layout.grow[self.flow_axis()] = true;
        self.add(Node::new(layout));
    }

    /// A hairline across the row, column or menu.
    pub fn separator(&mut self) {
        let thickness = self.stamps.hairline();
        let (layout, look) = (Layout::row(), Look::filled(self.theme.hairline, 0.0));
        self.add(if self.flow_axis() == Y {
            Node::new(layout.height(8.0 + thickness)).look(look.inset(6.0, 4.0))
        } else {
            Node::new(layout.width(thickness).height(18.0)).look(look)
        });
    }

    pub(super) fn flow_axis(&self) -> usize {
        self.next.nodes[self.parent].layout.main_axis()
    }

    /// A surface with a hairline on one side.
    pub(super) fn edged(&self, fill: Color, edge: Side) -> Look {
        Look { edge: Some(edge), ..Look::filled(fill, 0.0).bordered(self.theme.hairline) }
    }

    /// A strip along one side of the window: the menus and tabs, the tool rail or the status bar.
    pub fn bar<R>(&mut self, name: &str, side: Side, content: impl FnOnce(&mut Ui) -> R) -> R {
        let (id, density) = (self.id(Role::Toolbar, name), self.density);
        let (layout, axis) = match side {
            Side::Top => (Layout::row().pad((6.0, 0.0)).height(density.hit().max(36.0)), X),
            Side::Bottom => (Layout::row().gap(16.0).pad((12.0, 0.0)).height(density.hit()), X),
            Side::Left | Side::Right => (Layout::column().pad(4.0).scrolling(), Y),
        };
        let layout = layout.place(Align::Stretch, Align::Stretch);
        let node = Node::widget(id, Role::Toolbar, name, layout).blocking();
        self.nest(node.look(self.edged(self.theme.window, side.opposite())), |ui| {
            let result = content(ui);
            ui.move_focus_in(id, axis);
            result
        })
    }

    /// A panel's title, with `actions` at its right.
    pub fn panel_header<R>(&mut self, title: &str, actions: impl FnOnce(&mut Ui) -> R) -> R {
        let pad = (self.density.padding(), 0.0, 4.0, 0.0);
        let layout = Layout::row().gap(0.0).height(self.density.hit().max(36.0)).pad(pad);
        self.nest(Node::new(layout).look(self.edged(Color::TRANSPARENT, Side::Bottom)), |ui| {
            ui.titled(title, TextStyle::STRONG, Layout::row().wide());
            actions(ui)
        })
    }

    /// A fixed title over a body that scrolls, usually of [`section`](Self::section)s. For buttons
    /// beside the title, use [`panel_header`](Self::panel_header) and [`scroll`](Self::scroll).
    pub fn inspector<R>(&mut self, title: &str, body: impl FnOnce(&mut Ui) -> R) -> R {
        self.panel_header(title, |_| ());
        self.scroll("Properties", body)
    }

    /// A titled part of a panel, which can be folded away. `None` while it is.
    pub fn section<R>(&mut self, title: &str, content: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        self.section_that(true, title, content)
    }

    /// A [`section`](Self::section) that is folded until it is wanted. It then stays open, whatever is
    /// selected.
    pub fn folded_section<R>(
        &mut self,
        title: &str,
        content: impl FnOnce(&mut Ui) -> R,
    ) -> Option<R> {
        self.section_that(false, title, content)
    }

    /// A [`folded_section`](Self::folded_section), unless there is a reason to open it. It does not
    /// fold when the reason goes.
    pub fn section_opened_by<R>(
        &mut self,
        has_reason: bool,
        title: &str,
        content: impl FnOnce(&mut Ui) -> R,
    ) -> Option<R> {
        let had_reason = self.recall::<bool>(self.id(Role::Group, title)).is_some();
        self.section_that(has_reason || had_reason, title, content)
    }

    fn section_that<R>(
        &mut self,
        starts_open: bool,
        title: &str,
        content: impl FnOnce(&mut Ui) -> R,
    ) -> Option<R> {
        let (id, density) = (self.id(Role::Group, title), self.density);
        let node = Node::widget(id, Role::Group, title, Layout::column());
        self.nest(node.look(self.edged(Color::TRANSPARENT, Side::Bottom)), |ui| {
            let header = ui.id(Role::DisclosureTriangle, title);
            let key = if starts_open { id } else { Id::ROOT.with(("section", title)) };
            let open = ui.recall(key).unwrap_or(starts_open) != ui.activated(header);
            ui.remember(key, open);
            let layout =
                Layout::row().height(density.hit().max(32.0)).pad((density.padding(), 0.0));
            let node = Node::widget(header, Role::DisclosureTriangle, title, layout)
                .sense(Sense::Click, Focus::Tab)
                .look(Look::filled(Color::TRANSPARENT, CONTROL_RADIUS).inset(6.0, 6.0))
                .describe(|access| access.set_expanded(open));
            ui.nest(node, |ui| {
                ui.inner_text(title, TextStyle::STRONG, ui.theme.text, Layout::row().wide());
                let tone = if ui.is_hovered(header) { Tone::Plain } else { Tone::Secondary };
                ui.icon(if open { Icon::ChevronDown } else { Icon::ChevronRight }, tone);
            });
            let pad = (density.padding(), 0.0, density.padding(), 8.0);
            open.then(|| ui.group(Layout::column().pad(pad), content))
        })
    }
}
