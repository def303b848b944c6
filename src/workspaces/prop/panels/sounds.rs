//! The inspector's list of sound recipes. One is heard whenever it is picked or changed.

use std::sync::Arc;

use kurbo::Rect;

use super::lists::{RowEvent, removable};
use super::rows::{inspect_item, word_row};
use crate::document::Named;
use crate::editor::{Editing, Request};
use crate::prop::Sound;
use crate::property::Property;
use crate::sound::{Base, Cue, DEFAULT_VOLUME, Recipe, Voice, events};
use crate::ui::{Icon, Layout, Row, Tone, Ui};
use crate::workspaces::prop::canvas::PropCanvas;

const WAVEFORM_BARS: usize = 64;

#[derive(Default)]
pub struct SoundList {
    picked: usize,
    /// The height of each bar of a recipe's waveform, from 0 to 1.
    waveform: Option<(Recipe, Arc<[f64]>)>,
}

impl SoundList {
    pub fn show(&mut self, ui: &mut Ui, canvas: &mut PropCanvas) {
        let sounds = &canvas.info().sounds;
        let row = |index: usize| {
            Row::new(&sounds[index].event).detail(&sounds[index].base).dimmed(sounds[index].muted)
        };
        match removable(ui, "Sounds", sounds.len(), Some(self.picked), row) {
            Some(RowEvent::Remove(index)) => canvas.edit_info("Remove Sound", |info| {
                info.sounds.remove(index);
            }),
            Some(RowEvent::Pick(index)) => {
                self.picked = index;
                self.play(canvas);
            }
            None => {}
        }
        if let Some(sound) = canvas.info().sounds.get(self.picked).cloned() {
            self.recipe(ui, canvas, &sound);
        }
        if let Some(sound) = add_buttons(ui, &canvas.info().sounds) {
            self.picked = canvas.info().sounds.len();
            canvas.edit_info("Add Sound", |info| info.sounds.push(sound));
            self.play(canvas);
        }
    }

    fn recipe(&mut self, ui: &mut Ui, canvas: &mut PropCanvas, sound: &Sound) {
        let (index, revision) = (self.picked, canvas.editor().revision());
        let rows = sound_rows(sound);
        inspect_item(ui, canvas, &rows, index, |it| &it.sounds, |it| &mut it.sounds);
        match Recipe::of(sound) {
            Some(recipe) => self.listening(ui, canvas, sound, recipe),
            None => {
                ui.banner(Tone::Plain, "Backlot cannot play this base. It is kept for the game.")
            }
        }
        if sound.volume == 0.0 {
            ui.paragraph("A volume of 0 is not silence, but the game's own default.");
        }
        if canvas.editor().revision() != revision {
            self.play(canvas);
        }
    }

    fn listening(&mut self, ui: &mut Ui, canvas: &mut PropCanvas, sound: &Sound, recipe: Recipe) {
        // Music would hold up a frame.
        if !recipe.base.is_music() {
            self.waveform(ui, recipe);
        }
        ui.row(|ui| {
            let why_not = sound.muted.then_some("It is muted.");
            if ui.disabled_by(why_not, |ui| ui.icon_button(Icon::Play, "Play Sound").clicked()) {
                self.play(canvas);
            }
            if ui.icon_button(Icon::Square, "Stop Sound").clicked() {
                canvas.editor_mut().requests.push(Request::Sound(Cue::Silence));
            }
            let why_not = (!recipe.base.has_seeds()).then_some("This base is always the same.");
            if ui.disabled_by(why_not, |ui| {
                ui.button("Another seed").icon(Icon::Dices).wide().clicked()
            }) {
                let seed = sound.seed.wrapping_add(1);
                canvas.edit_info("Another Seed", |info| info.sounds[self.picked].seed = seed);
            }
        });
    }

    /// Plays the picked sound once, in place of whatever is sounding.
    fn play(&self, canvas: &mut PropCanvas) {
        let voice = canvas.info().sounds.get(self.picked).and_then(Voice::of);
        let cues = [Some(Cue::Silence), voice.map(|voice| Cue::Once(voice.looping(false)))];
        canvas.editor_mut().requests.extend(cues.into_iter().flatten().map(Request::Sound));
    }

    fn waveform(&mut self, ui: &mut Ui, recipe: Recipe) {
        self.waveform.take_if(|(drawn, _)| *drawn != recipe);
        let (_, bars) = self.waveform.get_or_insert_with(|| (recipe, bars_of(&recipe.samples())));
        let (bars, color) = (bars.clone(), ui.theme().accent);
        ui.drawing("Waveform", Layout::row().height(40.0), move |painter, rect| {
            let (pitch, middle) = (rect.width() / bars.len() as f64, rect.center().y);
            for (index, bar) in bars.iter().enumerate() {
                let (x, reach) = (rect.x0 + pitch * index as f64, 0.5 + bar * rect.height() / 2.0);
                painter.rect(Rect::new(x, middle - reach, x + pitch / 2.0, middle + reach), color);
            }
        });
    }
}

fn bars_of(samples: &[i16]) -> Arc<[f64]> {
    let peak = |part: &[i16]| part.iter().map(|it| it.unsigned_abs()).max().unwrap_or(0);
    let parts = samples.chunks(samples.len().div_ceil(WAVEFORM_BARS));
    parts.map(|part| f64::from(peak(part)) / 32_768.0).collect()
}

/// Returns a recipe that is heard as it is, for the next event that has none, or one that was chosen.
fn add_buttons(ui: &mut Ui, sounds: &[Sound]) -> Option<Sound> {
    let is_free = |event: &str| sounds.iter().all(|it| it.event != event);
    let offered = events::OFFERED.map(|(event, base)| (event.to_owned(), base));
    let numbered = (1..).map(|number: u32| (format!("event_{number}"), Base::Blip));
    let (event, base) = ui.row(|ui| {
        let wants_next = ui.button("Add sound").wide().clicked();
        let chosen = ui.icon_button(Icon::ChevronDown, "Add Sound for an Event").menu(|ui| {
            let is_chosen = |it: &&(String, Base)| ui.item(&it.0).enabled(is_free(&it.0)).clicked();
            offered.iter().filter(is_chosen).last().cloned()
        });
        let next = || offered.into_iter().chain(numbered).find(|(event, _)| is_free(event));
        chosen.or(wants_next.then(next))?
    })?;
    let continuous = event == events::THRUSTER || event == events::THEME;
    let base = base.id().to_owned();
    Some(Sound { event, base, volume: DEFAULT_VOLUME, continuous, ..Sound::default() })
}

fn sound_rows(sound: &Sound) -> [Property<Sound>; 6] {
    let is_theme = sound.event == events::THEME;
    let suits = |base: &&Base| base.is_music() == is_theme;
    let bases = Vec::from_iter(Base::ALL.iter().filter(suits).map(|base| base.id()));
    [
        Property::text("Event", |it: &Sound| Some(it.event.clone()), |it, event| it.event = event),
        word_row("Base", &bases, &sound.base, |it: &mut Sound| &mut it.base),
        Property::number(
            "Seed",
            |it: &Sound| Some(it.seed as f64),
            |it, seed| it.seed = seed as i64,
        )
        .whole(),
        Property::number("Volume", |it: &Sound| Some(it.volume), |it, volume| it.volume = volume)
            .range(0.0..=1.0)
            .step(0.01),
        Property::switch(
            "Continuous",
            |it: &Sound| Some(it.continuous),
            |it, on| it.continuous = on,
        ),
        Property::switch("Muted", |it: &Sound| Some(it.muted), |it, on| it.muted = on),
    ]
}
