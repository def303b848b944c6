//! Whatever is done, undo leads back to the identical document, and redo forward again.

use backlot::internals::editor::{Menu, Submenu};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Debug)]
enum Act {
    Key(Shortcut),
    Click(Point),
    Drag(Point, Point, Modifiers),
    /// One of the edits in the Object menu, by way of the palette.
    Command(Index),
}

fn act() -> impl Strategy<Value = Act> {
    // On a lattice, so that vertices and handles are often hit.
    let point =
        || (-3..=3, -3..=3).prop_map(|(x, y)| Point::new(f64::from(x) * 40.0, f64::from(y) * 40.0));
    let keys =
        "vvaaprelgdim]".chars().map(Shortcut::plain).chain("aadgxvzl".chars().map(Shortcut::ctrl));
    let keys = keys
        .chain("usix".chars().map(Shortcut::shift))
        .chain([Key::Delete, Key::Enter, Key::Up].map(Shortcut::key));
    let modifiers = prop::sample::select(vec![
        Modifiers::NONE,
        Modifiers::NONE,
        Modifiers::SHIFT,
        Modifiers::ALT,
    ]);
    prop_oneof![
        4 => prop::sample::select(Vec::from_iter(keys)).prop_map(Act::Key),
        2 => point().prop_map(Act::Click),
        4 => (point(), point(), modifiers).prop_map(|(from, to, held)| Act::Drag(from, to, held)),
        2 => any::<Index>().prop_map(Act::Command),
    ]
}

fn perform(desk: &mut Desk, act: Act) {
    match act {
        Act::Key(key) => desk.press(key),
        Act::Click(at) => desk.click_on(at),
        Act::Drag(from, to, held) => desk.holding(held, |desk| desk.drag_on(from, to)),
        Act::Command(index) => {
            let commands = desk.pane().commands().into_iter().enumerate();
            let edits = commands.filter(|(place, it)| {
                it.menu == Menu::Object
                    && it.submenu != Some(Submenu::Nudge)
                    && desk.pane().command_state(*place).is_enabled()
            });
            let label = *index.get(&Vec::from_iter(edits.map(|(_, it)| it.label())));
            desk.press(Shortcut::ctrl('k'));
            desk.send(Input::Commit(label.to_owned()));
            desk.press(Key::Enter);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_edits_undo_to_the_identical_document(acts in prop::collection::vec(act(), 30..50)) {
        let mut desk = desk_of([block(-120.0, -120.0, 40.0, 40.0), disc(40.0, 40.0, 80.0)]);
        let before = desk.prop().clone();
        desk.press(Shortcut::ctrl('a'));
        acts.into_iter().for_each(|act| perform(&mut desk, act));
        desk.key('v');
        desk.assert_reopens();
        let (after, steps) = (desk.prop().clone(), desk.pane().steps().1);
        (0..steps).for_each(|_| desk.undo_step());
        prop_assert_eq!(desk.prop(), &before);
        (0..steps).for_each(|_| desk.press(Shortcut::ctrl('y')));
        prop_assert_eq!(desk.prop(), &after);
    }
}
