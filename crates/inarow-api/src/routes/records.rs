//! Games as people have them: reading a text or a file, and saving one.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use inarow::notation::{Entry, Notation, ParseError, ReadOptions, Reader};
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
        let mut entries = read(rules, &bytes, &options);
        // Moves and boards do not name their game, so it may be the one that reads most of them.
        if count_games(&entries) == 0 {
            for other in [Rules::CONNECT4, Rules::TICTACTOE, Rules::GOMOKU] {
                let as_other = read(other, &bytes, &options);
                if count_games(&as_other) > count_games(&entries) {
                    entries = as_other;
                }
            }
        }
        let are_games = entries.as_ref().is_ok_and(|all| all.len() == count_games(&entries));
        if (!are_games || options.notation == Notation::Moves)
            && entries.as_ref().is_ok_and(|all| all.len() > 1)
            && let Ok(record) = Record::read(rules, &String::from_utf8_lossy(&bytes), &options)
        {
            // The moves of one game, broken into lines.
            let games = vec![FoundGame::new(&record, rules)];
            return Ok(Reading { games, errors: Vec::new(), more: false });
        }
        let entries = entries?;
        let more = entries.len() > MOST_ENTRIES;
        let (mut games, mut errors) = (Vec::new(), Vec::new());
        for Entry { line, record, title, variations, .. } in entries.into_iter().take(MOST_ENTRIES)
        {
            let line = line as usize;
            match record {
                Ok(record) => {
                    let variations =
                        variations.iter().map(|it| names(record.start().rules(), it)).collect();
                    games.push(FoundGame {
                        line,
                        title,
                        variations,
                        ..FoundGame::new(&record, rules)
                    });
                }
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

fn count_games(entries: &Result<Vec<Entry>, Refusal>) -> usize {
    entries.iter().flatten().filter(|entry| entry.record.is_ok()).count()
}

fn unreadable(cause: impl ToString) -> Refusal {
    Refusal::Unreadable { detail: cause.to_string() }
}

impl FoundGame {
    fn new(record: &Record, asked: Rules) -> Self {
        let (start, rules) = (record.start(), record.start().rules());
        Self {
            line: 1,
            title: String::new(),
            game: rules.name(),
            size: format!("{}x{}", rules.width(), rules.height()),
            win: rules.win(),
            rule: rules.rule(),
            other: rules != asked,
            start: (*start != Position::new(rules)).then(|| start.diagram()),
            first: start.to_move(),
            composed: start.is_composed(),
            moves: names(rules, record.moves()),
            variations: Vec::new(),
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::tests::ask;

    #[test]
    fn a_text_is_read_as_the_game_that_it_fits_best() {
        let read = |text| ask("read", json!({ "game": "connect4", "text": text }));
        let answer = read("h8 i9\nh8 h8\na1 b2 c3");
        assert_eq!(
            (&answer["games"][1]["game"], &answer["errors"][0]["line"]),
            (&json!("gomoku"), &json!(2))
        );
        assert_eq!(read("4 4 5\n3 2")["games"][0]["moves"], json!(["4", "4", "5", "3", "2"]));
        assert_eq!(read("1,4455\n2,4453")["cause"]["kind"], "which_column");
    }

    #[test]
    fn what_is_saved_is_read_with_its_rule_and_variations() {
        let game = json!({ "game": "gomoku", "rule": "renju", "moves": ["h8", "i9"], "variations": [["h8", "g7"]] });
        let text = ask("save", game)["text"].take();
        let found = ask("read", json!({ "game": "connect4", "text": text }))["games"][0].take();
        assert_eq!(
            (&found["rule"], &found["variations"]),
            (&json!("renju"), &json!([["h8", "g7"]]))
        );
    }
}
