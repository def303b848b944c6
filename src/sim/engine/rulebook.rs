//! Each rule of a stage once, however many things have it.

use std::collections::HashMap;
use std::sync::Arc;

use crate::file::fault::excerpt;
use crate::rules::Rule;
use crate::types::Description;

pub struct Entry {
    pub rule: Arc<Rule>,
    /// Such as "rule 2 of Coin".
    pub name: String,
    /// The rule met the cap, and fires no more.
    pub is_stopped: bool,
    pub times_fired: u64,
}

#[derive(Default)]
pub struct Rulebook {
    pub entries: Vec<Entry>,
    /// The rules of each type, without those that it includes.
    of_types: HashMap<Arc<str>, Vec<usize>>,
    /// The rules of each type, with those of all that it includes.
    of_lineages: HashMap<Arc<str>, Vec<usize>>,
    /// Why rules cannot work.
    pub faults: Vec<String>,
}

impl Rulebook {
    /// The places of a thing's rules, in the order that they run: those of the types that its type
    /// includes, of its type, and then its own.
    pub fn rules_of(&mut self, thing: Description, name: &str) -> Vec<usize> {
        let mut places = thing.type_id().map(|id| self.of_type(id, thing)).unwrap_or_default();
        places.extend(self.add(thing.own.metadata.rules(), name));
        places
    }

    fn of_type(&mut self, id: &Arc<str>, thing: Description) -> Vec<usize> {
        if !self.of_lineages.contains_key(id) {
            let mut all = Vec::new();
            for type_def in thing.lineage() {
                if !self.of_types.contains_key(&type_def.id) {
                    let places = self.add(&type_def.rules, &type_def.name);
                    self.of_types.insert(type_def.id.clone(), places);
                }
                all.extend(&self.of_types[&type_def.id]);
            }
            self.of_lineages.insert(id.clone(), all);
        }
        self.of_lineages[id].clone()
    }

    fn add(&mut self, rules: &[Rule], owner: &str) -> Vec<usize> {
        let first = self.entries.len();
        for (index, rule) in rules.iter().enumerate() {
            let name = format!("rule {} of {}", index + 1, excerpt(owner));
            self.faults.extend(rule.faults().iter().map(|fault| format!("{name}: {fault}")));
            if rule.can_fire() {
                let rule = Arc::new(rule.clone());
                self.entries.push(Entry { rule, name, is_stopped: false, times_fired: 0 });
            }
        }
        (first..self.entries.len()).collect()
    }
}
