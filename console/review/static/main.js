// The address is `#` for the queue and `#/documents/ID` for a document.

import { getJson } from "./api.js";
import { byId, h, notify, setChildren } from "./dom.js";
import { DocumentView } from "./document.js";
import { QueueView } from "./queue.js";

const session = await getJson("session");
const reviewer = byId("reviewer");
reviewer.value = localStorage.getItem("reviewer") || session.reviewer;
reviewer.addEventListener("input", () => localStorage.setItem("reviewer", reviewer.value));
reviewer.addEventListener("keydown", (event) => event.key === "Enter" && reviewer.blur());

const queue = new QueueView(session.page_size);
let view;

async function route() {
  view?.close();
  view = undefined;
  const address = location.hash;
  const id = address.match(/^#\/documents\/(\d+)$/)?.[1];
  if (!id) return (view = queue).open();
  try {
    const data = await getJson(`documents/${id}`);
    if (location.hash === address) view = new DocumentView(data, () => queue.openNext(data.source_id));
  } catch (error) {
    setChildren(byId("title"));
    setChildren(byId("actions"));
    setChildren(byId("main"), h("p", { class: "empty" }, error.message));
  }
}

addEventListener("hashchange", route);
addEventListener("unhandledrejection", (event) => notify(event.reason.message, true));
addEventListener("keydown", (event) => {
  const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
  const pressesControl = ["Enter", " "].includes(event.key) && event.target.closest("button, a, summary");
  if (isBrowsers || pressesControl || event.target.closest("input, select, dialog")) return;
  if (view?.onKey(event.shiftKey && event.key.startsWith("Arrow") ? `Shift+${event.key}` : event.key)) {
    event.preventDefault();
  }
});
route();
