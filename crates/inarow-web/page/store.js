// What the browser keeps between visits. Each entry has a version, and another one is not read.

import { useEffect, useState } from "./vendor/hooks.js";

/**
 * @template Value
 * @typedef {{ name: string, version: number, fallback: Value }} Entry
 */

/** @type {<Value>(entry: Entry<Value>) => Value | undefined} */
function read({ name, version }) {
  try {
    const stored = JSON.parse(localStorage.getItem(`inarow.${name}`) ?? "null");
    return stored?.version === version ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A stored value, and the function that changes it. It follows changes in other tabs.
 *
 * @template Value
 * @param {Entry<Value>} entry
 * @returns {[Value, (value: Value) => void]}
 */
export function useStored(entry) {
  const stored = () => read(entry) ?? entry.fallback;
  const [value, setValue] = useState(stored);
  useEffect(() => {
    const reread = () => setValue(stored());
    addEventListener("storage", reread);
    return () => removeEventListener("storage", reread);
  }, []);
  /** @param {Value} value */
  const store = (value) => {
    setValue(value);
    const text = JSON.stringify({ version: entry.version, value });
    try {
      localStorage.setItem(`inarow.${entry.name}`, text);
    } catch {
      // The storage is full or switched off, so the value lasts for this visit only.
    }
  };
  return [value, store];
}
