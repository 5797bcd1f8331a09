//! `numbers` as a GAME, for the commands of the classic searches.

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;
use clap::{Arg, ValueEnum};
use inarow::search::numbers::{self, Numbers};
use inarow_api::lessons::TREE_LEVELS;
use serde_json::{Value, json};

use super::options::{GameArgs, PositionArgs};
use super::output::{Format, csv_row, csv_rows, note, print};

/// How a tree of numbers is made and searched.
#[derive(clap::Args, Clone, Debug)]
pub(crate) struct NumbersArgs {
    /// Try the branches from the right
    #[arg(long, help_heading = "Trees of numbers")]
    pub(crate) from_right: bool,
    /// First sort the branches into this case for alpha-beta
    #[arg(long, ignore_case = true, help_heading = "Trees of numbers")]
    order: Option<Order>,
    /// The levels below the root of a random tree
    #[arg(long, value_name = "N", default_value_t = TREE_LEVELS, help_heading = "Trees of numbers", value_parser = clap::value_parser!(u32).range(1..=6))]
    pub(crate) levels: u32,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Order {
    Best,
    Worst,
}

/// Lets GAME be `numbers`, as in `#[command(mut_args(with_numbers))]`.
pub(crate) fn with_numbers(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "game" => {
            let names = arg.get_possible_values().into_iter().chain(["numbers".into()]);
            arg.value_parser(PossibleValuesParser::new(names))
        }
        "position" => {
            let boards = arg.get_help().map(ToString::to_string).unwrap_or_default();
            arg.help(format!(
                "{boards}. For numbers: nested lists such as '[[3,12],[2,4]]', or random"
            ))
        }
        _ => arg,
    }
}

impl NumbersArgs {
    /// The tree that POSITION gives, if GAME is `numbers`. A random one is drawn by `seed`.
    pub(crate) fn tree(
        &self,
        game: &GameArgs,
        position: &PositionArgs,
        seed: u64,
    ) -> Result<Option<Numbers>> {
        if !game.is_numbers() {
            ensure!(
                !self.from_right && self.order.is_none(),
                "--from-right and --order are for the game numbers"
            );
            return Ok(None);
        }
        let text = position.text();
        let is_random = text.trim().eq_ignore_ascii_case("random");
        let tree = if is_random { Numbers::random(self.levels, seed) } else { text.parse()? };
        let tree = tree.searched_from_right(self.from_right);
        let tree = match self.order {
            None => tree,
            Some(Order::Best) => tree.reordered(numbers::Order::Best),
            Some(Order::Worst) => tree.reordered(numbers::Order::Worst),
        };
        if is_random || self.order.is_some() {
            note(format_args!("note: the tree is {tree}"));
        }
        Ok(Some(tree))
    }
}

/// Prints an answer about `tree`: the text, the JSON `object`, or CSV with a row for each of `rows`.
pub(crate) fn answer_numbers(
    (tree, format): (&Numbers, Format),
    columns: &[&str],
    text: String,
    mut object: Value,
    rows: &[Value],
) -> Result<()> {
    let mut whole = json!({ "position": tree.to_string(), "to_move": "MAX" });
    if let Some((whole, own)) = whole.as_object_mut().zip(object.as_object_mut()) {
        whole.append(own);
    }
    let columns: Vec<String> =
        ["position", "to_move"].iter().chain(columns).map(|&it| it.into()).collect();
    Ok(print(match format {
        Format::Text | Format::Pons => text,
        Format::Json => whole.to_string(),
        Format::Csv => format!("{}\n{}", csv_row(&columns), csv_rows(&columns, &whole, rows)),
    })?)
}
