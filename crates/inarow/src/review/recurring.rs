//! The mistakes that come up again and again in several games.

use inarow_core::internal::Symmetry;
use rustc_hash::FxHashMap;

use super::report::Review;
use super::story::MistakeKind;
use crate::{Cell, Position, Record};

/// The moves that make an opening.
const OPENING: usize = 2;

/// A bad move in one of several games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The place of its game among them, from 0.
    pub game: usize,
    /// The position in which it was played.
    pub position: Position,
    /// The move.
    pub cell: Cell,
    /// What it has done wrong.
    pub kind: MistakeKind,
    /// A better move.
    pub better: Cell,
    /// Whether it is proven to be a mistake.
    pub is_proven: bool,
}

/// Mistakes that have something in common, in the order of their games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// At least two.
    pub mistakes: Vec<Mistake>,
    /// The moves of the first one's game that they share: its opening, or those before the same
    /// mistake. A kind has none.
    pub moves: Vec<Cell>,
    /// The games that they could have come from: those with this opening, or else all.
    pub among: usize,
}

/// What recurs in several games, the most frequent first. Mirrored and turned games count as alike.
///
/// ```
/// use inarow::review::{Mistake, MistakeKind, Recurring, review};
/// use inarow::{Limits, Record, Rules, Solver, SolverOptions};
///
/// let solver = Solver::new(Rules::TICTACTOE, &SolverOptions::default())?;
/// let games = [Record::parse(Rules::TICTACTOE, "a1 b1")?, Record::parse(Rules::TICTACTOE, "c3 c2")?];
/// let reviews = games.iter().map(|game| review(&solver, game, &Limits::none(), |_| {}));
/// let mistakes: Vec<_> = reviews.zip(0..).flat_map(|(it, game)| Mistake::all(&it, game)).collect();
///
/// let recurring = Recurring::new(&games, &mistakes);
/// assert_eq!(recurring.by_kind[0].kind(), MistakeKind::Forcing);
/// assert_eq!(recurring.repeated[0].games(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recurring {
    /// The number of games.
    pub games: usize,
    /// The number of mistakes, whether they recur or not.
    pub mistakes: usize,
    /// The kinds that came up more than once.
    pub by_kind: Vec<Group>,
    /// The openings, of two moves, after which more than one game had a mistake.
    pub by_opening: Vec<Group>,
    /// The same move in the same position.
    pub repeated: Vec<Group>,
}

impl Mistake {
    /// Those of a `review`, which is of the game in place `game`.
    pub fn all(review: &Review, game: usize) -> Vec<Self> {
        let mistakes = review.moves.iter().filter_map(|played| {
            let (kind, better) = (played.kind()?, played.better?.cell());
            let (position, cell, is_proven) = (played.position, played.cell, played.is_proven());
            Some(Self { game, position, cell, kind, better, is_proven })
        });
        mistakes.collect()
    }
}

impl Recurring {
    /// Groups the `mistakes`, which are in the order of their `games`.
    ///
    /// # Panics
    /// If a mistake is of none of the games.
    pub fn new(games: &[Record], mistakes: &[Mistake]) -> Self {
        let opening = |game: &Record| game.moves()[..game.moves().len().min(OPENING)].to_vec();
        let mut classes = Classes::default();
        let openings: Vec<_> =
            games.iter().map(|it| classes.of(it.start(), &opening(it))).collect();
        let all = |mistakes| Group { mistakes, moves: Vec::new(), among: games.len() };
        let of_opening = |mistakes: Vec<Mistake>| {
            let game = mistakes[0].game;
            let among = openings.iter().filter(|&&it| it == openings[game]).count();
            Group { mistakes, moves: opening(&games[game]), among }
        };
        let of_position = |mistakes: Vec<Mistake>| {
            let (game, position) = (&games[mistakes[0].game], mistakes[0].position);
            let before = game.steps().take_while(|(it, _)| *it != position);
            Group { moves: before.map(|(_, cell)| cell).collect(), ..all(mistakes) }
        };
        let by_opening = recurring(mistakes, &mut |it| openings[it.game]).map(of_opening);
        let repeated = recurring(mistakes, &mut |it| classes.of(&it.position, &[it.cell]));
        Self {
            games: games.len(),
            mistakes: mistakes.len(),
            by_kind: recurring(mistakes, &mut |it| it.kind as usize).map(all).collect(),
            by_opening: by_opening.filter(|it| it.games() > 1).collect(),
            repeated: repeated.map(of_position).collect(),
        }
    }
}

impl Group {
    /// The number of games in which they were made.
    pub fn games(&self) -> usize {
        self.mistakes.chunk_by(|one, other| one.game == other.game).count()
    }

    /// Their most frequent kind.
    pub fn kind(&self) -> MistakeKind {
        let mut kinds = recurring(&self.mistakes, &mut |it| it.kind as usize);
        kinds.next().map_or(self.mistakes[0].kind, |most| most[0].kind)
    }
}

/// The `mistakes` that share their `class` with another, the largest class first.
fn recurring(
    mistakes: &[Mistake],
    class: &mut dyn FnMut(&Mistake) -> usize,
) -> std::vec::IntoIter<Vec<Mistake>> {
    let mut groups: Vec<Vec<Mistake>> = Vec::new();
    for mistake in mistakes {
        let class = class(mistake);
        groups.resize(groups.len().max(class + 1), Vec::new());
        groups[class].push(*mistake);
    }
    groups.retain(|group| group.len() > 1);
    tiny_sort::stable::sort_by_key(&mut groups, |group| std::cmp::Reverse(group.len()));
    groups.into_iter()
}

/// Numbers positions with further moves, so that their mirrored and turned images share a number.
#[derive(Default)]
struct Classes(FxHashMap<[Position; 2], usize>);

impl Classes {
    fn of(&mut self, start: &Position, moves: &[Cell]) -> usize {
        let mut game = Record::from(*start);
        // They are moves of a record, so a refusal cannot come.
        let _ = moves.iter().try_for_each(|&cell| game.play_recorded(cell));
        let (ends, next) = ([*start, *game.position()], self.0.len());
        let mut images = Symmetry::all(start.rules()).map(|it| ends.map(|end| it.position(&end)));
        let known = images.find_map(|image| self.0.get(&image).copied());
        known.unwrap_or_else(|| *self.0.entry(ends).or_insert(next))
    }
}
