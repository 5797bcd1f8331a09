import { checkOptions, jsonOf } from "./checks.js";
import { pool } from "./engine/pool.js";

const LIMITS = { seconds: 24 * 60 * 60, tableBytes: 64 << 20, searches: 3 };

/**
 * @param {import("./engine/types.js").Platform} platform
 * @returns {typeof import("./index.js").ask}
 */
export function askOn(platform) {
  const send = pool(platform, LIMITS);
  return async (route, request, options = {}, ...rest) => {
    checkOptions(options, rest);
    const { signal, onAnswer } = options;
    let answer = JSON.parse("{}");
    await send(String(route), jsonOf(request), signal, (line) => {
      answer = JSON.parse(line);
      if (!answer.error) onAnswer?.(answer);
    });
    if (!answer.error) return answer;
    throw Object.assign(new Error(answer.error, { cause: answer.cause }), { code: answer.code });
  };
}
