//! Colour fields that offer a project's palette and link to its swatches, and long lists of them.

use crate::paint::{Color, Tint};
use crate::prop::Palette;
use crate::ui::{ColorChange, Colors, Edit, Ui};

/// What the field does to each of its colours.
#[derive(Clone)]
pub enum TintChange {
    /// Ends any link.
    Color(ColorChange),
    Link(Tint),
    Unlink,
}

impl TintChange {
    pub fn applied_to(&self, old: Color) -> Tint {
        match self {
            Self::Color(change) => change.applied_to(old).into(),
            Self::Link(tint) => tint.clone(),
            Self::Unlink => old.into(),
        }
    }
}

/// The colours of one thing or more, and the swatch that they all follow.
pub struct Tints<'a> {
    colors: Colors,
    swatch: Option<&'a str>,
    palette: &'a Palette,
}

impl<'a> Tints<'a> {
    /// `None` if there are none.
    pub fn of(tints: impl IntoIterator<Item = Tint>, palette: &'a Palette) -> Option<Self> {
        let mut tints = tints.into_iter();
        let first = tints.next()?;
        let mut colors = Colors::from(first.color());
        let mut swatch = palette.swatch_of(&first).map(|it| it.name.as_str());
        for tint in tints {
            colors = colors.and(tint.color());
            swatch = swatch.filter(|_| tint.swatch() == first.swatch());
        }
        Some(Self { colors, swatch, palette })
    }

    pub fn is_linked(&self) -> bool {
        self.swatch.is_some()
    }

    pub fn field(&self, ui: &mut Ui, name: &str) -> Option<Edit<TintChange>> {
        let Palette { colors, swatches, .. } = self.palette;
        let offered =
            Vec::from_iter(swatches.iter().map(|it| it.color).chain(colors.iter().copied()));
        let names = Vec::from_iter(swatches.iter().map(|it| it.name.as_str()));
        let field = ui.color(name, self.colors).swatches(&offered).names(&names);
        let edit = field.shown_as(self.swatch).show_change()?;
        Some(edit.map(|change| match change.swatch().and_then(|place| swatches.get(place)) {
            Some(swatch) => TintChange::Link(swatch.tint()),
            None => TintChange::Color(change),
        }))
    }
}

/// How many rows of a long list of colours show at first, and how many more on each request.
const PAGE: usize = 12;

/// How many of `count` colours to list, once `more` pages have been asked for.
pub fn listed(count: usize, more: usize) -> usize {
    count.min(PAGE * (more + 1))
}

/// Offers another page, if some colours are not listed.
pub fn more_button(ui: &mut Ui, count: usize, more: &mut usize) {
    if count > listed(count, *more) && ui.button("Show more colours").quiet().clicked() {
        *more += 1;
    }
}
