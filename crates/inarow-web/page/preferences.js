// The language and the theme: as chosen here, else as a link suggests, else as the browser prefers.

import { useStored } from "./store.js";
import { de } from "./words/de.js";
import { en } from "./words/en.js";

/** @import { State } from "./state.js" */

const CHOSEN = { name: "preferences", version: 1, fallback: { lang: "", theme: "" } };

/** @param {State} state */
export function usePreferences(state) {
  const [chosen, store] = useStored(CHOSEN);
  const wishes = [chosen.lang, state.lang, ...navigator.languages];
  const [t, other] = wishes.find((tag) => /^(en|de)\b/.test(tag))?.startsWith("de")
    ? [de, en]
    : [en, de];
  const theme = chosen.theme || state.theme;
  const dark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  // This cannot wait for an effect: each request to the engine takes its language from here.
  document.documentElement.lang = t.lang;
  document.documentElement.dataset.theme = theme;
  return {
    t,
    other,
    dark,
    switchLanguage: () => store({ ...chosen, lang: other.lang }),
    switchTheme: () => store({ ...chosen, theme: dark ? "light" : "dark" }),
  };
}

/** @typedef {ReturnType<typeof usePreferences>} Preferences */
