//! The style being edited, which of its parts is chosen, and the edits that panels and commands share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::art::{SampleArt, StyleDocument};
use crate::document::{Document, Framing};
use crate::editor::{Editing, Editor, FileQuestion, Request, Wanted};
use crate::file::{Format, name_or_stem};
use crate::land::{Edge, LandStyle, Scatter};
use crate::prop::load_prop;
use crate::ui::Tone;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Fill,
    Edge(usize),
    Scatter(usize),
}

/// What a prop is chosen for.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    NewEdge,
    NewScatter,
    /// The finish, the edge art or the scattered prop of the chosen part.
    Art,
    Cap,
}

impl Slot {
    const ALL: [Self; 4] = [Self::NewEdge, Self::NewScatter, Self::Art, Self::Cap];

    /// The title of the dialog that asks for the prop.
    fn title(self) -> &'static str {
        match self {
            Self::NewEdge => "Choose the Art of the New Edge",
            Self::NewScatter => "Choose the Prop to Scatter",
            Self::Art => "Choose a Prop",
            Self::Cap => "Choose the Cap",
        }
    }

    pub fn asked_by(question: &FileQuestion) -> Option<Self> {
        Self::ALL.into_iter().find(|slot| slot.title() == question.title)
    }
}

pub struct StyleCanvas {
    editor: Editor<SampleArt>,
    chosen: Part,
}

impl StyleCanvas {
    pub fn new(style: LandStyle, home: &Path) -> Self {
        let editor =
            Editor::new(StyleDocument::new(style), SampleArt::new(home), Framing::default());
        Self { editor, chosen: Part::Fill }
    }

    pub fn style(&self) -> &LandStyle {
        &self.editor.document().style
    }

    /// The file that the style's references start from.
    pub fn origin(&self) -> &Path {
        self.editor.art().assets().file()
    }

    /// Draws the hill again, with references that start from `origin`.
    pub fn read_props_from(&mut self, origin: &Path) {
        self.editor.change_art(|art, document| {
            *art = SampleArt::new(origin);
            document.records().iter().map(|(id, _)| id).collect()
        });
    }

    pub fn parts(&self) -> Vec<Part> {
        let (edges, scatters) = (0..self.style().edges.len(), 0..self.style().scatters.len());
        [Part::Fill]
            .into_iter()
            .chain(edges.map(Part::Edge))
            .chain(scatters.map(Part::Scatter))
            .collect()
    }

    /// The fill, if an undo has taken the chosen part away.
    pub fn chosen(&self) -> Part {
        if self.parts().contains(&self.chosen) { self.chosen } else { Part::Fill }
    }

    pub fn choose(&mut self, part: Part) {
        self.chosen = part;
    }

    pub fn file_of(&self, reference: &str) -> PathBuf {
        self.editor.art().assets().resolve(reference)
    }

    /// The name of the prop, else that of its file.
    pub fn name_of(&self, reference: &str) -> String {
        let file = self.file_of(reference);
        let prop = self.editor.art().kit().props.iter().find(|(its, _)| *its == file);
        name_or_stem(prop.map_or("", |(_, prop)| &prop.info.name), &file)
    }

    /// Why the prop cannot be shown, if it cannot.
    pub fn trouble(&self, reference: &str) -> Option<&str> {
        let (file, missing) = (self.file_of(reference), &self.editor.art().kit().missing);
        missing.iter().find(|(_, its, _)| *its == file).map(|(.., why)| why.as_str())
    }

    /// The reference to what a part draws.
    pub fn art_of(&self, part: Part) -> Option<&Arc<str>> {
        match part {
            Part::Fill => self.style().fill.finish.as_ref(),
            Part::Edge(at) => Some(&self.style().edges.get(at)?.art),
            Part::Scatter(at) => Some(&self.style().scatters.get(at)?.prop),
        }
    }

    pub fn has_room_for(&self, slot: Slot) -> bool {
        match slot {
            Slot::NewEdge => self.style().edges.len() < LandStyle::MOST_TRIMS,
            Slot::NewScatter => self.style().scatters.len() < LandStyle::MOST_TRIMS,
            Slot::Art | Slot::Cap => true,
        }
    }

