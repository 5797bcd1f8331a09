//! Games and puzzles without a screen: a move or a command a line.

use std::io;
use std::time::Duration;

use anyhow::Result;
use inarow::player::PlayerSpec;
use inarow::review::{review, values};
use inarow::{Position, Query, Rules, Side};

use super::advice::Advice;
use super::prompt::Prompt;
use super::quiz::{Quiz, Stage, Step};
use super::saver::Saver;
use super::seat::{Computer, Deed, Seat};
use super::seating::{Duty, Pick};
use super::table::Table;
use super::{report, text};
use crate::shell::{interrupt, note, print};

const SOLVER_TIME: Duration = Duration::from_secs(1);
const GAME_COMMANDS: &str = "undo, redo, hint, why, threats, values, review, save, help or quit";
const PUZZLE_COMMANDS: &str = "hint, next, help or quit";

/// Plays until the game or the input ends, and prints the moves.
pub(crate) fn play_by_lines(mut table: Table, mut saver: Saver) -> Result<()> {
    print(table.position().rules())?;
    if table.has_person() {
        print(help(table.position().rules(), GAME_COMMANDS))?;
    }
    let played = play(&mut table, &mut saver);
    let saved = saver.leave(&table.record);
    saved.iter().flatten().try_for_each(print)?;
    print(text::farewell(&table))?;
    played.and(saved.map(drop))
}

fn play(table: &mut Table, saver: &mut Saver) -> Result<()> {
    let mut prompt = Prompt::default();
    show_board(table.position())?;
    while !table.position().is_over() && !interrupt().is_cancelled() {
        if let Some(computer) = table.computer_to_act() {
            let deed = computers_deed(table, computer);
            if interrupt().is_cancelled() || (deed.pick.is_none() && deed.moves.is_empty()) {
                break;
            }
            print(text::deed(table, &deed))?;
            table.carry_out(&deed)?;
            show_board(table.position())?;
        } else {
            print(format_args!("{}:", text::turn(table)))?;
            let Some(line) = prompt.ask()? else { break };
            match obey(table, saver, &line) {
                Ok(answer) => print(answer)?,
                Err(cause) => note(format_args!("{cause:#}")),
            }
        }
    }
    Ok(())
}

/// Left to itself `best` counts nodes, not time. Here it is perfect wherever the solver
/// finishes within a second, so the solver gets that second if the choice is not proven.
fn computers_deed(table: &Table, computer: &Computer) -> Deed {
    let (position, limits, (_, duty)) = (table.position(), &table.settings.limits, table.turn());
    let deed = computer.act(position, duty, limits);
    let is_unlimited = limits.time.is_none() && limits.nodes.is_none() && limits.depth.is_none();
    let is_best = *table.seat_to_act() == Seat::Computer(PlayerSpec::BEST);
    if deed.is_perfect || !is_best || !is_unlimited || duty != Duty::Move {
        return deed;
    }
    let query = Query::exact().with_limits(limits.clone().with_time(SOLVER_TIME));
    let solution = table.solver.solve(position, &query);
    let best = solution.best.filter(|_| solution.verdict.is_exact());
    Deed { moves: best.map_or(deed.moves, |cell| vec![cell]), ..deed }
}

/// Does what the `line` says, and gives the answer to print.
fn obey(table: &mut Table, saver: &mut Saver, line: &str) -> Result<String> {
    let (solver, game, position) = (&table.solver, &table.record, *table.position());
    let (limits, voice) = (&table.settings.limits, table.settings.voice);
    match line {
        "help" | "?" => return Ok(help(position.rules(), GAME_COMMANDS)),
        "hint" => return Ok(text::advice(&Advice::hint(solver, game, limits), voice)),
        "why" => return Ok(text::advice(&Advice::why(solver, game, limits), voice)),
        "threats" => return Ok(text::threats(&position)),
        "values" => return Ok(text::values(&values(solver, &position, limits, |_| {}))),
        "review" => return Ok(report::review_text(&review(solver, game, limits, |_| {}), voice)),
        "save" => return saver.save(game),
        "undo" => table.undo()?,
        "redo" => table.redo()?,
        "x" => table.pick(Pick::Take(Side::X))?,
        "o" => table.pick(Pick::Take(Side::O))?,
        "2" if !position.rules().gravity() && table.setup.is_swap2 => table.pick(Pick::Add)?,
        _ => table.play(position.parse_move(line)?)?,
    }
    Ok(text::board(table.position()))
}

/// Poses puzzles until the input ends, and prints the score.
pub(crate) fn puzzle_by_lines(mut quiz: Quiz) -> Result<()> {
    let (rules, limits, mut prompt) = (quiz.solver.rules(), quiz.limits.clone(), Prompt::default());
    print(format_args!("{rules}\n{}", help(rules, PUZZLE_COMMANDS)))?;
    let mut next = Some(Step::Next);
    while let Some(step) = next {
        let before = quiz.game.clone();
        quiz.take(step, &limits);
        if quiz.stage != Stage::Refuted && quiz.game.position() != before.position() {
            show_board(quiz.game.position())?;
        }
        print(text::advice(&quiz.news, quiz.voice))?;
        quiz.take_back();
        let is_solved = quiz.stage == Stage::Over && matches!(step, Step::Try(_));
        next = if is_solved {
            Some(Step::Next)
        } else {
            next_step(&mut prompt, quiz.game.position())?
        };
    }
    Ok(print(quiz.score())?)
}

fn next_step(prompt: &mut Prompt, position: &Position) -> Result<Option<Step>> {
    while let Some(line) = prompt.ask()? {
        match (&*line, position.parse_move(&line)) {
            ("next", _) => return Ok(Some(Step::Next)),
            ("hint", _) => return Ok(Some(Step::Solution)),
            ("help" | "?", _) => print(help(position.rules(), PUZZLE_COMMANDS))?,
            (_, Ok(cell)) => return Ok(Some(Step::Try(cell))),
            (_, Err(cause)) => note(cause),
        }
    }
    Ok(None)
}

fn show_board(position: &Position) -> io::Result<()> {
    print(text::board(position))
}

fn help(rules: Rules, commands: &str) -> String {
    if rules.gravity() {
        format!("type a column from 1 to {}, or {commands}", rules.width())
    } else {
        format!("type a cell such as a1, or {commands}")
    }
}
