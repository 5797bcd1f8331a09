// When something that is being learnt comes back: soon after a miss, and ever later while it is
// known (Leitner's boxes). Time is counted in rounds, so that a long break piles nothing up.

/** @typedef {{ box: number, due: number }} Card `box` counts the rounds in a row without a miss. */

/** The rounds until a card of each box comes back. */
const GAPS = [2, 5, 12, 30, 80];
/** From this box on it counts as known. */
const KNOWN = 2;

/** @type {(card: Card | undefined, known: boolean, round: number) => Card} */
export function rated(card, known, round) {
  const box = known ? Math.min((card?.box ?? 0) + 1, GAPS.length - 1) : 0;
  return { box, due: round + GAPS[box] };
}

/** @type {(card?: Card) => boolean} */
export const isKnown = (card) => Boolean(card && card.box >= KNOWN);

/**
 * What is due comes first, the least known before the others. Then comes something new, and
 * failing that whatever will be due next.
 * @type {<Item>(items: Item[], cardOf: (item: Item) => Card | undefined, round: number) => Item | undefined}
 */
export function nextOf(items, cardOf, round) {
  /** @type {(card?: Card) => number} */
  const urgency = (card) =>
    !card ? 0 : card.due <= round ? card.box - GAPS.length : card.due - round;
  return items.toSorted((a, b) => urgency(cardOf(a)) - urgency(cardOf(b)))[0];
}
