//! Keeping a value as what it does not share with another, so that an undo step costs what changed.

use std::iter::Peekable;
use std::vec;

use kurbo::Point;

/// A value that the history keeps. One that owns no lists needs none of the methods.
pub trait Packable: Clone + PartialEq {
    /// Hands each list that may be long to `packer`, beside the same list of `base`. It is called
    /// both to pack and to unpack, so which lists it hands over must not depend on what they hold.
    fn pack(&mut self, _base: &Self, _packer: &mut Packer) {}

    /// About how much memory the value owns, besides its own size.
    fn heap_bytes(&self) -> usize {
        0
    }

    /// Whether `other` can stand in for this. Unlike `==`, it should tell 0 from -0, as files do.
    fn is_same(&self, other: &Self) -> bool {
        self == other
    }
}

/// The memory that a list owns.
pub fn bytes_of<T: Packable>(list: &[T]) -> usize {
    size_of_val(list) + list.iter().map(T::heap_bytes).sum::<usize>()
}

/// Items that were left out of a list, because the base has them too.
#[derive(Clone, Copy)]
pub struct SharedRun {
    /// Lists are numbered in the order that they are handed over.
    list: usize,
    /// How many items of the packed list come before the run.
    at: usize,
    /// Where the run starts in the base.
    from: usize,
    len: usize,
}

/// Takes the shared runs out of lists, or puts them back.
pub struct Packer {
    lists: usize,
    work: Work,
}

enum Work {
    Packing(Vec<SharedRun>),
    Unpacking(Peekable<vec::IntoIter<SharedRun>>),
}

impl Packer {
    /// Packs whatever `hand_over` gives it, and returns what unpacking needs.
    pub fn pack(hand_over: impl FnOnce(&mut Self)) -> Vec<SharedRun> {
        let mut packer = Self { lists: 0, work: Work::Packing(Vec::new()) };
        hand_over(&mut packer);
        let Work::Packing(mut runs) = packer.work else { return Vec::new() };
        runs.shrink_to_fit();
        runs
    }

    /// `hand_over` must give the same values, with the same bases, as it gave [`Self::pack`].
    pub fn unpack(runs: Vec<SharedRun>, hand_over: impl FnOnce(&mut Self)) {
        if !runs.is_empty() {
            hand_over(&mut Self { lists: 0, work: Work::Unpacking(runs.into_iter().peekable()) });
        }
    }

    pub fn list<T: Packable>(&mut self, own: &mut Vec<T>, base: &[T]) {
        let list = self.lists;
        self.lists += 1;
        match &mut self.work {
            Work::Packing(all) => {
                let runs = leave_out_shared(list, own, base);
                all.extend(&runs);
                self.items(own, base, &runs);
            }
            Work::Unpacking(all) => {
                let runs: Vec<_> =
                    std::iter::from_fn(|| all.next_if(|it| it.list == list)).collect();
                self.items(own, base, &runs);
                put_back(own, base, &runs);
            }
        }
    }

    /// Hands over each item of a packed list, beside the item of the base that is in its place.
    fn items<T: Packable>(&mut self, own: &mut [T], base: &[T], runs: &[SharedRun]) {
        let (mut runs, mut place) = (runs.iter().peekable(), 0);
        for (at, item) in own.iter_mut().enumerate() {
            while let Some(run) = runs.next_if(|run| run.at == at) {
                place = run.from + run.len;
            }
            if let Some(base) = base.get(place) {
                item.pack(base, self);
            }
            place += 1;
        }
    }
}

/// How far ahead two lists of different lengths are searched for where they agree again.
const LOOKAHEAD: usize = 16;

/// The runs that two lists share, each as its start in `own`, its start in `base`, and its length.
fn shared_runs<T: Packable>(own: &[T], base: &[T]) -> Vec<[usize; 3]> {
    let from_end = own.iter().rev().zip(base.iter().rev());
    let tail = from_end.take_while(|(a, b)| a.is_same(b)).count();
    let (own, base) = (&own[..own.len() - tail], &base[..base.len() - tail]);
    let (mut runs, mut at, mut from) = (Vec::new(), 0, 0);
    while at < own.len() && from < base.len() {
        let (own, base) = (&own[at..], &base[from..]);
        let len = own.iter().zip(base).take_while(|(a, b)| a.is_same(b)).count();
        if len > 0 {
            runs.push([at, from, len]);
            (at, from) = (at + len, from + len);
            continue;
        }
        let reach = own.len().abs_diff(base.len()).min(LOOKAHEAD);
        let mut skips =
            (1..=reach).map(|skip| if own.len() > base.len() { (skip, 0) } else { (0, skip) });
        let (in_own, in_base) = skips.find(|&(a, b)| own[a].is_same(&base[b])).unwrap_or((1, 1));
        (at, from) = (at + in_own, from + in_base);
    }
    runs.extend((tail > 0).then_some([own.len(), base.len(), tail]));
    runs
}

fn leave_out_shared<T: Packable>(list: usize, own: &mut Vec<T>, base: &[T]) -> Vec<SharedRun> {
    let shared = shared_runs(own, base);
    if shared.is_empty() {
        return Vec::new();
    }
    let left_out: usize = shared.iter().map(|[.., len]| len).sum();
    let kept = Vec::with_capacity(own.len() - left_out);
    let mut items = std::mem::replace(own, kept).into_iter();
    let (mut runs, mut next) = (Vec::new(), 0);
    for [start, from, len] in shared {
        own.extend(items.by_ref().take(start - next));
        items.nth(len - 1);
        runs.push(SharedRun { list, at: own.len(), from, len });
        next = start + len;
    }
    own.extend(items);
    runs
}

fn put_back<T: Clone>(own: &mut Vec<T>, base: &[T], runs: &[SharedRun]) {
    if runs.is_empty() {
        return;
    }
    let whole = Vec::with_capacity(own.len() + runs.iter().map(|run| run.len).sum::<usize>());
    let (mut items, mut taken) = (std::mem::replace(own, whole).into_iter(), 0);
    for run in runs {
        own.extend(items.by_ref().take(run.at - taken));
        own.extend_from_slice(&base[run.from..][..run.len]);
        taken = run.at;
    }
    own.extend(items);
}

impl Packable for () {}

impl Packable for [i32; 2] {}

impl Packable for Point {
    fn is_same(&self, other: &Self) -> bool {
        (self.x.to_bits(), self.y.to_bits()) == (other.x.to_bits(), other.y.to_bits())
    }
}

impl Packable for String {
    fn heap_bytes(&self) -> usize {
        self.len()
    }
}
