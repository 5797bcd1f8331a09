// Panning and zooming. The camera follows the search until a hand moves it.

import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {[number, number, number, number]} Area Its left, top, width and height. */

/** By itself the camera keeps to zooms at which the cards can be read. */
const LEGIBLE = [0.55, 1.8];
const POSSIBLE = [0.01, 3];
/** The pixels from which a press is a drag and no longer a click. */
const SLOP = 5;

/** @type {(value: number, range: number[]) => number} */
const clamp = (value, [least, most]) => Math.min(Math.max(value, least), most);

/** A reference for an element, and the size of that element once it is known. */
export function useSize() {
  const element = useRef(/** @type {Element | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measure = () => element.current && setSize(element.current.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return { element, width: size.width, height: size.height };
}

/** @type {(size: Size) => [number, number]} In steps, so that a small change draws nothing anew. */
export const frameOf = ({ width, height }) => [
  20 * Math.floor(width / 20),
  20 * Math.floor(height / 20),
];

/**
 * The scale at which all pictures of one `series` have fitted, so that it holds still while they change.
 * @type {(fit: number, series: string) => number}
 */
function useLeast(fit, series) {
  const least = useRef({ fit, series });
  if (series !== least.current.series || fit < least.current.fit) least.current = { fit, series };
  return least.current.fit;
}

/**
 * @param {number[]} size The width and height of the picture.
 * @param {Area | undefined} subject What to keep in view.
 * @param {{ scene: string, series: string, least?: number }} options
 *   With a new `scene` the camera returns to its subject, and with a new `series` it fits anew.
 *   `least` is the smallest zoom that it takes by itself.
 */
export function useCamera([wide, high], subject, { scene, series, least = LEGIBLE[0] }) {
  const { element, width, height } = useSize();
  const [hand, setHand] = useState(
    /** @type {{ zoom?: number, fits?: boolean, at?: Point, scene?: string }} */ ({}),
  );
  const fit = useLeast(Math.min(width / wide, height / high), `${series} ${width} ${height}`);
  const zoom = hand.zoom ?? clamp(fit, [hand.fits ? POSSIBLE[0] : least, LEGIBLE[1]]);
  const [across, down] = [width / zoom / 2, height / zoom / 2];
  const [left, top, ...extent] = subject ?? [0, 0, wide, 0];
  const held = hand.scene === scene ? hand.at : undefined;
  const at = held ?? {
    x: wide <= 2 * across + 1 ? wide / 2 : clamp(left + extent[0] / 2, [across, wide - across]),
    y: Math.max(Math.min(top + extent[1] / 2, high - down), down),
  };
  /** @type {(factor: number, by?: Point) => void} Zooms, and pans by pixels of the screen. */
  const move = (factor, by = { x: 0, y: 0 }) =>
    setHand((now) => {
      const [from, scale] = [(now.scene === scene && now.at) || at, now.zoom ?? zoom];
      const x = clamp(from.x - by.x / scale, [0, wide]);
      const y = clamp(from.y - by.y / scale, [0, Math.max(high, at.y)]);
      const chosen = factor === 1 ? now.zoom : clamp(scale * factor, POSSIBLE);
      return { ...now, zoom: chosen, at: { x, y }, scene };
    });
  const [x, y] = [Math.max(at.x - across, 0), Math.max(at.y - down, 0)];
  const seen = [x, y, Math.min(at.x + across, wide) - x, Math.min(at.y + down, high) - y];
  return {
    element,
    held: Boolean(held),
    /** The part of the picture that is in view, unless that is all of it. */
    part:
      seen[2] < wide - 2 || seen[3] < high - 2
        ? /** @type {Area} */ (seen.map(Math.round))
        : undefined,
    transform: `translate(${width / 2}px, ${height / 2}px) scale(${zoom}) translate(${-at.x}px, ${-at.y}px)`,
    zoomBy: (/** @type {number} */ factor) => move(factor),
    fit: () => setHand({ fits: true }),
    gestures: useGestures(move),
  };
}

/** @typedef {ReturnType<typeof useCamera>} Camera */

/**
 * The handlers for dragging, pinching and the wheel.
 * @param {(factor: number, by?: Point) => void} move
 */
function useGestures(move) {
  const fingers = useRef(/** @type {Map<number, Point>} */ (new Map())).current;
  /** @type {(a: Point, b: Point) => number} */
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  /** @param {PointerEvent} event */
  const lift = (event) => fingers.delete(event.pointerId);
  return {
    /** @param {PointerEvent} event */
    onPointerDown: (event) => fingers.set(event.pointerId, { x: event.x, y: event.y }),
    /** @param {PointerEvent & { currentTarget: Element }} event */
    onPointerMove: ({ pointerId, x, y, currentTarget }) => {
      const [from, to] = [fingers.get(pointerId), { x, y }];
      if (!from || (!currentTarget.hasPointerCapture(pointerId) && distance(from, to) < SLOP))
        return;
      // Capturing also keeps the click at the end of the drag from picking a card.
      currentTarget.setPointerCapture(pointerId);
      fingers.set(pointerId, to);
      const other = [...fingers.values()].find((finger) => finger !== to);
      const factor = other ? distance(to, other) / (distance(from, other) || 1) : 1;
      move(factor, { x: (x - from.x) / fingers.size, y: (y - from.y) / fingers.size });
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onPointerLeave: lift,
    /** @param {WheelEvent} event The plain wheel is left to scroll the page. */
    onWheel: (event) => {
      const zooms = event.ctrlKey || event.metaKey;
      if (!zooms && Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
      event.preventDefault();
      if (zooms) move(Math.exp(-clamp(event.deltaY, [-25, 25]) / 100));
      else move(1, { x: -event.deltaX, y: 0 });
    },
  };
}
