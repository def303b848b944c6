//! A prop's sounds, as players for the game to start.

use super::tscn::{ROOT, Scene, float};
use crate::prop::Sound;
use crate::sound::{Recipe, volume_of};

/// `name` is the scene's place in the export folder.
pub fn add_sounds(scene: &mut Scene, sounds: &[Sound], name: &str) {
    let to_top = "../".repeat(name.matches('/').count());
    let mut parent = None;
    for (sound, recipe) in sounds.iter().filter_map(|it| Some((it, Recipe::heard(it)?))) {
        let parent = parent.get_or_insert_with(|| scene.node(ROOT, "Sounds", "Node2D", &[]));
        let stream = scene.file("AudioStream", &format!("{to_top}{}", recipe.wav_file()));
        let decibels = 20.0 * volume_of(sound).log10();
        // Music comes from nowhere in particular.
        let class =
            if recipe.base.is_music() { "AudioStreamPlayer" } else { "AudioStreamPlayer2D" };
        scene.node(
            parent,
            &sound.event,
            class,
            &[("stream", stream), ("volume_db", float(decibels))],
        );
    }
}
