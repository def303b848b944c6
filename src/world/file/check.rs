//! The problems of a world that is in a file.

use std::collections::HashMap;
use std::path::Path;

use crate::document::Id;
use crate::file::{Message, Warning};
use crate::project::Project;
use crate::world::{Problem, Severity, Subject, World, WorldIndex};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub errors: Vec<Message>,
    pub warnings: Vec<Warning>,
}

impl FromIterator<(Severity, Message)> for Findings {
    fn from_iter<I: IntoIterator<Item = (Severity, Message)>>(messages: I) -> Self {
        let mut findings = Self::default();
        for (severity, message) in messages {
            match severity {
                Severity::Error => findings.errors.push(message),
                Severity::Warning => findings.warnings.push(message),
            }
        }
        findings
    }
}

/// The problems of a world that is saved as `file`, which include scenes that are missing.
pub fn world_problems(index: &WorldIndex, file: &Path) -> Vec<Problem> {
    let project = Project::of(file);
    index.problems(|scene| project.resolve(scene, file).is_file())
}

/// The same problems as [`world_problems`], each with a message that has its place in the file.
pub fn placed_problems(index: &WorldIndex, file: &Path) -> Vec<(Problem, Message)> {
    let mut places = None;
    let placed = |problem: Problem| {
        let place = match problem.subject {
            Subject::Start => "start".into(),
            Subject::Layer(at) => format!("layers[{at}]"),
            Subject::Record(id) => {
                let place = places.get_or_insert_with(|| places_in_file(index.world())).get(&id);
                place.map(|(list, at)| format!("{list}[{at}]")).unwrap_or_default()
            }
        };
        let message = Message { place, ..Message::new(file, &problem.message) };
        (problem, message)
    };
    world_problems(index, file).into_iter().map(placed).collect()
}

pub fn check_world(index: &WorldIndex, file: &Path) -> Findings {
    placed_problems(index, file).into_iter().map(|(it, message)| (it.severity, message)).collect()
}

/// The list that each record is in, and its place there.
pub fn places_in_file(world: &World) -> HashMap<Id, (&'static str, usize)> {
    let stages = world.stages().enumerate().map(|(at, it)| (it.0, ("stages", at)));
    let endpoints = world.endpoints().enumerate().map(|(at, it)| (it.0, ("endpoints", at)));
    let connections = world.connections().enumerate().map(|(at, it)| (it.0, ("connections", at)));
    stages.chain(endpoints).chain(connections).collect()
}
