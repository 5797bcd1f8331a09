// Where the nodes of a tree go: each subtree as close to its left sibling as their outlines allow.

/** @import { Branch } from "./replay.js" */

/** @typedef {Branch & { x: number, y: number, above?: Placed }} Placed */
/** @typedef {{ branch: Branch, parts: [number, Shape][], left: number[], right: number[] }} Shape */

const LONG_ROW = 10;

/**
 * A subtree with each child's offset, and its left and right ends on every level.
 * @type {(branch: Branch) => Shape}
 */
function shapeOf(branch) {
  /** @type {[number[], number[], [number, Shape][]]} */
  const [left, right, parts] = [[], [], []];
  for (const shape of branch.children.map(shapeOf)) {
    const clearances = right
      .slice(0, shape.left.length)
      .map((end, level) => end - shape.left[level] + 1);
    const offset = Math.max(0, ...clearances);
    shape.right.forEach((end, level) => {
      left[level] ??= offset + shape.left[level];
      right[level] = offset + end;
    });
    parts.push([offset, shape]);
  }
  // Above the middle of a long row, a parent would be out of sight of the child that matters.
  const leading = parts.length > LONG_ROW && parts.find(([, part]) => part.branch.onPath);
  const middle = leading ? leading[0] : (parts.at(-1)?.[0] ?? 0) / 2;
  /** @param {number[]} ends */
  const centred = (ends) => [0, ...ends.map((end) => end - middle)];
  for (const part of parts) part[0] -= middle;
  return { branch, parts, left: centred(left), right: centred(right) };
}

/**
 * Every branch with its place, parents before their children.
 * @param {Branch} root
 * @param {number} across The distance between neighbours.
 * @param {number} down The distance between levels.
 * @returns {Placed[]}
 */
export function layOut(root, across, down) {
  /** @type {(shape: Shape, x: number, above?: Placed) => Placed[]} */
  const place = ({ branch, parts }, x, above) => {
    const placed = { ...branch, x, y: above ? above.y + down : 0, above };
    return [placed, ...parts.flatMap(([offset, part]) => place(part, x + offset * across, placed))];
  };
  return place(shapeOf(root), 0);
}
