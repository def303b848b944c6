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

impl From<Vec<Warning>> for Findings {
    fn from(warnings: Vec<Warning>) -> Self {
        Self { errors: Vec::new(), warnings }
    }
}

/// The problems of a world that is saved as `file`, which include scenes that are missing.
pub fn world_problems(index: &WorldIndex, file: &Path) -> Vec<Problem> {
    let project = Project::of(file);
    index.problems(|scene| project.resolve(scene, file).is_file())
}

/// The same problems as [`world_problems`], each with its place in the file.
pub fn check_world(index: &WorldIndex, file: &Path) -> Findings {
    let (mut findings, mut places) = (Findings::default(), None);
    for problem in world_problems(index, file) {
        let place = match problem.subject {
            Subject::Start => "start".into(),
            Subject::Layer(at) => format!("layers[{at}]"),
            Subject::Record(id) => {
                let place = places.get_or_insert_with(|| places_in_file(index.world())).get(&id);
                place.map(|(list, at)| format!("{list}[{at}]")).unwrap_or_default()
            }
        };
        let message = Message { place, ..Message::new(file, problem.message) };
        match problem.severity {
            Severity::Error => findings.errors.push(message),
            Severity::Warning => findings.warnings.push(message),
        }
    }
    findings
}

fn places_in_file(world: &World) -> HashMap<Id, (&'static str, usize)> {
    let stages = world.stages().enumerate().map(|(at, it)| (it.0, ("stages", at)));
    let endpoints = world.endpoints().enumerate().map(|(at, it)| (it.0, ("endpoints", at)));
    let connections = world.connections().enumerate().map(|(at, it)| (it.0, ("connections", at)));
    stages.chain(endpoints).chain(connections).collect()
}
