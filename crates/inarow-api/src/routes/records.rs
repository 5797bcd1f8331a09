//! Games as people have them: reading a text or a file, and saving one.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use inarow::notation::{Entry, ParseError, ReadOptions, Reader};
use inarow::words::Say;
use inarow::{Position, Record, Rule, Rules, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::answers::names;
use crate::route::{Asked, Route};
use crate::{Effort, Refusal};

/// The most games and errors in an answer.
const MOST_ENTRIES: usize = 1000;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(super) struct ReadRequest {
    /// What was pasted.
    text: Option<String>,
    /// The bytes of a file, in place of `text`.
    base64: Option<String>,
}

/// What a text holds.
#[derive(Serialize, TS)]
pub(super) struct Reading {
    games: Vec<FoundGame>,
    errors: Vec<BadLine>,
    /// Whether the text goes on beyond these.
    more: bool,
}

#[derive(Serialize, TS)]
struct FoundGame {
    /// Where it begins, from 1.
    line: usize,
    /// Its players or its name; empty if it has none.
    title: String,
    game: &'static str,
    size: String,
    win: usize,
    rule: Rule,
    /// Whether these rules differ from the request's.
    other: bool,
    /// A diagram of where the game began; null for the empty board.
    start: Option<String>,
    first: Side,
    /// Whether no game reaches `start`.
    composed: bool,
    moves: Vec<String>,
    /// The other lines of the record, each from the start.
    variations: Vec<Vec<String>>,
}

#[derive(Serialize, TS)]
struct BadLine {
    line: usize,
    error: String,
}

impl Route for ReadRequest {
    type Answer = Reading;

    fn effort(&self) -> Effort {
        Effort::Ordinary
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Reading)) -> Result<Reading, Refusal> {
        let bytes = match self.base64 {
            Some(code) => BASE64_STANDARD.decode(code).map_err(unreadable)?,
            None => self.text.or_else(|| asked.setup.position.clone()).unwrap_or_default().into(),
        };
        let (rules, mut options) = (asked.setup.rules()?, asked.setup.read_options()?);
        (options.any_game, options.any_size, options.any_win, options.any_rule) =
            (true, true, true, true);
        options.variations = true;
        // Moves and boards do not name their game, so the others are tried if this one has no use for them.
        let own = read(rules, &bytes, &options);
        let others = [Rules::CONNECT4, Rules::TICTACTOE, Rules::GOMOKU].into_iter();
        let others = others.filter(|&other| other != rules && !has_game(&own));
        let other = others.map(|other| read(other, &bytes, &options)).find(has_game);
        let mut entries = other.unwrap_or(own)?;
        let more = entries.len() > MOST_ENTRIES;
        entries.truncate(MOST_ENTRIES);
        let (mut games, mut errors) = (Vec::new(), Vec::new());
        for entry in entries {
            let line = entry.line as usize;
            match &entry.record {
                Ok(record) => games.push(FoundGame::new(&entry, record, rules)),
                Err(cause) => errors.push(BadLine { line, error: cause.say(asked.voice) }),
            }
        }
        Ok(Reading { games, errors, more })
    }
}

fn read(rules: Rules, bytes: &[u8], options: &ReadOptions) -> Result<Vec<Entry>, Refusal> {
    let entries = Reader::whole(rules, bytes, options.clone()).take(MOST_ENTRIES + 1);
    entries.collect::<Result<_, _>>().map_err(|error| match error.downcast::<ParseError>() {
        Ok(cause) => cause.into(),
        Err(error) => unreadable(error),
    })
}

fn has_game(entries: &Result<Vec<Entry>, Refusal>) -> bool {
    entries.iter().flatten().any(|entry| entry.record.is_ok())
}

fn unreadable(cause: impl ToString) -> Refusal {
    Refusal::Unreadable { detail: cause.to_string() }
}

impl FoundGame {
    fn new(entry: &Entry, record: &Record, asked: Rules) -> Self {
        let (start, rules) = (record.start(), record.start().rules());
        Self {
            line: entry.line as usize,
            title: entry.title.clone(),
            game: rules.name(),
            size: format!("{}x{}", rules.width(), rules.height()),
            win: rules.win(),
            rule: rules.rule(),
            other: rules != asked,
            start: (*start != Position::new(rules)).then(|| start.diagram()),
            first: start.to_move(),
            composed: start.is_composed(),
            moves: names(rules, record.moves()),
            variations: entry.variations.iter().map(|line| names(rules, line)).collect(),
        }
    }
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(super) struct SaveRequest {
    /// Other lines, each from where the game began.
    variations: Option<Vec<Vec<String>>>,
}

/// A file with the game.
#[derive(Serialize, TS)]
pub(super) struct Saved {
    name: String,
    text: String,
}

impl Route for SaveRequest {
    type Answer = Saved;

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Saved)) -> Result<Saved, Refusal> {
        let game = asked.setup.record()?;
        let variation = |moves: &Vec<String>| {
            let mut line = Record::from(*game.start());
            moves.iter().try_for_each(|text| line.play_text(text)).map(|()| line)
        };
        let variations = self.variations.iter().flatten().map(variation);
        Ok(Saved {
            name: format!("{}.{}", game.start().rules().name(), game.file_extension()),
            text: game.save_with(&variations.collect::<Result<Vec<_>, _>>()?),
        })
    }
}
