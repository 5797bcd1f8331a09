//! What a screen asks of the app.

use inarow::Rules;

use super::table::Setup;

pub(super) enum Request {
    Start(Box<Setup>),
    Puzzles(Rules),
    Again,
    Save,
    Menu,
    Review,
    /// Back to the game, and in it to the position with so many moves.
    Game(Option<usize>),
    Help,
    Quit,
}
