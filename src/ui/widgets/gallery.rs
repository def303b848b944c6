//! Cards with pictures, in as many columns as fit.

use std::borrow::Cow;

use accesskit::{Action, Role};

use super::label::{draw_fitted, icon_for};
use super::virtual_rows::Grid;
use crate::paint::{Color, Image};
use crate::text::{Icon, TextStyle};
use crate::ui::id::Id;
use crate::ui::node::{Focus, Look, Node, Sense};
use crate::ui::signal::Signal;
use crate::ui::state::Carry;
use crate::ui::theme::CONTROL_RADIUS;
use crate::ui::{Align, Key, Layout, Tone, Ui};

/// The margin around a card's picture, inside its highlight.
const FRAME: f64 = 4.0;
const CAPTION_HEIGHT: f64 = 24.0;

#[derive(Clone)]
#[must_use]
pub struct Card<'a> {
    name: Cow<'a, str>,
    picture: Option<Image>,
    icon: Icon,
    icon_color: Option<Color>,
    selected: bool,
    badge: Option<(Tone, &'a str)>,
    payload: Option<Cow<'a, str>>,
    target: Option<String>,
}

impl<'a> Card<'a> {
    pub fn new(name: impl Into<Cow<'a, str>>) -> Self {
        let (name, icon) = (name.into(), Icon::Image);
        Self {
            name,
            picture: None,
            icon,
            icon_color: None,
            selected: false,
            badge: None,
            payload: None,
            target: None,
        }
    }

    /// The card's picture, or `None` while that is still being made.
    pub fn picture(self, picture: impl Into<Option<Image>>) -> Self {
        Self { picture: picture.into(), ..self }
    }

