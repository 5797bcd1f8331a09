//! Games and puzzles without a screen: a move or a command a line.

use std::time::Duration;

use anyhow::Result;
use inarow::player::{Decision, PlayerSpec};
use inarow::review::{review, values};
use inarow::words::{Say, Voice, say};
use inarow::{Duty, Pick, Position, Query, Rules, Side};

use super::advice::Advice;
use super::prompt::Prompt;
use super::quiz::{Quiz, Stage, Step};
use super::saver::Saver;
use super::seat::Seat;
use super::table::{Settings, Table};
use super::{report, text};
use crate::shell::{interrupt, note, print};

const SOLVER_TIME: Duration = Duration::from_secs(1);
const GAME_COMMANDS: &str = "undo, redo, hint, why, threats, values, review, save, help";
const PUZZLE_COMMANDS: &str = "hint, next, help";

/// Plays until the game or the input ends, and prints the moves.
pub(crate) fn play_by_lines(mut table: Table, mut saver: Saver) -> Result<()> {
    let (rules, voice) = (table.position().rules(), table.settings.voice);
    print(rules.say(voice))?;
    if table.has_person() {
        print(help(rules, GAME_COMMANDS, voice))?;
    }
    let played = play(&mut table, &mut saver);
    let saved = saver.leave(&table.record, voice);
    saved.iter().flatten().try_for_each(print)?;
    print(text::farewell(&table))?;
    played.and(saved.map(drop))
}

fn play(table: &mut Table, saver: &mut Saver) -> Result<()> {
    let (mut prompt, voice) = (Prompt::default(), table.settings.voice);
    print(text::board(table.position(), voice))?;
    while !table.position().is_over() && !interrupt().is_cancelled() {
        if let Some(computer) = table.computer_to_act() {
            let decision =
                match computer.act(table.position(), table.turn().1, &table.settings.limits) {
                    Some(Ok(decision)) => perfected(table, decision),
                    ended => {
                        table.forfeit = ended.and_then(Result::err);
                        break;
                    }
                };
            let does_nothing = decision.pick.is_none() && decision.moves.is_empty();
            if does_nothing || interrupt().is_cancelled() {
                break;
            }
            print(text::decision(table, &decision))?;
            table.carry_out(&decision)?;
            print(text::board(table.position(), voice))?;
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
fn perfected(table: &Table, mut decision: Decision) -> Decision {
    let (position, limits, (_, duty)) = (table.position(), &table.settings.limits, table.turn());
    let is_unlimited = limits.time.is_none() && limits.nodes.is_none() && limits.depth.is_none();
    let is_best = *table.seat_to_act() == Seat::Computer(PlayerSpec::BEST);
    if decision.verdict.is_exact() || !is_best || !is_unlimited || duty != Duty::Move {
        return decision;
    }
    let query = Query::exact().with_limits(limits.clone().with_time(SOLVER_TIME));
    let solution = table.solver.solve(position, &query);
    let best = solution.best.filter(|_| solution.verdict.is_exact());
    decision.moves = best.map_or(decision.moves, |cell| vec![cell]);
    decision
}

/// Does what the `line` says, and gives the answer to print.
fn obey(table: &mut Table, saver: &mut Saver, line: &str) -> Result<String> {
    let (solver, game, position) = (&table.solver, &table.record, *table.position());
    let (limits, voice) = (&table.settings.limits, table.settings.voice);
    match line {
        "help" | "?" => return Ok(help(position.rules(), GAME_COMMANDS, voice)),
        "hint" => return Ok(text::advice(&Advice::hint(solver, game, limits), voice)),
        "why" => return Ok(text::advice(&Advice::why(solver, game, limits), voice)),
        "threats" => return Ok(text::threats(&position, voice)),
        "values" => return Ok(text::values(&values(solver, &position, limits, |_| {}), voice)),
        "review" => return Ok(report::review_text(&review(solver, game, limits, |_| {}), voice)),
        "save" => return saver.save(game, voice),
        "undo" => table.undo()?,
        "redo" => table.redo()?,
        "x" => table.pick(Pick::Take(Side::X))?,
        "o" => table.pick(Pick::Take(Side::O))?,
        "2" if !position.rules().gravity() && table.setup.is_swap2() => table.pick(Pick::Add)?,
        _ => table.play(position.parse_move(line)?)?,
    }
    Ok(text::board(table.position(), voice))
}

/// Poses puzzles until the input ends, and prints the score.
pub(crate) fn puzzle_by_lines(mut quiz: Quiz) -> Result<()> {
    let Settings { limits, voice, .. } = quiz.settings.clone();
    let (rules, mut prompt) = (quiz.solver.rules(), Prompt::default());
    print(format_args!("{}\n{}", rules.say(voice), help(rules, PUZZLE_COMMANDS, voice)))?;
    let mut next = Some(Step::Next);
    while let Some(step) = next {
        let before = quiz.game.clone();
        quiz.take(step, &limits);
        if quiz.stage != Stage::Refuted && quiz.game.position() != before.position() {
            print(text::board(quiz.game.position(), voice))?;
        }
        print(text::advice(&quiz.news, voice))?;
        quiz.take_back();
        let is_solved = quiz.stage == Stage::Over && matches!(step, Step::Try(_));
        next = if is_solved {
            Some(Step::Next)
        } else {
            next_step(&mut prompt, quiz.game.position(), voice)?
        };
    }
    Ok(print(quiz.score())?)
}

fn next_step(prompt: &mut Prompt, position: &Position, voice: Voice) -> Result<Option<Step>> {
    while let Some(line) = prompt.ask()? {
        match (&*line, position.parse_move(&line)) {
            ("next", _) => return Ok(Some(Step::Next)),
            ("hint", _) => return Ok(Some(Step::Solution)),
            ("help" | "?", _) => print(help(position.rules(), PUZZLE_COMMANDS, voice))?,
            (_, Ok(cell)) => return Ok(Some(Step::Try(cell))),
            (_, Err(cause)) => note(cause),
        }
    }
    Ok(None)
}

/// The words to type are the same in every language.
fn help(rules: Rules, commands: &str, voice: Voice) -> String {
    let id = if rules.gravity() { "terminal-type-column" } else { "terminal-type-cell" };
    say!(voice, id, commands, width = rules.width())
}
