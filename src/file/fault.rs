//! What readers report. A fault only points into the text; its line, column and place are worked
//! out afterwards, so that reading a sound file pays nothing for them.

use std::ops::RangeInclusive;
use std::path::Path;

use super::{Error, Loaded, Message};
use crate::document::limits;

pub type Read<T> = Result<T, Fault>;

#[derive(Debug)]
pub struct Fault {
    address: usize,
    pub cause: String,
    /// Whether the value is not laid out as expected, so that it may be another program's data
    /// under the same key.
    pub is_layout: bool,
}

impl Fault {
    /// `at` is a slice of the text being read.
    pub fn invalid(at: &str, cause: impl Into<String>) -> Self {
        Self { address: at.as_ptr().addr(), cause: cause.into(), is_layout: false }
    }

    pub fn layout(at: &str, cause: impl Into<String>) -> Self {
        Self { is_layout: true, ..Self::invalid(at, cause) }
    }

    /// `at` is the second value of the key.
    pub fn repeated_key(at: &str, key: &str) -> Self {
        Self::invalid(at, format!("\"{}\" appears twice in one object; remove one", excerpt(key)))
    }

    /// The same fault under a key that is Backlot's own, and so cannot hold another program's data.
    pub fn under_own_key(self) -> Self {
        Self { is_layout: false, ..self }
    }

    /// The same fault, with what the reader did about it.
    pub fn and(self, outcome: &str) -> Self {
        Self { cause: format!("{}; {outcome}", self.cause), ..self }
    }
}

/// The start of `text`, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    shortened(text, 40)
}

/// The first line of `text`, cut after `most` characters, with an ellipsis if anything is missing.
pub fn shortened(text: &str, most: usize) -> String {
    let mut short: String = text.chars().take_while(|c| !c.is_control()).take(most).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    short
}

/// The numbers that a field accepts.
#[derive(Clone, Copy)]
pub enum Range {
    Finite,
    Coordinate,
    /// Zero or more.
    Length,
    Positive,
    Fraction,
}

impl Range {
    /// `at` is the number as the file spells it.
    pub fn check(self, value: f64, at: &str) -> Read<f64> {
        let most = *limits::COORDINATE.end();
        let (range, rule): (RangeInclusive<f64>, _) = match self {
            Self::Finite => (f64::MIN..=f64::MAX, "finite"),
            Self::Coordinate => (limits::COORDINATE, "within the coordinate limit of ±1e9"),
            Self::Length => (0.0..=most, "from 0 to 1e9"),
            Self::Positive => (0f64.next_up()..=most, "positive and at most 1e9"),
            Self::Fraction => (0.0..=1.0, "from 0 to 1"),
        };
        if range.contains(&value) {
            Ok(value)
        } else if value.is_finite() {
            Err(Fault::invalid(at, format!("must be {rule}, but is {}", excerpt(at))))
        } else {
            Err(Fault::invalid(at, "must be a finite number"))
        }
    }
}

/// Counts things as they are read, and stops at the limit on them.
pub struct Budget {
    left: usize,
    limit: usize,
    what: &'static str,
}

impl Budget {
    pub fn objects() -> Self {
        Self { left: limits::OBJECTS, limit: limits::OBJECTS, what: "objects in a file" }
    }

    pub fn vertices() -> Self {
        Self { left: limits::VERTICES, limit: limits::VERTICES, what: "vertices in a file" }
    }

    pub fn items() -> Self {
        Self { what: "items in a list", ..Self::vertices() }
    }

    pub fn spend(&mut self, count: usize, at: &str) -> Read<()> {
        self.left = self.left.checked_sub(count).ok_or_else(|| {
            let (millions, what) = (self.limit / 1_000_000, self.what);
            Fault::invalid(at, format!("over the limit of {millions},000,000 {what}"))
        })?;
        Ok(())
    }
}

const MOST_NOTES: usize = 100;

/// The warnings of one file. Those with the same cause are counted, not repeated.
#[derive(Default)]
pub struct Notes {
    faults: Vec<(Fault, usize)>,
    left_out: usize,
}

impl Notes {
    pub fn warn(&mut self, at: &str, cause: impl Into<String>) {
        self.add(Fault::invalid(at, cause));
    }

    pub fn add(&mut self, fault: Fault) {
        self.add_times(fault, 1);
    }

    /// Adds the warnings of a later part of the file.
    pub fn append(&mut self, later: Self) {
        self.left_out += later.left_out;
        for (fault, repeats) in later.faults {
            self.add_times(fault, repeats + 1);
        }
    }

    fn add_times(&mut self, fault: Fault, times: usize) {
        if let Some((_, repeats)) = self.faults.iter_mut().find(|it| it.0.cause == fault.cause) {
            *repeats += times;
        } else if self.faults.len() < MOST_NOTES {
            self.faults.push((fault, times - 1));
        } else {
            self.left_out += times;
        }
    }
}

/// Names the place of each of some rising offsets into a text, in one pass.
pub type Places = fn(&str, &[usize]) -> Vec<String>;

/// Runs a reader over `text` and turns its faults into messages.
pub fn report<T>(
    text: &str,
    path: &Path,
    places: Places,
    read: impl FnOnce(&mut Notes) -> Read<T>,
) -> Result<Loaded<T>, Error> {
    let mut notes = Notes::default();
    let value =
        read(&mut notes).map_err(|fault| locate(text, path, places, vec![fault]).swap_remove(0))?;
    let faults = notes.faults.into_iter().map(|(fault, repeats)| match repeats {
        0 => fault,
        _ => Fault { cause: format!("{} (and {repeats} more like it)", fault.cause), ..fault },
    });
    let mut warnings = locate(text, path, places, faults.collect());
    if notes.left_out > 0 {
        warnings.push(Message::new(path, format!("and {} more warnings", notes.left_out)));
    }
    Ok(Loaded { value, warnings })
}

fn locate(text: &str, path: &Path, places: Places, mut faults: Vec<Fault>) -> Vec<Message> {
    faults.sort_by_key(|fault| fault.address);
    let offset = |fault: &Fault| fault.address.saturating_sub(text.as_ptr().addr());
    let offsets: Vec<_> = faults.iter().map(|it| text.floor_char_boundary(offset(it))).collect();
    let (mut position, mut done) = ((1, 1), 0);
    (faults.into_iter().zip(&offsets).zip(places(text, &offsets)))
        .map(|((fault, &offset), place)| {
            position = advance(position, &text[done..offset]);
            done = offset;
            Message { position: Some(position), place, ..Message::new(path, fault.cause) }
        })
        .collect()
}

/// The line and column after `text`.
pub fn advance((line, column): (usize, usize), text: &str) -> (usize, usize) {
    match text.rsplit_once('\n') {
        Some((_, last)) => (line + text.matches('\n').count(), 1 + last.chars().count()),
        None => (line, column + text.chars().count()),
    }
}
