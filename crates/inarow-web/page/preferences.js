// The language and the theme: as chosen here, else as a link suggests, else as the browser prefers.

import { EngineError } from "./engine.js";
import { read, write } from "./store.js";
import { useEffect, useState } from "./vendor/hooks.js";
import { language, speak } from "./words.js";

/** @import { State } from "./state.js" */
/** @typedef {Record<string, string>} Languages Each one's own name, by its tag. */

/** @type {(name: string) => Promise<string>} */
async function fetchWords(name) {
  const response = await fetch(new URL(`words/${name}`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.text();
}

/** @type {(wishes: string[], signal: AbortSignal) => Promise<Languages>} Turns to the first that there is. */
async function turnTo(wishes, signal) {
  const languages = JSON.parse(await fetchWords("languages.json"));
  const tags = wishes.flatMap((tag) => [tag, tag.split("-")[0]]);
  const lang = tags.find((tag) => Object.hasOwn(languages, tag)) ?? "en";
  const catalogue = await fetchWords(`${lang}.ftl`);
  signal.throwIfAborted();
  speak(lang, catalogue);
  document.documentElement.lang = lang;
  return languages;
}

/** @param {State} state */
export function usePreferences(state) {
  const chosen = { lang: read("preference", "lang"), theme: read("preference", "theme") };
  const [got, setGot] = useState(
    /** @type {{ languages?: Languages, error?: EngineError }} */ ({}),
  );
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    turnTo([`${chosen.lang}`, state.lang, ...navigator.languages], signal).then(
      (languages) => setGot({ languages }),
      (error) =>
        signal.aborted || setGot({ ...got, error: new EngineError("unloaded", `${error}`) }),
    );
    return () => asking.abort();
  }, [chosen.lang, state.lang, attempt]);
  const all = Object.entries(got.languages ?? {});
  const next = all[(all.findIndex(([tag]) => tag === language()) + 1) % all.length];
  const theme = chosen.theme || state.theme;
  const dark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = theme;
  return {
    ...got,
    retry: () => setAttempt(attempt + 1),
    /** The tag and the name of the language that the switch leads to. */
    next,
    dark,
    switchLanguage: () => write("preference", "lang", next[0]),
    switchTheme: () => write("preference", "theme", dark ? "light" : "dark"),
  };
}

/** @typedef {ReturnType<typeof usePreferences>} Preferences */
