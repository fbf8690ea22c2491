// One document: the selection, and the step under way.

import { DOCUMENT_COMMANDS, MOVES, SELECTION_COMMANDS } from "./commands.js";
import { byId, h, notify, setChildren, splitUri } from "./dom.js";
import { Finder } from "./finder.js";
import { renderHeader } from "./header.js";
import { help, inspector } from "./inspector.js";
import { HEADING_ROW, Model, placeOf } from "./model.js";
import { panel } from "./panel.js";
import { Sheets } from "./sheets.js";
import { Steps, reviewerName } from "./steps.js";

const IDLE = { name: "idle" };
const STEPS = { j: 1, ArrowDown: 1, ArrowRight: 1, k: -1, ArrowUp: -1, ArrowLeft: -1 };
// Nobody decides on what has been on the screen for less than this.
const UNSEEN_MS = 800;
const idOf = (event) => Number(event.target.closest("[data-id]")?.dataset.id);

export class DocumentView {
  constructor(data, openNext, find) {
    this.openNext = openNext;
    this.model = new Model(data);
    this.mode = IDLE;
    this.selected = this.candidate = this.cursor = undefined;
    this.undone = [];
    this.shownAt = performance.now();
    this.steps = new Steps(this);
    this.finder = new Finder(this);
    this.sheets = new Sheets(
      this.model,
      (page, box) => this.addBox(page, box),
      (number) => this.finder.showPageNumber(number),
    );
    this.panel = h("div", { class: "panel" });
    this.conflict = h("div", { class: "conflict", role: "alert" });
    this.inspector = h("div", { class: "inspector" });
    this.element = h(
      "div",
      {
        class: "document",
        onclick: (event) => this.click(idOf(event)),
        ondblclick: (event) => idOf(event) && this.onKey("e"),
        onpointerover: (event) => this.mark("hovered", idOf(event)),
      },
      h("div", { class: "pages" }, this.finder.element, this.sheets.element),
      h("aside", {}, this.panel, this.conflict, this.inspector),
    );
    setChildren(byId("main"), this.element);
    this.render();
    this.sheets.showPage(this.model.parts.find((part) => part.status === "review")?.first_page ?? 1);
    this.finder.findBox.value = find;
    if (find) this.finder.next(true);
  }

  close() {
    this.isClosed = true;
    this.sheets.close();
  }

  get isTyping() {
    return ["text", "column"].includes(this.mode.name);
  }

  render() {
    renderHeader(this);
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
    this.sheets.outline((mode.edit ?? mode).page, (mode.edit ?? mode).box);
    const open = mode.column && `${mode.column.part_no} ${mode.column.named_column}`;
    for (const slot of this.panel.querySelectorAll(".slot")) slot.classList.toggle("open", slot.dataset.column === open);
    this.mark("candidate");
    this.mark("selected", this.selected?.id);
    this.mark("parent", this.selected?.parent_id);
    this.inspector.querySelector("input")?.select();
    (this.inspector.querySelector("input") ?? this.element.querySelector(".likely") ?? this.element.querySelector(".free"))?.focus();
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
    this.selected = this.cursor = this.model.entity(id);
    document.activeElement.blur();
    this.cancel();
    this.mark("selected", id, true);
  }

  click(id) {
    const entity = this.model.entity(id);
    if (!entity || this.mode.name === "draw") return;
    // The ids change with the step that is on its way, so the click is kept by its place.
    const place = placeOf(entity);
    if (this.steps.postpone(() => this.click(this.model.entityAt(place.page, place.box)?.id))) return;
    if (this.mode.name === "pick") this.mode.choose(id);
    else if (this.mode.name === "column") this.fillColumn(entity.text, entity.page, entity.box);
    else this.select(id);
  }

  showPage(number) {
    this.sheets.showPage(number);
    this.panel.querySelector(`h3[data-page="${number}"]`)?.scrollIntoView({ block: "start" });
  }

  shownIds() {
    return [...this.panel.querySelectorAll("[data-id]")].map((element) => Number(element.dataset.id));
  }

  step(by) {
    const ids = this.shownIds();
    const next = ids[ids.indexOf((this.candidate ?? this.cursor)?.id) + by];
    if (next) this.select(next);
  }

  nextDoubt() {
    const ids = this.shownIds();
    const from = ids.indexOf(this.cursor?.id) + 1;
    const next = [...ids.slice(from), ...ids.slice(0, from)].find((id) => this.model.entity(id).doubt);
    if (next) this.select(next);
    else notify("No value is doubtful.");
  }

  // Tells whether the key was ours. Only a move is repeated while its key is held.
  onKey(key, isRepeat = false) {
    const commands = [...MOVES, ...DOCUMENT_COMMANDS, ...SELECTION_COMMANDS];
    const command = commands.find(({ keys }) => keys.includes(key));
    const { name, none, choose } = this.mode;
    if (isRepeat && !MOVES.includes(command)) return Boolean(command);
    if (this.steps.waiting) return Boolean(command) && (command.isFinal || this.steps.postpone(() => this.onKey(key)));
    if (key === "Escape") this.cancel();
    else if (name === "pick" && key === "Enter" && this.candidate) choose(this.candidate.id);
    else if (name === "pick" && key === "0" && none) choose(null);
    else if (["split", "place"].includes(name) && STEPS[key]) this.stepAmongFree(STEPS[key]);
    else if (command && (name === "idle" || this.isTyping || MOVES.includes(command))) this.run(command);
    else return false;
    return true;
  }

