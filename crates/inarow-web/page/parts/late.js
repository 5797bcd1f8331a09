// Parts of the page whose scripts load when they are first shown.

import { EngineError } from "../engine.js";
import { html } from "../ui.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { Loading, Problem } from "./controls.js";

/**
 * A component that stands for the one which `load` gives.
 * @type {<Props>(load: () => Promise<(props: Props) => unknown>) => (props: Props) => unknown}
 */
export function late(load) {
  /** @type {unknown} */
  let Loaded;
  return (props) => {
    const [{ error }, setOutcome] = useState(/** @type {{ error?: EngineError }} */ ({}));
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setOutcome({});
        },
        (cause) => setOutcome({ error: new EngineError("unloaded", String(cause)) }),
      );
    }, []);
    if (Loaded) return html`<${Loaded} ...${props} />`;
    return error ? html`<${Problem} error=${error} />` : html`<${Loading} />`;
  };
}
