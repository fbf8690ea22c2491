// The list of documents, and the order in which a reviewer walks through it.

import { getJson, postJson } from "./api.js";
import { byId, count, h, notify, setChildren, splitUri } from "./dom.js";

const TYPING_PAUSE_MS = 200;
const TABS = { waiting: "To review", approved: "Approved", failed: "Failed" };

export class QueueView {
  constructor({ page_size, types, has_forms }) {
    this.formsLink = has_forms && h("a", { href: "#/forms" }, "Forms by column");
    this.pageSize = page_size;
    this.query = { tab: "waiting", offset: 0 };
    this.order = null; // as it was when the reviewer left the list, because each correction re-ranks it
    this.visited = new Set();
    this.tabs = h("div", { class: "tabs" });
    this.list = h("div", { class: "list" });
    this.filters = {
      status: this.menu("Status", { "": "Any status", review: "Needs review", done: "Done" }),
      type: this.menu("Type", { "": "Any type", ...Object.fromEntries(types.map((name) => [name, name])) }),
      source: this.textBox("Source", "Folder or bucket"),
      search: this.textBox("Search", "Search file names and text  ( / )"),
    };
    this.restore();
  }

  // The tab, the page and the filters outlast a reload.
  remember() {
    sessionStorage.setItem("queue", JSON.stringify({ query: this.query, filters: this.filterQuery() }));
  }

  restore() {
    const { query, filters } = JSON.parse(sessionStorage.getItem("queue")) ?? {};
    this.query = query ?? this.query;
    for (const [name, value] of new URLSearchParams(filters)) this.filters[name].value = value;
    // A type may have been removed meanwhile.
    if (this.filters.type.selectedIndex < 0) this.filters.type.value = "";
  }

  menu(name, options) {
    const option = ([value, text]) => h("option", { value }, text);
    const onchange = () => this.load({ offset: 0 });
    return h("select", { "aria-label": name, onchange }, Object.entries(options).map(option));
  }

