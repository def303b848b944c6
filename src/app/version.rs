//! What a file held when Backlot read or wrote it.

use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::thread;

use super::files::DiskStamp;
use crate::document::limits;

/// A stamp alone misses a change that keeps the time and the length, so the bytes are hashed too.
#[derive(Clone, Copy, PartialEq)]
pub struct Version {
    stamp: DiskStamp,
    /// `None` if the bytes could not be read.
    hash: Option<u64>,
}

impl Version {
    /// Reads the whole file, so it is for a background job. `None` if there is no file.
    pub fn of(file: &Path) -> Option<Self> {
        let stamp = DiskStamp::of(file)?;
        // Opening a pipe would wait for its other end.
        let hash = if file.is_file() { hash(file).ok() } else { None };
        Some(Self { stamp, hash })
    }

    /// Runs `read`, and returns its result with the version of `file` that it saw.
    pub fn while_reading<T>(file: &Path, read: impl FnOnce() -> T) -> (T, Option<Self>) {
        let before = DiskStamp::of(file);
        let (result, version) = thread::scope(|scope| {
            let version = scope.spawn(|| Self::of(file));
            (read(), version.join().ok().flatten())
        });
        // After a write during the reading, nobody knows which bytes were read.
        let is_steady = DiskStamp::of(file) == before;
        let hash = version.and_then(|version| version.hash).filter(|_| is_steady);
        (result, before.map(|stamp| Self { stamp, hash }))
    }

    pub fn stamp(self) -> DiskStamp {
        self.stamp
    }

    pub fn has_same_bytes(self, other: Self) -> bool {
        self == other || (self.hash.is_some() && self.hash == other.hash)
    }
}

fn hash(file: &Path) -> io::Result<u64> {
    let bytes = File::open(file)?.take(limits::FILE_BYTES + 1);
    let (mut reader, mut hasher) = (BufReader::with_capacity(1 << 18, bytes), DefaultHasher::new());
    while let chunk @ [_, ..] = reader.fill_buf()? {
        hasher.write(chunk);
        let length = chunk.len();
        reader.consume(length);
    }
    Ok(hasher.finish())
}
