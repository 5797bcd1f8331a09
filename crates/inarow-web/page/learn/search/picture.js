// The picture of the search at the current step, as the engine draws it for the room at hand.

import { usePage } from "../../ui.js";
import { useRef } from "../../vendor/hooks.js";
import { onlyFor } from "../algorithms.js";
import { frameOf, useCamera, useSize } from "../camera.js";
import { algorithmOf, comparisonRequest } from "../requests.js";
import { useSteady } from "../steady.js";
import { useCursor, useWanted } from "./cursor.js";

/** @type {(ids: string[]) => number[]} */
const nodesOf = (ids) => ids.filter((id) => /^\d{1,9}$/.test(id)).map(Number);

/** A narrow picture is tall, and is followed downwards rather than made small. */
const PHONE = { width: 500, zoom: 0.7 };

export function usePicture() {
  const { state, view: position, fresh } = usePage();
  const room = useSize();
  const compared = comparisonRequest(state, position);
  const algorithm = algorithmOf(state);
  const search = { ...onlyFor(algorithm, compared), algorithm };
  const wanted = useWanted(JSON.stringify(search));
  const folding = {
    frame: frameOf(room),
    unfolded: state.fold === "none",
    flipped: nodesOf(state.flipped),
    spread: nodesOf(state.spread),
  };
  const view = {
    ...folding,
    step: state.step ?? undefined,
    picked: wanted.node,
    marked: wanted.marked,
  };
  const asked = useSteady("svg", fresh && room.width > 0 && search, {
    view: { ...view, bare: true },
  });
  const picture = asked.latest;
  const cursor = useCursor(picture, asked.fresh, wanted);

  // The camera goes by the picture that has come, not by the one that was asked for.
  const drawn = useRef({ series: "", compared: "" });
  if (asked.fresh) {
    drawn.current = {
      series: JSON.stringify([search, folding]),
      compared: JSON.stringify(compared),
    };
  }
  const scene = `${picture?.step} ${cursor.active?.id} ${cursor.active?.area}`;
  const { series } = drawn.current;
  const least = room.width < PHONE.width ? PHONE.zoom : undefined;
  return {
    ...asked,
    picture,
    search,
    view,
    cursor,
    room: room.element,
    /** Whether one of the algorithms has searched this position with these settings. */
    isTraced: fresh && drawn.current.compared === JSON.stringify(compared),
    camera: useCamera(picture?.extent ?? [1, 1], cursor.active?.area, { scene, series, least }),
  };
}

/** @typedef {ReturnType<typeof usePicture>} Shown */
