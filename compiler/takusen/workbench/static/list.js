// The list of a file's cards.

import { $, element } from "./dom.js";
import { say } from "./words.js";

const AROUND = 100;
const SHOWN = {
  open: (row) => row.needsLook,
  faulty: (row) => row.current?.outcome === "faulty",
  edited: (row) => row.isEdited,
  all: () => true,
};
const folded = (text) => text.normalize("NFKC").toLowerCase();

// The card in hand stays in the list when it no longer belongs there, so that its place is not lost.
export function listed(file, current) {
  const [isShown, words] = [SHOWN[$("shown").value], folded($("filter").value)];
  const has = (row) => !words || folded(`${row.title}\n${row.text}\n${row.english}`).includes(words);
  return file.rows.filter((row) => row === current || (isShown(row) && has(row)));
}

function item(row, current, choose) {
  const outcome = row.approved ? "approved" : row.current?.outcome ?? "pending";
  const button = element(
    "button",
    { className: outcome, tabIndex: row === current ? 0 : -1, ariaCurrent: row === current, onclick: () => choose(row) },
    element("span", { lang: "ja" }, row.printed_name || row.title),
    element("small", {}, [say(outcome), row.isEdited && say("edited")].filter(Boolean).join(" · ")),
  );
  return element("li", {}, button);
}

export function drawList(file, current, choose) {
  const rows = listed(file, current);
  const first = Math.max(rows.indexOf(current) - AROUND, 0);
  const near = rows.slice(first, first + 2 * AROUND);
  const beyond = (row, count) => row && element("li", {}, element("button", { onclick: () => choose(row) }, say("moreCards", count)));
  const hadFocus = $("list").contains(document.activeElement);
  const items = [beyond(rows[first - 1], first), ...near.map((row) => item(row, current, choose)), beyond(rows[first + near.length], rows.length - first - near.length)];
  $("list").replaceChildren(...items.filter(Boolean));
  if (hadFocus) currentItem()?.focus({ preventScroll: true });
  drawTally(file);
}

export const currentItem = () => $("list").querySelector("[aria-current=true]");

export function drawTally(file) {
  const count = (name) => file.rows.filter(SHOWN[name]).length;
  Object.assign($("progress"), { max: file.rows.length, value: file.checked, hidden: file.isChecked });
  $("tally").textContent = say("tally", count("open"), file.rows.length, count("edited"));
  Object.assign($("fix-file"), { hidden: !file.isChecked || !file.fixable.length, textContent: say("fixFile", file.fixable.length) });
}
