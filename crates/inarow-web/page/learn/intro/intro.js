// The first lesson: nine chapters from one small ending to the cards of Search.

import { html, usePage } from "../../ui.js";
import { useEffect } from "../../vendor/hooks.js";
import { Place } from "./chapter.js";
import { Play, Tree, Values } from "./ending.js";
import { Cards, Evaluation, Size } from "./estimates.js";
import { AlphaBeta, Cuts, Whatever } from "./pruning.js";

const CHAPTERS = [Play, Tree, Values, Whatever, AlphaBeta, Cuts, Size, Evaluation, Cards];

export function Intro() {
  const { state } = usePage();
  const total = CHAPTERS.length;
  const number = Math.min(Math.max(state.chapter, 1), total);
  // On a phone, the button that led here lies below the new chapter's text.
  useEffect(() => {
    scrollTo({ top: 0 });
  }, [number]);
  return html`<${Place.Provider} value=${{ number, total }}><${CHAPTERS[number - 1]} /><//>`;
}
