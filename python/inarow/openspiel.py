"""OpenSpiel's `connect_four`, `gomoku`, `mnk` and `tic_tac_toe`, with any size and length.

Its actions are ours: a column from 0, or a cell from 0 at the top left.

    state = pyspiel.load_game("mnk(m=4,n=4,k=3)").new_initial_state()
    state.apply_action(inarow.openspiel.agent(state))
"""

from collections.abc import Callable
from typing import Any

from typing_extensions import Unpack

from ._agents import Agent, Player
from ._options import Effort
from ._position import Position
from ._rules import Rules

__all__ = ["adapt", "agent", "make_agent", "make_bot", "to_position", "to_rules", "to_state"]

#: Our name for each game, and the parameters for its width, height and winning length.
_GAMES = {
    "connect_four": ("connect4", ("columns", "rows", "x_in_row")),
    "gomoku": ("gomoku", ("size", "size", "connect")),
    "mnk": ("gomoku", ("m", "n", "k")),
    "tic_tac_toe": ("tictactoe", ("", "", "")),
}
#: Other values of these parameters of `gomoku` make other games.
_FIXED = {"dims": 2, "wrap": False, "anti": False}


def to_rules(game: Any) -> Rules:
    """The rules of a `pyspiel.Game`."""
    if (name := game.get_type().short_name) not in _GAMES:
        raise ValueError(f"{name} is not one of the games {', '.join(_GAMES)}")
    usual, (width, height, win) = Rules(_GAMES[name][0]), _GAMES[name][1]
    given = game.get_parameters()
    for parameter, value in _FIXED.items():
        if given.get(parameter, value) != value:
            raise ValueError(f"{name} is played only with {parameter}={value}")
    size = given.get(width, usual.width), given.get(height, usual.height)
    return Rules(usual, size=size, win=given.get(win))


def to_position(state: Any) -> Position:
    """The position of a `pyspiel.State`, with its moves."""
    rules = to_rules(state.get_game())
    if state.get_game().get_type().short_name == "gomoku":
        return Position(rules).play(*state.history())
    board = Position(rules, str(state), notation="diagram")
    # A state that was set up from a board has only a part of its history.
    return Position(rules).play(*state.history()) if len(state.history()) == board.stones else board


def to_state(position: Position, game: Any = None) -> Any:
    """The `pyspiel.State` of a position whose moves are known.

    `game` is a `pyspiel.Game`; by default `connect_four`, `tic_tac_toe` or else `mnk`.
    """
    import pyspiel

    rules = position.rules
    if position.text() == position.text("diagram"):
        raise ValueError("a state needs the moves of the game, not only its board")
    if game is None:
        name = "connect_four" if rules.gravity else "mnk"
        parameters = dict(zip(_GAMES[name][1], (rules.width, rules.height, rules.win), strict=True))
        is_tictactoe = rules == Rules("tictactoe")
        game = pyspiel.load_game(*(["tic_tac_toe"] if is_tictactoe else [name, parameters]))
    if to_rules(game) != rules:
        raise ValueError(f"the position belongs to {rules}, not to OpenSpiel's {game}")
    state = game.new_initial_state()
    for move in position.history:
        state.apply_action(rules.action(move))
    return state


def make_agent(
    algorithm: str = "best", *, seed: int | None = None, **options: Unpack[Effort]
) -> Callable[[Any], int]:
    """A function from a state to the action of `inarow.best_move` with these options.

    A `seed` repeats a series of games.
    """
    player = Player(algorithm, seed, options)
    return lambda state: player.action(to_position(state))


def agent(state: Any) -> int:
    """Plays at full strength, in at most about a second a move."""
    return make_agent()(state)


def make_bot(step: Callable[[Any], int] = agent) -> Any:
    """A `pyspiel.Bot` that plays as `step` does, for `pyspiel.evaluate_bots` and the like."""
    import pyspiel

    class Bot(pyspiel.Bot):  # type: ignore[misc]
        def step(self, state: Any) -> int:
            return step(state)

        def restart_at(self, state: Any) -> None:
            """There is nothing to forget."""

    return Bot()


def adapt(step: Callable[[Any], int], game: Any = None) -> Agent:
    """Turns a function of a state of `game`, such as a bot's `step`, into an agent for `grade`."""
    return lambda position: step(to_state(position, game))
