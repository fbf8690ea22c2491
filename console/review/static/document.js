// One document: the selection, the step under way, and sending each change to the server.

import { getJson, postJson } from "./api.js";
import { APPROVE, DOCUMENT_COMMANDS, DRAW, HELP, MOVES, SELECTION_COMMANDS, UNDO } from "./commands.js";
import { byId, h, notify, setChildren, splitUri } from "./dom.js";
import { commandButton, help, inspector } from "./inspector.js";
import { HEADING_ROW, Model } from "./model.js";
import { panel } from "./panel.js";
import { Sheets } from "./sheets.js";

const IDLE = { name: "idle" };
const STALE = 409;
const STEPS = { j: 1, ArrowDown: 1, ArrowRight: 1, k: -1, ArrowUp: -1, ArrowLeft: -1 };
const idOf = (event) => Number(event.target.closest("[data-id]")?.dataset.id);

export class DocumentView {
  constructor(data, openNext) {
    this.openNext = openNext;
    this.model = new Model(data);
    this.mode = IDLE;
    this.selected = this.candidate = undefined;
    this.waitingKeys = null; // a list while a change is on its way
    this.sheets = new Sheets(this.model, (page, box) => this.addBox(page, box));
    this.panel = h("div", { class: "panel" });
    this.inspector = h("div", { class: "inspector" });
    this.element = h(
      "div",
      {
        class: "document",
        onclick: (event) => this.click(idOf(event)),
        ondblclick: (event) => idOf(event) && this.onKey("e"),
        onpointerover: (event) => this.mark("hovered", idOf(event)),
      },
      this.sheets.element,
      h("aside", {}, this.panel, this.inspector),
    );
    setChildren(byId("main"), this.element);
    this.render();
  }

  close() {
    this.isClosed = true;
    this.sheets.close();
  }

  render() {
    const { uri, approved_by, findings, corrections } = this.model;
    const hasErrors = findings.some((finding) => finding.severity === "error");
    const { name } = splitUri(uri);
    document.title = `${name} · formtree review`;
    setChildren(
      byId("title"),
      h("b", { title: uri }, name),
      approved_by && h("span", { class: "pill good" }, `Approved by ${approved_by}`),
      hasErrors && h("span", { class: "pill error" }, "Needs review"),
    );
    setChildren(
      byId("actions"),
      commandButton(this, HELP),
      commandButton(this, DRAW),
      commandButton(this, UNDO, { disabled: !corrections.length }),
      approved_by
        ? h("button", { onclick: () => this.send("reopen", {}) }, "Reopen")
        : commandButton(this, APPROVE, { class: "primary" }),
    );
    this.sheets.render(this.model);
    setChildren(this.panel, panel(this));
    this.setMode(this.mode);
  }

  setMode(mode) {
    const changesTables = [mode, this.mode].some(({ name }) => name === "place");
    this.mode = mode;
    this.candidate = undefined;
    this.element.dataset.mode = mode.name;
    if (changesTables) setChildren(this.panel, panel(this));
    setChildren(this.inspector, inspector(this));
    this.sheets.outline(mode.edit?.page, mode.edit?.box);
    this.mark("candidate");
    this.mark("selected", this.selected?.id);
    this.mark("parent", this.selected?.parent_id);
    this.inspector.querySelector("input")?.select();
    (this.element.querySelector("input, .likely") ?? this.element.querySelector(".free"))?.focus();
  }

  cancel() {
    this.setMode(IDLE);
  }

