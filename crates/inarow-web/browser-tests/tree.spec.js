// The game's tree on its own, under random use. No browser takes part.

import { fieldsOf, treeOf } from "../page/game/link.js";
import * as Tree from "../page/game/tree.js";
import { queryOf, stateOf } from "../page/state.js";
import { expect, test } from "./fixtures.js";

/** The moves that the list shows, each as its path. */
const listed = (entries) =>
  entries.flatMap(({ path, variation }) => (path ? [`${path}`] : listed(variation)));
const nodesOf = (tree) =>
  new Set(Tree.linesOf(tree).flatMap((line) => line.map((_, at) => `${line.slice(0, at + 1)}`)));
const shape = ({ game, variations, cursor }) => JSON.stringify([game, variations, cursor]);

test("only deleting loses a move, and the list and the link hold the whole tree @server", () => {
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const move = () => `${1 + below(3)}`;
  const looks = [
    (tree) => Tree.explore(tree, move()),
    (tree) => Tree.playOut(tree, [move(), move()]),
    (tree) => Tree.stepTo(tree, below(6)),
    Tree.stepBack,
    Tree.backToGame,
  ];
  const changes = [(tree) => Tree.play(tree, move()), Tree.promote];
  for (let round = 0; round < 40; round++) {
    let tree = { ...treeOf(stateOf("moves=1,2,3")), draft: false };
    for (let step = 0; step < 30; step++) {
      const act = [...looks, ...changes][below(7)];
      const deletes = Tree.inVariation(tree) && below(8) === 0;
      const next = deletes ? Tree.removeVariation(tree) : act(tree);
      const nodes = nodesOf(next);
      const lost = [...nodesOf(tree)].filter((node) => !nodes.has(node)).sort();
      const faults = {
        lost: deletes ? !lost.includes(`${tree.cursor}`) : lost.length > 0,
        lostElsewhere: lost.some((node) => !node.startsWith(lost[0])),
        changed: (deletes || looks.includes(act)) && `${next.game}` !== `${tree.game}`,
        list: `${listed(Tree.outline(Tree.linesOf(next))).sort()}` !== `${[...nodes].sort()}`,
        joined: nodesOf(Tree.joined(tree, next)).size !== nodes.size + lost.length,
        link: shape(treeOf(stateOf(queryOf(fieldsOf(next))))) !== shape(next),
      };
      if (Object.values(faults).some(Boolean)) expect([shape(tree), faults]).toEqual([shape(next)]);
      tree = next;
    }
  }
});
