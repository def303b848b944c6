//! Where an endpoint leads, and where a name in a rule does.

use crate::document::Id;
use crate::sim::Engine;
use crate::world::{Connection, WorldIndex};

/// Where to arrive: at an endpoint of a stage, or else where that stage has its player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Destination {
    pub stage: Id,
    pub entry: Option<Id>,
}

impl Destination {
    /// The destination that a stage or an endpoint stands for.
    pub fn of(record: Id, world: &WorldIndex) -> Option<Self> {
        if world.world().stage(record).is_some() {
            return Some(Self { stage: record, entry: None });
        }
        let stage = world.world().endpoint(record).and(world.stage_of(record))?;
        Some(Self { stage, entry: Some(record) })
    }

    /// The destination of the endpoint or stage with this id, or else with this name.
    pub(super) fn called(place: &str, index: &WorldIndex) -> Option<Self> {
        let (world, wanted) = (index.world(), place.trim().to_lowercase());
        let stages = world.stages().map(|(id, it)| (id, it.name.as_str()));
        let endpoints = world.endpoints().map(|(id, it)| (id, it.metadata.name()));
        let by_name = || stages.chain(endpoints).find(|it| it.1.trim().to_lowercase() == wanted);
        let by_id = index.find_endpoint(place).or_else(|| index.find_stage(place));
        Self::of(by_id.or_else(|| Some(by_name()?.0))?, index)
    }
}

pub(super) struct Way<'a> {
    pub to: Destination,
    /// The connection, if what it requires does not hold.
    pub barred_by: Option<&'a Connection>,
    /// Whether the endpoint has another that is open.
    pub has_others: bool,
}

impl<'a> Way<'a> {
    /// The open way from `exit` at `choice`, going round. With none open, the first way, which is
    /// barred.
    pub fn from(exit: Id, choice: usize, world: &'a WorldIndex, rules: &Engine) -> Option<Self> {
        let all = || {
            world.ways_from(exit).filter_map(|(connection, entry)| {
                Some((world.world().connection(connection)?, Destination::of(entry, world)?))
            })
        };
        let open = || all().filter(|(connection, _)| rules.holds(&connection.requires));
        Some(match open().count() {
            0 => {
                let (connection, to) = all().next()?;
                Self { to, barred_by: Some(connection), has_others: false }
            }
            count => {
                Self { to: open().nth(choice % count)?.1, barred_by: None, has_others: count > 1 }
            }
        })
    }
}
