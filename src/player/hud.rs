//! What the rules show over the game: variables, speech, where Use works, and that it is won.
//! It belongs to the game, so it looks the same in every theme.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Size, Vec2};

use super::input_file::seconds_of;
use crate::graph::{Asset, Camera};
use crate::paint::{Color, Painter};
use crate::rules::Variables;
use crate::sim::{Bubble, Simulation};
use crate::text::Fit;
use crate::ui::{Align, Icon, Layout, TextStyle, Ui};

const PLATE: Color = Color::rgba(0x14161CD8);
const INK: Color = Color::rgb(0x1B1D24);
const GOLD: Color = Color::rgb(0xFFD158);
const COUNTER: TextStyle = TextStyle { size: 20, weight: 650, tabular: true };
const SPEECH: TextStyle = TextStyle { size: 16, weight: 500, tabular: false };
const TRIUMPH: TextStyle = TextStyle { size: 40, weight: 750, tabular: false };
const WIDEST_BUBBLE: u32 = 280;
/// More at once would only hide each other.
const MOST_BUBBLES: usize = 16;
const TAIL: f64 = 9.0;
/// Between a plate and the edge of the canvas.
const MARGIN: f64 = 12.0;

/// Inside the canvas that `camera` is of.
pub fn show_hud(ui: &mut Ui, simulation: &Simulation, camera: &Camera) {
    let rules = simulation.rules();
    let on_screen = |at: Point| camera.to_screen(at);
    let is_in_view = |it: &Bubble| {
        it.above.is_none_or(|at| camera.viewport().inflate(80.0, 400.0).contains(on_screen(at)))
    };
    for Bubble { text, above } in rules.bubbles().filter(is_in_view).take(MOST_BUBBLES) {
        bubble(ui, text, above.map(on_screen), camera.viewport().width());
    }
    if let Some(hint) = rules.hint() {
        use_hint(ui, &hint.text, on_screen(hint.above));
    }
    let corner = Layout::column().gap(6.0).pad((16.0, 32.0, 16.0, 16.0)).align(Align::Start);
    ui.group(corner.place(Align::Start, Align::Start), |ui| {
        for (shown, icon, value) in rules.shown_variables() {
            let label = if shown.label.is_empty() { &*shown.name } else { &shown.label };
            let is_labelled = icon.is_none() || !shown.label.is_empty();
            counter(ui, (label, is_labelled), icon.cloned(), value);
        }
    });
    if let Some(step) = rules.progress().won_at {
        victory(ui, seconds_of(step));
    }
}

fn counter(ui: &mut Ui, (label, is_labelled): (&str, bool), icon: Option<Arc<Asset>>, value: f64) {
    const HEIGHT: f64 = 40.0;
    const ICON: f64 = 26.0;
    let (value, pixel_ratio) = (Variables::text(value), ui.stamps().scale());
    let digits = ui.stamps().text(&value, COUNTER);
    let words = is_labelled.then(|| ui.stamps().fitted(label, SPEECH, Fit::Elide(200)));
    let words_x = 14.0 + if icon.is_some() { ICON + 8.0 } else { 0.0 };
    let digits_x = words_x + words.as_ref().map_or(0.0, |it| it.size.width + 10.0);
    let layout = Layout::row().width(digits_x + digits.size.width + 16.0).height(HEIGHT);
    ui.live_drawing(&format!("{label}: {value}"), layout, move |painter, rect| {
        painter.fill_shape(&rect.to_rounded_rect(HEIGHT / 2.0), PLATE);
        let at = |x: f64, size: Size| Point::new(rect.x0 + x, rect.center().y - size.height / 2.0);
        if let Some(Asset { visual, visible_bounds: bounds, .. }) = icon.as_deref() {
            let zoom = ICON / bounds.size().max_side().max(f64::EPSILON);
            let middle = Vec2::new(rect.x0 + 14.0 + ICON / 2.0, rect.center().y);
            let fitted = Affine::translate(-bounds.center().to_vec2()).then_scale(zoom);
            visual.paint(&mut painter.transformed(fitted.then_translate(middle)), pixel_ratio);
        }
        if let Some(words) = &words {
            words.draw(painter, at(words_x, words.size), Color::WHITE.faded(0.8));
        }
        digits.draw(painter, at(digits_x, digits.size), Color::WHITE);
    });
}

