//! A stage in play.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use kurbo::{Affine, Point, Rect};

use super::cast::{self, Assets};
use super::hand::Hand;
use super::physics::{TIME_STEP, units};
use super::route::level_of;
use super::site::Site;
use super::walker::Wishes;
use crate::document::Id;
use crate::graph::{Library, Look, Node, Placed, Visual};
use crate::motifs::{Pose, STICKMAN_BOUNDS};
use crate::stage::Stage;

/// After a longer hitch, play slows down rather than fall further and further behind.
const MOST_CATCH_UP: Duration = Duration::from_millis(67);

/// A loose prop or a stickman, as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    pub id: Id,
    /// Of a prop's origin, or a stickman's feet.
    pub position: Point,
    /// Radians, clockwise, from -π to π.
    pub rotation: f64,
    /// `None` for a prop.
    pub pose: Option<Pose>,
    /// It fell off the stage, and stays where it ended.
    pub is_gone: bool,
}

/// To restart, make a new one. The same stage and input give the same result on every run.
pub struct Simulation {
    pub(super) sites: Vec<Site>,
    shown: HashMap<Id, Shown>,
    warnings: Vec<String>,
    player: Option<Id>,
    unspent: Duration,
}

/// What the graph was last told about a mover.
struct Shown {
    rank: u32,
    order: f64,
    /// The outer `None` until it is first told; the inner once the mover is gone.
    stance: Option<Option<(Affine, Pose)>>,
}

impl Simulation {
    /// `library` has loaded the stage's props, as it has once the stage's `Graph` is made.
    pub fn new(stage: &Stage, library: &Library) -> Self {
        Self::with_assets(stage, &|reference| library.get(reference).cloned())
    }

    pub(super) fn with_assets(stage: &Stage, assets: Assets) -> Self {
        let (members, warnings) = cast::gather(stage, assets);
        let shown = members.iter().filter(|member| member.can_move()).filter_map(|member| {
            let entry = stage.objects.entry(member.id)?;
            let rank = entry.value.piece.band() as u32;
            Some((member.id, Shown { rank, order: entry.order, stance: None }))
        });
        let shown = shown.collect();
        let sites: Vec<_> = cast::neighbourhoods(members).iter().map(|it| Site::new(it)).collect();
        let stickmen = sites.iter().flat_map(|site| &site.actors).map(|actor| actor.id);
        let player = stickmen.min_by(|a, b| stage.objects.compare(*a, *b));
        Self { sites, shown, warnings, player, unspent: Duration::ZERO }
    }

    /// Each names an object that takes no part, and says why.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Moves on by [`TIME_STEP`].
    pub fn step(&mut self) {
        self.sites.iter_mut().for_each(Site::step);
    }

    /// Takes the steps that fit in `elapsed`, and keeps the remainder for next time. Returns the
    /// time that they cover.
    pub fn advance(&mut self, elapsed: Duration) -> Duration {
        self.unspent += elapsed.min(MOST_CATCH_UP);
        let owed = self.unspent;
        while let Some(left) = self.unspent.checked_sub(TIME_STEP) {
            self.unspent = left;
            self.step();
        }
        owed - self.unspent
    }

    /// Nothing will move until the next input, so there is no need to step or draw.
    pub fn is_at_rest(&self) -> bool {
        self.sites.iter().all(Site::is_at_rest)
    }

    /// By id.
    pub fn movers(&self) -> Vec<Mover> {
        let mut movers = Vec::with_capacity(self.shown.len());
        for site in &self.sites {
            let mover = |id, body, rotation, pose| {
                let (position, is_gone) = (site.physics.position(body), site.is_gone(body));
                Mover { id, position, rotation, pose, is_gone }
            };
            let (props, actors) = (site.props.iter(), site.actors.iter());
            movers.extend(
                props.map(|it| mover(it.id, it.body, site.placement_of(it).rotation, None)),
            );
            movers.extend(actors.map(|it| mover(it.id, it.walker.body, 0.0, Some(it.walker.pose))));
        }
        movers.sort_by_key(|mover| mover.id);
        movers
    }

    /// For `Graph::update`: what changed since the last call, and every mover on the first.
    pub fn take_moved(&mut self) -> Vec<(Id, Option<Node>)> {
        let mut moved = Vec::new();
        let mut show =
            |id, stance: Option<(Affine, Pose)>, bounds, visual: &dyn Fn() -> Arc<dyn Visual>| {
                if let Some(shown) = self.shown.get_mut(&id)
                    && shown.stance.replace(stance) != Some(stance)
                {
                    moved.push((
                        id,
                        stance.map(|(transform, _)| shown.node(visual(), bounds, transform)),
                    ));
                }
            };
        for site in &self.sites {
            for prop in &site.props {
                let stance = (site.placement_of(prop).transform(), Pose::Idle);
                let stance = (!site.is_gone(prop.body)).then_some(stance);
                show(prop.id, stance, prop.asset.ink_bounds, &|| prop.asset.visual.clone());
            }
            for actor in &site.actors {
                let stance = (!site.is_gone(actor.walker.body)).then(|| site.stance_of(actor));
                show(actor.id, stance, STICKMAN_BOUNDS, &|| Arc::new(actor.walker.pose));
            }
        }
        moved
    }

