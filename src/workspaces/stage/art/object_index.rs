//! The rows of the object list, kept in order as objects change, so that it never walks the stage.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::inner_search::InnerSearch;
use crate::document::{Entry, Id};
use crate::graph::Library;
use crate::stage::{Band, LayerId, Object, Stage};
use crate::types::Query;
use crate::workspaces::stage::assets::{is_missing, piece_name};

/// The sections of the list: what needs artwork, then the bands from front to back.
const SECTIONS: [(Option<Band>, &str); 12] = [
    (None, "Needs artwork"),
    (Some(Band::Annotations), "Areas, markers and paths"),
    (Some(Band::Prefabs), "Prefabs"),
    (Some(Band::BeforeActors), "In front of stickmen"),
    (Some(Band::Actors), "Stickmen and props"),
    (Some(Band::BehindActors), "Behind stickmen"),
    (Some(Band::FloorArt), "On the floor"),
    (Some(Band::Terrain), "Ground"),
    (Some(Band::NearArt), "Near artwork"),
    (Some(Band::FarArt), "Far artwork"),
    (Some(Band::Walls), "Walls"),
    (Some(Band::BackgroundGround), "Background ground"),
];
/// Rows are kept in runs of about this many, so that adding one moves few others.
const RUN: usize = 512;
/// Fewer objects than this are searched sooner than another core wakes.
const LEAST_SHARE: usize = 4096;

/// An object's place in the list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    section: u8,
    order: Reverse<i64>,
    id: Reverse<Id>,
}

impl Key {
    fn of(id: Id, entry: &Entry<Object>, library: &Library) -> Self {
        let piece = &entry.value.piece;
        let band = (!is_missing(piece, library)).then(|| piece.band());
        let section = SECTIONS.iter().position(|section| section.0 == band).unwrap_or(0) as u8;
        // These bits sort as `f64::total_cmp` sorts the numbers.
        let bits = entry.order.to_bits() as i64;
        let order = if bits < 0 { bits ^ i64::MAX } else { bits };
        Self { section, order: Reverse(order), id: Reverse(id) }
    }
}

