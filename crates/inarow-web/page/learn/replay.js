// The recorded search as it stood at one step, and which of its nodes are shown.

/** @import { State } from "../state.js" */
/** @import { Score, Step, Tree, TreeNode } from "../types.js" */

/**
 * @typedef {object} Visit What the steps so far have told about a node.
 * @property {Score} [alpha]
 * @property {Score} [beta]
 * @property {Score} [soFar] The value of its best move so far.
 * @property {boolean} [cut]
 * @property {boolean} [left]
 * @property {number} [rank] Its place in the beam.
 * @property {boolean} [dropped]
 */

/**
 * @typedef {object} Moment
 * @property {TreeNode[]} nodes
 * @property {(Visit | undefined)[]} visits By node; nothing for those that are still to come.
 * @property {Step | undefined} step Nothing once the search has ended.
 * @property {TreeNode} current
 * @property {Set<number>} path The nodes on the way to the step's, or in the end the chosen line.
 */

/** A tree of no more nodes is shown whole. */
const SMALL = 20;

/**
 * @param {Tree} tree
 * @param {number} at The index of the step, or the number of steps for the end.
 * @returns {Moment}
 */
export function replay({ tree: nodes, steps }, at) {
  /** @type {(Visit | undefined)[]} */
  const visits = [{}];
  for (const step of steps.slice(0, at + 1)) {
    visits[step.node] = { ...visits[step.node], alpha: step.alpha, beta: step.beta, ...news(step) };
  }
  const step = steps.at(at);
  const current = nodes[step?.node ?? 0];
  if (!step) visits[0] = { ...visits[0], left: true };
  const line = step ? lineTo(nodes, current) : nodes.filter((node) => node.chosen);
  return { nodes, visits, step, current, path: new Set(line.map((node) => node.id)) };
}

/** @type {(step: Step) => Visit} */
function news(step) {
  if (step.kind === "choose") return { soFar: step.value };
  if (step.kind === "keep") return { rank: step.rank };
  if (step.kind === "drop") return { dropped: true };
  if (step.kind === "cut") return { cut: true };
  return step.kind === "leave" ? { left: true } : {};
}

/**
 * The nodes from the root to `node`.
 * @type {(nodes: TreeNode[], node: TreeNode) => TreeNode[]}
 */
export const lineTo = (nodes, node) =>
  node.parent === null ? [node] : [...lineTo(nodes, nodes[node.parent]), node];

/**
 * Whether a step explains why something was left out.
 * @type {(step: Step, nodes: TreeNode[]) => boolean}
 */
export const isSaving = ({ kind, node }, nodes) =>
  kind === "cut" || kind === "drop" || (kind === "leave" && nodes[node].origin === "table");

/**
 * @typedef {object} Branch A node that is shown, or the stump of the moves that were cut.
 * @property {TreeNode} node For a stump, the node where the cut was.
 * @property {boolean} [stump]
 * @property {boolean} [onPath]
 * @property {Branch[]} children
 * @property {boolean} [open] Whether it is unfolded, if it has anything to fold.
 * @property {number} [hidden] The children that are folded away.
 */

/**
 * The nodes to show. Left to itself, a large tree is unfolded only along the current line.
 * A beam is the exception: it shows all its lines, and folds away the replies passed over.
 *
 * @param {Moment} moment
 * @param {Pick<State, "fold" | "flipped">} folding
 * @param {boolean} isBeam
 * @returns {Branch}
 */
export function branchesOf({ nodes, visits, step, path }, { fold, flipped }, isBeam) {
  /** @param {TreeNode} node */
  const opensByItself = ({ id, ply }) => {
    if (fold === "none") return true;
    return isBeam ? ply % 2 === 0 || !visits[id]?.left : nodes.length <= SMALL || path.has(id);
  };
  /** @type {(node: TreeNode) => Branch} */
  const grow = (node) => {
    const visit = visits[node.id];
    const seen = node.children.filter((id) => visits[id]).map((id) => nodes[id]);
    const open = opensByItself(node) !== flipped.includes(String(node.id));
    const keepsReply = isBeam && node.ply % 2 === 1;
    // The node of the current step is never hidden.
    const stays = (/** @type {TreeNode} */ child) =>
      open || (keepsReply && child.beam !== "passed_over") || (step && path.has(child.id));
    const children = seen.filter(stays).map(grow);
    const hidden = seen.length - children.length;
    if (open && visit?.cut) children.push({ node, stump: true, children: [] });
    return {
      node,
      children,
      hidden,
      onPath: path.has(node.id),
      open: seen.length > 0 ? open : undefined,
    };
  };
  return grow(nodes[0]);
}
