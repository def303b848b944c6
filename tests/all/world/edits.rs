//! Asking whether an edit may be made.

use backlot::internals::document::Named;
use backlot::internals::world::{Endpoint, EndpointKind, Refusal, Side, WorldEdit, WorldStage};
use proptest::prelude::*;

use super::*;
use crate::formats::seeded;

type Answer = Result<WorldEdit, Refusal>;

#[track_caller]
fn refuses(answer: Answer, words: &str) {
    let reason = answer.unwrap_err().reason;
    assert!(reason.contains(words), "{reason}");
}

fn after(index: &WorldIndex, edit: WorldEdit) -> WorldIndex {
    let mut world = index.world().clone();
    for (id, record) in edit.changed {
        if let Some(old) = world.records.get_mut(id) {
            *old = record;
        }
    }
    for id in edit.removed {
        world.records.replace(id, None);
    }
    for record in edit.added {
        world.records.push(record);
    }
    if let Some(info) = edit.info {
        world.info = info;
    }
    WorldIndex::new(&world)
}

fn removed<'a>(index: &'a WorldIndex, edit: &WorldEdit) -> Vec<&'a str> {
    edit.removed.iter().map(|&id| &**index.world().records.get(id).unwrap().file_id()).collect()
}

/// The errors other than a connection that is yet to be made.
fn breaches(index: &WorldIndex) -> Vec<Problem> {
    let mut problems = index.problems(|_| true);
    problems.retain(|it| it.severity == Severity::Error && !it.message.contains("not connected"));
    problems
}

#[test]
fn tiles_are_refused_with_a_reason() {
    let index = harbour();
    let [quay, inn, vault] = ["quay", "inn", "vault"].map(|it| id(&index, it));
    refuses(index.may_paint(quay, &[[2, 0]]), "belongs to \"Inn\"");
    refuses(index.may_paint(quay, &[[i32::MAX, 0]]), "±1e9");
    refuses(index.may_erase(inn, &[[2, 0]]), "at least one tile");
    refuses(index.may_move_stages(&[quay], [1, 0], None), "overlap");
    refuses(index.may_move_tiles(quay, &[[0, 0]], [1, 0]), "has this tile already");
    refuses(index.may_change_layer(&[vault], &"ground".into()), "overlap");
    refuses(index.may_change_layer(&[inn, vault], &"ground".into()), "overlap");

    let apart = after(&index, index.may_move_stages(&[inn], [0, 5], None).unwrap());
    refuses(apart.may_paint(quay, &[[2, 0]]), "outer side");
    refuses(apart.may_move_tiles(quay, &[[0, 0]], [2, 0]), "outer side");
}

#[test]
fn stages_move_together_and_carry_their_endpoints() {
    let index = harbour();
    let both = ["quay", "inn"].map(|it| id(&index, it));
    let moved = after(&index, index.may_move_stages(&both, [1, 0], None).unwrap());
    assert_eq!(moved.world().endpoint(id(&moved, "door")).unwrap().tile, [3, 0]);
    assert_eq!(moved.problems(|_| true), []);
}

#[test]
fn endpoints_and_connections_are_refused_with_a_reason() {
    let index = harbour();
    let [step, door, pier, jetty, cove] =
        ["step", "door", "pier", "jetty", "cove"].map(|it| id(&index, it));
    let on_inn = |kind, tile, side| Endpoint::new("inn".into(), kind, tile, side);
    refuses(index.may_place(on_inn(EndpointKind::Anchor, [2, 0], None), None), "cannot share");
    refuses(index.may_place(on_inn(EndpointKind::Lift, [1, 0], None), None), "no tile (1, 0)");
    refuses(index.may_place(on_inn(EndpointKind::Lift, [2, 0], None), Some(door)), "one type");
    refuses(index.may_connect(step, pier), "one type");
    refuses(index.may_connect(pier, pier), "two different");
    refuses(index.may_connect(jetty, pier), "already connected");
    assert!(index.may_connect(pier, cove).is_ok());

    for (kind, side, taken, words) in [
        (EndpointKind::Socket, Some(Side::North), step, "at most one"),
        (EndpointKind::Lift, None, id(&index, "ladder"), "exactly one"),
    ] {
        let new = index.world().records.next_id();
        let index = after(&index, index.may_place(on_inn(kind, [2, 0], side), None).unwrap());
        refuses(index.may_connect(new, taken), words);
    }
}

