//! `tournament`: its options and its table.

use inarow::Rules;
use inarow::judge::Rank;
use inarow::player::Wdl;
use inarow::words::{Say, Voice, say};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::lineup::{Lineup, Progress, Unfit};
use super::mistakes::{Mistake, Reading};
use super::page::Page;
use crate::about::{About, object};
use crate::asked::Asked;
use crate::figures::{aligned, decimal};
use crate::matches::{Forfeited, refuse_unheeded, solver_options};
use crate::refusal::{Refusal, within};

/// By default each player has at least so many games.
const USUAL_GAMES: u64 = 100;
const MOST_GAMES: u64 = 100_000;

/// Lets each player meet every other.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct TournamentRequest {
    /// Who plays.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub lineup: Lineup,
    /// The games of each pair; each opening is played with both colours
    /// [default: an even number that gives each player at least 100]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub games: Option<u64>,
    /// Whether to look for each player's mistakes, which its page shows.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub review: bool,
}

/// The table of a tournament.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Standings {
    /// The best first.
    pub players: Vec<Ranked>,
    /// The games that were finished.
    games: u64,
    seed: u64,
    #[serde(flatten)]
    about: About,
    #[serde(skip)]
    rules: Rules,
}

/// A player's results in a tournament.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Ranked {
    /// The player.
    pub name: String,
    /// Its share of the points, from 0 to 1; null without a game.
    score: Option<f64>,
    elo: Option<f64>,
    elo_error: Option<f64>,
    forfeits: usize,
    games: u64,
    #[serde(flatten)]
    results: Wdl,
    first_forfeits: Vec<Forfeited>,
    reading: Option<Reading>,
    /// Its place among the players as they were given, from 0.
    pub index: usize,
    #[serde(skip)]
    mistakes: Vec<Mistake>,
}

impl TournamentRequest {
    /// The table. After cancelling it has the pairs that were finished.
    ///
    /// # Errors
    /// If a player or an option is impossible.
    pub fn answer(self, asked: &Asked, progress: Progress) -> Result<Standings, Refusal> {
        let (entrants, solver) = (self.lineup.entrants()?, solver_options(asked));
        if entrants.len() < 2 {
            return Err(Refusal::of(Unfit::TooFew));
        }
        let usual = USUAL_GAMES.div_ceil(entrants.len() as u64 - 1).next_multiple_of(2);
        let games = within("games", self.games.unwrap_or(usual), 1..=MOST_GAMES)?;
        let class = self.lineup.class(asked, progress)?;
        refuse_unheeded(
            &class.players,
            false,
            &class.limits,
            self.lineup.time,
            &solver,
            asked.voice,
        )?;
        let mut ranks = class.tournament(games, &solver)?;
        if self.review {
            class.review(&mut ranks);
        }
        let mut players: Vec<Ranked> =
            ranks.iter().enumerate().map(|(at, it)| Ranked::new(at, it, asked.voice)).collect();
        let key = |it: &Ranked| [it.score, it.elo].map(|it| it.unwrap_or(f64::MIN));
        players.sort_by(|a, b| key(b).partial_cmp(&key(a)).expect("results are numbers"));
        let (games, rules) =
            (players.iter().map(|it| it.games).sum::<u64>() / 2, class.solver.rules());
        Ok(Standings { players, games, seed: class.seed, about: rules.into(), rules })
    }
}

impl Ranked {
    fn new(index: usize, rank: &Rank, voice: Voice) -> Self {
        let tenths =
            |points: f64| rank.results.score().map(|_| (10.0 * points).round() / 10.0 + 0.0);
        Self {
            name: rank.name.clone(),
            score: rank.results.score(),
            elo: tenths(rank.elo),
            elo_error: tenths(rank.elo_error),
            forfeits: rank.forfeits,
            games: rank.results.games(),
            results: rank.results,
            first_forfeits: rank
                .first_forfeits
                .iter()
                .map(|it| Forfeited::new(it, voice))
                .collect(),
            reading: rank.misreading.as_ref().map(|it| Reading::new(it, rank.is_program, voice)),
            index,
            mistakes: rank.mistakes.iter().map(|it| Mistake::new(it, voice)).collect(),
        }
    }

    fn note(&self) -> Option<&str> {
        self.reading
            .as_ref()
            .map(|it| &*it.text)
            .or(self.first_forfeits.first().map(|it| &*it.text))
    }
}

impl Standings {
    /// A row of a table for each player.
    pub fn rows(&self) -> impl Iterator<Item = Value> {
        self.players.iter().map(|player| {
            let mut row = object(player);
            row.retain(|name, _| !["first_forfeits", "reading", "index"].contains(&&**name));
            row.insert("note".into(), json!(player.note().map(|it| it.replace("\n ", ""))));
            row.extend(object(&self.about));
            row.into()
        })
    }

    /// The heading, and the rows of the players that are `wanted`.
    fn table(&self, wanted: impl Fn(&Ranked) -> bool, voice: Voice) -> Vec<Vec<String>> {
        let row = |it: &Ranked| {
            let place = 1 + self.players.iter().filter(|other| other.score > it.score).count();
            let score = it.score.map(|it| decimal(100.0 * it, 1, voice) + "%");
            let elo = it
                .elo
                .zip(it.elo_error)
                .map(|(elo, error)| format!("{:+.0} ± {error:.0}", elo.round() + 0.0));
            let Wdl { wins, draws, losses } = it.results;
            let first = [
                place.to_string(),
                it.name.clone(),
                score.unwrap_or_default(),
                elo.unwrap_or_default(),
            ];
            first
                .into_iter()
                .chain([wins, draws, losses, it.forfeits as u64].map(|it| it.to_string()))
                .collect()
        };
        let head = say!(voice, "judge-tournament-columns").split(" | ").map(String::from).collect();
        [head].into_iter().chain(self.players.iter().filter(|it| wanted(it)).map(row)).collect()
    }

    fn heading(&self, voice: Voice) -> String {
        let (players, games, seed) = (self.players.len(), self.games, self.seed);
        say!(voice, "judge-tournament", game = self.rules.say(voice), players, games, seed)
    }

    /// The table, and below it a note for each player with forfeits.
    pub fn text(&self, voice: Voice) -> String {
        let notes =
            self.players.iter().filter_map(|it| Some(format!("\n{}\n{}", it.name, it.note()?)));
        let lines = [self.heading(voice), aligned(&self.table(|_| true, voice), 2)];
        lines.into_iter().chain(notes).collect::<Vec<_>>().join("\n")
    }

    /// A page of HTML to print for one of the players, with its smallest mistakes drawn.
    pub fn page(&self, player: &Ranked, voice: Voice) -> String {
        let (table, mut lines) =
            (self.table(|it| it.index == player.index, voice), vec![self.heading(voice)]);
        lines.extend(player.mistakes.is_empty().then(|| say!(voice, "judge-no-late-mistake")));
        let (name, note, mistakes) = (&*player.name, player.note(), &*player.mistakes);
        Page { name, rules: self.rules, table, lines, note, mistakes }.html(voice)
    }
}
