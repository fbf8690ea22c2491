// Sends a reviewer's steps to the server, one at a time, and keeps what they do meanwhile for afterwards.

import { getJson, isUnanswered, newRequestId, postJson } from "./api.js";
import { byId, notify } from "./dom.js";

const STALE = 409;
const HAS_DEPENDENTS = 412;

export const reviewerName = () => byId("reviewer").value.trim();

export class Steps {
  constructor(view) {
    this.view = view;
    this.waiting = null; // a list of functions while a step is on its way
    this.unanswered = null; // the last request, if the server may have taken it
  }

  // Tells whether the action has to wait.
  postpone(action) {
    return Boolean(this.waiting?.push(action));
  }

  // Tells whether the step was taken. Afterwards, the selection is what stands at `focus`, if that is given.
  async send(action, body, focus) {
    const { view } = this;
    if (!reviewerName()) {
      byId("reviewer").focus();
      return notify("Enter your name first: it is stored with each change.", true);
    }
    if (this.waiting) return false;
    const path = `documents/${view.model.source_id}`;
    const request = { ...body, version: view.model.version, reviewer: reviewerName() };
    const key = JSON.stringify([action, request]);
    const request_id = this.unanswered?.key === key ? this.unanswered.request_id : newRequestId();
    const waiting = (this.waiting = []);
    view.element.setAttribute("aria-busy", "true");
    try {
      view.show(await postJson(`${path}/${action}`, { ...request, request_id }), focus);
    } catch (error) {
      if (isUnanswered(error)) this.unanswered = { key, request_id };
      if (error.status === STALE) view.showConflict(await getJson(path), error.message);
      else if (error.status === HAS_DEPENDENTS) view.askToUndo(error.message, body);
      else view.showRefusal(error.message);
      return false;
    } finally {
      this.waiting = null;
      view.element.removeAttribute("aria-busy");
    }
    // What was done meanwhile counts, up to a key that opens a text box.
    for (const postponed of waiting) if (!view.isTyping && !view.isClosed) postponed();
    return !view.isClosed;
  }
}