#[test]
fn deleting_takes_what_depends_on_it() {
    let index = harbour();
    let edit = index.delete(&[id(&index, "quay")]);
    assert_eq!(removed(&index, &edit), ["quay", "step", "pier", "in", "ferry"]);
    assert_eq!(edit.info.unwrap().start, None);

    let edit = index.may_erase(id(&index, "quay"), &[[0, 0]]).unwrap();
    assert_eq!(removed(&index, &edit), ["pier", "ferry"]);

    let edit = index.may_delete_layer(1).unwrap();
    assert_eq!(removed(&index, &edit), ["vault", "ladder", "cove", "down", "smuggle"]);
    refuses(after(&index, edit).may_delete_layer(0), "at least one layer");
}

#[test]
fn a_broken_world_can_be_repaired() {
    let index = WorldIndex::new(&parse(&changed(|it| {
        let twin = it["stages"][1].clone();
        push(&mut it["stages"], twin);
        push(&mut it["stages"][3]["tiles"], json!([2, 0]));
    })));
    let index = after(&index, index.delete(&[id(&index, "quay")]));
    let index = after(&index, index.may_erase(id(&index, "isle"), &[[2, 0]]).unwrap());
    assert_eq!(index.problems(|_| true), []);
}

#[test]
fn a_paste_has_fresh_ids_and_keeps_its_inner_connections() {
    let index = harbour();
    let copied = index.copy(&["quay", "inn"].map(|it| id(&index, it)));
    refuses(index.may_paste(&copied, [0, 0], None), "overlap");
    let pasted = after(&index, index.may_paste(&copied, [0, 4], None).unwrap());
    let world = pasted.world();
    let counts = (world.stages().count(), world.endpoints().count(), world.connections().count());
    assert_eq!((counts, breaches(&pasted)), ((6, 11, 5), vec![]));
}

#[test]
fn a_reordered_layer_takes_the_level_of_its_new_place() {
    let mut info = parse(HARBOUR).info;
    info.add_layer("Roofs");
    info.move_layer(2, 0);
    let layers: Vec<_> = info.layers.iter().map(|it| (it.name.as_str(), it.level)).collect();
    assert_eq!(layers, [("Roofs", 0), ("Ground", -1), ("Below", 1)]);
}

/// One edit, chosen by dice.
fn attempt(index: &WorldIndex, [what, a, b, c]: [usize; 4], by: [i32; 2]) -> Option<Answer> {
    fn pick<T>(items: impl Iterator<Item = T>, die: usize) -> Option<T> {
        let items: Vec<_> = items.collect();
        let at = die.checked_rem(items.len())?;
        items.into_iter().nth(at)
    }
    let world = index.world();
    let layer = &pick(world.info.layers.iter(), c)?.id;
    let ((stage, it), (other, _)) = (pick(world.stages(), a)?, pick(world.stages(), b)?);
    let tile = *pick(it.tiles.iter(), b)?;
    let near = [tile[0] + by[0], tile[1] + by[1]];
    let end = |die| pick(world.endpoints().map(|it| it.0), die);
    let kind = EndpointKind::ALL[c % 3];
    let side = (kind == EndpointKind::Socket).then_some(Side::ALL[c % 4]);
    let endpoint = Endpoint::new(it.id.clone(), kind, tile, side);
    Some(match what % 16 {
        0 => index.may_add_stage(WorldStage::new("New", layer.clone(), vec![near])),
        1 | 2 => index.may_paint(stage, &[near]),
        3 => index.may_erase(stage, &[tile]),
        4 => index.may_move_tiles(stage, &[tile], by),
        5 => index.may_move_stages(&[stage, other], by, None),
        6 => index.may_change_layer(&[stage, other], layer),
        7 | 8 => index.may_place(endpoint, None),
        9 => index.may_place(endpoint, end(b)),
        10 => index.may_paste(&index.copy(&[stage, other]), by, Some(layer)),
        11 => Ok(index.delete(&[pick(world.records.iter(), a)?.0])),
        _ => index.may_connect(end(a)?, end(b)?),
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn allowed_edits_never_break_a_rule(
        rolls in prop::collection::vec((prop::array::uniform4(0..960usize), [-2..3, -2..3]), 150)
    ) {
        let (mut index, mut made) = (harbour(), 0);
        for (dice, by) in rolls {
            if let Some(Ok(edit)) = attempt(&index, dice, by) {
                (index, made) = (after(&index, edit), made + 1);
                prop_assert_eq!(breaches(&index), []);
            }
        }
        prop_assert!(made > 10);
    }
}

#[test]
fn a_layer_added_at_the_highest_level_can_still_be_saved() {
    let mut world = parse(&changed(|it| it["layers"][0]["level"] = 1_000_000_000.into()));
    world.info.add_layer("Above");
    let folder = tempfile::tempdir().unwrap();
    backlot::internals::world::save_world(&world, &folder.path().join("a.world")).unwrap();
}
