//! A placement's animation: in the inspector, in the file, and playing while editing.

use backlot::internals::stage::{PlacedAnimation, parse_stage};

use super::*;
use crate::animation::arm;

fn with_arms(count: u32) -> Desk {
    let arms = (0..count).map(|row| prop("arm", (0.0, 100.0 * f64::from(row))));
    let mut desk = open_with(arms.chain([prop("crate", (-200.0, 0.0))]), |props| {
        let mut arm = arm();
        arm.info.animations.reverse();
        save_prop(&arm, &props.join("arm.prop")).unwrap();
    });
    desk.look_at((0.0, 0.0), 1.0);
    desk
}

impl Desk {
    fn animations(&self) -> Vec<Option<PlacedAnimation>> {
        self.pieces().iter().map(|piece| piece.animation().map(|it| (**it).clone())).collect()
    }

    fn shown_top(&mut self) -> f64 {
        self.draw();
        let (id, _) = self.stage().objects.in_order().next().unwrap();
        self.stage_workspace().editor().graph().node(id).unwrap().bounds.y0
    }
}

#[test]
fn an_animation_is_chosen_timed_saved_and_undone() {
    let mut desk = with_arms(1);
    desk.click_on((-200.0, 0.0));
    assert!(!desk.has(Role::ComboBox, "Plays"));
    desk.click_on((60.0, 0.0));
    desk.choose("Plays", "reach");
    desk.fill(Role::SpinButton, "Speed", "-2");
    desk.fill(Role::SpinButton, "Offset", "0.25");
    desk.choose("Plays", "bob");
    let wanted = PlacedAnimation { name: "bob".into(), speed: -2.0, offset: 0.25 };
    assert_eq!(desk.animations(), [Some(wanted), None]);
    assert_eq!(desk.done_steps(), ["Set Animation", "Set Speed", "Set Offset", "Set Animation"]);
    desk.choose("Plays", "None");
    assert_eq!(desk.animations(), [None, None]);
    desk.menu(&["Edit", "Undo"]);
    desk.save_and_reopen_stage();
    let text = fs::read_to_string(&desk.file).unwrap();
    let keys = r#""animation": "bob", "animation_speed": -2, "animation_offset": 0.25"#;
    assert!(text.contains(r#""version": "2.0""#) && text.contains(keys), "{text}");
}

#[test]
fn many_are_staggered_over_the_whole_period() {
    let mut desk = with_arms(3);
    desk.menu(&["Edit", "Select All"]);
    desk.choose("Plays", "bob");
    desk.click(Role::Button, "Stagger");
    let offsets = Vec::from_iter(desk.animations().into_iter().map(|it| Some(it?.offset)));
    assert_eq!(offsets, [Some(0.0), Some(1.236), Some(0.472), None]);
}

#[test]
fn it_plays_while_editing_only_if_asked_and_that_is_no_edit() {
    let mut desk = with_arms(1);
    desk.click_on((60.0, 0.0));
    desk.choose("Plays", "bob");
    desk.skip(Duration::from_secs(1));
    assert_eq!(desk.shown_top(), -25.0);

    desk.menu(&["View", "Play Animations While Editing"]);
    desk.skip(Duration::from_secs(1));
    assert!((desk.shown_top() + 51.0).abs() < 1.0 && !desk.is_idle());
    desk.press(Key::Escape);
    desk.click_on((60.0, -40.0));
    assert_eq!(desk.picked(), ["Arm"]);
    desk.menu(&["View", "Play Animations While Editing"]);
    assert_eq!((desk.shown_top(), desk.done_steps()), (-25.0, vec!["Set Animation"]));
}

#[test]
fn the_keys_are_checked_in_version_2_and_are_unknown_data_before() {
    let read = |version: &str, keys: &str| {
        let object =
            r#""file_id": "a", "type": "prop", "asset_id": "a.prop", "position": {"x": 0, "y": 0}"#;
        let text = format!(r#"{{"version": "{version}", "objects": [{{{object}, {keys}}}]}}"#);
        parse_stage(text.as_bytes(), Path::new("a.scene"))
    };
    let old = read("1.5", r#""animation": {"theirs": 1}"#).unwrap().value;
    let (_, object) = old.objects.iter().next().unwrap();
    assert!(object.piece.animation().is_none() && object.extra.get("animation").is_some());
    for (keys, says) in [
        (r#""animation": 3"#, "objects[0].animation: expected text"),
        (r#""animation": "a", "animation_speed": 1e6"#, "animation_speed: must be within ±1000"),
        (r#""animation": "a", "animation_offset": 1e999"#, "animation_offset: must be a finite"),
    ] {
        let error = read("2.0", keys).unwrap_err().to_string();
        assert!(error.contains(says), "{error}");
    }
}
