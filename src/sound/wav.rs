//! A recipe as a WAV file.

use super::{Recipe, SAMPLE_RATE};
use crate::document::Named;

impl Recipe {
    /// The place of the sound's file in an export. Props that have the same recipe share the file.
    pub fn wav_file(self) -> String {
        let seed = if self.base.has_seeds() { format!("_{}", self.seed) } else { String::new() };
        format!("sounds/{}{seed}{}.wav", self.base.id(), if self.loops { "_loop" } else { "" })
    }

    /// 16-bit PCM in one channel. A loop has a `smpl` chunk, from which engines learn that it is one.
    pub fn wav(self) -> Vec<u8> {
        let samples = self.samples();
        let words = |words: &[u32]| Vec::from_iter(words.iter().flat_map(|it| it.to_le_bytes()));
        // The first word is PCM and one channel; the last, two bytes a frame and 16 bits a sample.
        let format = words(&[1 | 1 << 16, SAMPLE_RATE, 2 * SAMPLE_RATE, 2 | 16 << 16]);
        let data = Vec::from_iter(samples.iter().flat_map(|it| it.to_le_bytes()));
        let mut body = [b"WAVE".to_vec(), chunk(b"fmt ", &format), chunk(b"data", &data)].concat();
        if self.loops {
            const MIDDLE_C: u32 = 60;
            let sampler = [0, 0, 1_000_000_000 / SAMPLE_RATE, MIDDLE_C, 0, 0, 0, 1, 0];
            let endless_loop = [0, 0, 0, samples.len() as u32 - 1, 0, 0];
            body.extend(chunk(b"smpl", &[words(&sampler), words(&endless_loop)].concat()));
        }
        chunk(b"RIFF", &body)
    }
}

fn chunk(id: &[u8; 4], body: &[u8]) -> Vec<u8> {
    [id, &(body.len() as u32).to_le_bytes(), body].concat()
}
