// A few workers, which take jobs in the order of their arrival.

import { Thread } from "./thread.js";

/** @import { Job, Platform, Reply } from "./types.js" */

export class Lane {
  /** @type {Thread[]} The last used, whose table knows the most, is last. */
  #idle = [];
  /** @type {Map<Thread, AbortSignal>} */
  #busy = new Map();
  /** @type {{ job: Job, signal: AbortSignal, start: (thread: Thread) => Promise<void> }[]} */
  #waiting = [];
  #platform;
  #size;

  /**
   * @param {Platform} platform
   * @param {number} size
   */
  constructor(platform, size) {
    this.#platform = platform;
    this.#size = size;
  }

  /**
   * @param {Job} job
   * @param {AbortSignal} signal
   * @param {(line: string) => void} onReport
   * @returns {Promise<Reply>} The last reply. It never comes for a job that is aborted as it waits.
   */
  run(job, signal, onReport) {
    return new Promise((resolve, reject) => {
      const start = (/** @type {Thread} */ thread) =>
        thread.run(job, signal, onReport).then(resolve, reject);
      this.#waiting.push({ job, signal, start });
      this.#startNext();
    });
  }

  async #startNext() {
    this.#waiting = this.#waiting.filter(({ signal }) => !signal.aborted);
    const [next] = this.#waiting;
    const thread = next && this.#threadFor(next.job);
    if (!thread) return;
    this.#waiting.shift();
    this.#busy.set(thread, next.signal);
    this.#startNext();
    await next.start(thread);
    this.#busy.delete(thread);
    if (!thread.isEnded) this.#idle.push(thread);
    this.#startNext();
  }

  /**
   * An idle worker with the job's module, or else a further one, unless the lane is full or one
   * is about to be free.
   * @param {Job} job
   */
  #threadFor({ module }) {
    const idle = this.#idle.pop();
    if (idle?.module === module) return idle;
    idle?.end();
    const isStopping = [...this.#busy.values()].some((signal) => signal.aborted);
    return isStopping || this.#busy.size === this.#size ? undefined : new Thread(this.#platform);
  }
}
