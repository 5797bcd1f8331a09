//! The commands for which the brain has to search.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use inarow::player::{Player, PlayerSpec};
use inarow::{Cell, Limits, Position, Rules, Side, SolverOptions};

use super::Brain;
use super::stones::Stones;
use super::yixin::{self, Speak};

impl Brain {
    /// Makes the brain's move. After an error the board is as it was before the command.
    pub(super) fn play_on(&mut self, stones: Stones, speak: Speak) -> Result<String> {
        let (stones, is_watched) = (stones.turned(true), self.terms.is_yixin);
        if is_watched {
            speak(&yixin::thread_offer());
        }
        let best = self.think(&stones, |player, position, limits| {
            let mut tell = |so_far: &_| {
                if is_watched {
                    speak(&yixin::round(&stones, so_far))
                }
            };
            let choice = player.choose_with_progress(position, limits, &mut tell);
            choice.best.inspect(|_| tell(&choice))
        })?;
        self.play(stones, &[best.context("the game is over")?])
    }

    /// Makes the brain's move, and lists the `count` best ones on the way.
    pub(super) fn list_best(&mut self, count: usize, speak: Speak) -> Result<String> {
        ensure!(count > 0, "YXNBEST takes a number from 1");
        let stones = self.stones()?.turned(true);
        let best = self.think(&stones, |player, position, limits| {
            yixin::best_moves(player, &stones, position, count, limits, speak)
        })?;
        self.play(stones, &[best.context("the game is over")?])
    }

    /// Takes a step of Swap2. The next `TURN` is the opponent's, whichever side that leaves it.
    pub(super) fn swap2(&mut self, stones: Stones, for_yixin: bool) -> Result<String> {
        let (before, step) = self.think(&stones, |player, position, limits| {
            (position.stones(), player.swap2(position, limits))
        })?;
        let step = step?;
        let written = self.play(stones.clone(), &step.moves)?;
        self.stones = self.stones.take().map(Stones::for_opponent);
        Ok(match step.side() {
            _ if for_yixin => yixin::swap2(&stones, before, &step),
            Some(Side::X) => "SWAP".into(),
            _ => written,
        })
    }

    /// Adds moves to the board, and writes them for the manager.
    fn play(&mut self, stones: Stones, moves: &[Cell]) -> Result<String> {
        let written = stones.written(moves);
        let add = |stones: Stones, &cell| stones.clone().with(stones.coordinates(cell));
        self.stones = Some(moves.iter().try_fold(stones, add)?);
        Ok(written)
    }

    /// Runs a search on the clock.
    fn think<T>(
        &mut self,
        stones: &Stones,
        search: impl FnOnce(&mut Player, &Position, &Limits) -> T,
    ) -> Result<T> {
        let turn = Instant::now();
        self.terms.check()?;
        let position = stones.position(self.terms.rule()?)?;
        let mut limits = self.terms.limits(&position).with_cancel(&self.hurry);
        let player = self.player(position.rules())?;
        limits.time = limits.time.map(|time| time.saturating_sub(turn.elapsed()));
        let found = search(player, &position, &limits);
        self.terms.spend(turn.elapsed());
        Ok(found)
    }

    /// The player for this game and the present limits on memory and threads.
    pub(super) fn player(&mut self, rules: Rules) -> Result<&mut Player> {
        let resources = self.terms.resources()?;
        let kept = self.player.take().filter(|kept| (kept.1, kept.2) == (rules, resources));
        let options = SolverOptions::default()
            .with_threads(resources.threads)
            .with_memory(resources.table_bytes);
        let player = match kept {
            Some((player, ..)) => player,
            None => Player::new(&PlayerSpec::BEST, rules, self.seed, &options)?,
        };
        Ok(&mut self.player.insert((player, rules, resources)).0)
    }
}