    /// The player's stickman, who is at first the hindmost on the stage.
    pub fn player(&self) -> Option<Id> {
        self.player
    }

    /// Where a stickman whose route has `place` would stand.
    pub fn floor_of(&self, place: Point) -> Option<Point> {
        let level =
            self.sites.iter().filter_map(|site| level_of(place, &site.physics)).reduce(f64::min)?;
        // Rounding takes out the noise of the physics' `f32`.
        Some(Point::new(place.x, (level * 16.0).round() / 16.0 + 0.0))
    }

    /// The feet of the player's stickman.
    pub fn stickman(&self) -> Option<Point> {
        self.sites.iter().find_map(|site| {
            let body = site.actors.iter().find(|it| Some(it.id) == self.player)?.walker.body;
            (!site.is_gone(body)).then(|| site.physics.position(body))
        })
    }

    /// Gives the player another stickman. Any other id is ignored.
    pub fn choose_stickman(&mut self, id: Id) {
        if self.sites.iter().flat_map(|site| &site.actors).any(|actor| actor.id == id) {
            self.walk(0.0);
            self.player = Some(id);
        }
    }

    /// From -1, left, to 1, right, until the next call. Like a jump, any but 0 ends his route.
    pub fn walk(&mut self, direction: f64) {
        let direction = if direction.is_nan() { 0.0 } else { direction.clamp(-1.0, 1.0) };
        self.wish(direction != 0.0, |wishes| wishes.walk = direction);
    }

    pub fn jump(&mut self) {
        self.wish(true, Wishes::jump);
    }

    /// For when the jump key is let go: the sooner, the lower the jump.
    pub fn end_jump(&mut self) {
        self.wish(false, |wishes| wishes.keeps_rising = false);
    }

    /// Through the support that he stands on.
    pub fn drop_down(&mut self) {
        self.wish(true, Wishes::drop_down);
    }

    fn wish(&mut self, takes_over: bool, change: impl FnOnce(&mut Wishes)) {
        let mut actors = self.sites.iter_mut().flat_map(|site| &mut site.actors);
        if let Some(actor) = actors.find(|actor| Some(actor.id) == self.player)
            && (takes_over || actor.is_played)
        {
            change(actor.take_over());
        }
    }

    /// The loose prop at `point`, or nearest within `reach` of it; of several, the frontmost.
    pub fn prop_at(&self, point: Point, reach: f64) -> Option<Id> {
        let area = Rect::from_points(point, point).inflate(reach, reach);
        let near = self.sites.iter().flat_map(|site| {
            site.physics.near(area).filter_map(move |collider| {
                let prop = site.props.iter().find(|prop| Some(prop.body) == collider.parent())?;
                let (shape, at) = (collider.shape(), site.physics.local(point));
                let distance = units(shape.distance_to_point(collider.position(), at, true));
                let shown = self.shown.get(&prop.id).filter(|_| distance <= reach)?;
                Some(((-distance, shown.rank, shown.order), prop.id))
            })
        });
        near.reduce(|best, next| if next > best { next } else { best }).map(|(_, id)| id)
    }

    /// Takes hold of what [`Self::prop_at`] finds.
    pub fn grab(&mut self, point: Point, reach: f64) -> Option<Id> {
        let id = self.prop_at(point, reach);
        for site in &mut self.sites {
            let prop = site.props.iter().find(|prop| Some(prop.id) == id);
            site.hand = prop.map(|prop| Hand::new(&site.physics, prop.body, point));
        }
        id
    }

    pub fn drag_to(&mut self, point: Point) {
        let hands = self.sites.iter_mut().filter_map(|site| site.hand.as_mut());
        hands.filter(|_| point.is_finite()).for_each(|hand| hand.target = point);
    }

    /// Lets go. A prop that was on the move is thrown.
    pub fn release(&mut self) {
        self.sites.iter_mut().for_each(|site| site.hand = None);
    }
}

impl Shown {
    fn node(&self, visual: Arc<dyn Visual>, bounds: Rect, transform: Affine) -> Node {
        let look = Look::Visual(Arc::new(Placed { visual, transform }));
        Node {
            rank: self.rank,
            order: self.order,
            bounds: transform.transform_rect_bbox(bounds),
            look,
        }
    }
}
