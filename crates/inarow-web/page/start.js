// Says so when the page cannot start. The messages stand in index.html, in every language.
// Old browsers have to read this file too, so it is no module and keeps to ES5.
// biome-ignore-all lint/complexity/useArrowFunction: ES5
// biome-ignore-all lint/complexity/useOptionalChain: ES5

(function () {
  var root = document.documentElement;

  /** The newest features that the page cannot do without. */
  function isFit() {
    return (
      "with" in Array.prototype &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("color", "color-mix(in srgb, red, blue)") &&
      matchMedia("(width >= 0)").matches
    );
  }

  /** Shows the message for the page's `data-start`, if there is one. */
  function tell() {
    /** @type {HTMLElement[]} */
    var all = [].slice.call(document.querySelectorAll("#start [data-when]"));
    var wish = (/[?&]lang=(\w+)/.exec(location.search) || [])[1] || navigator.language;
    var isKnown = all.some(function (message) {
      return message.lang === wish.split("-")[0];
    });
    all.forEach(function (message) {
      var isWished = message.lang === (isKnown ? wish.split("-")[0] : "en");
      message.hidden = !isWished || message.dataset.when !== root.dataset.start;
    });
  }

  function giveUp() {
    if (root.dataset.start !== "unfit") root.dataset.start = "unloaded";
    tell();
  }

  /**
   * Without its styles the board is black. A filter's notice may load, as a sheet without rules.
   * @param {Event} event
   */
  function checkStyles(event) {
    var link = event.target;
    if (!(link instanceof HTMLLinkElement) || link.rel !== "stylesheet") return;
    if (event.type === "error" || !link.sheet || link.sheet.cssRules.length === 0) giveUp();
  }

  /**
   * The browser may have cached what a filter sent in place of a file, so each is fetched anew.
   * @param {MouseEvent} event
   */
  function reload(event) {
    if (!(/** @type {Element} */ (event.target).matches(".reload"))) return;
    event.preventDefault();
    var renewals = performance.getEntriesByType("resource").map(function (file) {
      if (!/\.(js|css|json|ftl)$/.test(file.name)) return null;
      return fetch(file.name, { cache: "reload" }).then(function (response) {
        return response.blob();
      });
    });
    Promise.allSettled(renewals).then(function () {
      location.reload();
    });
  }

  root.dataset.start = isFit() ? "loading" : "unfit";
  document.addEventListener("load", checkStyles, true);
  document.addEventListener("error", checkStyles, true);
  addEventListener("click", reload);
  addEventListener("unloaded", giveUp);
  addEventListener("DOMContentLoaded", function () {
    // By now app.js has run, unless it or one of its imports has failed.
    if (root.dataset.start !== "running") giveUp();
  });
})();