/// Shows a speech bubble. With no speaker, it lies near the foot of the canvas.
fn bubble(ui: &mut Ui, text: &str, speaker: Option<Point>, canvas_width: f64) {
    const PADDING: Vec2 = Vec2::new(14.0, 9.0);
    let widest = WIDEST_BUBBLE.min((canvas_width - 2.0 * (PADDING.x + MARGIN)) as u32);
    let line = ui.stamps().text(text, SPEECH);
    let words = if line.size.width <= widest.into() && !text.contains('\n') {
        line
    } else {
        ui.stamps().fitted(text, SPEECH, Fit::Wrap(widest))
    };
    ui.live_drawing(text, Layout::stack().grow(), move |painter, canvas| {
        let foot = speaker.unwrap_or(Point::new(canvas.center().x, canvas.y1 - 64.0));
        let plate = plate_above(foot, words.size + (2.0 * PADDING).to_size(), canvas);
        let outline = plate.to_rounded_rect(12.0);
        let tail = speaker.map(|speaker| tail_of(plate, speaker.x));
        // Each outline first, so that the two fills cover where they meet.
        painter.stroke_shape(&outline, 3.0, INK);
        if let Some(tail) = &tail {
            painter.stroke_shape(tail, 3.0, INK);
            painter.fill_shape(tail, Color::WHITE);
        }
        painter.fill_shape(&outline, Color::WHITE);
        words.draw(painter, plate.origin() + PADDING, INK);
    });
}

fn tail_of(plate: Rect, towards: f64) -> BezPath {
    let room = (plate.width() / 2.0 - 12.0 - TAIL).max(0.0);
    let x = towards.clamp(plate.center().x - room, plate.center().x + room);
    let mut tail = BezPath::new();
    tail.move_to((x - TAIL, plate.y1 - 2.0));
    tail.line_to((x, plate.y1 + TAIL));
    tail.line_to((x + TAIL, plate.y1 - 2.0));
    tail.close_path();
    tail
}

pub(super) fn use_hint(ui: &mut Ui, text: &str, above: Point) {
    let key = ui.stamps().text("E", TextStyle::STRONG);
    let words = ui.stamps().fitted(text, TextStyle::MEDIUM, Fit::Elide(WIDEST_BUBBLE));
    ui.live_drawing(&format!("E: {text}"), Layout::stack().grow(), move |painter, canvas| {
        let plate = plate_above(above, Size::new(words.size.width + 46.0, 32.0), canvas);
        let cap = Rect::from_origin_size(plate.origin() + (5.0, 5.0), (22.0, 22.0));
        painter.fill_shape(&plate.to_rounded_rect(9.0), PLATE);
        painter.fill_shape(&cap.to_rounded_rect(5.0), Color::WHITE);
        key.draw(painter, cap.center() - key.size.to_vec2() / 2.0, INK);
        let corner = Point::new(cap.x1 + 8.0, cap.center().y - words.size.height / 2.0);
        words.draw(painter, corner, Color::WHITE);
    });
}

/// The place of a plate above `foot`: on whole pixels, and within the canvas as far as it fits.
fn plate_above(foot: Point, size: Size, canvas: Rect) -> Rect {
    let room = canvas.inset(-MARGIN);
    let x = (foot.x - size.width / 2.0).min(room.x1 - size.width).max(room.x0);
    let y = (foot.y - TAIL - 6.0 - size.height).min(room.y1 - size.height).max(room.y0);
    Rect::from_origin_size(Point::new(x, y).round(), size.ceil())
}

fn victory(ui: &mut Ui, seconds: f64) {
    const TROPHY: f64 = 56.0;
    let (minutes, tenths) = ((seconds / 60.0) as u64, (seconds * 10.0) as u64 % 600);
    let title = ui.stamps().text("You win!", TRIUMPH);
    let time =
        ui.stamps().text(&format!("Time {minutes}:{:02}.{}", tenths / 10, tenths % 10), SPEECH);
    let trophy = ui.stamps().icon(Icon::Trophy, TROPHY);
    ui.live_drawing("You win!", Layout::stack().grow(), move |painter: &mut Painter, canvas| {
        let middle = Point::new(canvas.center().x, canvas.y0 + (0.28 * canvas.height()).max(120.0));
        let plate = Rect::from_center_size(middle, (title.size.width + 112.0, 188.0)).round();
        painter.fill_shape(&plate.to_rounded_rect(20.0), PLATE);
        painter.stroke_shape(&plate.inset(-1.0).to_rounded_rect(19.0), 2.0, GOLD);
        let centred = |width: f64, y: f64| Point::new(middle.x - width / 2.0, plate.y0 + y);
        painter.stamp(&trophy, centred(TROPHY, 24.0), GOLD);
        title.draw(painter, centred(title.size.width, 84.0), Color::WHITE);
        time.draw(painter, centred(time.size.width, 142.0), Color::WHITE.faded(0.8));
    });
}
