//! The games in a text or a file, whichever game they are of.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use inarow::notation::{Entry, Notation, ParseError, ReadOptions, Reader};
use inarow::words::Say;
use inarow::{Position, Record, Rule, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::about::About;
use crate::answers::names;
use crate::asked::Asked;
use crate::refusal::Refusal;
use crate::route::Route;

/// The most games and errors in an answer.
const MOST_ENTRIES: usize = 1000;

/// Reads the games in a text or a file. Each has its own rules, where it names any.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ReadRequest {
    /// What was pasted.
    pub text: Option<String>,
    /// The bytes of a file, in place of `text`.
    pub base64: Option<String>,
    /// A table's column with the positions, by name or by number from 1.
    pub column: Option<String>,
}

/// What a text holds.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    /// Its games and boards.
    pub games: Vec<FoundGame>,
    /// Its lines and records that hold none.
    pub errors: Vec<BadLine>,
    /// Whether the text goes on beyond these.
    pub more: bool,
}

/// A game or a board in a text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FoundGame {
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
    /// The note that it was saved with.
    seats: Option<String>,
}

/// Why a line or a record holds no game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BadLine {
    line: usize,
    error: String,
}

type Entries = Result<Vec<Entry>, Refusal>;

impl Route for ReadRequest {
    type Answer = Reading;

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Reading)) -> Result<Reading, Refusal> {
        let (rules, mut options) = (asked.setup.rules()?, asked.setup.read_options()?);
        (options.any_game, options.any_size, options.any_win, options.any_rule) =
            (true, true, true, true);
        (options.variations, options.column) = (true, self.column.clone());
        let bytes = self.bytes(asked)?;
        let entries = best_reading(rules, &bytes, &options)?;
        let mut reading = Reading { more: entries.len() > MOST_ENTRIES, ..Reading::default() };
        let are_games = entries.iter().all(|entry| entry.record.is_ok());
        if entries.len() > 1
            && (!are_games || options.notation == Notation::Moves)
            && let Ok(record) = Record::read(rules, &inarow::notation::decode(&bytes), &options)
        {
            // The moves of one game, broken into lines.
            let games = vec![FoundGame::new(&record, rules)];
            return Ok(Reading { games, ..Reading::default() });
        }
        for Entry { line, record, title, variations, seats, .. } in
            entries.into_iter().take(MOST_ENTRIES)
        {
            let line = line as usize;
            match record {
                Ok(record) => {
                    let variations =
                        variations.iter().map(|it| names(record.start().rules(), it)).collect();
                    let game = FoundGame::new(&record, rules);
                    reading.games.push(FoundGame { line, title, variations, seats, ..game });
                }
                Err(cause) => reading.errors.push(BadLine { line, error: cause.say(asked.voice) }),
            }
        }
        Ok(reading)
    }
}

impl ReadRequest {
    /// The one source that was given.
    fn bytes(self, asked: &Asked) -> Result<Vec<u8>, Refusal> {
        let unused = |option| Err(Refusal::Unused { option });
        match (self.base64, self.text, asked.setup.position.clone()) {
            _ if asked.setup.moves.is_some() => unused("moves"),
            (Some(code), None, None) => BASE64_STANDARD.decode(code).map_err(Refusal::unreadable),
            (None, text, None) | (None, None, text) => Ok(text.unwrap_or_default().into()),
            (.., Some(_)) => unused("position"),
            _ => unused("text"),
        }
    }
}

/// Moves and boards do not name their game. If none is of `rules`, it is the one that reads most.
fn best_reading(rules: Rules, bytes: &[u8], options: &ReadOptions) -> Entries {
    let read = |rules| -> Entries {
        let entries = Reader::whole(rules, bytes, options.clone()).take(MOST_ENTRIES + 1);
        entries.collect::<Result<_, _>>().map_err(|error| {
            error.downcast::<ParseError>().map_or_else(Refusal::unreadable, Refusal::from)
        })
    };
    let games = |entries: &Entries| entries.iter().flatten().filter(|it| it.record.is_ok()).count();
    let own = read(rules);
    if games(&own) > 0 {
        return own;
    }
    let others = [Rules::CONNECT4, Rules::TICTACTOE, Rules::GOMOKU].into_iter().map(read);
    others.fold(own, |best, other| if games(&other) > games(&best) { other } else { best })
}

impl FoundGame {
    fn new(record: &Record, asked: Rules) -> Self {
        let (start, rules) = (record.start(), record.start().rules());
        let About { game, size, win, rule, .. } = rules.into();
        Self {
            line: 1,
            title: String::new(),
            game,
            size,
            win,
            rule,
            other: rules != asked,
            start: (*start != Position::new(rules)).then(|| start.diagram()),
            first: start.to_move(),
            composed: start.is_composed(),
            moves: names(rules, record.moves()),
            variations: Vec::new(),
            seats: None,
        }
    }
}