pub enum ListLine {
    Heading { title: &'static str, section: usize, count: usize },
    Object(Id),
}

pub struct ObjectIndex {
    /// The search, as it was typed.
    query: String,
    /// Only the objects that this query matches are listed.
    search: Query,
    inner: InnerSearch,
    /// Without a search, only its objects are listed, and any that need artwork.
    layer: LayerId,
    /// The keys in order. No run is empty.
    runs: Vec<Vec<Key>>,
    /// Each listed object's key, by id.
    keys: Vec<Option<Key>>,
    counts: [usize; SECTIONS.len()],
    /// Sections that show only their heading.
    folded: [bool; SECTIONS.len()],
}

impl ObjectIndex {
    pub fn new(query: String, layer: LayerId, stage: &Stage, library: &Library) -> Self {
        let (search, mut inner) = (Query::parse(&query), InnerSearch::default());
        let entries = Vec::from_iter(stage.objects.entries());
        if library.objects_in_prefabs() > 0 {
            for (_, entry) in &entries {
                inner.prepare(&entry.value, &search, library);
            }
        }
        let mut listed: Vec<Key> = (entries.into_par_iter())
            .with_min_len(LEAST_SHARE)
            .filter(|(_, entry)| is_listed(&entry.value, (&search, &inner), &layer, stage, library))
            .map(|(id, entry)| Key::of(id, entry, library))
            .collect();
        listed.sort_unstable();
        let (mut keys, mut counts) = (vec![None; stage.objects.next_id().index()], [0; _]);
        for key in &listed {
            keys[key.id.0.index()] = Some(*key);
            counts[usize::from(key.section)] += 1;
        }
        // A floor is dozens of like blocks, which would bury the rest.
        let folded = SECTIONS.map(|(band, _)| band == Some(Band::Terrain) && search.is_empty());
        Self {
            query,
            search,
            inner,
            layer,
            folded,
            runs: listed.chunks(RUN).map(<[Key]>::to_vec).collect(),
            keys,
            counts,
        }
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    pub fn layer(&self) -> &LayerId {
        &self.layer
    }

    pub fn is_folded(&self, section: usize) -> bool {
        self.folded[section]
    }

    /// Folds or unfolds a section, if `line` is its heading.
    pub fn toggle_fold(&mut self, line: usize) {
        let found = self.lines(line).next();
        if let Some(ListLine::Heading { section, .. }) = found {
            self.folded[section] ^= true;
        }
    }

    pub fn update(&mut self, id: Id, stage: &Stage, library: &Library) {
        if let Some(object) = stage.objects.get(id) {
            self.inner.prepare(object, &self.search, library);
        }
        let search = (&self.search, &self.inner);
        let fits = |it: &&Entry<Object>| is_listed(&it.value, search, &self.layer, stage, library);
        let new = stage.objects.entry(id).filter(fits).map(|entry| Key::of(id, entry, library));
        if self.keys.len() <= id.index() {
            self.keys.resize(id.index() + 1, None);
        }
        let old = std::mem::replace(&mut self.keys[id.index()], new);
        if old != new {
            if let Some(key) = old {
                self.remove(key);
            }
            if let Some(key) = new {
                self.insert(key);
            }
        }
    }

    /// The run that holds `key` or would, and the place in it.
    fn find(&self, key: Key) -> (usize, usize) {
        let run = self.runs.partition_point(|run| run[0] <= key).saturating_sub(1);
        (run, self.runs.get(run).map_or(0, |run| run.partition_point(|other| *other < key)))
    }

    fn insert(&mut self, key: Key) {
        self.counts[usize::from(key.section)] += 1;
        let (run, at) = self.find(key);
        let Some(keys) = self.runs.get_mut(run) else { return self.runs.push(vec![key]) };
        keys.insert(at, key);
        if keys.len() > 2 * RUN {
            let rest = keys.split_off(RUN);
            self.runs.insert(run + 1, rest);
        }
    }

    fn remove(&mut self, key: Key) {
        self.counts[usize::from(key.section)] -= 1;
        let (run, at) = self.find(key);
        self.runs[run].remove(at);
        if self.runs[run].is_empty() {
            self.runs.remove(run);
        }
    }

    /// Each section that has objects: its place, how many it has and how many of them show.
    fn sections(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let counts = self.counts.into_iter().enumerate().filter(|(_, count)| *count > 0);
        counts
            .map(|(section, count)| (section, count, if self.folded[section] { 0 } else { count }))
    }

    /// The number of lines, headings included.
    pub fn line_count(&self) -> usize {
        self.sections().map(|(.., shown)| shown + 1).sum()
    }

    /// The lines from `first` to the end.
    pub fn lines(&self, first: usize) -> impl Iterator<Item = ListLine> {
        let (mut line, mut before) = (0, 0);
        self.sections().flat_map(move |(section, count, shown)| {
            let heading = ListLine::Heading { title: SECTIONS[section].1, section, count };
            let heading = (line >= first).then_some(heading);
            let passed = first.saturating_sub(line + 1).min(shown);
            let objects = self.keys_from(before + passed).take(shown - passed);
            (line, before) = (line + shown + 1, before + count);
            heading.into_iter().chain(objects.map(|key| ListLine::Object(key.id.0)))
        })
    }

    fn keys_from(&self, mut skip: usize) -> impl Iterator<Item = &Key> {
        self.runs.iter().flat_map(move |run| {
            let passed = skip.min(run.len());
            skip -= passed;
            &run[passed..]
        })
    }

    pub fn line_of(&self, id: Id) -> Option<usize> {
        let key = (*self.keys.get(id.index())?)?;
        let own = Some(usize::from(key.section)).filter(|own| !self.folded[*own])?;
        let (run, at) = self.find(key);
        let place = self.runs[..run].iter().map(Vec::len).sum::<usize>() + at;
        let earlier = self.sections().take_while(|(section, ..)| *section < own);
        Some(earlier.fold(place + 1, |line, (_, count, shown)| line + 1 + shown - count))
    }
}

fn is_listed(
    object: &Object,
    (search, inner): (&Query, &InnerSearch),
    layer: &LayerId,
    stage: &Stage,
    library: &Library,
) -> bool {
    if search.is_empty() {
        stage.layer_of(object).id == *layer || is_missing(&object.piece, library)
    } else {
        search.matches(&library.describe(object), piece_name(&object.piece, library))
            || inner.finds_in(object, search, library)
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::stage::{Piece, Stickman};

    #[test]
    fn updates_give_the_same_lines_as_starting_again() {
        let (mut stage, library) = (Stage::default(), Library::new(Path::new("a.scene")));
        let (mut index, mut ids) =
            (ObjectIndex::new(String::new(), LayerId::default(), &stage, &library), Vec::new());
        for step in 0..5000_usize {
            let piece = Piece::Stickman(Stickman::default());
            let value = Object::new("a", piece);
            let entry = Entry { order: (step * 7919 % 1001) as f64 - 500.0, value };
            let id =
                if step % 3 == 2 { ids[step * 31 % ids.len()] } else { stage.objects.next_id() };
            ids.push(id);
            stage.objects.replace(id, (step % 6 != 2).then_some(entry));
            index.update(id, &stage, &library);
        }
        let id_of = |line| if let ListLine::Object(id) = line { Some(id) } else { None };
        let expected: Vec<_> = stage.objects.in_order().rev().map(|(id, _)| Some(id)).collect();
        assert_eq!(index.lines(1).map(id_of).collect::<Vec<_>>(), expected);
        assert_eq!(index.line_count(), expected.len() + 1);
        assert_eq!(index.lines(2000).next().and_then(id_of), expected[1999]);
        assert_eq!(expected[1999].and_then(|id| index.line_of(id)), Some(2000));
    }
}
