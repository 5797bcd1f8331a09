//! The mistakes that recur in several games that have been reviewed.

use inarow::review::{Group, Mistake, MistakeKind, Recurring};
use inarow::words::Voice;
use inarow::{Record, Side};
use serde::{Deserialize, Serialize};

use crate::asked::Asked;
use crate::options::{ReadingOptions, Takes};
use crate::refusal::{Refusal, within};
use crate::route::{Effort, Route};
use crate::setup::Setup;

/// Groups the mistakes that reviews have found, by kind and by opening.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MistakesRequest {
    games: Vec<ReviewedGame>,
}

/// A game, and those of its mistakes that are to count.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
struct ReviewedGame {
    position: Option<String>,
    to_move: Option<Side>,
    composed: Option<bool>,
    moves: Vec<String>,
    mistakes: Vec<FoundMistake>,
}

/// These fields of a reviewed move.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FoundMistake {
    number: usize,
    kind: MistakeKind,
    better: String,
    proven: bool,
}

/// What recurs, the most frequent first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Recurring"))]
pub(crate) struct Recurred {
    /// How many games and mistakes there are, in words.
    text: String,
    /// The kinds that came up more than once.
    by_kind: Vec<MistakeGroup>,
    /// The openings after which more than one game had a mistake.
    by_opening: Vec<MistakeGroup>,
    /// The same move in the same position.
    repeated: Vec<MistakeGroup>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MistakeGroup {
    text: String,
    /// Its most frequent kind.
    kind: MistakeKind,
    /// What to look for next time.
    lesson: String,
    /// For each mistake, the place of its game from 0, and the number of its move.
    mistakes: Vec<[usize; 2]>,
}

impl Route for MistakesRequest {
    type Answer = Recurred;
    const TAKES: Takes = &[];

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Recurred)) -> Result<Recurred, Refusal> {
        asked.setup.rules()?;
        let (mut records, mut mistakes) = (Vec::new(), Vec::new());
        for (place, game) in self.games.iter().enumerate() {
            let record = game.record(asked)?;
            for found in &game.mistakes {
                mistakes.push(found.of(&record, place)?);
            }
            records.push(record);
        }
        let (found, voice) = (Recurring::new(&records, &mistakes), asked.voice);
        let all = |groups: &[Group], say: fn(&Group, Voice) -> String| {
            groups.iter().map(|it| MistakeGroup::new(it, say(it, voice), voice)).collect()
        };
        Ok(Recurred {
            text: found.say_count(voice),
            by_kind: all(&found.by_kind, Group::say_kind),
            by_opening: all(&found.by_opening, Group::say_opening),
            repeated: all(&found.repeated, Group::say_move),
        })
    }
}

impl ReviewedGame {
    fn record(&self, asked: &Asked) -> Result<Record, Refusal> {
        let (to_move, composed) =
            (self.to_move.map(|it| it.to_string()), self.composed == Some(true));
        let reading = ReadingOptions { notation: None, to_move, composed };
        let mut setup = Setup::new(asked.setup.game.clone(), self.position.clone(), reading);
        setup.moves = Some(self.moves.clone());
        setup.record()
    }
}

impl FoundMistake {
    fn of(&self, record: &Record, game: usize) -> Result<Mistake, Refusal> {
        let (first, last) = (record.start().stones() + 1, record.position().stones());
        let number = within("number", self.number as u64, first as u64..=last as u64)?;
        let (position, cell) =
            record.steps().nth(number as usize - first).ok_or(Refusal::Failed)?;
        let better = position.parse_move(&self.better)?;
        Ok(Mistake { game, position, cell, kind: self.kind, better, is_proven: self.proven })
    }
}

impl MistakeGroup {
    fn new(group: &Group, text: String, voice: Voice) -> Self {
        let mistakes =
            group.mistakes.iter().map(|it| [it.game, it.position.stones() + 1]).collect();
        Self { text, kind: group.kind(), lesson: group.kind().say_lesson(voice), mistakes }
    }
}
