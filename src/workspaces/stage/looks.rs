//! Choosing a look, from cards that show it. The tools and the selection share these.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use kurbo::{Affine, Rect};

use super::look_folder::{LookCard, LookFolder};
use super::state::defaults::{tint_after, usual_tint};
use crate::document::{Framing, Named};
use crate::editor::Jobs;
use crate::graph::{FinishArt, Library};
use crate::land::sample_bank;
use crate::motifs::{self, FINISH_FOLDER, Finish, GroundFinish, Sky, WallFinish, names_a_file};
use crate::paint::{Color, DisplayList, Image, Painter};
use crate::prop::load_prop;
use crate::render::picture;
use crate::stage::{Collision, Depth, PLAIN_LAND, Role};
use crate::ui::{Card, ColorChange, Colors, Edit, GalleryEvent, Icon, Ui};
use crate::workspaces::land_picture::{CARD, bank_picture, style_card};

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
type WallLook = (Finish<WallFinish>, Color);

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

/// Returns the index of a card that was picked.
fn pick<'a>(
    ui: &mut Ui,
    name: &str,
    count: usize,
    width: f64,
    card: impl FnMut(usize) -> Card<'a>,
) -> Option<usize> {
    let gallery = ui.gallery(name, count).card_width(width).aspect(CARD.width / CARD.height);
    match gallery.flush().show(card)? {
        GalleryEvent::Pick(index) | GalleryEvent::Open(index) => Some(index),
        GalleryEvent::Menu(_) => None,
    }
}

/// The first sky is what old files get, and has no card.
pub fn sky(ui: &mut Ui, chosen: Option<Sky>) -> Option<Sky> {
    static CARDS: LazyLock<Cards<Sky>> = LazyLock::new(|| {
        cards(&Sky::ALL[1..], 1.0, |painter, sky, area| {
            motifs::sky(painter, sky, area.size(), Framing::default())
        })
    });
    let picked = pick(ui, "Skies", CARDS.len(), 110.0, |index| {
        let (sky, image) = &CARDS[index];
        Card::new(sky.label()).picture(image.clone()).selected(chosen == Some(*sky))
    });
    picked.map(|index| CARDS[index].0)
}

/// What a button among the cards asks for.
pub enum LookRequest {
    /// A dialog that starts in this folder, to choose any prop as the finish.
    ChooseFinish(PathBuf),
    /// The file that this reference names, to edit.
    Open(Arc<str>),
}

/// The cards of the built-in finishes, and of the project's own finishes and land styles.
pub struct LookCards {
    /// Each wall finish in the tint that choosing it would give. They are painted again only when the
    /// finish or the tint changes.
    walls: Option<(WallLook, Cards<WallFinish>)>,
    finishes: LookFolder,
    styles: LookFolder,
    request: Option<LookRequest>,
}

