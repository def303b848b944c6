//! Widgets that only show something.

use std::time::Duration;

use accesskit::{Live, Role};
use kurbo::{Rect, Size};

use crate::paint::{Color, Image, Painter};
use crate::text::{Icon, TextStyle};
use crate::ui::node::{Content, Lines, Look, Node};
use crate::ui::theme::{CONTROL_RADIUS, SMALL_ICON};
use crate::ui::{Align, Layout, Tone, Ui};

#[must_use = "nothing appears until `show`"]
pub struct Label<'a> {
    ui: &'a mut Ui,
    text: &'a str,
    role: Role,
    style: TextStyle,
    tone: Tone,
    lines: Lines,
    layout: Layout,
    is_live: bool,
}

impl Label<'_> {
    pub fn style(self, style: TextStyle) -> Self {
        Self { style, ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Continues on more lines, in place of ending in an ellipsis.
    pub fn wrap(self) -> Self {
        Self { lines: Lines::Wrapped, ..self }
    }

    /// The label's size and padding. `justify` places the text in a box that is wider.
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// A screen reader says it as it appears.
    pub fn live(self) -> Self {
        Self { is_live: true, ..self }
    }

    pub fn show(self) {
        let Self { ui, text, role, style, tone, lines, layout, is_live } = self;
        // A name such as `jump_height` may break where its words meet.
        let lettering = if lines == Lines::Wrapped && text.contains('_') {
            ui.stamps.text(&text.replace('_', "_\u{200B}"), style)
        } else {
            ui.stamps.text(text, style)
        };
        let content = Content::Text { lettering, color: ui.theme.tone(tone), lines };
        let node = Node { content, ..Node::widget(ui.id(role, text), role, text, layout) };
        ui.add(if is_live { node.describe(|access| access.set_live(Live::Polite)) } else { node });
    }
}

pub(super) fn icon_for(tone: Tone) -> Icon {
    match tone {
        Tone::Success => Icon::CircleCheck,
        Tone::Warning => Icon::TriangleAlert,
        Tone::Error => Icon::CircleAlert,
        Tone::Plain | Tone::Secondary | Tone::Accent => Icon::Info,
    }
}

/// Draws `image` as large as fits, in proportion.
pub(super) fn draw_fitted(painter: &mut Painter, image: &Image, room: Rect) {
    let size = Size::new(f64::from(image.width()), f64::from(image.height()));
    let zoom = (room.width() / size.width).min(room.height() / size.height);
    if zoom.is_finite() && zoom > 0.0 {
        let scale = painter.scale();
        let rect = Rect::from_center_size(room.center(), size * zoom);
        painter.image(image, rect.scale_from_origin(scale).round().scale_from_origin(1.0 / scale));
    }
}

impl Ui {
    /// Text with options.
    pub fn text<'a>(&'a mut self, text: &'a str) -> Label<'a> {
        let (role, style, layout) = (Role::Label, TextStyle::BODY, Layout::row());
        let (tone, lines) = (Tone::Plain, Lines::One);
        Label { ui: self, text, role, style, tone, lines, layout, is_live: false }
    }

    /// One line of text.
    pub fn label(&mut self, text: &str) {
        self.text(text).show();
    }

    /// One quiet line with steady digits, as in a status bar.
    pub fn caption(&mut self, text: &str) {
        let style = TextStyle { tabular: true, ..TextStyle::SMALL };
        self.text(text).style(style).tone(Tone::Secondary).show();
    }

    pub fn heading(&mut self, text: &str) {
        self.titled(text, TextStyle::STRONG, Layout::row().min_height(self.density.face()));
    }

    pub(super) fn titled(&mut self, text: &str, style: TextStyle, layout: Layout) {
        Label { role: Role::Heading, style, layout, ..self.text(text) }.show();
    }

    /// Quiet text on as many lines as it needs.
    pub fn paragraph(&mut self, text: &str) {
        self.text(text).tone(Tone::Secondary).wrap().layout(Layout::row().pad((0.0, 4.0))).show();
    }

    /// Text inside a widget. Assistive technology gets the widget's name, and not this.
    pub(super) fn inner_text(
        &mut self,
        text: &str,
        style: TextStyle,
        color: Color,
        layout: Layout,
    ) {
        let lettering = self.stamps.text(text, style);
        let content = Content::Text { lettering, color, lines: Lines::One };
        self.add(Node { content, ..Node::new(layout) });
    }

    /// A small icon that decorates the text beside it.
    pub fn icon(&mut self, icon: Icon, tone: Tone) {
        self.add(Node::icon(icon, SMALL_ICON, self.theme.tone(tone)));
    }

    /// A custom drawing. `draw` gets the box, in logical pixels, and is clipped to it.
    pub fn drawing(
        &mut self,
        name: &str,
        layout: Layout,
        draw: impl Fn(&mut Painter, Rect) + 'static,
    ) {
        self.add(Node::widget(self.id(Role::Image, name), Role::Image, name, layout).drawing(draw));
    }

    /// A [`drawing`](Self::drawing) of words, which a screen reader says as it appears.
    pub fn live_drawing(
        &mut self,
        words: &str,
        layout: Layout,
        draw: impl Fn(&mut Painter, Rect) + 'static,
    ) {
        let node = Node::widget(self.id(Role::Image, words), Role::Image, words, layout);
        self.add(node.describe(|access| access.set_live(Live::Polite)).drawing(draw));
    }

    /// A progress bar. `done` runs from 0 to 1, and is `None` for work of unknown length.
    pub fn progress(&mut self, name: &str, done: impl Into<Option<f64>>) {
        let done = done.into().filter(|done| !done.is_nan()).map(|done| done.clamp(0.0, 1.0));
        let (from, to) = done.map(|done| (0.0, done)).unwrap_or_else(|| {
            self.wake_in(Duration::from_millis(33));
            let head = (self.now.as_secs_f64() * 0.8 + 0.4).fract() * 1.3;
            ((head - 0.3).max(0.0), head.min(1.0))
        });
        let (role, theme) = (Role::ProgressIndicator, self.theme);
        let layout = Layout::row().width(120.0).min_width(40.0).height(16.0).wide();
        let node = Node::widget(self.id(role, name), role, name, layout).describe(|access| {
            if let Some(done) = done {
                access.set_numeric_value((done * 100.0).round());
                access.set_min_numeric_value(0.0);
                access.set_max_numeric_value(100.0);
            }
        });
        self.add(node.drawing(move |painter, rect| {
            let track = rect.inflate(0.0, -6.0);
            let x = |share: f64| track.x0 + track.width() * share;
            painter.fill_shape(&track.to_rounded_rect(2.0), theme.track.faded(0.6));
            painter.fill_shape(
                &Rect { x0: x(from), x1: x(to), ..track }.to_rounded_rect(2.0),
                theme.accent,
            );
        }));
    }

    /// A message that stays in a panel, such as a warning about missing artwork.
    pub fn banner(&mut self, tone: Tone, text: &str) {
        let margin = self.density.margin();
        let layout = Layout::row().pad((10.0, 8.0 + margin)).align(Align::Start);
        let color = self.theme.tone(tone);
        let look = Look::filled(color.faded(0.12), CONTROL_RADIUS).inset(0.0, margin);
        self.nest(Node::new(layout).look(look), |ui| {
            ui.group(Layout::row().height(18.0), |ui| ui.icon(icon_for(tone), tone));
            ui.text(text).wrap().layout(Layout::row().wide()).show();
        });
    }

    /// Fills a panel that has nothing in it, and says what to do.
    pub fn empty_state(&mut self, icon: Icon, title: &str, advice: &str) {
        let layout = Layout::column().grow().gap(6.0).pad(24.0).align(Align::Center);
        self.group(layout.justify(Align::Center), |ui| {
            ui.add(Node::icon(icon, 28.0, ui.theme.secondary));
            ui.space(0.0);
            // A search that finds nothing would otherwise answer a screen reader with silence.
            let is_live = matches!(icon, Icon::SearchX);
            Label { is_live, ..ui.text(title).style(TextStyle::MEDIUM) }.show();
            let layout = Layout::row().max_width(260.0);
            Label { lines: Lines::Centered, tone: Tone::Secondary, layout, ..ui.text(advice) }
                .show();
        });
    }
}
