//! Choosing a look, from cards that show it. The tools and the selection share these.

use std::sync::LazyLock;

use kurbo::{Affine, Rect, Size};

use super::state::defaults::{tint_after, usual_tint};
use crate::document::{Framing, Named};
use crate::motifs::{self, GroundFinish, Sky, WallFinish};
use crate::paint::{Color, DisplayList, Image, Painter};
use crate::render::picture;
use crate::stage::{Depth, Role};
use crate::ui::{Card, ColorChange, Colors, Edit, GalleryEvent, Ui};

const CARD: Size = Size::new(192.0, 120.0);
/// Pixels per unit on the card of a finish.
const ZOOM: f64 = 0.5;
const TINTS: [Color; 12] = [
    Color::rgb(0xFFFAF0),
    Color::rgb(0xF3D9B1),
    Color::rgb(0xF4CD6B),
    Color::rgb(0xEFA07A),
    Color::rgb(0xB9624B),
    Color::rgb(0xB98A5A),
    Color::rgb(0xEFB3BE),
    Color::rgb(0xB9A5D9),
    Color::rgb(0x9CC4E4),
    Color::rgb(0x8DB5A0),
    Color::rgb(0x9AA1AD),
    Color::rgb(0x4A5572),
];
const DRAW_ORDERS: [&str; 3] = ["Behind", "Level", "In front"];

type Cards<N> = Vec<(N, Image)>;

/// `paint` gets the area to cover, in units of which `zoom` make a pixel.
fn cards<N: Named>(looks: &[N], zoom: f64, paint: impl Fn(&mut Painter, N, Rect)) -> Cards<N> {
    let card = |look: &N| {
        let mut list = DisplayList::default();
        paint(
            &mut Painter::new(&mut list, Affine::scale(zoom), CARD.to_rect()),
            *look,
            (CARD / zoom).to_rect(),
        );
        (*look, picture(&list, CARD.width as u32, CARD.height as u32))
    };
    looks.iter().map(card).collect()
}

fn choose<N: Named>(
    ui: &mut Ui,
    name: &str,
    cards: &Cards<N>,
    width: f64,
    chosen: Option<N>,
) -> Option<N> {
    let gallery =
        ui.gallery(name, cards.len()).card_width(width).aspect(CARD.width / CARD.height).flush();
    let event = gallery.show(|index| {
        let (look, image) = &cards[index];
        Card::new(look.label()).picture(image.clone()).selected(chosen == Some(*look))
    });
    match event? {
        GalleryEvent::Pick(index) | GalleryEvent::Open(index) => Some(cards[index].0),
        GalleryEvent::Menu(_) => None,
    }
}

/// The first sky and the first ground are what old files get, and have no card.
pub fn sky(ui: &mut Ui, chosen: Sky) -> Option<Sky> {
    static CARDS: LazyLock<Cards<Sky>> = LazyLock::new(|| {
        cards(&Sky::ALL[1..], 1.0, |painter, sky, area| {
            motifs::sky(painter, sky, area.size(), Framing::default())
        })
    });
    choose(ui, "Skies", &CARDS, 110.0, Some(chosen))
}

pub fn ground(ui: &mut Ui, chosen: Option<GroundFinish>) -> Option<GroundFinish> {
    static CARDS: LazyLock<Cards<GroundFinish>> = LazyLock::new(|| {
        cards(&GroundFinish::ALL[1..], ZOOM, |painter, finish, area| {
            motifs::ground(painter, finish, Some(0.0), area, ZOOM)
        })
    });
    choose(ui, "Ground looks", &CARDS, 80.0, chosen)
}

/// A card for each wall finish, in the tint that choosing it would give. They are painted again
/// only when the finish or the tint changes.
#[derive(Default)]
pub struct WallCards(Option<((WallFinish, Color), Cards<WallFinish>)>);

impl WallCards {
    pub fn choose(
        &mut self,
        ui: &mut Ui,
        chosen: Option<WallFinish>,
        tint: Option<Color>,
    ) -> Option<WallFinish> {
        let from = chosen.unwrap_or_default();
        let tint = tint.unwrap_or(usual_tint(from));
        self.0.take_if(|(shown, _)| *shown != (from, tint));
        let (_, cards) = self.0.get_or_insert_with(|| {
            let paint = |painter: &mut Painter, finish, area| {
                motifs::wall(painter, finish, tint_after(tint, from, finish), area, ZOOM)
            };
            ((from, tint), cards(WallFinish::ALL, ZOOM, paint))
        });
        choose(ui, "Wall looks", cards, 80.0, chosen)
    }
}

pub fn tint(ui: &mut Ui, chosen: Colors) -> Option<Edit<ColorChange>> {
    ui.property("Colour", |ui| ui.color("Colour", chosen).swatches(&TINTS).opaque().show_change())
}

/// A picker with its swatches in plain sight, for a panel that has room for them.
pub fn tint_picker(ui: &mut Ui, chosen: Color) -> Option<Edit<Color>> {
    ui.color_picker("Colour", chosen).swatches(&TINTS).opaque().show()
}

pub fn depth(ui: &mut Ui, chosen: Option<Depth>) -> Option<Depth> {
    const BACK_TO_FRONT: [Depth; 3] = [Depth::Far, Depth::Near, Depth::Floor];
    let place = BACK_TO_FRONT.iter().position(|depth| Some(*depth) == chosen);
    let picked = ui.choice("Depth", BACK_TO_FRONT.map(Depth::label), place);
    explain(
        ui,
        chosen.map(|depth| match depth {
            Depth::Far => "In front of walls, and behind all other artwork.",
            Depth::Near => "In front of far artwork, and behind the ground.",
            Depth::Floor => "In front of the ground, like a rug.",
        }),
    );
    picked.map(|place| BACK_TO_FRONT[place])
}

pub fn role(ui: &mut Ui, chosen: Option<Role>) -> Option<Role> {
    let picked = ui.choice_of("Role", chosen);
    explain(
        ui,
        chosen.map(|role| match role {
            Role::Loose => "Falls, and can be pushed about.",
            Role::Still => "Stays put, and nothing bumps into it.",
            Role::Block => "Stays put, and is solid.",
            Role::Support => "Stays put, and can be stood on.",
        }),
    );
    picked
}

pub fn draw_order(ui: &mut Ui, chosen: Option<i8>) -> Option<i8> {
    let picked =
        ui.choice("Draw order", DRAW_ORDERS, chosen.map(|order| (order.signum() + 1) as usize));
    ui.paragraph("Where it is drawn, compared with stickmen.");
    picked.map(|place| place as i8 - 1)
}

fn explain(ui: &mut Ui, text: Option<&str>) {
    ui.paragraph(text.unwrap_or("The selected pieces differ."));
}
