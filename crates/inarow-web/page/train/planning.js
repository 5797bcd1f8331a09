// A game by a plan while it is played: against the plan, or with it against the engine's defence.

import { requestFor } from "../game/link.js";
import { sideAfter } from "../parts/stone.js";
import { useReply, useTurn } from "../play/opponent.js";
import { useEngine, usePage, useWish } from "../ui.js";
import { useEffect } from "../vendor/hooks.js";
import { useJudgement } from "./table.js";

export function usePlanning() {
  const { state, go, tree } = usePage();
  const { played, leading } = state;
  const path = [...tree.cursor, ...state.after];
  const [start, now] = [requestFor(state, path), requestFor(state, [...path, ...played])];
  const by = (/** @type {string[]} */ played) => ({ ...start, plan: state.plan, played });
  const [board, planned] = [useEngine("position", now), useEngine("plan", by([]))];
  const [view, plan] = [board.answer, planned.answer?.plan];
  const toMove =
    view && plan && !view.over ? (view.to_move === plan.side ? "plan" : "defence") : "";
  /** @type {(move: string | null, replace?: boolean) => void} */
  const add = (move, replace) => move && go({ played: [...played, move] }, { replace });

  // After its move the plan is still asked about that move, to name the rule.
  const first = planned.answer?.to_move;
  const movedLast = first && played.length > 0 && sideAfter(first, played.length) !== plan?.side;
  const turn = by(movedLast ? played.slice(0, -1) : played);
  const replied = useReply("plan", !leading && Boolean(plan) && turn);
  useEffect(() => {
    if (toMove === "plan") add(replied.answer?.reply?.move ?? null, true);
  }, [replied.answer, toMove]);

  const followed = useEngine("plan", leading && by(played));
  const hasLeft = followed.answer?.followed === false;
  const judged = useJudgement(hasLeft && toMove === "defence" && now, plan?.wins);
  const mayAnswer = followed.answer?.followed || (judged.verdict && judged.verdict !== "spoilt");
  const request = toMove === "defence" && mayAnswer && { ...now, level: 5 };
  const defended = useTurn("move", request || false, ({ move }) => add(move, true));
  const [hinted, wantHint] = useWish(now);

  const isYours = toMove === (leading ? "plan" : "defence");
  const own = leading ? followed.answer?.reply : undefined;
  return {
    board,
    planned,
    asked: [planned, replied, followed, judged, defended],
    isYours,
    hasLeft,
    isSpoilt: judged.verdict === "spoilt",
    /** The move whose rule is named: the plan's last one, or the one that it advises. */
    reply: (leading ? hinted && own : movedLast && replied.answer?.reply) || undefined,
    play: isYours ? (/** @type {string} */ move) => add(move) : undefined,
    wantHint: own && !hinted ? wantHint : undefined,
    /** How many moves lead back to the person's last turn. */
    back: view && plan && (view.to_move === plan.side) === leading ? 2 : 1,
  };
}

/** @typedef {ReturnType<typeof usePlanning>} Planning */
