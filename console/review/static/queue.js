import { getJson } from "./api.js";
import { byId, count, h, setChildren, splitUri } from "./dom.js";

const TYPING_PAUSE_MS = 200;
const addressOf = (listed) => `#/documents/${listed.source_id}`;

export class QueueView {
  constructor(pageSize) {
    this.pageSize = pageSize;
    this.query = { approved: false, search: "", offset: 0 };
    this.tabs = h("div", { class: "tabs" });
    this.list = h("div", { class: "list" });
    this.search = h("input", {
      type: "search",
      maxlength: 100,
      placeholder: "Search file names and text  ( / )",
      "aria-label": "Search",
      oninput: () => {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.load({ search: this.search.value, offset: 0 }), TYPING_PAUSE_MS);
      },
      onkeydown: (event) => ["Enter", "ArrowDown"].includes(event.key) && this.step(1),
    });
  }

  open() {
    document.title = "formtree review";
    setChildren(byId("title"));
    setChildren(byId("actions"));
    const bar = h("div", { class: "bar" }, this.tabs, this.search);
    setChildren(byId("main"), h("section", { class: "queue" }, bar, this.list));
    return this.load({});
  }

  close() {}

  fetch(query) {
    return getJson(`queue?${new URLSearchParams(query)}`);
  }

  async openNext(after) {
    const { documents } = await this.fetch({ search: this.query.search });
    const next = documents[documents.findIndex((listed) => listed.source_id === after) + 1];
    location.hash = next ? addressOf(next) : "#";
  }

  async load(changes) {
    const query = (this.query = { ...this.query, ...changes });
    const found = await this.fetch(query);
    if (query !== this.query) return;
    setChildren(
      this.tabs,
      this.tab("To review", false, found.waiting),
      this.tab("Approved", true, found.approved),
    );
    const nothing = query.search
      ? "Nothing matches."
      : query.approved
        ? "Nothing is approved yet."
        : "All done.";
    setChildren(
      this.list,
      found.documents.length ? found.documents.map(entry) : h("p", { class: "empty" }, nothing),
      this.pager(query.approved ? found.approved : found.waiting),
    );
  }

  tab(name, approved, total) {
    const onclick = () => this.load({ approved, offset: 0 });
    const pressed = String(approved === this.query.approved);
    return h(
      "button",
      { "aria-pressed": pressed, onclick },
      name,
      h("small", {}, total.toLocaleString("en")),
    );
  }

  pager(total) {
    const { offset } = this.query;
    const end = offset + this.pageSize;
    if (offset === 0 && end >= total) return null;
    const turn = (to) => () => this.load({ offset: to });
    return h(
      "nav",
      {},
      h("button", { disabled: offset === 0, onclick: turn(offset - this.pageSize) }, "Previous"),
      `${offset + 1} to ${Math.min(end, total)}`,
      h("button", { disabled: end >= total, onclick: turn(end) }, "Next"),
    );
  }

  step(by) {
    const links = [...this.list.querySelectorAll("a")];
    links[links.indexOf(document.activeElement) + by]?.focus();
  }

  onKey(key) {
    const by = { j: 1, ArrowDown: 1, k: -1, ArrowUp: -1 }[key];
    if (by) this.step(by);
    else if (key === "/") this.search.focus();
    else return false;
    return true;
  }
}

function entry(listed) {
  const { folder, name } = splitUri(listed.uri);
  const pills = listed.approved_by
    ? h("span", { class: "pill good" }, `Approved by ${listed.approved_by}`)
    : [
        listed.errors > 0 && h("span", { class: "pill error" }, count(listed.errors, "error")),
        listed.warnings > 0 && h("span", { class: "pill warning" }, count(listed.warnings, "warning")),
        !listed.reason && h("span", { class: "pill" }, "No findings"),
      ];
  return h(
    "a",
    { href: addressOf(listed) },
    h(
      "span",
      { class: "file" },
      h("b", {}, name),
      h("small", {}, `${count(listed.page_count, "page")} · ${folder}`),
    ),
    h("span", { class: "reason" }, !listed.approved_by && listed.reason),
    h("span", { class: "pills" }, pills),
  );
}
