//! The player's way through a world: which door takes him where, and when.

use std::sync::Arc;

use kurbo::Point;

use super::loading::{GameFiles, Guest, Scenery, Venue};
use super::waiting::WaitingStages;
use super::ways::{Destination, Way};
use crate::document::Id;
use crate::jobs::Jobs;
use crate::sim::{Simulation, Trip};

/// The stage behind a door begins to load when the player is this near: some seconds' walk.
const APPROACH: f64 = 8192.0;

/// What the player should be told of the door that he is at. Each has the name of a stage.
#[derive(Clone, Debug, PartialEq)]
pub enum DoorNotice {
    /// Use would take him there. With whether Down would choose another way.
    Open(String, bool),
    /// The way is barred. The second text is what it takes to pass.
    Locked(String, String),
    Loading(String),
    /// The stage cannot be entered. The second text is the reason.
    Broken(String, String),
}

pub struct Travel {
    files: Arc<GameFiles>,
    here: Id,
    scenery: Scenery,
    waiting: WaitingStages,
    /// No time passes until he is there. With the place of his feet, if it is not an endpoint's.
    bound_for: Option<(Destination, Option<Point>)>,
    /// The last that was set, in whichever stage.
    checkpoint: Option<(Id, Point)>,
    /// Which of several ways Use takes.
    choice: usize,
    /// Where he was put last, as [`Simulation::times_put`] counts.
    times_put: u64,
    arrivals: u64,
    notice: Option<DoorNotice>,
    warnings: Vec<String>,
}

impl Travel {
    /// Loads the first stage on this thread.
    pub(super) fn begin(
        files: GameFiles,
        start: Destination,
        jobs: Option<Jobs>,
    ) -> Result<(Self, Simulation), String> {
        let scene = (files.read(start.stage, &|| true))
            .map_err(|cause| cannot_enter(files.name_of(start.stage), &cause))?;
        let of_first_stage =
            || Guest::from(&files.read(files.world.start()?, &|| true).ok()?.value);
        let guest = Guest::from(&scene.value).or_else(of_first_stage);
        let guest = guest.unwrap_or_else(|| Guest::stickman(&files.origin));
        let Venue { mut simulation, scenery } = files.prepare(start.stage, scene, &guest);
        let files = Arc::new(files);
        let mut travel = Self {
            waiting: WaitingStages::new(files.clone(), guest, jobs),
            files,
            here: start.stage,
            scenery,
            bound_for: None,
            checkpoint: None,
            choice: 0,
            times_put: 0,
            arrivals: 0,
            notice: None,
            warnings: Vec::new(),
        };
        let files = travel.files.clone();
        for (id, connection) in files.world.world().connections() {
            for (_, fault) in connection.requirement_faults() {
                travel.warn(format!("the {}: {fault}", files.world.describe(id)));
            }
        }
        travel.land(&mut simulation, start.entry);
        Ok((travel, simulation))
    }

    /// The id that the world's file gives the stage that he is in.
    pub fn stage_id(&self) -> &str {
        self.files.world.world().stage(self.here).map_or("", |stage| &stage.id)
    }

    pub fn stage_name(&self) -> &str {
        self.files.name_of(self.here)
    }

    pub fn scenery(&self) -> &Scenery {
        &self.scenery
    }

    pub(super) fn scenery_mut(&mut self) -> &mut Scenery {
        &mut self.scenery
    }

    /// Rises each time that he arrives anywhere.
    pub fn arrivals(&self) -> u64 {
        self.arrivals
    }

    pub fn notice(&self) -> Option<&DoorNotice> {
        self.notice.as_ref()
    }

