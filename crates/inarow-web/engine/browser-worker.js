// A worker in a browser.

import { work } from "./work.js";

/** A ticket that stays valid. Where a policy hides this one too, none counts as revoked. */
const VALID = URL.createObjectURL(new Blob());

/** @param {string} ticket */
function isThere(ticket) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", ticket, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

self.onmessage = ({ data: order }) =>
  work(
    order,
    (reply) => postMessage(reply),
    () => !isThere(order.ticket) && isThere(VALID),
  );
