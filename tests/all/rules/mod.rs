//! Rules: their files, what they do in play, and what a player sees of them.

mod files;
