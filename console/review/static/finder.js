// The bar over the pages: going to a page by its number, and to the entities that hold some words.

import { h, notify } from "./dom.js";

export class Finder {
  constructor(view) {
    this.view = view;
    const total = view.model.pages.length;
    this.pageBox = box({ type: "number", min: 1, max: total, value: 1, "aria-label": "Page" }, (value) =>
      view.showPage(Math.min(Math.max(Math.round(value), 1), total)),
    );
    this.findBox = box({ type: "search", placeholder: "Find  ( / )", "aria-label": "Find" }, () => this.next());
    this.hits = h("small", {});
    const pages = total > 1 && h("label", {}, "Page ", this.pageBox, ` of ${total}`);
    this.element = h("div", { class: "finder" }, pages, this.findBox, this.hits);
  }

  // Selects the next entity with all of the words, or else with one of them.
  next(quietly = false) {
    const { model, selected } = this.view;
    const words = this.findBox.value.toLowerCase().split(/\s+/).filter(Boolean);
    const having = (test) => model.entities.filter(({ text }) => words[test]((word) => text.toLowerCase().includes(word)));
    const hits = [having("every"), having("some")].find((found) => found.length && words.length);
    if (!hits) return quietly || notify("Those words are not in this document.");
    const at = (hits.indexOf(selected) + 1) % hits.length;
    this.hits.textContent = `${at + 1} of ${hits.length}`;
    this.view.select(hits[at].id);
  }

  showPageNumber(number) {
    if (document.activeElement !== this.pageBox) this.pageBox.value = number;
  }
}

function box(attributes, onEnter) {
  const onkeydown = (event) => {
    if (["Enter", "Escape"].includes(event.key)) event.target.blur();
    if (event.key !== "Enter") return;
    event.stopPropagation();
    onEnter(event.target.value);
  };
  return h("input", { ...attributes, onkeydown, onfocus: (event) => event.target.select() });
}
