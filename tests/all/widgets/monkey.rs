//! Input in any order, as a child or a flaky device sends it.

use crate::driver::{Driver, Widget};
use accesskit::{Action, ActionRequest, TreeId};
use backlot::internals::ui::*;
use kurbo::{Point, Vec2};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::showcase::studio;

#[derive(Clone, Debug)]
enum Step {
    Send(Input),
    /// Points at some widget and presses, and perhaps lets go.
    Press(Index, bool),
    Act(Index, Action),
    Resize(f64, f64, f64),
    Wait(u64),
}

fn input() -> impl Strategy<Value = Input> {
    use {Key::*, TouchPhase::*};
    let point = || (-50.0..900.0, -50.0..700.0).prop_map(|(x, y)| Point::new(x, y));
    let button = || select(&[Button::Left, Button::Left, Button::Middle, Button::Right][..]);
    let keys = vec![
        Tab,
        Tab,
        Enter,
        Escape,
        Left,
        Right,
        Up,
        Down,
        End,
        Backspace,
        Function(2),
        Function(10),
    ];
    let held =
        [Modifiers::NONE, Modifiers::NONE, Modifiers::CTRL, Modifiers::SHIFT, Modifiers::ALT];
    let typed = |c: char| Input::KeyDown { key: Char(c), text: Some(c.into()), repeat: false };
    let touch =
        |(finger, phase, position)| Input::Touch { finger, phase, position, pressure: None };
    let composed = |text: &str| Input::Preedit { text: text.into(), cursor: Some((0, text.len())) };
    prop_oneof![
        3 => point().prop_map(Input::PointerMoved),
        1 => button().prop_map(Input::Pressed),
        3 => button().prop_map(Input::Released),
        4 => select(keys).prop_map(|key| Input::KeyDown { key, text: None, repeat: false }),
        3 => select(vec!['k', 'z', 'x', '7', 'é', ' ']).prop_map(typed),
        1 => select(held.to_vec()).prop_map(Input::Modifiers),
        1 => (0..2_u64, select(vec![Started, Moved, Ended, Cancelled]), point()).prop_map(touch),
        1 => select(vec![composed("き"), composed(""), Input::Commit("שלום".into())]),
        1 => select(vec![Input::Wheel(Vec2::new(0.0, -3.0)), Input::PointerLeft, Input::Focused(false)]),
    ]
}

fn step() -> impl Strategy<Value = Step> {
    let actions = vec![Action::Click, Action::Focus, Action::Increment, Action::ScrollDown];
    let size = (0.0..1200.0, 0.0..900.0, select(vec![1.0, 1.5, 2.0]));
    prop_oneof![
        30 => input().prop_map(Step::Send),
        12 => any::<(Index, bool)>().prop_map(|(widget, clicks)| Step::Press(widget, clicks)),
        4 => (any::<Index>(), select(actions)).prop_map(|(widget, action)| Step::Act(widget, action)),
        1 => size.prop_map(|(width, height, scale)| Step::Resize(width, height, scale)),
        2 => (0..2000_u64).prop_map(Step::Wait),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_preview_ends_and_the_tree_stays_valid(steps in prop::collection::vec(step(), 120)) {
        let mut rig = studio();
        rig.resize(900.0, 700.0, 1.0);
        for step in steps {
            let nodes = rig.tree().nodes;
            match step {
                Step::Send(input) => rig.send(input),
                Step::Press(widget, clicks) => {
                    let (id, node) = widget.get(&nodes).clone();
                    rig.send(Input::PointerMoved(Widget { id, node }.rect().center()));
                    rig.send(Input::Pressed(Button::Left));
                    if clicks {
                        rig.send(Input::Released(Button::Left));
                    }
                }
                Step::Act(widget, action) => {
                    let (target_node, target_tree) = (widget.get(&nodes).0, TreeId::ROOT);
                    rig.request(ActionRequest { action, target_tree, target_node, data: None });
                }
                Step::Resize(width, height, scale) => rig.resize(width, height, scale),
                Step::Wait(milliseconds) => rig.wait(milliseconds),
            }
            prop_assert!(rig.ui.is_editing() || rig.state.previewing.is_none());
            let shown = rig.painted();
            rig.run();
            prop_assert_eq!(rig.painted().differences(&shown), [], "a frame behind");
            super::assert_whole(&rig.tree());
        }
    }
}
