// One puzzle while it is being solved: the tries, the engine's defence and the explanation.

import { rulesRequest } from "../game/link.js";
import { useReply } from "../play/opponent.js";
import { useReasons } from "../reasons/reasons.js";
import { useEngine, usePage } from "../ui.js";

/** @import { Turn } from "../state.js" */

export function useSolving() {
  const { state, go } = usePage();
  const rules = rulesRequest(state);
  /** @type {Turn} */
  const start = { moves: state.puzzle, plies: state.plies };
  const { helped, ...turn } = state.attempt ?? start;
  const setTurn = (/** @type {Turn} */ attempt) => go({ attempt }, { replace: true });
  // This also checks the claim of a link.
  const solution = useEngine("attempt", state.plies > 0 && { ...rules, ...start });
  const judged = useReply("attempt", Boolean(turn.move || helped) && { ...rules, ...turn });
  const { progress, reply, plies = turn.plies } = judged.answer ?? {};
  const said = progress === "solved" ? solution.answer : judged.answer;
  const shown = useReasons(said?.reasons);

  const tried = turn.move ? [...turn.moves, turn.move] : turn.moves;
  const answered = turn.move && reply ? [...tried, reply] : tried;
  // A reason is drawn on the position that it is about.
  const explained = progress === "solved" ? start.moves : tried;
  const board = useEngine("position", { ...rules, moves: shown.reason ? explained : answered });
  const next = progress === "right" ? { moves: answered, plies } : { ...turn, move: undefined };
  const canPlay = solution.answer && board.answer && (!turn.move || progress === "right");
  return {
    board,
    solution,
    judged,
    shown,
    /** The sentence for the last try, or for the whole puzzle once it is solved. */
    text: said?.text,
    plies: next.plies,
    play: canPlay ? (/** @type {string} */ move) => setTurn({ ...next, move }) : undefined,
    retry: () => setTurn(progress === "solved" ? start : next),
    help: () => setTurn({ ...next, helped: true }),
  };
}