  // Gives a class to one entity, on the page and in the tree.
  mark(name, id, reveal = false) {
    for (const element of this.element.querySelectorAll(`.${name}[data-id]`)) element.classList.remove(name);
    for (const element of id ? this.element.querySelectorAll(`[data-id="${id}"]`) : []) {
      element.classList.add(name);
      if (reveal) element.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  select(id) {
    if (this.mode.name === "pick") {
      this.candidate = this.model.entity(id);
      return this.mark("candidate", id, true);
    }
    this.selected = this.model.entity(id);
    document.activeElement.blur();
    this.cancel();
    this.mark("selected", id, true);
  }

  click(id) {
    if (!id || this.waitingKeys || this.mode.name === "draw") return;
    if (this.mode.name === "pick") this.mode.choose(id);
    else this.select(id);
  }

  shownIds() {
    return [...this.panel.querySelectorAll("[data-id]")].map((element) => Number(element.dataset.id));
  }

  step(by) {
    const ids = this.shownIds();
    const next = ids[ids.indexOf((this.candidate ?? this.selected)?.id) + by];
    if (next) this.select(next);
  }

  nextDoubt() {
    const ids = this.shownIds();
    const from = ids.indexOf(this.selected?.id) + 1;
    const next = [...ids.slice(from), ...ids.slice(0, from)].find((id) => this.model.entity(id).doubt);
    if (next) this.select(next);
    else notify("No value is doubtful.");
  }

  // Tells whether the key was ours.
  onKey(key) {
    const commands = [...MOVES, ...DOCUMENT_COMMANDS, ...(this.selected ? SELECTION_COMMANDS : [])];
    const command = commands.find(({ keys }) => keys.includes(key));
    const { name, none, choose } = this.mode;
    if (this.waitingKeys) return Boolean(command && this.waitingKeys.push(key));
    if (key === "Escape") this.cancel();
    else if (name === "pick" && key === "Enter" && this.candidate) choose(this.candidate.id);
    else if (name === "pick" && key === "0" && none) choose(null);
    else if (["split", "place"].includes(name) && STEPS[key]) this.stepAmongFree(STEPS[key]);
    else if (command && (name === "idle" || MOVES.includes(command))) command.run(this);
    else return false;
    return true;
  }

  stepAmongFree(by) {
    const free = [...this.element.querySelectorAll(".free")];
    free[free.indexOf(document.activeElement) + by]?.focus();
  }

  showHelp() {
    setChildren(byId("help"), help());
    byId("help").showModal();
  }

  typeText(text, edit) {
    this.setMode({ name: "text", text, edit });
  }

  addBox(page, box) {
    const isInside = ([, [x0, y0, x1, y1]]) => {
      const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
      return box[0] <= x && x <= box[2] && box[1] <= y && y <= box[3];
    };
    const words = (this.model.onPage.get(page) ?? []).flatMap((entity) => entity.words).filter(isInside);
    this.typeText(words.map(([text]) => text).join(" "), { kind: "add", page, box });
  }

  place(target) {
    return this.edit({ kind: target.row_no === HEADING_ROW ? "heading" : "cell", ...target });
  }

  edit(edit) {
    const { id, label } = this.selected ?? {};
    const subject = edit.kind === "add" ? { other_id: label === "question" ? id : null } : { entity_id: id };
    return this.send("correct", { edit: { ...subject, ...edit } }, edit.kind === "add" && edit);
  }

  undo(made) {
    if (made) this.send("undo", { correction_id: made.correction_id }, made);
  }

  async approve() {
    if (await this.send("approve", {})) {
      notify(`Approved ${splitUri(this.model.uri).name}.`);
      await this.openNext();
    }
  }

  // Afterwards, the selection is what stands at `focus`, or else where it was.
  async send(action, body, focus) {
    const reviewer = byId("reviewer");
    if (!reviewer.value.trim()) {
      reviewer.focus();
      return notify("Enter your name first: it is stored with each change.", true);
    }
    if (this.waitingKeys) return false;
    const path = `documents/${this.model.source_id}`;
    const waiting = (this.waitingKeys = []);
    this.element.setAttribute("aria-busy", "true");
    try {
      const data = await postJson(`${path}/${action}`, {
        ...body,
        version: this.model.version,
        reviewer: reviewer.value,
      });
      this.show(data, IDLE, focus);
    } catch (error) {
      // What was typed stays, to be saved again once the other version has been looked at.
      if (error.status === STALE)
        this.show(await getJson(path), this.mode.name === "text" ? this.mode : IDLE);
      else if (this.mode === IDLE) this.cancel();
      notify(error.message, true);
      return false;
    } finally {
      this.waitingKeys = null;
      this.element.removeAttribute("aria-busy");
    }
    // Keys that were pressed meanwhile count, up to one that opens a text box.
    for (const key of waiting) if (this.mode.name !== "text" && !this.isClosed) this.onKey(key);
    return !this.isClosed;
  }

  show(data, mode, focus) {
    if (this.isClosed) return;
    if (data.sha256 !== this.model.sha256) return location.reload();
    const at = focus || (this.selected && { page: this.selected.page, box: this.selected.words[0][1] });
    this.model = new Model(data);
    this.selected = at && this.model.entityAt(at.page, at.box);
    this.mode = this.selected || mode.edit?.kind === "add" ? mode : IDLE;
    this.render();
  }
}