impl LookCards {
    pub fn new(library: &Library, jobs: &Jobs) -> Self {
        let finishes = LookFolder::new(FINISH_FOLDER, finish_card, library, jobs);
        let styles = LookFolder::new("land", style_card, library, jobs);
        Self { walls: None, finishes, styles, request: None }
    }

    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        [self.finishes.folder(), self.styles.folder()].into_iter()
    }

    pub fn file_changed(&mut self, file: &Path) {
        self.finishes.file_changed(file);
        self.styles.file_changed(file);
    }

    pub fn take_request(&mut self) -> Option<LookRequest> {
        self.request.take()
    }

    pub fn wall(
        &mut self,
        ui: &mut Ui,
        chosen: Option<&Finish<WallFinish>>,
        tint: Option<Color>,
    ) -> Option<Finish<WallFinish>> {
        let from = chosen.cloned().unwrap_or_default();
        let shown = (from.clone(), tint.unwrap_or(usual_tint(from.builtin().unwrap_or_default())));
        let cards = self.walls.take().filter(|(known, _)| *known == shown).map_or_else(
            || {
                cards(WallFinish::ALL, ZOOM, |painter, finish, area| {
                    let tint = tint_after(shown.1, &from, &finish.into());
                    motifs::wall(painter, finish, tint, area, ZOOM)
                })
            },
            |(_, cards)| cards,
        );
        let picked = self.choose(ui, "Wall looks", &cards, chosen);
        self.walls = Some((shown, cards));
        picked
    }

    /// Plain ground is what old files get, so it has a card only `for_slopes`.
    pub fn ground(
        &mut self,
        ui: &mut Ui,
        chosen: Option<&Finish<GroundFinish>>,
        for_slopes: bool,
    ) -> Option<Finish<GroundFinish>> {
        static CARDS: LazyLock<Cards<GroundFinish>> = LazyLock::new(|| {
            cards(GroundFinish::ALL, ZOOM, |painter, finish, area| {
                motifs::ground(painter, finish, Some(0.0), area, ZOOM)
            })
        });
        self.choose(ui, "Ground looks", &CARDS[usize::from(!for_slopes)..], chosen)
    }

    /// A style is a reference, or `None` for plain land. `chosen` is `None` if the pieces differ.
    pub fn land(
        &mut self,
        ui: &mut Ui,
        chosen: Option<&Option<Arc<str>>>,
    ) -> Option<Option<Arc<str>>> {
        static PLAIN: LazyLock<Image> = LazyLock::new(|| {
            bank_picture(|painter| painter.fill(&sample_bank().to_bez_path(), &PLAIN_LAND.into()))
        });
        let own = self.styles.cards();
        let style = |index: usize| Some(own[index.checked_sub(1)?].reference.clone());
        let picked = pick(ui, "Land styles", own.len() + 1, 80.0, |index| {
            let card = match index.checked_sub(1).map(|at| &own[at]) {
                Some(card) => Card::new(&card.name).picture(card.picture.clone()),
                None => Card::new("Plain").picture(PLAIN.clone()),
            };
            card.selected(chosen == Some(&style(index)))
        });
        if let Some(Some(reference)) = chosen {
            if !own.iter().any(|card| card.reference == *reference) {
                ui.paragraph(&format!("Style: {reference}"));
            }
            if ui.button("Edit the style").icon(Icon::Pencil).wide().clicked() {
                self.request = Some(LookRequest::Open(reference.clone()));
            }
        }
        picked.map(style)
    }

    fn choose<N: Named>(
        &mut self,
        ui: &mut Ui,
        name: &str,
        builtin: &[(N, Image)],
        chosen: Option<&Finish<N>>,
    ) -> Option<Finish<N>> {
        let own = self.finishes.cards();
        let look = |index: usize| match builtin.get(index) {
            Some((finish, picture)) => (Finish::Builtin(*finish), finish.label(), picture),
            None => {
                let LookCard { reference, name, picture, .. } = &own[index - builtin.len()];
                (Finish::Custom(reference.clone()), name.as_str(), picture)
            }
        };
        let picked = pick(ui, name, builtin.len() + own.len(), 80.0, |index| {
            let (finish, name, picture) = look(index);
            Card::new(name).picture(picture.clone()).selected(chosen == Some(&finish))
        });
        let picked = picked.map(|index| look(index).0);
        if let Some(Finish::Custom(id)) = chosen {
            if !own.iter().any(|card| card.reference == *id) {
                ui.paragraph(&format!("Finish: {id}"));
            }
            if names_a_file(id) && ui.button("Edit the finish").icon(Icon::Pencil).wide().clicked()
            {
                self.request = Some(LookRequest::Open(id.clone()));
            }
        }
        if ui.button("Use another prop…").icon(Icon::FolderSearch).wide().clicked() {
            self.request = Some(LookRequest::ChooseFinish(self.finishes.folder().to_owned()));
        }
        picked
    }
}

/// The card of a prop as a finish, at a zoom that shows it repeat.
fn finish_card(file: &Path) -> Option<(String, Image)> {
    let prop = load_prop(file).ok()?.value;
    let (art, mut list) = (FinishArt::new(&prop)?, DisplayList::default());
    let zoom = CARD.height / art.tile_size().area().sqrt();
    art.paint(&mut Painter::new(&mut list, Affine::scale(zoom), CARD.to_rect()));
    Some((prop.info.name, picture(&list, CARD.width as u32, CARD.height as u32)))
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

pub fn collision(ui: &mut Ui, chosen: Option<Collision>) -> Option<Collision> {
    let picked = ui.choice_of("Collision", chosen);
    explain(
        ui,
        chosen.map(|collision| match collision {
            Collision::Solid => "Solid from every side.",
            Collision::FromAbove => "Can be stood on, and jumped through from below.",
            Collision::None => "Only a picture: nothing bumps into it.",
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
