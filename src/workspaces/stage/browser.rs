//! A searchable gallery of the catalog, for the library panel and for choosing other artwork.

use std::sync::Arc;

use super::catalog::{Catalog, Listing, Shelf};
use super::widgets::inset;
use crate::ui::{Card, GalleryEvent, Icon, Ui};
use crate::workspaces::thumbnails::Thumbnails;

/// The label of each chip, and the tag that it stands for.
const TAGS: [(&str, &str); 5] = [
    ("Nature", "nature"),
    ("Buildings", "buildings"),
    ("Walls", "walls"),
    ("Roads", "roads"),
    ("Objects", "objects"),
];

#[derive(Clone, Copy, Default, PartialEq)]
enum Chip {
    #[default]
    All,
    Tag(&'static str),
    Unsorted,
}

impl Chip {
    fn admits(self, listing: &Listing) -> bool {
        let has = |tag: &str| listing.tags.iter().any(|own| own == tag);
        match self {
            Self::All => true,
            Self::Tag(tag) => has(tag),
            Self::Unsorted => !TAGS.iter().any(|(_, tag)| has(tag)),
        }
    }
}

/// Cards under a search field and tag chips.
#[derive(Default)]
pub struct Browser {
    shelf: Shelf,
    chip: Chip,
    query: String,
}

impl Browser {
    pub fn of(shelf: Shelf) -> Self {
        Self { shelf, ..Self::default() }
    }

    pub fn searching(query: String) -> Self {
        Self { query, ..Self::default() }
    }

    pub fn shelf(&self) -> Shelf {
        self.shelf
    }

    pub fn set_shelf(&mut self, shelf: Shelf) {
        self.shelf = shelf;
    }

    /// Returns the reference of a card that was picked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        catalog: &Catalog,
        thumbnails: &mut Thumbnails,
        chosen: Option<&str>,
        draggable: bool,
    ) -> Option<Arc<str>> {
        let all = catalog.listings().unwrap_or_default().iter();
        let mut found: Vec<&Listing> =
            all.filter(|listing| listing.collides || self.shelf == Shelf::Scenery).collect();
        let (is_bare, has_unsorted) =
            (found.is_empty(), found.iter().any(|it| Chip::Unsorted.admits(it)));
        self.filters(ui, has_unsorted);
        let query = self.query.trim().to_lowercase();
        found.retain(|listing| self.chip.admits(listing) && fits(listing, &query));
        if found.is_empty() {
            let (icon, title, advice) = match catalog.listings() {
                None => (Icon::Images, "Looking for artwork", "It is in content/props."),
                Some(_) if is_bare => (
                    Icon::Images,
                    "Nothing here yet",
                    "Make artwork, or put props in content/props.",
                ),
                Some(_) => (Icon::SearchX, "Nothing fits", "Try fewer letters, or All."),
            };
            ui.empty_state(icon, title, advice);
            return None;
        }
        let card = |index: usize| {
            let Listing { name, file, reference, .. } = found[index];
            let card =
                Card::new(name).picture(thumbnails.get(file)).selected(chosen == Some(reference));
            if draggable { card.draggable(&**reference) } else { card }
        };
        // Each search and chip starts at the top.
        let gallery = |ui: &mut Ui| ui.gallery("Cards", found.len()).card_width(78.0).show(card);
        match ui.scope((&query, found.len()), gallery)? {
            GalleryEvent::Pick(index) | GalleryEvent::Open(index) => {
                Some(found[index].reference.clone())
            }
            GalleryEvent::Menu(_) => None,
        }
    }

    fn filters(&mut self, ui: &mut Ui, has_unsorted: bool) {
        let tags = TAGS.map(|(label, tag)| (label, Chip::Tag(tag)));
        let unsorted =
            (has_unsorted || self.chip == Chip::Unsorted).then_some(("Unsorted", Chip::Unsorted));
        let chips: Vec<_> = [("All", Chip::All)].into_iter().chain(tags).chain(unsorted).collect();
        ui.group(inset(ui), |ui| {
            ui.search("Search the library", &mut self.query);
            let pressed =
                ui.chips("Tags", chips.iter().map(|(label, chip)| (label, *chip == self.chip)));
            self.chip = pressed.map_or(self.chip, |index| chips[index].1);
        });
    }
}

fn fits(listing: &Listing, query: &str) -> bool {
    query.split_whitespace().all(|word| {
        listing.name.to_lowercase().contains(word)
            || listing
                .file
                .file_stem()
                .is_some_and(|it| it.to_string_lossy().to_lowercase().contains(word))
            || listing.tags.iter().any(|tag| tag.starts_with(word))
    })
}
