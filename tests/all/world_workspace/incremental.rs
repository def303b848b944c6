//! What follows a world's edits equals what is made afresh, and costs only what they affect.

use std::path::Path;
use std::sync::Arc;

use backlot::internals::document::{Entry, Id, Named};
use backlot::internals::editor::Editing;
use backlot::internals::render::RendererChoice;
use backlot::internals::ui::{Key, Role, Shortcut};
use backlot::internals::workspaces::world::{Analysis, WorldWorkspace};
use backlot::internals::world::{
    Connection, Endpoint, EndpointKind, Side, Subject, World, WorldIndex, WorldLayer, WorldRecord,
    WorldStage, world_problems,
};
use proptest::prelude::*;

use super::{ground, harbour};
use crate::city::{EDITS, LAYER_EDITS, start_over, write_city};
use crate::desk::Desk;
use crate::driver::Driver;
use crate::formats::{fixture, seeded};
use crate::heap::cost_of;

/// Ids and tiles come from so few that every rule is often broken.
fn record([kind, id, a, b, c]: [usize; 5]) -> WorldRecord {
    let name = |noun: &str, roll: usize| Arc::from(format!("{noun}{}", roll % 4));
    let tile = |roll: usize| [roll as i32 % 3, roll as i32 / 3 % 2];
    match kind % 3 {
        0 => WorldRecord::Stage(WorldStage {
            id: name("s", id),
            scene: [None, Some("yard-1.5.scene"), Some("gone.scene")][c % 3].map(Arc::from),
            ..WorldStage::new(&format!("Stage {c}"), name("l", a % 2), vec![tile(b), tile(b + 1)])
        }),
        1 => WorldRecord::Endpoint(Endpoint {
            id: name("e", id),
            required: c % 2 == 0,
            ..Endpoint::new(
                name("s", a),
                EndpointKind::ALL[c % 3],
                tile(b % 2),
                (c % 3 == 0).then_some(Side::North),
            )
        }),
        _ => WorldRecord::Connection(Connection {
            id: name("c", id),
            ..Connection::new(name("e", a), name("e", b))
        }),
    }
}

fn change(world: &mut World, what: usize, rolls: [usize; 5]) {
    let ids: Vec<Id> = world.records.iter().map(|(id, _)| id).collect();
    match (what, ids.get(rolls[1] * 5 % ids.len().max(1))) {
        (0 | 1, Some(&id)) => drop(world.records.replace(id, None)),
        (2..=4, Some(&id)) => {
            let order = rolls[4] as f64;
            world.records.replace(id, Some(Entry { order, value: record(rolls) }));
        }
        (5, _) => {
            let layer = |at: &usize| WorldLayer {
                id: format!("l{}", at % 3).into(),
                name: "Layer".into(),
                level: *at as i32 % 2,
                extra: Default::default(),
            };
            world.info.layers = rolls[..rolls[4] % 3].iter().map(layer).collect();
        }
        (6, _) => world.info.start = (rolls[0] > 3).then(|| format!("s{}", rolls[1] % 4).into()),
        _ => drop(world.records.push(record(rolls))),
    }
}

fn assert_is_fresh(analysis: &Analysis, world: &World, file: &Path) {
    let (kept, fresh) = (analysis.index(), WorldIndex::new(world));
    let problems = world_problems(&fresh, file);
    let listed = (0..analysis.problem_count()).map(|at| analysis.problem(at).unwrap());
    assert_eq!(Vec::from_iter(listed), problems);
    assert_eq!(analysis.start(), fresh.start());
    for (id, _) in world.records.iter() {
        assert_eq!(kept.attached_to(id), fresh.attached_to(id));
        assert_eq!(kept.ends_of(id), fresh.ends_of(id));
        let own = problems.iter().filter(|it| it.subject == Subject::Record(id)).cloned();
        assert_eq!(analysis.problems_of(id), Vec::from_iter(own));
    }
    for layer in ["l0", "l1"] {
        let on_it = world.stages().filter(|(_, it)| &*it.layer == layer);
        assert_eq!(analysis.stages_on(layer), on_it.count());
        for tile in (0..6).map(|at| [at % 3, at / 3]) {
            assert!(kept.stages_at(layer, tile).eq(fresh.stages_at(layer, tile)));
        }
    }
    let anew = Analysis::new(world, file);
    assert_eq!(analysis.errors(), anew.errors());
    assert_eq!(analysis.scenes().iter().count(), anew.scenes().iter().count());
    assert!(analysis.scenes().folders().eq(anew.scenes().folders()));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_index_and_the_problems_follow_any_change_to_any_world(
        steps in prop::collection::vec(
            (prop::collection::vec((0..12_usize, prop::array::uniform5(0..12_usize)), 1..4), 0..40_usize),
            30,
        ),
    ) {
        let (file, mut states) = (fixture("a.world"), vec![World::new("Random")]);
        let mut analysis = Analysis::new(&states[0], &file);
        for (changes, back) in steps {
            let before = analysis.index().world().clone();
            // Going to an earlier state stands for undo.
            let mut world = if back < 3 { states[states.len() * back / 3].clone() } else { before.clone() };
            for (what, rolls) in changes {
                change(&mut world, what, rolls);
            }
            let ids = || world.records.iter().map(|(id, _)| id);
            let was = Vec::from_iter(ids().map(|id| (analysis.version_of(id), analysis.index().describe(id))));
            analysis.update(&world, &world.records.differences(&before.records));
            assert_is_fresh(&analysis, &world, &file);
            for (id, (version, words)) in ids().zip(was) {
                prop_assert!(analysis.version_of(id) != version || analysis.index().describe(id) == words);
            }
            states.push(world);
        }
    }
}

