//! A searchable gallery of the catalog, for the library panel and for choosing other artwork.

use std::path::Path;
use std::sync::Arc;

use super::catalog::{Catalog, Listing, Shelf};
use super::widgets::inset;
use crate::project::searchable;
use crate::ui::{Card, GalleryEvent, Icon, Ui};
use crate::workspaces::thumbnails::Thumbnails;
use crate::workspaces::words::sentence;

/// The tags that always have a chip.
const TAGS: [&str; 5] = ["nature", "buildings", "walls", "roads", "objects"];
/// More chips for the project's own tags would crowd out the cards. Search finds every tag.
const MOST_OWN_TAGS: usize = 8;

#[derive(Clone, Default, PartialEq)]
enum Chip {
    #[default]
    All,
    Tag(String),
    Unsorted,
}

/// What was done to the card with this reference.
pub enum CardEvent {
    Pick(Arc<str>),
    Menu(Arc<str>),
}

impl Chip {
    fn label(&self) -> String {
        match self {
            Self::All => "All".to_owned(),
            Self::Tag(tag) => sentence(tag),
            Self::Unsorted => "Unsorted".to_owned(),
        }
    }

    fn admits(&self, listing: &Listing) -> bool {
        let has = |tag: &str| listing.tags.iter().any(|own| own == tag);
        match self {
            Self::All => true,
            Self::Tag(tag) => has(tag),
            Self::Unsorted => !TAGS.iter().any(|tag| has(tag)),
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
        // Prefabs have other names and tags than props.
        if (self.shelf == Shelf::Prefabs) != (shelf == Shelf::Prefabs) {
            *self = Self::default();
        }
        self.shelf = shelf;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        catalog: &Catalog,
        thumbnails: &mut Thumbnails,
        chosen: &[&str],
        draggable: bool,
    ) -> Option<CardEvent> {
        let all = catalog.listings().unwrap_or_default().iter().map(Arc::as_ref);
        let mut found: Vec<&Listing> =
            all.filter(|listing| listing.shelves.contains(&self.shelf)).collect();
        let (is_bare, has_unsorted) =
            (found.is_empty(), found.iter().any(|it| Chip::Unsorted.admits(it)));
        self.filters(ui, catalog, has_unsorted);
        let query = searchable(self.query.trim());
        found
            .retain(|listing| self.chip.admits(listing) && fits(listing, catalog.folder(), &query));
        if found.is_empty() {
            let (icon, title, advice) = match catalog.listings() {
                _ if is_bare && self.shelf == Shelf::Prefabs => (
                    Icon::Component,
                    "No prefabs yet",
                    "Select some pieces, and use Make Prefab to place them again and again.",
                ),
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
            let card = Card::new(name)
                .picture(thumbnails.get(file))
                .selected(chosen.contains(&&**reference));
            if draggable { card.draggable(&**reference) } else { card }
        };
        // Each search and chip starts at the top.
        let gallery = |ui: &mut Ui| ui.gallery("Cards", found.len()).card_width(78.0).show(card);
        match ui.scope((&query, found.len()), gallery)? {
            GalleryEvent::Pick(index) | GalleryEvent::Open(index) => {
                Some(CardEvent::Pick(found[index].reference.clone()))
            }
            GalleryEvent::Menu(index) => Some(CardEvent::Menu(found[index].reference.clone())),
        }
    }

    fn filters(&mut self, ui: &mut Ui, catalog: &Catalog, has_unsorted: bool) {
        let usual = if self.shelf == Shelf::Prefabs { &[][..] } else { &TAGS };
        let own = catalog.tags().iter().map(String::as_str).filter(|tag| !usual.contains(tag));
        let tags = usual.iter().copied().chain(own.take(MOST_OWN_TAGS));
        let mut chips = vec![Chip::All];
        chips.extend(tags.map(|tag| Chip::Tag(tag.to_owned())));
        chips.extend((has_unsorted && !usual.is_empty()).then_some(Chip::Unsorted));
        // The chosen chip stays even when it has no cards left, to show why there are none.
        if !chips.contains(&self.chip) {
            chips.push(self.chip.clone());
        }
        ui.group(inset(ui), |ui| {
            ui.search("Search the library", &mut self.query);
            if let Some(index) =
                ui.chips("Tags", chips.iter().map(|chip| (chip.label(), *chip == self.chip)))
            {
                self.chip = chips.swap_remove(index);
            }
        });
    }
}

/// A word may also be in the name of its file, or of a subfolder of `folder` that holds it.
fn fits(listing: &Listing, folder: &Path, query: &str) -> bool {
    let place = || listing.file.strip_prefix(folder).unwrap_or(&listing.file).with_extension("");
    query.split_whitespace().all(|word| {
        searchable(&listing.name).contains(word)
            || searchable(&place().to_string_lossy()).contains(word)
            || listing.tags.iter().any(|tag| tag.starts_with(word))
    })
}
