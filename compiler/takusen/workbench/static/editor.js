// A text area with marks. They are drawn in a twin behind it, so typing, the IME and undo stay the browser's own.

import { marked, slice } from "./dom.js";

export class Editor {
  #marks = [];
  #lit = [];
  #shown = "";

  constructor(area) {
    this.area = area;
    area.addEventListener("input", () => this.#follow());
  }

  get text() {
    return this.area.value;
  }

  set text(text) {
    this.area.value = text;
    this.mark([]);
  }

  mark(marks) {
    [this.#marks, this.#lit] = [marks, []];
    this.#draw();
  }

  light(spans) {
    this.#lit = spans;
    this.#draw();
  }

  // As if it were typed, which Ctrl+Z can take back.
  replace(text, [start, end] = [0, Infinity]) {
    this.area.focus();
    this.area.setSelectionRange(slice(this.text, 0, start).length, slice(this.text, 0, end).length);
    if (text || this.selected) document.execCommand(text ? "insertText" : "delete", false, text);
  }

  get selected() {
    return this.text.slice(this.area.selectionStart, this.area.selectionEnd);
  }

  // Until the next answer comes, the marks before an edit stay and those after it move along.
  #follow() {
    const [before, now] = [[...this.#shown], [...this.text]];
    const same = Math.min(before.length, now.length);
    let [head, tail] = [0, 0];
    while (head < same && before[head] === now[head]) head++;
    while (tail < same - head && before.at(-1 - tail) === now.at(-1 - tail)) tail++;
    const moved = (mark) => ({ ...mark, span: mark.span.map((place) => place + now.length - before.length) });
    const kept = (mark) => (mark.span[1] <= head ? mark : mark.span[0] >= before.length - tail ? moved(mark) : []);
    this.mark(this.#marks.flatMap(kept));
  }

  #draw() {
    const lit = this.#lit.map((span) => ({ span, className: "lit" }));
    this.#shown = this.text;
    this.area.previousElementSibling.replaceChildren(...marked(this.text, [...this.#marks, ...lit]), "\n");
  }
}
