//! A stage in play.

mod ruled;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use kurbo::{Affine, Point, Rect};

use super::anchors::{Anchored, PlacedAnchor};
use super::character::Character;
use super::controls::Controls;
use super::costume::Costume;
use super::engine::Engine;
use super::outline::{Outline, outlines};
use super::participants::{self, FindAsset, Participant};
use super::physics::Physics;
use super::physique::Physique;
use super::recording::Button;
use super::region::Region;
use super::route::level_of;
use super::sounds::{Noise, Sounds, theme_of};
use super::units::TIME_STEP;
use crate::document::Id;
use crate::geometry::touches;
use crate::graph::{Library, Look, Node, Placed, Visual};
use crate::motifs::Pose;
use crate::sound::{Voice, events};
use crate::stage::{Placement, Stage};

/// After a longer hitch, play slows down rather than fall further and further behind.
const MOST_CATCH_UP: Duration = Duration::from_millis(67);
/// With more movers than this, catching up on so much would itself be the next hitch.
const MANY_MOVERS: usize = 1000;
const MOST_CATCH_UP_OF_MANY: Duration = Duration::from_millis(25);

/// A loose prop or a stickman, as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    pub id: Id,
    /// The place of a prop's origin, or a stickman's feet.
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
    regions: Vec<Region>,
    shown: HashMap<Id, Shown>,
    warnings: Vec<String>,
    player: Option<Id>,
    unspent: Duration,
    anchored: BTreeMap<Id, Anchored>,
    engine: Engine,
    sounds: Sounds,
    new_checkpoint: Option<Point>,
    drops: usize,
}

/// What the graph was last told about a mover.
struct Shown {
    rank: u32,
    order: f64,
    /// The outer `None` until it is first told; the inner once the mover is gone.
    frame: Option<Option<(Affine, Pose)>>,
}

impl Simulation {
    /// `library` has loaded the stage's props, as it has once the stage's `Graph` is made.
    pub fn new(stage: &Stage, library: &Library) -> Self {
        let mut simulation =
            Self::with_assets(stage, library, &|piece| library.shown_by(piece).cloned());
        simulation.sounds.theme = theme_of(stage, library);
        simulation
    }

    pub(super) fn with_assets(stage: &Stage, library: &Library, find: FindAsset) -> Self {
        let mut engine = Engine::new(stage, library);
        let (participants, warnings) =
            participants::gather(stage, stage.objects.iter(), find, &|id| engine.has(id));
        let shown = participants.iter().filter_map(|it| Shown::of(it, stage)).collect();
        let regions: Vec<_> = participants::split_into_regions(participants)
            .iter()
            .map(|it| Region::new(it))
            .collect();
        let stickmen = regions.iter().flat_map(Region::characters).map(Character::id);
        let player = stage.first_played(stickmen);
        let anchored = stage.objects.iter().filter_map(|(id, object)| {
            let (animation, (_, placement)) = (object.piece.animation()?, object.piece.asset()?);
            Some((
                id,
                Anchored::new(id, &find(&object.piece)?, Some(animation.clone()), placement)?,
            ))
        });
        let (anchored, unspent) = (anchored.collect(), Duration::ZERO);
        engine.set_player(player);
        Self {
            regions,
            shown,
            warnings,
            player,
            unspent,
            anchored,
            engine,
            sounds: Sounds::default(),
            new_checkpoint: None,
            drops: 0,
        }
    }

    /// Each warning names an object that takes no part, and says why.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Moves on by [`TIME_STEP`].
    pub fn step(&mut self) {
        self.run_rules_before_step();
        let seconds = self.seconds();
        for region in &mut self.regions {
            region.step(seconds);
            region.act(seconds, &mut self.sounds);
        }
        self.run_rules_after_step();
    }

    /// Takes the steps that are nearest to `duration`, however long that takes.
    pub fn run_for(&mut self, duration: Duration) {
        let mut left = duration.div_duration_f64(TIME_STEP).round() as u64;
        self.start();
        while left > 0 && !self.is_at_rest() {
            self.step();
            left -= 1;
        }
        self.engine.skip(left);
    }

    /// The time that has been played, which is the time that animations are at.
    pub fn seconds(&self) -> f64 {
        self.engine.seconds()
    }