    /// What was wrong with the stages that he has entered or tried to, each once.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.bound_for.is_some()
    }

    /// Sees, after a step, whether he leaves.
    pub(super) fn follow(&mut self, simulation: &mut Simulation) {
        if let Some(feet) = simulation.take_checkpoint() {
            self.checkpoint = Some((self.here, feet));
        }
        let has_respawned = self.times_put != simulation.times_put();
        if has_respawned {
            self.disarm_doors(simulation);
        }
        self.choice = self.choice.wrapping_add(simulation.take_drops());
        let trip = simulation.take_trip();
        let by_door = self.try_doors(simulation, trip.as_ref());
        let by_rule = trip.and_then(|trip| self.destination_of(&trip));
        let elsewhere = self.checkpoint.filter(|(stage, _)| has_respawned && *stage != self.here);
        let checkpoint =
            elsewhere.map(|(stage, feet)| (Destination { stage, entry: None }, Some(feet)));
        self.bound_for = by_rule.or(by_door).map(|to| (to, None)).or(checkpoint);
    }

    /// Where a door that he is in takes him. It also notes what he should be told.
    fn try_doors(&mut self, simulation: &Simulation, trip: Option<&Trip>) -> Option<Destination> {
        let (world, rules) = (&self.files.world, simulation.rules());
        let sent_through = trip.filter(|it| it.to.is_none()).and_then(|it| it.from.as_deref());
        let sent_through = sent_through.and_then(|id| world.find_endpoint(id));
        let (mut notice, mut chosen, mut is_at_a_door) = (None, None, false);
        for door in &mut self.scenery.doors {
            let is_inside = door.holds_player(simulation);
            door.is_armed |= !is_inside;
            let is_sent = sent_through == Some(door.endpoint);
            if !is_sent && !door.is_within(APPROACH, simulation) {
                continue;
            }
            let choice = if door.waits_for_use { self.choice } else { 0 };
            let Some(way) = Way::from(door.endpoint, choice, world, rules) else { continue };
            if way.to.stage != self.here {
                self.waiting.expect(way.to.stage);
            }
            if !(is_sent || is_inside && door.is_there(simulation)) {
                continue;
            }
            is_at_a_door = true;
            let name = self.files.name_of(way.to.stage).to_owned();
            if !door.is_armed {
                notice = notice.or(self.notice.take_if(|it| matches!(it, DoorNotice::Broken(..))));
            } else if let Some(connection) = way.barred_by {
                notice = Some(DoorNotice::Locked(name, connection.requirement()));
            } else if is_sent || !door.waits_for_use || rules.is_use_unanswered() {
                chosen = chosen.or(Some(way.to));
            } else if rules.hint().is_none() {
                notice = Some(DoorNotice::Open(name, way.has_others));
            }
        }
        self.notice = notice;
        if !is_at_a_door {
            self.choice = 0;
        }
        chosen
    }

    /// The place that a rule names, unless the rule is that of a door in which he has arrived.
    fn destination_of(&mut self, trip: &Trip) -> Option<Destination> {
        let (world, place) = (&self.files.world, trip.to.as_ref()?);
        let from = trip.from.as_ref().and_then(|id| world.find_endpoint(id));
        if self.scenery.doors.iter().any(|door| Some(door.endpoint) == from && !door.is_armed) {
            return None;
        }
        let to = Destination::called(place, world);
        if to.is_none() {
            self.warn(format!(
                "a rule travels to \"{place}\", which is no stage or endpoint of it"
            ));
        }
        to
    }

    /// Takes him where he is bound for, if anywhere. False while that stage is being loaded.
    pub(super) fn arrive(&mut self, simulation: &mut Simulation) -> bool {
        let Some((to, feet)) = self.bound_for else { return true };
        let name = self.files.name_of(to.stage).to_owned();
        if to.stage != self.here {
            match self.waiting.take(to.stage) {
                None => {
                    self.notice = Some(DoorNotice::Loading(name));
                    return false;
                }
                Some(Err(cause)) => {
                    self.warn(cannot_enter(&name, &cause));
                    (self.bound_for, self.notice) = (None, Some(DoorNotice::Broken(name, cause)));
                    self.disarm_doors(simulation);
                    return true;
                }
                Some(Ok(mut venue)) => {
                    self.note_troubles(simulation);
                    simulation.hand_over(&mut venue.simulation);
                    std::mem::swap(simulation, &mut venue.simulation);
                    std::mem::swap(&mut self.scenery, &mut venue.scenery);
                    self.waiting.keep(std::mem::replace(&mut self.here, to.stage), venue);
                }
            }
        }
        if let Some(feet) = feet {
            simulation.put_player(feet);
        }
        self.land(simulation, to.entry);
        true
    }

    /// Keeps what went wrong with the rules of a stage that he leaves.
    fn note_troubles(&mut self, simulation: &Simulation) {
        let (rules, file) = (simulation.rules(), simulation.rules().stage().1.stage_file());
        for trouble in rules.troubles() {
            self.add_warning(format!("{}: {trouble}", file.display()));
        }
    }

    fn land(&mut self, simulation: &mut Simulation, entry: Option<Id>) {
        (self.bound_for, self.notice) = (None, None);
        self.arrivals += 1;
        self.warnings.append(&mut self.scenery.warnings);
        if let Some(entry) = entry {
            match self.scenery.doors.iter().find(|door| door.endpoint == entry) {
                Some(door) => simulation.put_player(door.landing(simulation)),
                None => {
                    let endpoint = self.files.world.describe(entry);
                    self.warn(format!("the {endpoint} has no place in its stage"));
                }
            }
        }
        if let Some((_, feet)) = self.checkpoint.filter(|(stage, _)| *stage == self.here) {
            simulation.set_start(feet);
        }
        self.disarm_doors(simulation);
    }

    /// He did not walk into the doors that he is in now.
    fn disarm_doors(&mut self, simulation: &Simulation) {
        self.times_put = simulation.times_put();
        for door in &mut self.scenery.doors {
            door.is_armed = !door.holds_player(simulation);
        }
    }

    fn warn(&mut self, cause: String) {
        self.add_warning(format!("{}: {cause}", self.files.origin.display()));
    }

    fn add_warning(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

fn cannot_enter(stage: &str, cause: &str) -> String {
    format!("\"{stage}\" cannot be entered: {cause}")
}
