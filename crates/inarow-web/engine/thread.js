// One worker, as seen from outside.

/** @import { Job, Platform, Reply } from "./types.js" */

/** The milliseconds that a search has to stop by itself, which keeps its table. */
const GRACE = 500;
/** The least milliseconds between two reports, so that the page has time to draw. */
const PACE = 40;
/** The milliseconds after which the self-test, which takes some tens, counts as endless. */
const ENDLESS = 30_000;
/** What a worker may keep beside its table. Its memory never shrinks, so a larger one is ended. */
const WORKSPACE = 32 << 20;

export class Thread {
  isEnded = false;
  /** @type {WebAssembly.Module | undefined} That of its first job, which it keeps. */
  module;
  /** The names of the files that the worker has. */
  #files = new Set();
  /** @type {(reply: Reply) => void} */
  #receive = () => {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #testing;
  #platform;
  #worker;

  /** @param {Platform} platform */
  constructor(platform) {
    this.#platform = platform;
    const giveUp = () => this.#receive({ code: "unsound", failure: "the self-test did not end" });
    this.#worker = platform.spawn((reply) => {
      clearTimeout(this.#testing);
      if (reply.isTesting) this.#testing = setTimeout(giveUp, ENDLESS);
      if (reply.isTesting === undefined) this.#receive(reply);
    });
  }

  /**
   * Works until the job is done or, after an abort, has stopped.
   *
   * @param {Job} job
   * @param {AbortSignal} signal
   * @param {(line: string) => void} onReport
   * @returns {Promise<Reply>} The last reply.
   */
  async run(job, signal, onReport) {
    this.module = job.module;
    const files = job.files?.filter(([name]) => !this.#files.has(name));
    for (const [name] of files ?? []) this.#files.add(name);
    const { ticket, revoke } = this.#platform.issue();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let overdue;
    const stop = () => {
      revoke();
      overdue = setTimeout(() => this.#receive({ failure: "the search did not stop" }), GRACE);
    };
    signal.addEventListener("abort", stop);
    this.#worker.post({ ...job, files, ticket });
    const last = await this.#lastReply(onReport);
    signal.removeEventListener("abort", stop);
    clearTimeout(overdue);
    revoke();
    if ((last.bytes ?? Infinity) > job.limits.tableBytes + WORKSPACE) this.end();
    return last;
  }

  end() {
    this.isEnded = true;
    clearTimeout(this.#testing);
    this.#worker.end();
  }

  /**
   * @param {(line: string) => void} onReport
   * @returns {Promise<Reply>}
   */
  #lastReply(onReport) {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let due;
    let newest = "";
    const report = () => {
      due = undefined;
      onReport(newest);
    };
    return new Promise((resolve) => {
      this.#receive = (reply) => {
        if (reply.bytes || reply.failure || !reply.line) {
          clearTimeout(due);
          this.#receive = () => {};
          return resolve(reply);
        }
        newest = reply.line;
        due ??= setTimeout(report, PACE);
      };
    });
  }
}