  run(command) {
    const changesDocument = command.changesDocument || SELECTION_COMMANDS.includes(command);
    if (this.steps.waiting || (SELECTION_COMMANDS.includes(command) && !this.selected)) return;
    if (this.isTyping && !command.keepsTyping) notify("Save or cancel what you are typing first.", true);
    else if (command.isFinal && performance.now() - this.shownAt < UNSEEN_MS && !this.selected) return;
    else if (!changesDocument || this.isOpen()) command.run(this);
  }

  isOpen() {
    const { approved_by } = this.model;
    if (approved_by) notify(`${approved_by} has approved this document. Reopen it to change it.`, true);
    return !approved_by;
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
    const text = this.model.textIn(page, box);
    if (this.mode.name === "column") this.fillColumn(text, page, box);
    else this.typeText(text, { kind: "add", page, box });
  }

  openColumn(column) {
    if (this.steps.postpone(() => this.openColumn(column)) || !this.isOpen()) return;
    this.selected = undefined;
    this.setMode({ name: "column", column, text: column.text ?? "", page: column.page, box: column.box });
    this.sheets.revealOutline();
  }

  fillColumn(text, page, box) {
    this.setMode({ ...this.mode, text, page, box });
    this.sheets.revealOutline();
  }

  async setColumn(value) {
    const { column, page, box } = this.mode;
    const edit = { kind: "column", named_column: column.named_column, part_no: column.part_no, value, page, box };
    const slot = `.slot[data-column="${column.part_no} ${column.named_column}"]`;
    if ((await this.correct(edit)) && !this.selected && !this.isTyping) this.panel.querySelector(slot)?.focus();
  }

  place(target) {
    return this.edit({ kind: target.row_no === HEADING_ROW ? "heading" : "cell", ...target });
  }

  edit(edit) {
    const { id, label } = this.selected ?? {};
    const subject = edit.kind === "add" ? { other_id: label === "question" ? id : null } : { entity_id: id };
    const focus = edit.kind === "add" ? edit : { ...placeOf(this.selected), isGone: edit.kind === "remove" };
    return this.correct({ ...subject, ...edit }, focus);
  }

  async correct(edit, focus) {
    const isMade = this.isOpen() && (await this.steps.send("correct", { edit }, focus));
    if (isMade && this.undone.splice(0).length) renderHeader(this);
    return isMade;
  }

  undoOwn() {
    const own = this.model.corrections.findLast((made) => made.by === reviewerName());
    if (own) this.undo(own);
    else notify("You have no step to undo in this document.");
  }

  async undo(made, despite_later_steps = false) {
    const body = { correction_id: made.correction_id, despite_later_steps };
    if (!this.isOpen() || !(await this.steps.send("undo", body, made))) return;
    this.undone.push(made);
    renderHeader(this);
    notify(`Undone: ${made.kind.replace("_", " ")} of "${made.text}". Shift+U makes it again.`);
  }

  askToUndo(warning, { correction_id }) {
    const made = this.model.corrections.find((each) => each.correction_id === correction_id);
    this.setMode({ name: "confirm", warning, action: "Undo anyway", proceed: () => this.undo(made, true) });
  }

  async redo() {
    const made = this.undone.at(-1);
    if (!made || !(await this.steps.send("redo", { correction_id: made.correction_id }, made))) return;
    this.undone.pop();
    renderHeader(this);
  }

  async approve() {
    if (!this.model.approved_by && (await this.steps.send("approve", {}))) {
      notify(`Approved ${splitUri(this.model.uri).name}.`);
      await this.openNext();
    }
  }

  // Shows the result of the reviewer's own step.
  show(data, focus) {
    if (this.isClosed) return;
    if (data.sha256 !== this.model.sha256) return location.reload();
    if (data.approved_by !== this.model.approved_by) this.shownAt = performance.now();
    this.model = new Model(data);
    // After a removal nothing is selected, so that a second Delete cannot take the neighbour.
    this.cursor = focus && this.model.entityAt(focus.page, focus.box);
    this.selected = focus?.isGone || focus?.kind === "column" ? undefined : this.cursor;
    this.mode = IDLE;
    setChildren(this.conflict);
    this.render();
  }

  // Shows someone else's version. The step stays open only if they have left its value alone.
  showConflict(data, message) {
    if (this.isClosed) return;
    if (data.sha256 !== this.model.sha256) return location.reload();
    const { mode, selected, isTyping } = this;
    this.model = new Model(data);
    this.selected = this.cursor = selected && this.model.sameAs(selected);
    const isUntouched = mode.column ? this.model.hasColumn(mode.column) : !selected || this.selected;
    this.mode = isTyping && isUntouched && !data.approved_by ? mode : IDLE;
    if (this.mode === IDLE) this.selected = undefined;
    const typed = isTyping && this.mode === IDLE && ["You had typed: ", h("b", {}, h("bdi", {}, mode.text))];
    setChildren(this.conflict, h("p", {}, message), typed && h("p", {}, typed));
    this.shownAt = performance.now();
    this.render();
  }

  showRefusal(message) {
    if (this.mode === IDLE) this.cancel();
    notify(message, true);
  }
}
