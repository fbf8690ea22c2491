// The address is `#` for the queue, and `#/documents/ID` or `#/documents/ID?find=WORDS` for a document.

import { getJson } from "./api.js";
import { byId, h, notify, setChildren } from "./dom.js";
import { DocumentView } from "./document.js";
import { QueueView } from "./queue.js";

const reviewer = byId("reviewer");
reviewer.addEventListener("input", () => localStorage.setItem("reviewer", reviewer.value));
reviewer.addEventListener("keydown", (event) => event.key === "Enter" && reviewer.blur());

let queue, view;

async function start() {
  const session = await getJson("session");
  reviewer.value = localStorage.getItem("reviewer") || session.reviewer;
  queue = new QueueView(session);
}

async function route() {
  view?.close();
  view = undefined;
  const address = location.hash;
  const [, id, options] = address.match(/^#\/documents\/(\d+)(?:\?(.*))?$/) ?? [];
  try {
    if (!queue) await start();
    if (!id) return await (view = queue).open();
    const [data] = await Promise.all([getJson(`documents/${id}`), queue.visit(Number(id))]);
    if (location.hash !== address) return;
    const find = new URLSearchParams(options).get("find");
    view = new DocumentView(data, () => queue.openNext(data.source_id), find);
  } catch (error) {
    setChildren(byId("title"));
    setChildren(byId("actions"));
    const again = h("button", { onclick: route }, "Try again");
    setChildren(byId("main"), h("p", { class: "empty" }, error.message, " ", again));
  }
}

addEventListener("hashchange", route);
addEventListener("unhandledrejection", (event) => notify(event.reason.message, true));

// The second click of a double click would land on whatever the first one has put in its place.
function dropSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}
addEventListener("click", dropSecondClick, true);

addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
  const pressesControl = ["Enter", " "].includes(event.key) && event.target.closest("button, a, summary");
  if (isBrowsers || pressesControl || event.target.closest("input, select, dialog")) return;
  const key = event.shiftKey && event.key.startsWith("Arrow") ? `Shift+${event.key}` : event.key;
  if (view?.onKey(key, event.repeat)) event.preventDefault();
});
route();
