//! The terms of a game that the manager sets with `INFO`: time, memory, rule and further limits.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use inarow::{Limits, Position, Rule};

/// The time for a move if the manager names none.
const USUAL_TURN: Duration = Duration::from_secs(5);
/// Held back from every turn, with a thirtieth of it, for the pipes and a busy machine.
const MARGIN: Duration = Duration::from_millis(25);
/// A move gets at most one part in so many of the time that is left for the game.
const MOVES_TO_PLAN_FOR: usize = 18;
/// The memory that the program needs beside its two tables, and the most that each can use.
const BASE_BYTES: u64 = 12 << 20;
const LEAST_TABLE_BYTES: u64 = 1 << 20;
const MOST_TABLE_BYTES: u64 = 16 << 20;

const KEYS: [&str; 8] = [
    "timeout_turn",
    "timeout_match",
    "time_left",
    "max_memory",
    "rule",
    "max_depth",
    "max_node",
    "thread_num",
];

/// What the player may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Resources {
    pub(super) threads: usize,
    /// The size of each of its two tables.
    pub(super) table_bytes: u64,
}

#[derive(Default)]
pub(super) struct Terms {
    /// The last value of each key that matters, or its text if that is not a number.
    values: BTreeMap<&'static str, Result<u64, String>>,
    /// The time used since the start of the game or the last `time_left`.
    spent: Duration,
    /// Whether the manager has shown itself to be Yixin-Board.
    pub(super) is_yixin: bool,
}

impl Terms {
    /// Takes in one `INFO`. The manager is not listening, so faults wait for [`check`](Self::check).
    pub(super) fn note(&mut self, info: &str) {
        let (key, value) = info.trim().split_once(char::is_whitespace).unwrap_or((info, ""));
        let Some(key) = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key)) else {
            return;
        };
        let number = match value.trim().parse::<i64>() {
            // The time left is negative once it has run out, and Yixin-Board has -1 for no limit.
            Ok(..0) if matches!(key, "time_left" | "max_node" | "max_depth") => Some(0),
            number => number.ok().and_then(|number| number.try_into().ok()),
        };
        self.values.insert(key, number.ok_or_else(|| value.trim().escape_debug().to_string()));
        if key == "time_left" {
            self.spent = Duration::ZERO;
        }
    }

    pub(super) fn start_game(&mut self) {
        // Yixin-Board sends the time left, and then starts anew, before every move.
        if !self.is_yixin {
            self.values.remove("time_left");
        }
        self.spent = Duration::ZERO;
    }

    pub(super) fn spend(&mut self, time: Duration) {
        self.spent += time;
    }

    /// Fails if a value made no sense.
    pub(super) fn check(&self) -> Result<()> {
        for (key, value) in &self.values {
            if let Err(text) = value {
                bail!("INFO {key} takes a number from 0, not \"{text:.40}\"");
            }
        }
        Ok(())
    }

    pub(super) fn rule(&self) -> Result<Rule> {
        match self.get("rule").unwrap_or(0) {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Standard),
            4 => Ok(Rule::Renju),
            // To Gomocup 2 is the continuous game.
            2 if self.is_yixin => Ok(Rule::Renju),
            rule => bail!(
                "rule {rule} is not supported: use 0 (freestyle), 1 (exactly five) or 4 (Renju)"
            ),
        }
    }

    pub(super) fn resources(&self) -> Result<Resources> {
        let limit = self.limit("max_memory").unwrap_or(u64::MAX);
        let least = BASE_BYTES + 2 * LEAST_TABLE_BYTES;
        ensure!(limit >= least, "max_memory {limit} is too small: the brain needs {least} bytes");
        let threads = self.limit("thread_num").unwrap_or(1).try_into()?;
        Ok(Resources { threads, table_bytes: ((limit - BASE_BYTES) / 2).min(MOST_TABLE_BYTES) })
    }

    /// The limits for the next move.
    pub(super) fn limits(&self, position: &Position) -> Limits {
        let turn = self.get("timeout_turn").map_or(USUAL_TURN, Duration::from_millis);
        let left = match self.get("timeout_match") {
            Some(0) => None,
            whole => self.get("time_left").or(whole),
        };
        let moves = MOVES_TO_PLAN_FOR.min(position.empty_cells() / 2 + 2) as u32;
        let share = left.map(|left| Duration::from_millis(left).saturating_sub(self.spent) / moves);
        let time = share.map_or(turn, |share| share.min(turn));
        let mut limits = Limits::none().with_time(time - (MARGIN + time / 30).min(time / 2));
        limits.depth = self.limit("max_depth").map(|depth| depth.try_into().unwrap_or(u32::MAX));
        limits.nodes = self.limit("max_node");
        limits
    }

    /// A value for which 0 means no limit.
    fn limit(&self, key: &str) -> Option<u64> {
        self.get(key).filter(|&number| number > 0)
    }

    fn get(&self, key: &str) -> Option<u64> {
        self.values.get(key)?.as_ref().ok().copied()
    }
}
