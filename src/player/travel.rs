//! The player's way through a world: which door takes him where, and when.

use std::sync::Arc;

use super::loading::{GameFiles, Guest, Scenery, Venue};
use super::waiting::WaitingStages;
use crate::document::Id;
use crate::geometry::touches;
use crate::jobs::Jobs;
use crate::sim::Simulation;
use crate::world::WorldIndex;

/// The stage behind a door begins to load when the player is this near: some seconds' walk.
const APPROACH: f64 = 8192.0;

/// Where to arrive: at an endpoint of a stage, or else where that stage has its player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Destination {
    pub stage: Id,
    pub entry: Option<Id>,
}

impl Destination {
    /// That of a stage or an endpoint.
    pub fn of(record: Id, world: &WorldIndex) -> Option<Self> {
        if world.world().stage(record).is_some() {
            return Some(Self { stage: record, entry: None });
        }
        let stage = world.world().endpoint(record).and(world.stage_of(record))?;
        Some(Self { stage, entry: Some(record) })
    }
}

/// What the player should be told of the door that he is at. Each has the name of a stage.
#[derive(Clone, Debug, PartialEq)]
pub enum DoorNotice {
    /// Use would take him there.
    Open(String),
    /// With what it takes to pass.
    Locked(String, String),
    Loading(String),
    /// With the reason why it cannot be entered.
    Broken(String, String),
}

pub struct Travel {
    files: Arc<GameFiles>,
    here: Id,
    scenery: Scenery,
    waiting: WaitingStages,
    /// No time passes until he is there.
    bound_for: Option<Destination>,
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
            times_put: 0,
            arrivals: 0,
            notice: None,
            warnings: Vec::new(),
        };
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
        if self.times_put != simulation.times_put() {
            self.disarm_doors(simulation);
        }
        let (body, world) = (simulation.player_bounds(), &self.files.world);
        let mut notice = None;
        for door in &mut self.scenery.doors {
            let Some(body) = body.filter(|it| touches(it.inset(APPROACH), door.bounds)) else {
                door.is_armed = true;
                continue;
            };
            let is_inside = door.holds(body);
            door.is_armed |= !is_inside;
            let ways = || {
                world.ways_from(door.endpoint).filter_map(|(connection, entry)| {
                    Some((world.world().connection(connection)?, Destination::of(entry, world)?))
                })
            };
            let open = ways().find(|(it, _)| it.requires.is_empty());
            let Some((connection, to)) = open.or_else(|| ways().next()) else { continue };
            if to.stage != self.here {
                self.waiting.expect(to.stage);
            }
            if !is_inside {
                continue;
            }
            let name = self.files.name_of(to.stage).to_owned();
            if !door.is_armed {
                notice = notice.or(self.notice.take_if(|it| matches!(it, DoorNotice::Broken(..))));
            } else if open.is_none() {
                notice = Some(DoorNotice::Locked(name, connection.requirement()));
            } else if door.waits_for_use {
                notice = Some(DoorNotice::Open(name));
            } else {
                self.bound_for = self.bound_for.or(Some(to));
            }
        }
        self.notice = notice;
    }

    /// Takes him where he is bound for, if anywhere. False while that stage is being loaded.
    pub(super) fn arrive(&mut self, simulation: &mut Simulation) -> bool {
        let Some(to) = self.bound_for else { return true };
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
                    simulation.hand_over(&mut venue.simulation);
                    std::mem::swap(simulation, &mut venue.simulation);
                    std::mem::swap(&mut self.scenery, &mut venue.scenery);
                    self.waiting.keep(std::mem::replace(&mut self.here, to.stage), venue);
                }
            }
        }
        self.land(simulation, to.entry);
        true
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
        self.disarm_doors(simulation);
    }

    /// He did not walk into the doors that he is in now.
    fn disarm_doors(&mut self, simulation: &Simulation) {
        self.times_put = simulation.times_put();
        for door in &mut self.scenery.doors {
            door.is_armed = !simulation.player_bounds().is_some_and(|body| door.holds(body));
        }
    }

    fn warn(&mut self, cause: String) {
        let warning = format!("{}: {cause}", self.files.origin.display());
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

fn cannot_enter(stage: &str, cause: &str) -> String {
    format!("\"{stage}\" cannot be entered: {cause}")
}
