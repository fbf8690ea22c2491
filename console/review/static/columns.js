// A part's named columns and lines, and the form in which one column is set.

import { getJson } from "./api.js";
import { classes, h, setChildren } from "./dom.js";

const DOUBTFUL = 0.9;
const plainName = (name) => name.replaceAll("_", " ");

// The parts that need review come first.
export function parts(view) {
  const { model } = view;
  const needsReview = (part) => Number(part.status === "review");
  return model.parts
    .toSorted((a, b) => needsReview(b) - needsReview(a))
    .map((part) => {
      const records = model.records.filter((record) => record.part_no === part.part_no);
      const body = records.length ? records.map((each) => record(view, part, each)) : untyped(view, part);
      return h("section", { class: "part" }, body);
    });
}

function heading(view, part, title) {
  if (view.model.parts.length < 2) return h("h2", {}, title);
  const { first_page, last_page, status } = part;
  const pages = first_page === last_page ? `page ${first_page}` : `pages ${first_page} to ${last_page}`;
  return h(
    "h2",
    {},
    title,
    h("button", { class: "link", onclick: () => view.showPage(first_page) }, pages),
    h("span", { class: `pill ${status === "review" ? "error" : "good"}` }, status),
  );
}

function record(view, part, { title, type_name, slots, tables }) {
  const slot = (each) => {
    const column = { ...each, named_column: `${type_name}.${each.name}`, part_no: part.part_no };
    const isMissing = each.text === null && each.required;
    const isDoubtful = !view.model.approved_by && (isMissing || each.confidence < DOUBTFUL);
    return h(
      "button",
      {
        class: classes("slot", isDoubtful && "doubtful", each.reviewed && "reviewed"),
        "data-column": `${part.part_no} ${column.named_column}`,
        onclick: () => view.openColumn(column),
      },
      h("small", {}, plainName(each.name)),
      each.text === null ? h("i", {}, "empty") : h("bdi", {}, each.text),
    );
  };
  return [
    heading(view, part, title),
    h("div", { class: "record" }, slots.map(slot)),
    tables.filter((table) => table.rows.length).map((table) => lines(view, table)),
  ];
}

// A cell leads to the entity that it was read from, where it can be corrected.
function lines(view, { name, columns, rows }) {
  const cell = ({ text, entity_id }) =>
    h(
      "td",
      { class: classes(/^[-\d.]+$/.test(text) && "figure") },
      entity_id ? h("button", { class: "cell", onclick: () => view.click(entity_id) }, h("bdi", {}, text)) : text,
    );
  return h(
    "div",
    { class: "table lines" },
    h(
      "table",
      {},
      h("caption", {}, plainName(name)),
      h("tr", {}, columns.map((column) => h("th", {}, plainName(column)))),
      rows.map((row) => h("tr", {}, row.map(cell))),
    ),
  );
}

function untyped(view, part) {
  const types = Object.entries(view.model.types).filter(([, columns]) => Object.keys(columns).length);
  const start = ([type, columns]) => {
    const [name] = Object.keys(columns);
    const column = { name, text: null, named_column: `${type}.${name}`, part_no: part.part_no };
    return h("button", { onclick: () => view.openColumn(column) }, type);
  };
  return [
    heading(view, part, view.model.parts.length > 1 ? `Part ${part.part_no}` : "Named columns"),
    h("div", { class: "row" }, h("small", {}, "No type recognises it. To add a row, fill a column of"), types.map(start)),
  ];
}

export function columnForm(view, cancel, kbd) {
  const { mode } = view;
  const input = h("input", {
    value: mode.text,
    "aria-label": "Value",
    oninput: () => (mode.text = input.value),
    onkeydown: (event) => event.key === "Escape" && view.cancel(),
  });
  const onsubmit = (event) => {
    event.preventDefault();
    view.setColumn(input.value);
  };
  const suggestions = h("div", { class: "row candidates" });
  showCandidates(view, suggestions);
  const button = (text, onclick) => h("button", { type: "button", onclick }, text);
  return [
    h("p", { class: "prompt" }, h("b", {}, plainName(mode.column.name)), ": confirm it, type it, or click or box it on the page"),
    h(
      "form",
      { class: "row", onsubmit },
      input,
      h("button", { class: "primary" }, "Save", kbd("Enter")),
      button("Set to empty", () => view.setColumn("")),
      cancel,
    ),
    suggestions,
  ];
}

async function showCandidates(view, element) {
  const { mode, model } = view;
  const { named_column, part_no } = mode.column;
  const query = new URLSearchParams({ named_column, part_no });
  mode.candidates ??= getJson(`documents/${model.source_id}/candidates?${query}`).catch(() => []);
  const pick = ({ text, page, box }) =>
    h("button", { class: "candidate", onclick: () => view.fillColumn(text, page, box) }, h("bdi", {}, text));
  setChildren(element, (await mode.candidates).map(pick));
}
