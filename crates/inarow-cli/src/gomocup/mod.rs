//! The Gomocup protocol, by which tournament managers talk to a Gomoku engine, the *brain*.
//!
//! It is specified in `source/doc/protocl2en.htm` of Petr Laštovička's Piskvork. Kai Sun's
//! Yixin-Board adds the commands that begin with `YX`.

mod input;
mod stones;
mod terms;
#[cfg(test)]
mod tests;
mod thinking;
mod yixin;

use anyhow::{Context, Result};
use inarow::player::Player;
use inarow::{Cancel, Rules};

use input::Heard;
pub(crate) use input::listen;
use stones::{Stones, numbers};
use terms::{Resources, Terms};
use yixin::Speak;

/// What the brain does about one line from the manager.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Silence,
    Line(String),
    End,
}

/// The brain's side of the conversation.
pub(crate) struct Brain {
    seed: u64,
    terms: Terms,
    /// `None` until the manager has named a board.
    stones: Option<Stones>,
    /// The player, with the game and the resources that it was made for.
    player: Option<(Player, Rules, Resources)>,
    /// A command whose lines are still coming in, with the stones so far or the first fault,
    /// which is reported when the manager listens again.
    block: Option<(Block, Result<Stones>)>,
    hurry: Cancel,
}

/// A command that runs to the line `DONE`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    Board,
    /// Sets the board up, and asks for no move.
    YxBoard,
    Swap2,
    /// Asks for a database, of which there is none.
    Query,
}

impl Brain {
    pub(crate) fn new(seed: u64) -> Self {
        let (terms, hurry) = Default::default();
        Self { seed, terms, stones: None, player: None, block: None, hurry }
    }

    pub(crate) fn hear(&mut self, heard: Heard, speak: Speak) -> Reply {
        let line = heard.line.trim_start_matches('\u{feff}').trim();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = command.to_ascii_uppercase();
        self.hurry = heard.hurry;
        if command.starts_with("YX") {
            self.terms.is_yixin = true;
            self.stones = self.stones.take().map(Stones::with_rows_first);
        }
        let answer = match (command.as_str(), self.block.take()) {
            ("END", _) => return Reply::End,
            ("DONE", Some((block, stones))) => self.close(block, stones, speak),
            (_, Some((block, stones))) => {
                let stones = stones.and_then(|stones| match block {
                    _ if line.is_empty() => Ok(stones),
                    Block::Board | Block::YxBoard => stones.with_field(line),
                    Block::Swap2 | Block::Query => stones.with(numbers(line)?),
                });
                self.block = Some((block, stones));
                Ok(None)
            }
            (command, None) if self.note(command, rest) => Ok(None),
            (command, None) => self.answer(command, rest, speak).map(Some),
        };
        match answer.unwrap_or_else(|error| Some(format!("ERROR {error:#}"))) {
            _ if heard.ended.is_cancelled() => Reply::End,
            answer => answer.map_or(Reply::Silence, Reply::Line),
        }
    }

    /// Takes in a command that gets no answer, and returns whether it is one.
    fn note(&mut self, command: &str, rest: &str) -> bool {
        let mut open = |block| self.block = Some((block, self.stones().map(Stones::cleared)));
        match command {
            "BOARD" => open(Block::Board),
            "YXBOARD" => open(Block::YxBoard),
            "SWAP2BOARD" => open(Block::Swap2),
            _ if command.starts_with("YXQUERYDATABASE") => open(Block::Query),
            "INFO" => self.terms.note(rest),
            "YXHASHCLEAR" => self.player = None,
            "" | "YXSTOP" | "STOP" | "YXBLOCKRESET" | "YXBLOCKPATHRESET" => {}
            _ => return false,
        }
        true
    }

    fn close(
        &mut self,
        block: Block,
        stones: Result<Stones>,
        speak: Speak,
    ) -> Result<Option<String>> {
        match block {
            Block::Board => return self.play_on(stones?, speak).map(Some),
            Block::Swap2 => return self.swap2(stones?, false).map(Some),
            Block::YxBoard => self.stones = Some(stones?.turned(true)),
            Block::Query => {}
        }
        Ok(None)
    }

    /// The answer to a command of one line.
    fn answer(&mut self, command: &str, rest: &str, speak: Speak) -> Result<String> {
        match command {
            "START" if rest.split_whitespace().count() == 2 => {
                self.terms.is_yixin = true;
                self.start(numbers(&rest.split_whitespace().collect::<Vec<_>>().join(","))?, true)
            }
            // Rapfi's fork of Yixin-Board names one side, after `YXSHOWINFO`.
            "START" => numbers(rest).and_then(|[side]| self.start([side; 2], self.terms.is_yixin)),
            "RECTSTART" => self.start(numbers(rest)?, false),
            "RESTART" => Ok(self.start_on(self.stones()?.cleared())),
            "BEGIN" => self.play_on(self.stones()?, speak),
            "TURN" => self.play_on(self.stones()?.turned(false).with(numbers(rest)?)?, speak),
            "PLAY" => {
                let [x, y] = numbers(rest)?;
                self.stones = Some(self.stones()?.turned(true).with([x, y])?);
                Ok(format!("{x},{y}"))
            }
            "TAKEBACK" => {
                self.stones = Some(self.stones()?.without(numbers(rest)?)?);
                Ok("OK".into())
            }
            "ABOUT" => Ok(format!(r#"name="inarow", version="{}""#, env!("CARGO_PKG_VERSION"))),
            "YXSHOWINFO" => Ok(yixin::thread_offer()),
            "YXSHOWFORBID" => {
                let stones = self.stones()?;
                Ok(yixin::forbidden(&stones, &stones.position(self.terms.rule()?)?))
            }
            "YXNBEST" => self.list_best(numbers::<1>(rest)?[0], speak),
            "YXSWAP2STEP1" => self.swap2(self.stones()?.cleared(), true),
            "YXSWAP2STEP2" | "YXSWAP2STEP3" => self.swap2(self.stones()?, true),
            _ => Ok(format!("UNKNOWN command {:.40}", command.escape_debug().to_string())),
        }
    }

    fn start(&mut self, [width, height]: [usize; 2], rows_first: bool) -> Result<String> {
        self.stones = None;
        Ok(self.start_on(Stones::new(Rules::GOMOKU.with_size(width, height)?, rows_first)))
    }

    fn start_on(&mut self, stones: Stones) -> String {
        self.terms.start_game();
        // Setting up is free now and would be on the clock later. A fault is reported then.
        let _ = self.terms.rule().and_then(|rule| self.player(stones.rules(rule)?).map(drop));
        self.stones = Some(stones);
        "OK".into()
    }

    fn stones(&self) -> Result<Stones> {
        self.stones.clone().context("there is no board yet: send START first")
    }
}
