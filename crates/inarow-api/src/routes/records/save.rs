//! A game as a file.

use inarow::Record;
use inarow::notation::Entry;
use inarow::words::{Say, Voice, say};
use serde::{Deserialize, Serialize};

use crate::asked::Asked;
use crate::refusal::{Refusal, within};
use crate::route::{Effort, Route};

/// Writes the game as a file from which `read` gets all of it back.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SaveRequest {
    /// Other lines, each from where the game began.
    pub variations: Option<Vec<Vec<String>>>,
    /// A note on who played what: up to 200 letters, digits and `=&.,:_-`.
    pub seats: Option<String>,
}

/// A file with the game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Saved {
    /// A name for it.
    pub name: String,
    /// What it holds.
    pub text: String,
}

/// A note that would not come back from the file as it is.
#[derive(Serialize)]
#[serde(tag = "kind", rename = "bad_seats")]
struct BadSeats {}

impl Say for BadSeats {
    fn say(&self, voice: Voice) -> String {
        say!(voice, "save-bad-seats")
    }
}

impl Route for SaveRequest {
    type Answer = Saved;

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Saved)) -> Result<Saved, Refusal> {
        let (game, variations) = (asked.setup.record()?, self.variations.unwrap_or_default());
        within("variations", variations.len() as u64, 0..=Entry::MOST_VARIATIONS as u64)?;
        let seats = self.seats.as_deref().filter(|it| !it.is_empty());
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "=&.,:_-".contains(letter);
        if seats.is_some_and(|it| it.len() > 200 || !it.chars().all(is_plain)) {
            return Err(Refusal::of(BadSeats {}));
        }
        let variation = |moves: &Vec<String>| {
            let mut line = Record::from(*game.start());
            moves.iter().try_for_each(|text| line.play_text(text)).map(|()| line)
        };
        let variations: Vec<_> = variations.iter().map(variation).collect::<Result<_, _>>()?;
        Ok(Saved {
            name: format!("{}.{}", game.start().rules().name(), game.file_extension()),
            text: game.save_with(&variations, seats),
        })
    }
}
