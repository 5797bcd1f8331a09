import { askOn } from "./ask.js";
import { browser } from "./engine/browser.js";

export const ask = askOn(browser);
