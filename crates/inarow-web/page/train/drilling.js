// One line of the drill while it is played: the person's moves, their judgement, and the defence.

import { useReply } from "../play/opponent.js";
import { useEngine } from "../ui.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { dropLine, nameOf, noteEnd, noteMiss } from "./lines.js";
import { useJudgement } from "./table.js";

/** @import { Line } from "./lines.js" */

/** Defences of one size beyond this are mirror images, of which one is enough to learn. */
const LARGE = 100;

const START = {
  moves: /** @type {string[]} */ ([]),
  /** A move that is not the strategy's. */
  tried: "",
  /** Whether the strategy's move has been asked for. */
  shown: false,
  missed: false,
};

/** @type {(game: string, moves: string[], tried: string) => ReturnType<typeof useJudgement>} */
function useTry(game, moves, tried) {
  const request = Boolean(tried) && { game, moves: [...moves, tried] };
  // A mirror image of the strategy needs no search.
  const covered = useEngine("strategy", request);
  const judged = useJudgement(covered.answer?.winner === null && request);
  if (covered.answer?.winner) return { ...covered, verdict: "kept" };
  return covered.answer ? judged : covered;
}

/**
 * @param {string} game
 * @param {Line} line
 * @param {() => void} onDropped
 */
export function useDrilling(game, line, onDropped) {
  const [turn, setTurn] = useState(START);
  const { moves, tried, missed } = turn;
  const strategy = useEngine("strategy", { game, moves });
  const { winner, move, defences = [] } = strategy.answer ?? {};
  const judged = useTry(game, moves, tried);
  const board = useEngine("position", { game, moves: tried ? [...moves, tried] : moves });
  const advance = (/** @type {string} */ move) =>
    setTurn({ ...START, missed, moves: [...moves, move] });
  const miss = (/** @type {Partial<typeof START>} */ change) => {
    setTurn({ ...turn, ...change, missed: true });
    noteMiss(game, line);
  };
  useEffect(() => {
    if (judged.verdict === "spoilt") miss({});
  }, [judged.verdict]);

  const isDefending = Boolean(strategy.answer && !move && moves.length > 0);
  const hardest = moves.length < line.length ? defences[0]?.move : undefined;
  const defence = isDefending ? (line.branch[moves.length] ?? hardest) : undefined;
  const isOver = isDefending && !defence;
  const due = useReply("position", Boolean(defence) && { game, moves }).answer;
  const { current: branches } = useRef(/** @type {Record<string, number>} */ ({}));
  const noted = useRef(false);
  useEffect(() => {
    const isGone =
      moves.length < line.branch.length &&
      (!winner || (move && move !== line.branch[moves.length]));
    if (strategy.answer && isGone && moves.length > 0) {
      dropLine(game, line);
      return onDropped();
    }
    const isNew = (/** @type {(typeof defences)[0]} */ it, /** @type {number} */ index) =>
      it.move !== defence && !(it.entries > LARGE && it.entries === defences[index - 1]?.entries);
    const others = moves.length < line.branch.length ? [] : defences.filter(isNew);
    for (const { move, entries } of others) branches[nameOf([...moves, move])] = entries;
  }, [strategy.answer]);
  useEffect(() => {
    if (due && defence) advance(defence);
  }, [due]);
  useEffect(() => {
    // A new line was shown, and so is not known yet.
    if (isOver && !noted.current) noteEnd(game, line, !missed && !line.isNew, branches);
    noted.current ||= isOver;
  }, [isOver]);

  const isTaught = line.isNew && moves.length >= line.branch.length;
  const isAsking = Boolean(move) && !tried;
  /** @param {string} played */
  const play = (played) =>
    played === move ? advance(played) : setTurn({ ...turn, tried: played });
  return {
    ...turn,
    board,
    strategy,
    judged,
    isOver,
    isTaught,
    hint: isAsking && (isTaught || turn.shown) ? move : undefined,
    play: isAsking ? play : undefined,
    show: isAsking && !isTaught && !turn.shown ? () => miss({ shown: true }) : undefined,
    takeBack: () => setTurn({ ...turn, tried: "" }),
    goOn: () => move && advance(move),
  };
}

/** @typedef {ReturnType<typeof useDrilling>} Drilling */
