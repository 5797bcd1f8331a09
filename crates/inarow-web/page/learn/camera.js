// Panning and zooming. The camera follows the search until a hand moves it.

import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, right: number, top: number, bottom: number }} Bounds */

/** By itself the camera keeps to zooms at which the nodes can be read. */
const LEGIBLE = [0.8, 1.3];
const POSSIBLE = [0.01, 3];
/** The pixels from which a press is a drag and no longer a click. */
const SLOP = 5;

/** @type {(value: number, range: number[]) => number} */
const clamp = (value, [least, most]) => Math.min(Math.max(value, least), most);

/** @param {{ current: Element | null }} element */
function useSize(element) {
  const [size, setSize] = useState({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const measure = () => element.current && setSize(element.current.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/**
 * @param {Bounds} bounds What there is to see.
 * @param {Point} subject What to keep in view.
 * @param {string} scene When this changes, the camera returns to its subject.
 */
export function useCamera(bounds, subject, scene) {
  const element = useRef(/** @type {Element | null} */ (null));
  const { width, height } = useSize(element);
  const [hand, setHand] = useState(
    /** @type {{ zoom?: number, at?: Point, scene?: string }} */ ({}),
  );
  const fit = Math.min(width / (bounds.right - bounds.left), height / (bounds.bottom - bounds.top));
  const zoom = hand.zoom ?? clamp(fit, LEGIBLE);
  const [across, down] = [width / zoom / 2, height / zoom / 2];
  const fitsAcross = bounds.right - bounds.left <= 2 * across + 1;
  const held = hand.scene === scene ? hand.at : undefined;
  const at = held ?? {
    x: fitsAcross
      ? (bounds.left + bounds.right) / 2
      : clamp(subject.x, [bounds.left + across / 2, bounds.right - across / 2]),
    y: Math.max(Math.min(subject.y, bounds.bottom - down), bounds.top + down),
  };
  /** @type {(factor: number, by?: Point) => void} Zooms, and pans by pixels of the screen. */
  const move = (factor, by = { x: 0, y: 0 }) =>
    setHand((now) => {
      const [from, scale] = [(now.scene === scene && now.at) || at, now.zoom ?? zoom];
      const x = clamp(from.x - by.x / scale, [bounds.left, bounds.right]);
      const y = clamp(from.y - by.y / scale, [bounds.top, Math.max(bounds.bottom, at.y)]);
      return { zoom: clamp(scale * factor, POSSIBLE), at: { x, y }, scene };
    });
  return {
    element,
    held: Boolean(held),
    zoom,
    transform: `translate(${width / 2}px, ${height / 2}px) scale(${zoom}) translate(${-at.x}px, ${-at.y}px)`,
    /** @param {number} x */
    isNear: (x) => Math.abs(x - at.x) < width / zoom + 200,
    zoomBy: (/** @type {number} */ factor) => move(factor),
    fit: () => setHand({ zoom: clamp(fit, [POSSIBLE[0], LEGIBLE[1]]) }),
    gestures: useGestures(move),
  };
}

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
      // Capturing also keeps the click at the end of the drag from folding a node.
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