    /// The icon that shows while there is no picture.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon, ..self }
    }

    /// The colour of an icon that is all the picture there will be.
    pub fn icon_color(self, color: Color) -> Self {
        Self { icon_color: Some(color), ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    /// A mark in the corner, with `meaning` as its tooltip.
    pub fn badge(self, tone: Tone, meaning: &'a str) -> Self {
        Self { badge: Some((tone, meaning)), ..self }
    }

    /// Lets the card be dragged to the canvas, which gets `payload` in [`Carried`](super::Carried).
    pub fn draggable(self, payload: impl Into<Cow<'a, str>>) -> Self {
        Self { payload: Some(payload.into()), ..self }
    }

    /// Lets other cards be dropped on it. [`Ui::take_dropped_card`] then gives `key`.
    pub fn takes_cards(self, key: String) -> Self {
        Self { target: Some(key), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GalleryEvent {
    /// A click, Space, or Enter on a card that is not selected.
    Pick(usize),
    /// A double click, or Enter on a card that is selected.
    Open(usize),
    /// A card's menu was asked for: call [`Ui::open_context_menu`].
    Menu(usize),
}

#[must_use = "nothing appears until `show`"]
pub struct Gallery<'a> {
    ui: &'a mut Ui,
    name: &'a str,
    count: usize,
    card_width: f64,
    aspect: f64,
    pad: f64,
    current: Option<usize>,
}

impl Gallery<'_> {
    /// Cards are at least this wide, and grow to fill their row: 96 by default.
    pub fn card_width(self, card_width: f64) -> Self {
        Self { card_width: card_width.max(44.0), ..self }
    }

    /// The width of a picture over its height: 1 by default.
    pub fn aspect(self, aspect: f64) -> Self {
        Self { aspect: aspect.max(0.1), ..self }
    }

    /// Leaves out the padding at the sides, for a section or dialog, which has its own.
    pub fn flush(self) -> Self {
        Self { pad: 0.0, ..self }
    }

    /// When the current card changes, the gallery scrolls to it and the keyboard carries on from it.
    pub fn current(self, current: Option<usize>) -> Self {
        Self { current, ..self }
    }

    /// `card` is asked only for the cards in view.
    pub fn show<'c>(self, mut card: impl FnMut(usize) -> Card<'c>) -> Option<GalleryEvent> {
        let Self { ui, name, count, card_width, aspect, pad, current } = self;
        let id = ui.id(Role::ListBox, name);
        let room = (ui.placed(id).rect.width() - 2.0 * pad).max(44.0);
        let columns = ((room / card_width) as usize).max(1);
        let width = room / columns as f64;
        let picture_height = ((width - 2.0 * FRAME) / aspect / 2.0).round() * 2.0;
        let grid = Grid {
            id,
            role: Role::ListBox,
            count,
            columns,
            pitch: picture_height + CAPTION_HEIGHT + 2.0 * FRAME,
        };
        let mut cursor = ui.recall(id).unwrap_or(0_usize).min(count.saturating_sub(1));
        // Until it is laid out, the gallery cannot know which row that card is in.
        if room > card_width && ui.recall(id.with("current")) != Some(current) {
            ui.remember(id.with("current"), current);
            if let Some(current) = current {
                cursor = current;
                grid.reveal(ui, current);
            }
        }
        let (rows, mut event) = (grid.rows_in_view(ui), None);
        let active = Some(cursor).filter(|&at| at < count && rows.contains(&(at / columns)));
        ui.nest(grid.node(name, pad, active), |ui| {
            grid.show(ui, rows, |ui, row| {
                ui.group(Layout::row().gap(0.0).height(grid.pitch), |ui| {
                    for at in row * columns..((row + 1) * columns).min(count) {
                        let card = card(at);
                        ui.card(grid.entry(at), at, &card, width, picture_height);
                        if let Some(answer) = ui.card_event(grid.entry(at), at, card) {
                            (cursor, event) = (at, Some(answer));
                        }
                    }
                });
            });
        });
        let (height, by_keyboard) = (ui.placed(id).visible().height(), ui.focus.by_keyboard());
        if let Some(to) = ui.take_key(id, |pressed| grid.step(pressed.bare()?, cursor, height)) {
            cursor = to;
            grid.reveal(ui, to);
        }
        ui.remember(id, cursor);
        event.or_else(|| {
            ui.take_key(id, |pressed| match pressed.bare().filter(|_| count > 0)? {
                Key::Enter if card(cursor).selected => Some(GalleryEvent::Open(cursor)),
                Key::Enter => Some(GalleryEvent::Pick(cursor)),
                Key::Char(' ') if by_keyboard => Some(GalleryEvent::Pick(cursor)),
                Key::ContextMenu => Some(GalleryEvent::Menu(cursor)),
                _ => None,
            })
        })
    }
}

impl Ui {
    /// A gallery of `count` cards. It takes room and scrolls as a [`list`](Self::list) does.
    pub fn gallery<'a>(&'a mut self, name: &'a str, count: usize) -> Gallery<'a> {
        let pad = self.density.padding() - FRAME;
        Gallery { ui: self, name, count, card_width: 96.0, aspect: 1.0, pad, current: None }
    }

    fn card(&mut self, id: Id, at: usize, card: &Card, width: f64, picture_height: f64) {
        let theme = self.theme;
        let look = if self.is_card_target(id, card.target.as_deref()) || card.selected {
            Look::filled(self.selected_fill(id), CONTROL_RADIUS + 3.0).bordered(theme.accent)
        } else {
            Look::filled(self.quiet_fill(id), CONTROL_RADIUS + 3.0)
        };
        let is_cut =
            self.stamps.text(&card.name, TextStyle::SMALL).size.width > width - 2.0 * FRAME;
        let node = Node::widget(
            id,
            Role::ListBoxOption,
            &card.name,
            Layout::column().width(width).pad(FRAME),
        )
        .look(look)
        .sense(if card.payload.is_some() { Sense::Drag } else { Sense::Click }, Focus::Never)
        .actions(&[Action::Click, Action::ShowContextMenu])
        .describe(|access| {
            access.set_selected(card.selected);
            access.set_position_in_set(at);
            if let Some(tip) =
                card.badge.map(|(_, meaning)| meaning).or(is_cut.then_some(&card.name))
            {
                access.set_tooltip(tip);
            }
        });
        self.nest(node, |ui| {
            ui.thumbnail(
                card.picture.clone(),
                (card.icon, card.icon_color.map_or(theme.track, |it| it.mixed(theme.text, 0.3))),
                Layout::stack().height(picture_height),
                |ui| {
                    if let Some((tone, _)) = card.badge {
                        let corner = Layout::stack().square(28.0).place(Align::End, Align::Start);
                        let look = Look::filled(theme.panel, 12.0).inset(3.0, 3.0);
                        ui.nest(Node::new(corner).look(look), |ui| {
                            ui.add(Node::icon(icon_for(tone), 14.0, theme.tone(tone)))
                        });
                    }
                },
            );
            let ink = if card.selected || ui.is_hovered(id) { theme.text } else { theme.secondary };
            let caption = Layout::row().height(CAPTION_HEIGHT).pad((0.0, 4.0, 0.0, 0.0));
            ui.inner_text(&card.name, TextStyle::SMALL, ink, caption.justify(Align::Center));
        });
    }

    pub(super) fn thumbnail(
        &mut self,
        picture: Option<Image>,
        (icon, ink): (Icon, Color),
        layout: Layout,
        over: impl FnOnce(&mut Ui),
    ) {
        let mut node = Node::new(layout).look(Look::filled(self.theme.control, CONTROL_RADIUS));
        let is_missing = picture.is_none();
        if let Some(picture) = picture {
            node = node
                .drawing(move |painter, rect| draw_fitted(painter, &picture, rect.inset(-FRAME)));
        }
        self.nest(node, |ui| {
            if is_missing {
                ui.add(Node::icon(icon, 24.0, ink));
            }
            over(ui);
        });
    }

    fn card_event(&mut self, id: Id, at: usize, card: Card) -> Option<GalleryEvent> {
        match self.take_signal(id)? {
            Signal::Click if self.pointer.clicks() == 2 => Some(GalleryEvent::Open(at)),
            Signal::Click => Some(GalleryEvent::Pick(at)),
            Signal::Menu => Some(GalleryEvent::Menu(at)),
            Signal::Drag(_) => {
                let Card { picture, icon, payload, .. } = card;
                let payload = payload?.into_owned();
                self.pointer.set_carry(Some(Carry {
                    payload,
                    picture,
                    icon,
                    dropped: false,
                    onto: None,
                }));
                None
            }
            _ => None,
        }
    }
}
