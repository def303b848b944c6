//! Which things are in, on or near which. Only what stirred is looked at, so a step costs nothing
//! for all the things that nobody is near.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use kurbo::Rect;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use super::things::{Presence, Things};

/// Solid things never quite meet, so this near counts as touching.
const TOUCHING: f64 = 4.0;
/// Things must part this far before they can touch again, or a tremor would fire a rule.
const PARTED: f64 = 12.0;
/// How far the player reaches with Use.
const REACH: f64 = 160.0;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Closeness {
    Apart,
    InReach,
    Touching,
    Inside,
}

/// A visitor came nearer to a host, or went further from it.
pub struct Crossing {
    pub host: usize,
    pub visitor: usize,
    pub from: Closeness,
    pub to: Closeness,
}

type Leaf = GeomWithData<Rectangle<[f64; 2]>, usize>;

/// Things of one role, by where they are.
#[derive(Default)]
struct Crowd {
    tree: RTree<Leaf>,
    /// `None` while one can meet nothing.
    members: HashMap<usize, Option<Rect>>,
}

impl Crowd {
    fn leaf(thing: usize, Rect { x0, y0, x1, y1 }: Rect) -> Leaf {
        Leaf::new(Rectangle::from_corners([x0, y0], [x1, y1]), thing)
    }

    fn update(&mut self, thing: usize, bounds: Option<Rect>) {
        if let Some(old) = self.members.get_mut(&thing).filter(|old| **old != bounds) {
            if let Some(old) = std::mem::replace(old, bounds) {
                self.tree.remove(&Self::leaf(thing, old));
            }
            if let Some(bounds) = bounds {
                self.tree.insert(Self::leaf(thing, bounds));
            }
        }
    }

    fn near(&self, bounds: Rect) -> impl Iterator<Item = usize> {
        let Rect { x0, y0, x1, y1 } = bounds.inflate(REACH, REACH);
        let area = AABB::from_corners([x0, y0], [x1, y1]);
        self.tree.locate_in_envelope_intersecting(area).map(|leaf| leaf.data)
    }
}

#[derive(Default)]
pub struct Meetings {
    /// The things that have rules about what meets them.
    hosts: Crowd,
    /// The player, and what has a tag that such a rule names.
    visitors: Crowd,
    /// The pairs whose bounds are near each other, by host and then visitor.
    pairs: BTreeMap<(usize, usize), Closeness>,
    /// The keys of `pairs`, by visitor and then host.
    visits: BTreeSet<(usize, usize)>,
    stirred: BTreeSet<usize>,
    /// The keys of the pairs in which an animation is moving either shape.
    animated: BTreeSet<(usize, usize)>,
}

impl Meetings {
    pub fn add_host(&mut self, thing: usize) {
        self.hosts.members.entry(thing).or_default();
        self.stir(thing);
    }

    pub fn add_visitor(&mut self, thing: usize) {
        self.visitors.members.entry(thing).or_default();
        self.stir(thing);
    }

    /// Notes that a thing has moved, appeared or gone.
    pub fn stir(&mut self, thing: usize) {
        if self.hosts.members.contains_key(&thing) || self.visitors.members.contains_key(&thing) {
            self.stirred.insert(thing);
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.stirred.is_empty() && self.animated.is_empty()
    }

    /// The hosts that a visitor can reach, in order.
    pub fn in_reach(&self, visitor: usize) -> impl Iterator<Item = usize> {
        let hosts = self.visits.range((visitor, 0)..(visitor + 1, 0)).map(|(_, host)| *host);
        hosts.filter(move |host| self.pairs[&(*host, visitor)] >= Closeness::InReach)
    }

    /// What changed since the last call, by host and then visitor. `matters` says whether a host
    /// has a rule about a visitor.
    pub fn update(
        &mut self,
        things: &Things,
        seconds: f64,
        matters: impl Fn(usize, usize) -> bool,
    ) -> Vec<Crossing> {
        let stirred = std::mem::take(&mut self.stirred);
        for &thing in &stirred {
            let bounds = bounds_of(things, thing);
            self.hosts.update(thing, bounds);
            self.visitors.update(thing, bounds);
        }
        let (mut near, mut parted) = (std::mem::take(&mut self.animated), Vec::new());
        for &thing in &stirred {
            if let Some(Some(bounds)) = self.hosts.members.get(&thing) {
                near.extend(self.visitors.near(*bounds).map(|visitor| (thing, visitor)));
            }
            if let Some(Some(bounds)) = self.visitors.members.get(&thing) {
                near.extend(self.hosts.near(*bounds).map(|host| (host, thing)));
            }
            let own = (thing, 0)..(thing + 1, 0);
            parted.extend(self.pairs.range(own.clone()).map(|(pair, _)| *pair));
            parted.extend(self.visits.range(own).map(|&(visitor, host)| (host, visitor)));
        }
        near.retain(|&(host, visitor)| host != visitor && matters(host, visitor));
        near.extend(parted);
        near.into_iter().filter_map(|pair| self.measure(pair, things, seconds)).collect()
    }

    fn measure(
        &mut self,
        pair @ (host, visitor): (usize, usize),
        things: &Things,
        seconds: f64,
    ) -> Option<Crossing> {
        let from = self.pairs.get(&pair).copied().unwrap_or(Closeness::Apart);
        let bounds = bounds_of(things, host).zip(bounds_of(things, visitor));
        let is_near = bounds.is_some_and(|(a, b)| a.inflate(REACH, REACH).overlaps(b));
        let shapes = || things.shape(host, seconds).zip(things.shape(visitor, seconds));
        let gap = is_near.then(shapes).flatten().and_then(|(a, b)| a.gap(&b, REACH));
        let is_solid = things.all[host].is_solid;
        let to = match gap {
            None => Closeness::Apart,
            Some(gap) if gap == 0.0 || (gap <= TOUCHING && is_solid) => Closeness::Inside,
            Some(gap) if gap <= PARTED && from >= Closeness::Touching => from,
            Some(gap) if gap <= TOUCHING => Closeness::Touching,
            Some(_) => Closeness::InReach,
        };
        if is_near {
            self.pairs.insert(pair, to);
            self.visits.insert((visitor, host));
            if is_animated(things, host, seconds) || is_animated(things, visitor, seconds) {
                self.animated.insert(pair);
            }
        } else {
            self.pairs.remove(&pair);
            self.visits.remove(&(visitor, host));
        }
        (from != to).then_some(Crossing { host, visitor, from, to })
    }
}

/// `None` while it can meet nothing.
fn bounds_of(things: &Things, place: usize) -> Option<Rect> {
    let thing = Some(&things.all[place]).filter(|it| it.presence == Presence::Shown)?;
    let bounds = thing.placement.transform().transform_rect_bbox(thing.silhouette.as_ref()?.bounds);
    bounds.is_finite().then_some(bounds)
}

fn is_animated(things: &Things, place: usize, seconds: f64) -> bool {
    let both = things.all[place].silhouette.as_ref().zip(things.animation(place));
    both.is_some_and(|(silhouette, timing)| silhouette.moves(timing, seconds))
}
