//! What reaches a device.

use backlot::internals::sound::{Cue, Mixer, SAMPLE_RATE, Voice};

use super::sound;

fn voice(base: &str) -> Voice {
    Voice::of(&sound("any", base)).unwrap()
}

fn tell(mixer: &mut Mixer, cue: Cue) {
    mixer.follow(&cue, |recipe| recipe.samples().into());
}

fn frames(mixer: &mut Mixer, count: usize) -> Vec<[f32; 2]> {
    (0..count).map(|_| mixer.next_frame(SAMPLE_RATE)).collect()
}

#[test]
fn a_sound_plays_once_at_its_volume_and_side_and_for_as_long_at_any_rate() {
    let (voice, mut mixer) = (Voice { pan: 0.5, ..voice("laser") }, Mixer::default());
    let samples = voice.recipe.samples();
    tell(&mut mixer, Cue::Once(voice));
    let expected = samples.iter().map(|it| [0.25, 0.5].map(|by| f32::from(*it) / 32_768.0 * by));
    assert!(frames(&mut mixer, samples.len()).into_iter().eq(expected));
    assert_eq!((frames(&mut mixer, 1), mixer.is_silent()), (vec![[0.0; 2]], true));

    tell(&mut mixer, Cue::Once(voice));
    let mut count = 0;
    while !mixer.is_silent() {
        mixer.next_frame(2 * SAMPLE_RATE);
        count += 1;
    }
    assert_eq!(count, 2 * samples.len() + 1);
}

#[test]
fn a_loop_carries_on_while_it_is_listed_and_fades_in_and_out() {
    let (engine, mut mixer) = (voice("engine").looping(true), Mixer::default());
    let mut heard = vec![[0.0; 2]];
    for _ in 0..3 {
        tell(&mut mixer, Cue::Loops(vec![engine]));
        heard.extend(frames(&mut mixer, 30_000));
    }
    assert_eq!(heard[10_000..40_000], heard[54_100..84_100]);
    tell(&mut mixer, Cue::Loops(Vec::new()));
    heard.extend(frames(&mut mixer, 1000));
    assert!(mixer.is_silent());
    assert!(heard.windows(2).all(|it| (it[1][0] - it[0][0]).abs() < 0.02));
}

#[test]
fn a_din_is_turned_down_and_not_clipped() {
    let mut mixer = Mixer::default();
    for _ in 0..100 {
        tell(&mut mixer, Cue::Once(Voice { volume: 1.0, ..voice("shot_soft") }));
    }
    let heard = frames(&mut mixer, 5000);
    let at_the_limit = heard[1000..].iter().filter(|it| it[0].abs() >= 0.9999).count();
    assert!(heard.iter().all(|it| it[0].abs() <= 1.0) && at_the_limit < 100, "{at_the_limit}");
    tell(&mut mixer, Cue::Once(voice("explosion")));
    tell(&mut mixer, Cue::Silence);
    frames(&mut mixer, 1000);
    assert!(mixer.is_silent());
}