    pub fn ask_for_prop(&mut self, slot: Slot) {
        let beside =
            self.art_of(self.chosen()).map_or(self.origin().to_owned(), |it| self.file_of(it));
        self.editor.requests.push(Request::ChooseFile(FileQuestion {
            title: slot.title(),
            wanted: Wanted::ExistingFile,
            folder: beside.ancestors().find(|it| it.is_dir()).unwrap_or(&beside).to_owned(),
            extensions: vec![Format::Prop.extension(), Format::Lfa.extension()],
        }));
    }

    pub fn use_prop(&mut self, slot: Slot, file: &Path) {
        if let Err(error) = load_prop(file) {
            return self.editor.tell(Tone::Warning, format!("It cannot be used. {error}"));
        }
        let reference: Arc<str> =
            self.editor.art().assets().project().reference_to(file, self.origin()).into();
        let (label, part) = match slot {
            _ if !self.has_room_for(slot) => return,
            Slot::NewEdge => ("Add Edge", Part::Edge(self.style().edges.len())),
            Slot::NewScatter => ("Add Scatter", Part::Scatter(self.style().scatters.len())),
            Slot::Art => ("Set Prop", self.chosen()),
            Slot::Cap => ("Set Cap", self.chosen()),
        };
        self.change(label, |style| match (slot, part) {
            (Slot::NewEdge, _) => style.edges.push(Edge::of(reference)),
            (Slot::NewScatter, _) => {
                // With one seed and one spacing, two scatters would stand in the same places.
                let seeds = style.scatters.iter().map(|it| it.seed.wrapping_add(1));
                let seed = seeds.max().unwrap_or(0);
                style.scatters.push(Scatter { seed, ..Scatter::of(reference) });
            }
            (Slot::Cap, Part::Edge(at)) => style.edges[at].cap = Some(reference),
            (Slot::Cap, _) => {}
            (Slot::Art, Part::Fill) => style.fill.finish = Some(reference),
            (Slot::Art, Part::Edge(at)) => style.edges[at].art = reference,
            (Slot::Art, Part::Scatter(at)) => style.scatters[at].prop = reference,
        });
        self.chosen = part;
    }

    pub fn change(&mut self, label: &str, change: impl FnOnce(&mut LandStyle)) {
        self.editor.edit(label, |edit| change(edit.info()));
    }

    pub fn delete(&mut self, part: Part) {
        match part {
            Part::Fill => {}
            Part::Edge(at) => self.change("Delete Edge", |style| drop(style.edges.remove(at))),
            Part::Scatter(at) => {
                self.change("Delete Scatter", |style| drop(style.scatters.remove(at)))
            }
        }
        self.chosen = Part::Fill;
    }

    /// The part of the same kind that is `by` places further to the front.
    pub fn neighbour(&self, by: isize) -> Option<Part> {
        let other = match self.chosen() {
            Part::Fill => return None,
            Part::Edge(at) => Part::Edge(at.checked_add_signed(by)?),
            Part::Scatter(at) => Part::Scatter(at.checked_add_signed(by)?),
        };
        self.parts().contains(&other).then_some(other)
    }

    /// Puts a part in the place of another of its kind.
    pub fn reorder(&mut self, from: Part, to: Part) {
        fn shift<T>(list: &mut Vec<T>, from: usize, to: usize) {
            let moved = list.remove(from);
            list.insert(to, moved);
        }
        match (from, to) {
            (Part::Edge(from), Part::Edge(to)) => {
                self.change("Reorder Edges", |it| shift(&mut it.edges, from, to))
            }
            (Part::Scatter(from), Part::Scatter(to)) => {
                self.change("Reorder Scatters", |it| shift(&mut it.scatters, from, to))
            }
            _ => return,
        }
        self.chosen = to;
    }
}

impl Editing for StyleCanvas {
    type Art = SampleArt;

    fn editor(&self) -> &Editor<SampleArt> {
        &self.editor
    }

    fn editor_mut(&mut self) -> &mut Editor<SampleArt> {
        &mut self.editor
    }
}