  textBox(name, placeholder) {
    const oninput = () => {
      this.remember(); // the reviewer may leave before the pause is over
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.load({ offset: 0 }), TYPING_PAUSE_MS);
    };
    // The list must answer what is typed before a key leads into it.
    const onkeydown = async (event) => {
      if (!["Enter", "ArrowDown"].includes(event.key)) return;
      event.preventDefault();
      if (this.shown === this.filterQuery() || (await this.load({ offset: 0 }))) this.step(1);
    };
    return h("input", { type: "search", maxlength: 100, placeholder, "aria-label": name, oninput, onkeydown });
  }

  filterQuery() {
    const values = Object.entries(this.filters).map(([name, control]) => [name, control.value]);
    return String(new URLSearchParams(values.filter(([, value]) => value)));
  }

  open() {
    document.title = "formtree review";
    this.order = null;
    this.visited.clear();
    setChildren(byId("title"));
    setChildren(byId("actions"));
    setChildren(this.list);
    const bar = h("div", { class: "bar" }, this.tabs, h("div", { class: "filters" }, Object.values(this.filters)));
    setChildren(byId("main"), h("section", { class: "queue" }, bar, this.list));
    return this.load({});
  }

  close() {
    clearTimeout(this.timer);
  }

  async visit(id) {
    this.visited.add(id);
    this.order ??= await getJson(`queue/order?${this.filterQuery()}`);
  }

  // Opens the next document that still waits. After the last come those before the first that was opened.
  async openNext(after) {
    const waiting = await getJson(`queue/order?${this.filterQuery()}`);
    const stillWaits = new Set(waiting);
    const later = this.order.slice(this.order.indexOf(after) + 1).filter((id) => stillWaits.has(id));
    const next = [...later, ...waiting].find((id) => !this.visited.has(id));
    location.hash = next ? this.addressOf(next) : "#";
  }

  addressOf(id) {
    const find = this.filters.search.value.trim();
    return `#/documents/${id}${find && `?${new URLSearchParams({ find })}`}`;
  }

  // Tells whether its result is the one on the screen.
  async load(changes) {
    clearTimeout(this.timer);
    const query = (this.query = { ...this.query, ...changes });
    const [filters, { tab, offset }] = [this.filterQuery(), query];
    this.remember();
    const which = new URLSearchParams({ approved: tab === "approved", failed: tab === "failed", offset });
    const found = await getJson(`queue?${which}&${filters}`);
    if (query !== this.query) return false;
    if (offset > 0 && offset >= found[tab]) return this.load({ offset: Math.max(offset - this.pageSize, 0) });
    this.shown = filters;
    setChildren(this.tabs, Object.keys(TABS).map((name) => this.tab(name, found[name])), this.formsLink);
    const entries = found.documents.map((listed) => (tab === "failed" ? this.failure(listed) : this.entry(listed)));
    setChildren(this.list, entries.length ? entries : this.nothing(found), this.pager(found[tab]));
    if (entries.length) this.markGone(found.documents.map((listed) => listed.source_id));
    return true;
  }

  nothing(found) {
    const failures = `Nothing waits for review, but ${count(found.failed, "file")} failed.`;
    const messages = {
      waiting: found.failed ? failures : "All done.",
      approved: "Nothing is approved yet.",
      failed: "No file has failed.",
    };
    return h("p", { class: "empty" }, this.shown ? "Nothing matches." : messages[this.query.tab]);
  }

  async markGone(ids) {
    const gone = await getJson(`queue/gone?${new URLSearchParams(ids.map((id) => ["ids", id]))}`).catch(() => []);
    for (const id of gone) {
      const pills = this.list.querySelector(`[data-source="${id}"] .pills:not(:has(.gone))`);
      pills?.prepend(h("span", { class: "pill gone" }, "Source is gone"));
    }
  }

  tab(tab, total) {
    const attributes = { "aria-pressed": String(tab === this.query.tab), onclick: () => this.load({ tab, offset: 0 }) };
    const number = h("small", { class: tab === "failed" && total > 0 && "alert" }, total.toLocaleString("en"));
    return h("button", attributes, TABS[tab], number);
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

  entry(listed) {
    const { parts, approved_by, errors, warnings, reason } = listed;
    const pills = approved_by
      ? h("span", { class: "pill good" }, `Approved by ${approved_by}`)
      : [
          errors > 0 && h("span", { class: "pill error" }, count(errors, "error")),
          warnings > 0 && h("span", { class: "pill warning" }, count(warnings, "warning")),
          !reason && h("span", { class: "pill" }, "No findings"),
        ];
    const doubted = parts.filter((part) => part.status === "review").length;
    const facts = [
      count(listed.page_count, "page"),
      parts.length > 1 && `${doubted} of ${parts.length} parts need review`,
      ...new Set(parts.map((part) => part.type_name)),
    ];
    const attributes = { class: "entry", href: this.addressOf(listed.source_id), "data-source": listed.source_id };
    return h("a", attributes, cells(listed.uri, facts, !approved_by && reason, pills));
  }

  failure({ source_id, uri, reason, queued }) {
    const retry = async () => {
      await postJson(`documents/${source_id}/retry`, {});
      notify("It is queued for the next run over its source.");
      await this.load({});
    };
    const state = queued ? h("span", { class: "pill" }, "Queued") : h("button", { onclick: retry }, "Retry");
    return h("div", { class: "entry", "data-source": source_id }, cells(uri, [], reason, state));
  }

  step(by) {
    const links = [...this.list.querySelectorAll("a")];
    links[links.indexOf(document.activeElement) + by]?.focus();
  }

  onKey(key) {
    const by = { j: 1, ArrowDown: 1, k: -1, ArrowUp: -1 }[key];
    if (by) this.step(by);
    else if (key === "/") this.filters.search.focus();
    else return false;
    return true;
  }
}

function cells(uri, facts, reason, pills) {
  const { folder, name } = splitUri(uri);
  const details = [...facts, folder].filter(Boolean).join(" · ");
  return [
    h("span", { class: "file" }, h("b", {}, name), h("small", {}, details)),
    h("span", { class: "reason", title: reason }, reason),
    h("span", { class: "pills" }, pills),
  ];
}
