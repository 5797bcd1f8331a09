// Whoever asked, as the running search sees them. The WebAssembly module imports this file.

/** The milliseconds between two looks at the ticket, each of which may cost one. */
const PACE = 40;

let asker = { report: (/** @type {string} */ _) => {}, hasLeft: () => false, deadline: 0 };
let nextLook = 0;

/**
 * @param {(line: string) => void} report
 * @param {() => boolean} hasLeft
 * @param {number} seconds The time after which a search ends, whatever its own limits say.
 */
export function attendTo(report, hasLeft, seconds) {
  asker = { report, hasLeft, deadline: performance.now() + 1000 * seconds };
  nextLook = performance.now() + PACE;
}

/** @param {string} line */
export const report = (line) => asker.report(line);

export function mustStop() {
  const now = performance.now();
  if (now >= nextLook && now < asker.deadline) {
    nextLook = now + PACE;
    if (asker.hasLeft()) asker.deadline = now;
  }
  return now >= asker.deadline;
}
