//! The commands, a file for each.

mod analyze;
mod bench;
mod book;
mod classic;
mod compare;
mod completions;
mod count;
mod eval;
mod exercise;
mod explain;
pub(crate) mod gomocup;
mod judge;
mod matches;
pub(crate) mod play;
mod prove;
mod puzzle;
mod review;
mod search;
mod serve;
mod solve;
mod tree;
mod trees;

use crate::shell::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Prove who wins, in how many moves, and with which move
    Solve(solve::SolveArgs),
    /// Prove the result of every move
    Analyze(analyze::Args),
    /// Say why a position is won, lost or drawn
    Explain(explain::Args),
    /// Write the strategy behind a result to a certificate
    Prove(prove::Args),
    /// Check a certificate
    Verify(prove::VerifyArgs),
    /// Play a game in the terminal
    Play(play::Args),
    /// Find the mistakes in a game
    Review(review::Args),
    /// Make puzzles with one solution, or solve them in the terminal
    Puzzle(puzzle::Args),
    /// Play, analyse and watch the search in a browser
    Serve(serve::Args),
    /// Choose a move with any algorithm, evaluation and limit
    Search(search::Args),
    /// Show the terms of an evaluation and the windows behind them
    Eval(eval::Args),
    /// Run every algorithm on one position, side by side
    Compare(compare::Args),
    /// Draw the tree of a search
    Tree(tree::Args),
    /// Print a worksheet on alpha-beta, and its solution
    Exercise(exercise::Args),
    /// Count the games and positions that can follow
    Count(count::Args),
    /// Let two players play a match
    Match(matches::Args),
    /// Find the smallest position where a program is wrong, and name its bug
    Check(judge::CheckArgs),
    /// Compare the moves of programs with perfect play
    Grade(judge::GradeArgs),
    /// Let each of many programs play every other
    Tournament(judge::TournamentArgs),
    /// Build or check an opening book
    Book(book::Args),
    /// Solve fixed positions and report nodes and time
    Bench(bench::Args),
    /// Speak the Gomocup protocol on standard input and output
    Gomocup(gomocup::Args),
    /// Print completions for a shell
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(&self) -> anyhow::Result<Status> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Analyze(args) => analyze::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Prove(args) => prove::prove(args),
            Self::Verify(args) => prove::verify(args),
            Self::Play(args) => play::run(args),
            Self::Review(args) => review::run(args),
            Self::Puzzle(args) => puzzle::run(args),
            Self::Serve(args) => serve::run(args),
            Self::Search(args) => search::run(args),
            Self::Eval(args) => eval::run(args),
            Self::Compare(args) => compare::run(args),
            Self::Tree(args) => tree::run(args),
            Self::Exercise(args) => exercise::run(args),
            Self::Count(args) => count::run(args),
            Self::Match(args) => matches::run(args),
            Self::Check(args) => judge::check(args),
            Self::Grade(args) => judge::grade(args),
            Self::Tournament(args) => judge::tournament(args),
            Self::Book(args) => book::run(args),
            Self::Bench(args) => bench::run(args),
            Self::Gomocup(args) => gomocup::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}