    /// The anchors of the animated placements that are near `area`, in the order of their ids.
    pub fn anchors(&self, area: Rect) -> Vec<PlacedAnchor<'_>> {
        let loose = self.regions.iter().flat_map(|region| {
            let props = region.props().iter().filter(|it| self.anchored.contains_key(&it.id()));
            props.map(|prop| (prop.id(), prop.placement(region.physics())))
        });
        let loose: HashMap<Id, Placement> = loose.collect();
        let moved_to = |id: &Id| loose.get(id).copied().or(self.engine.placement(*id));
        let all = self.anchored.iter().filter(|(id, _)| self.engine.is_shown(**id));
        all.flat_map(|(id, it)| it.anchors(moved_to(id), self.seconds(), area)).collect()
    }

    /// The sounds that have started since the last call, oldest first.
    pub fn take_sounds(&mut self) -> Vec<Noise> {
        self.sounds.take()
    }

    /// The sounds that go on for now.
    pub fn looping_sounds(&self) -> Vec<Voice> {
        let drone = self.played().and_then(|(player, _)| player.costume()?.drone());
        self.sounds.theme.into_iter().chain(drone).collect()
    }

    /// How many steps fit in `elapsed`. The remainder is kept for next time.
    pub fn steps_due(&mut self, elapsed: Duration) -> u32 {
        let most =
            if self.shown.len() > MANY_MOVERS { MOST_CATCH_UP_OF_MANY } else { MOST_CATCH_UP };
        self.unspent += elapsed.min(most);
        let due = (self.unspent.as_nanos() / TIME_STEP.as_nanos()) as u32;
        self.unspent -= TIME_STEP * due;
        due
    }

    /// Nothing will move until the next input, so there is no need to step or draw.
    pub fn is_at_rest(&self) -> bool {
        self.engine.is_at_rest() && self.regions.iter().all(Region::is_at_rest)
    }

    /// Every loose prop and stickman, sorted by id.
    pub fn movers(&self) -> Vec<Mover> {
        let mut movers = Vec::with_capacity(self.shown.len());
        for region in &self.regions {
            let physics = region.physics();
            for prop in region.props() {
                let Placement { position, rotation, .. } = prop.placement(physics);
                let (id, is_gone) = (prop.id(), prop.is_gone(physics));
                movers.push(Mover { id, position, rotation, pose: None, is_gone });
            }
            for character in region.characters() {
                movers.push(Mover {
                    id: character.id(),
                    position: character.feet(physics),
                    rotation: 0.0,
                    pose: Some(character.pose()),
                    is_gone: character.is_gone(physics),
                });
            }
        }
        movers.sort_by_key(|mover| mover.id);
        movers
    }

    /// What changed since the last call, and every mover on the first, for `Graph::update`.
    pub fn take_moved(&mut self) -> Vec<(Id, Option<Node>)> {
        let mut moved = self.engine.take_nodes(|id| self.shown.contains_key(&id));
        for character in self.regions.iter_mut().flat_map(Region::characters_mut) {
            if character.costume_mut().is_some_and(Costume::take_is_redrawn)
                && let Some(shown) = self.shown.get_mut(&character.id())
            {
                shown.frame = None;
            }
        }
        let mut show =
            |id, frame: Option<(Affine, Pose)>, bounds, visual: &dyn Fn() -> Arc<dyn Visual>| {
                if let Some(shown) = self.shown.get_mut(&id)
                    && shown.frame.replace(frame) != Some(frame)
                {
                    moved.push((
                        id,
                        frame.map(|(transform, _)| shown.node(visual(), bounds, transform)),
                    ));
                }
            };
        for region in &self.regions {
            let physics = region.physics();
            for prop in region.props() {
                let frame = (!prop.is_gone(physics))
                    .then(|| (prop.placement(physics).transform(), Pose::Idle));
                show(prop.id(), frame, prop.asset().ink_bounds, &|| prop.visual().clone());
            }
            for character in region.characters() {
                let pose = character.pose();
                let frame =
                    (!character.is_gone(physics)).then(|| (character.transform(physics), pose));
                let (visual, bounds) = character.visual();
                show(character.id(), frame, bounds, &|| visual.clone());
            }
        }
        moved
    }

    /// Who is played: at first, the one that [`Stage::first_played`] names.
    pub fn player(&self) -> Option<Id> {
        self.player
    }

    /// Where a stickman whose route has `place` would stand.
    pub fn floor_of(&self, place: Point) -> Option<Point> {
        let level = self
            .regions
            .iter()
            .filter_map(|region| level_of(place, region.physics(), Physique::STICKMAN))
            .reduce(f64::min)?;
        // Rounding takes out the noise of the physics' `f32`.
        Some(Point::new(place.x, (level * 16.0).round() / 16.0 + 0.0))
    }

    /// The player, unless he is gone, and the physics that he is in.
    fn played(&self) -> Option<(&Character, &Physics)> {
        self.regions.iter().find_map(|region| {
            let player = region.characters().iter().find(|it| Some(it.id()) == self.player)?;
            (!player.is_gone(region.physics())).then_some((player, region.physics()))
        })
    }

    /// The player's feet.
    pub fn stickman(&self) -> Option<Point> {
        self.played().map(|(player, physics)| player.feet(physics))
    }

    /// Around the player's body.
    pub fn player_bounds(&self) -> Option<Rect> {
        self.played().map(|(player, physics)| player.bounds(physics))
    }

    /// Stands the player somewhere else, which is also where he starts again after a fall.
    pub fn put_player(&mut self, feet: Point) {
        let has_him = |it: &Region| it.characters().iter().any(|it| Some(it.id()) == self.player);
        let distances = self.regions.iter().map(|region| region.distance_to(feet));
        let nearest = distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
        if let (Some(id), Some(from), Some((to, _))) =
            (self.player, self.regions.iter().position(has_him), nearest)
        {
            if from != to
                && let Some(character) = self.regions[from].give_up(id)
            {
                self.regions[to].take_in(character);
            }
            self.regions[to].put(id, feet);
            self.sight_characters();
        }
    }

    /// How often the player has been put somewhere, rather than moved there by himself.
    pub fn times_put(&self) -> u64 {
        let mut characters = self.regions.iter().flat_map(Region::characters);
        characters.find(|it| Some(it.id()) == self.player).map_or(0, Character::times_put)
    }

    /// The player goes on in another stage, with the variables and the keys that he holds.
    pub fn hand_over(&mut self, next: &mut Self) {
        let mut controls = Controls::default();
        self.control(true, |own| controls = std::mem::take(own));
        next.control(true, |own| *own = controls);
        self.engine.hand_over(&mut next.engine);
    }

    /// Gives the player another stickman. Any other id is ignored.
    pub fn choose_stickman(&mut self, id: Id) {
        if self.regions.iter().flat_map(Region::characters).any(|it| it.id() == id) {
            self.walk(0.0);
            if self.player.replace(id) != Some(id) {
                self.engine.set_player(self.player);
                self.engine.record(|input, _| input.is_incomplete = true);
            }
        }
    }

    /// Walks until the next call, from -1, left, to 1, right. Any but 0 ends his route, as a jump does.
    pub fn walk(&mut self, direction: f64) {
        let direction = if direction.is_nan() { 0.0 } else { direction.clamp(-1.0, 1.0) };
        self.engine.record(|input, step| input.walk(step, direction));
        self.control(direction != 0.0, |controls| controls.walk(direction));
    }

    pub fn jump(&mut self) {
        self.engine.record(|input, step| input.jump(step, true));
        self.control(true, Controls::jump);
    }

    /// Lets go of the jump key: the sooner, the lower the jump.
    pub fn end_jump(&mut self) {
        self.engine.record(|input, step| input.jump(step, false));
        self.control(false, Controls::end_jump);
    }

    /// Drops him through the support that he stands on.
    pub fn drop_down(&mut self) {
        self.engine.record(|input, step| input.tap(step, Button::Down));
        self.control(true, Controls::drop_down);
        self.drops += 1;
    }

    /// How often [`Self::drop_down`] was called since the last call. At a door, it chooses the way.
    pub fn take_drops(&mut self) -> usize {
        std::mem::take(&mut self.drops)
    }

    fn control(&mut self, takes_over: bool, change: impl FnOnce(&mut Controls)) {
        let mut characters = self.regions.iter_mut().flat_map(Region::characters_mut);
        if let Some(player) = characters.find(|it| Some(it.id()) == self.player)
            && (takes_over || player.is_played())
        {
            change(player.take_over());
        }
    }

    /// The loose prop at `point`, or nearest within `reach` of it; of several, the frontmost.
    pub fn prop_at(&self, point: Point, reach: f64) -> Option<Id> {
        let near = self.regions.iter().flat_map(|region| region.props_near(point, reach));
        let near = near.filter_map(|(id, distance)| {
            let shown = self.shown.get(&id)?;
            Some(((-distance, shown.rank, shown.order), id))
        });
        near.reduce(|best, next| if next > best { next } else { best }).map(|(_, id)| id)
    }

    /// Takes hold of what [`Self::prop_at`] finds.
    pub fn grab(&mut self, point: Point, reach: f64) -> Option<Id> {
        let id = self.prop_at(point, reach);
        self.engine.record(|input, _| input.is_incomplete |= id.is_some());
        for region in &mut self.regions {
            region.grab(id, point);
            if let Some(prop) = region.props().iter().find(|it| Some(it.id()) == id) {
                self.sounds.play_event(&prop.asset().prop, events::PICKUP, point);
            }
        }
        id
    }

    pub fn drag_to(&mut self, point: Point) {
        if point.is_finite() {
            for region in &mut self.regions {
                region.drag_to(point);
            }
        }
    }

    /// Lets go. A prop that was on the move is thrown.
    pub fn release(&mut self) {
        for region in &mut self.regions {
            region.release();
        }
    }

    /// Every side of a collider that touches `area`.
    pub fn outlines(&self, area: Rect) -> Vec<Outline> {
        self.regions.iter().flat_map(|region| outlines(region.physics(), area)).collect()
    }

    /// Where things touch within `area`, the feet of standing stickmen included.
    pub fn contacts(&self, area: Rect) -> Vec<Point> {
        let points = self.regions.iter().flat_map(|region| {
            let standing = region.characters().iter().filter(|it| it.is_on_floor());
            let feet = standing.map(|it| it.feet(region.physics()));
            region.physics().contacts().chain(feet)
        });
        points.filter(|&point| touches(area, Rect::from_points(point, point))).collect()
    }
}

impl Shown {
    /// `None` for what cannot move by itself.
    fn of(participant: &Participant, stage: &Stage) -> Option<(Id, Self)> {
        let entry = stage.objects.entry(participant.id).filter(|_| participant.can_move())?;
        let rank = stage.rank_of(&entry.value);
        Some((participant.id, Self { rank, order: entry.order, frame: None }))
    }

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
