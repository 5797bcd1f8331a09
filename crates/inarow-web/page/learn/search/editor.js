// Changes one node of a tree of numbers.

import { Button } from "../../parts/controls.js";
import { write } from "../../store.js";
import { html, useEngine, usePage } from "../../ui.js";
import { t } from "../../words.js";
import { showing } from "../fields.js";
import { numbersRequest } from "../requests.js";

/** @import { FieldEvent } from "../../parts/controls.js" */
/** @typedef {number | List} Branch */
/** @typedef {{ [index: number]: Branch } & Array<unknown>} List */

/** @type {(branch: Branch | undefined) => Branch[]} */
const childrenOf = (branch) => /** @type {Branch[]} */ (Array.isArray(branch) ? branch : []);

/** @type {(tree: Branch, path: number[]) => Branch | undefined} */
const branchAt = (tree, [index, ...rest]) =>
  index === undefined ? tree : branchAt(childrenOf(tree)[index], rest);

/** @type {(tree: Branch, path: number[], others: Branch[]) => Branch[]} With `others` in place of one branch. */
const replaced = (tree, [index, ...rest], others) =>
  index === undefined
    ? others
    : [childrenOf(tree).flatMap((it, at) => (at === index ? replaced(it, rest, others) : [it]))];

/** @param {{ path: number[], onGone: () => void }} props */
export function BranchEditor({ path, onGone }) {
  const { state, go } = usePage();
  const { latest } = useEngine("numbers", numbersRequest(state));
  const tree = /** @type {Branch} */ (JSON.parse(latest?.position ?? "null"));
  const branch = latest && branchAt(tree, path);
  if (branch === undefined) return null;
  /** @param {Branch[]} others */
  const put = (...others) => {
    const numbers = JSON.stringify(replaced(tree, path, others)[0]);
    write("tree", numbers, numbers);
    go(showing(numbers));
  };
  /** @param {FieldEvent} event */
  const onChange = ({ currentTarget: field }) => field.reportValidity() && put(field.valueAsNumber);
  const isOnly = path.length === 0 || childrenOf(branchAt(tree, path.slice(0, -1))).length < 2;
  const remove = () => {
    onGone();
    put();
  };
  const leaf = html`<label class="field">
      <span>${t("page-leaf-value")}</span>
      <input type="number" required key=${`${path}`} defaultValue=${branch} onChange=${onChange} />
    </label>
    <${Button} icon="plus" onClick=${() => put([branch, 0])}>${t("page-branch-out")}<//>`;
  const inner = html`
    <${Button} icon="plus" onClick=${() => put([...childrenOf(branch), 0])}>${t("page-add-branch")}<//>
    <${Button} icon="minus" onClick=${() => put(0)}>${t("page-make-leaf")}<//>`;
  return html`${typeof branch === "number" ? leaf : inner}
    <${Button} icon="remove" disabled=${isOnly} onClick=${remove}>${t("page-remove-branch")}<//>`;
}
