// Refuses what would not reach the engine, so that nothing is ignored without a word.

/** @type {(name: string, wanted: string) => Error} */
const refusal = (name, wanted) =>
  Object.assign(new TypeError(`${name} must be ${wanted}`), { code: "bad_request" });

/** @type {(value: unknown) => boolean} An object literal of any realm, and no Map or the like. */
function isPlain(value) {
  if (!value || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return !prototype || !Object.getPrototypeOf(prototype);
}

/** @type {(value: unknown) => boolean} */
const survivesJson = (value) =>
  value === null ||
  ["undefined", "string", "boolean"].includes(typeof value) ||
  Number.isFinite(value) ||
  (Array.isArray(value) && !value.includes(undefined)) ||
  isPlain(value);

/** @type {(request: unknown) => string} JSON would drop a function, and turn NaN into null. */
export const jsonOf = (request) =>
  JSON.stringify(request ?? null, function (name) {
    if (survivesJson(this[name])) return this[name];
    const wanted = "a string, a finite number, a boolean, or an array or plain object of those";
    throw refusal(name ? `"${name}" in the request` : "the request", wanted);
  });

/** @type {(options: any, rest: unknown[]) => void} */
export function checkOptions(options, rest) {
  const { signal, onAnswer, ...others } = options ?? {};
  if (!isPlain(options) || rest.length > 0) {
    throw refusal("the options", "one object, as in { signal, onAnswer }");
  }
  const [other] = Object.keys(others);
  if (other) throw refusal(`the option "${other}"`, "signal or onAnswer, or in the request");
  if (signal !== undefined && !signal?.throwIfAborted) throw refusal("signal", "an AbortSignal");
  if (!["undefined", "function"].includes(typeof onAnswer)) throw refusal("onAnswer", "a function");
}
