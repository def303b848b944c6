//! Plays the app's cues on the default sound device, which is open only while there is use for it.

// On Linux, cpal cannot be built without ALSA's headers.
#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod stream;

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use self::stream::Stream;
use crate::sound::{Cue, Mixer, Recipe};

/// A device that has been silent for this long is given back.
const LINGER: Duration = Duration::from_secs(20);
/// A device that could not be opened is left alone for this long.
const RETRY: Duration = Duration::from_secs(5);
const MOST_KEPT_SAMPLES: usize = 16_000_000;

pub struct Speaker {
    cues: Sender<Cue>,
}

impl Speaker {
    /// `complain` is called at most once, with the reason why nothing can be heard.
    pub fn new(complain: impl FnOnce(String) + Send + 'static) -> Self {
        let (cues, received) = mpsc::channel();
        std::thread::spawn(move || serve(&received, complain));
        Self { cues }
    }

    pub fn send(&self, cue: Cue) {
        self.cues.send(cue).ok();
    }
}

/// Synthesises here, where neither a frame nor the device waits for it.
fn serve(cues: &Receiver<Cue>, complain: impl FnOnce(String)) -> Option<()> {
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let mut made = HashMap::<Recipe, Arc<[i16]>>::new();
    let (mut stream, mut next_try, mut complain) = (None::<Stream>, Instant::now(), Some(complain));
    loop {
        let cue = match stream.as_ref().map(|_| cues.recv_timeout(LINGER)) {
            None => cues.recv().ok()?,
            Some(Ok(cue)) => cue,
            Some(Err(RecvTimeoutError::Disconnected)) => return None,
            Some(Err(RecvTimeoutError::Timeout)) => {
                if mixer.lock().ok()?.is_silent() {
                    stream = None;
                }
                continue;
            }
        };
        stream.take_if(|it| it.is_broken());
        if stream.is_none() && !cue.voices().is_empty() && Instant::now() >= next_try {
            *mixer.lock().ok()? = Mixer::default();
            match Stream::open(mixer.clone()) {
                Ok(opened) => stream = Some(opened),
                Err(cause) => {
                    next_try = Instant::now() + RETRY;
                    if let Some(complain) = complain.take() {
                        complain(cause);
                    }
                }
            }
        }
        if stream.is_some() {
            if made.values().map(|samples| samples.len()).sum::<usize>() > MOST_KEPT_SAMPLES {
                made.clear();
            }
            for voice in cue.voices() {
                made.entry(voice.recipe).or_insert_with(|| voice.recipe.samples().into());
            }
            mixer.lock().ok()?.follow(&cue, |recipe| made[&recipe].clone());
        }
    }
}
