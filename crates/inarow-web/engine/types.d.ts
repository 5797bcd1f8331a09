/** What differs between a browser and Node. */
export interface Platform {
  /** Starts a worker that hands each of its messages to `receive`. */
  spawn(receive: (reply: Reply) => void): Handle;
  /** The content of the module or of a file beside it. */
  read(name: string): Promise<Uint8Array<ArrayBuffer>>;
  /** A ticket that a worker can see revoked while it is too busy for messages. */
  issue(): { ticket: unknown; revoke(): void };
}

export interface Handle {
  post(order: Order): void;
  end(): void;
}

export interface Limits {
  /** The longest that one search may take. */
  seconds: number;
  /** The size of each search's table. */
  tableBytes: number;
  /** The most searches at once. */
  searches: number;
  /** How long searches wait for a file that has begun to load; by default until it has. */
  patienceSeconds?: number;
}

export interface Extras {
  /** A smaller module, which answers until a request comes that it does not know. */
  firstModule?: string;
  /** Called when a file has come that a search did without. */
  onLateFile?: () => void;
}

export interface Job {
  module: WebAssembly.Module;
  limits: Limits;
  route: string;
  body: string;
  /** The files for a search. Without them a worker answers only what is quick. */
  files?: [name: string, content: Uint8Array][];
}

export interface Order extends Job {
  ticket: unknown;
}

/** A worker's message. */
export interface Reply {
  /** An answer or a refusal, as JSON. */
  line?: string;
  /** The request is a search, which these files would help. */
  wants?: string[];
  /** The size of the worker's memory. It comes when the job is done. */
  bytes?: number;
  /** The self-test begins, or has ended. */
  isTesting?: boolean;
  /** Why the worker is of no more use. */
  failure?: string;
  /** The kind of that failure: of a download, of an old browser, or of the self-test. */
  code?: "unloaded" | "unfit" | "unsound";
}

/** Sends a request, and hands over each line of JSON that comes back. */
export type Send = (
  route: string,
  body: string,
  signal: AbortSignal | undefined,
  onLine: (line: string) => void,
) => Promise<void>;