/// How many allocations each edit and its undo take, in a city of `side` by `side` stages.
fn allocations(side: i32) -> Vec<usize> {
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| write_city(folder, side));
    desk.click(Role::SearchInput, "Search the world");
    desk.type_text("b");
    let mut counts = Vec::new();
    for (label, edit) in EDITS.into_iter().chain([LAYER_EDITS[1]; 2]) {
        start_over(&mut desk);
        let inputs = edit(&mut desk);
        let made = cost_of(|| inputs.into_iter().for_each(|input| desk.send(input)));
        assert_eq!(desk.pane().steps(), (vec![label], 1));
        let undone = cost_of(|| desk.press(Shortcut::ctrl('z')));
        assert!(desk.pane().steps().1 == 0 && desk.has(Role::Label, "Published"), "{label}");
        counts.push(made.allocations + undone.allocations);
    }
    // The first visit to a layer makes its nodes.
    counts.remove(EDITS.len());
    counts
}

#[test]
fn no_edit_or_undo_does_more_work_in_a_larger_world() {
    let labels = EDITS.into_iter().chain([LAYER_EDITS[1]]).map(|(label, _)| label);
    for ((small, large), label) in allocations(16).into_iter().zip(allocations(64)).zip(labels) {
        assert!(large < small + 1900, "{label}: {small} for 256 stages, {large} for 4,096");
    }
}

#[test]
fn the_nodes_follow_edits_to_the_layers_and_to_a_layer_that_is_not_shown() {
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| write_city(folder, 3));
    let nodes = |desk: &Desk| {
        let editor = desk.workspace::<WorldWorkspace>().editor();
        let nodes = desk.world().records.iter().map(|(id, _)| editor.graph().node(id));
        Vec::from_iter(nodes.map(|it| it.map(|it| (it.rank, it.bounds))))
    };
    let (nudge, lower_layer) = (EDITS[5], EDITS[15]);
    let [add_layer, move_to_layer] = LAYER_EDITS;
    for (label, edit) in [move_to_layer, nudge, add_layer, lower_layer, lower_layer] {
        start_over(&mut desk);
        for input in edit(&mut desk) {
            desk.send(input);
        }
        assert_eq!(desk.pane().steps().0.last(), Some(&label));
    }
    let mut fresh = Desk::on(RendererChoice::VelloCpu, |folder| write_city(folder, 3));
    while desk.pane().steps().1 > 0 {
        desk.press(Shortcut::ctrl('z'));
    }
    for key in [Key::PageUp, Key::PageDown, Key::PageUp] {
        desk.press(key);
        fresh.press(key);
        assert_eq!(nodes(&desk), nodes(&fresh));
    }
}

#[test]
fn a_search_of_the_contents_follows_a_new_name() {
    let mut desk = harbour();
    desk.click(Role::SearchInput, "Search the world");
    desk.type_text("tavern");
    desk.click_on(ground([2, 0]));
    desk.fill(Role::TextInput, "Name", "Tavern");
    let found = desk.rows_of("Contents").into_iter().map(|(name, _)| name).collect::<Vec<_>>();
    assert!(
        ["Tavern", "West socket", "To Tavern"].iter().all(|it| found.contains(&it.to_string())),
        "{found:?}"
    );
    desk.press(Shortcut::ctrl('z'));
    assert!(desk.has(Role::Label, "Nothing found"));
}
