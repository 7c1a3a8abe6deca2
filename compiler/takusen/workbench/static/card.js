// The card in hand: its two texts, and the answer to them.

import { $, onTyped } from "./dom.js";
import { Editor } from "./editor.js";
import { partBox } from "./reading.js";
import { remarkItem } from "./remarks.js";
import { latest, post, start } from "./server.js";
import { keep, recall } from "./storage.js";
import { language, say } from "./words.js";

const EXAMPLE = {
  name: "燃え殻道の散兵/Cinderpath Skirmisher",
  type_line: "クリーチャー ― ゴブリン",
  text: "燃え殻道の散兵が攻撃するたび、あなたは{1}を支払ってもよい。そうしたなら、カード２枚を引く。\n{T}, 土地１つを生贄に捧げる：占術１を行う。",
  english: "Whenever this creature attacks, you may pay {1}. When you do, draw two cards.\n{T}, Sacrifice a land: Scry 1.",
};
export const japanese = new Editor($("japanese"));
export const english = new Editor($("english"));
export const changes = new EventTarget();
// The row of a file, or null for the card that is typed in.
export let row = null;
let file = null;
let answered = null;

const typedIn = () => ({ name: $("name").value, type_line: $("type").value, text: japanese.text, english: english.text });
const changed = () => changes.dispatchEvent(new Event("change"));

function light(ours = [], theirs = []) {
  japanese.light(ours);
  english.light(theirs);
}

// A correction counts characters of the text that it was made for.
function apply({ text, span }) {
  if (answered?.text === japanese.text) japanese.replace(text, span);
}

function draw(text, { standing, remarks = [], reading = [], rendering = "" } = {}) {
  answered = standing && { text, ...standing };
  const marks = (side) => remarks.filter((one) => one[side]?.[1]).map((one) => ({ span: one[side], className: one.severity }));
  japanese.mark(marks("span"));
  english.mark(marks("english_span"));
  $("standing").className = `row ${standing?.outcome ?? ""}`;
  $("verdict").textContent = standing ? say(standing.outcome) : "";
  $("meaning").textContent = say(standing ? `about.${standing.outcome}` : row ? "pending" : "begin");
  $("remarks").replaceChildren(...remarks.map((remark) => remarkItem(remark, text, { light, apply })));
  $("reading").replaceChildren(...reading.map((part) => partBox(part, text, light)));
  $("rendering").textContent = rendering;
  $("place").textContent = [row?.sheet, row?.row ? say("row", String(row.row)) : row?.place, row?.types].filter(Boolean).join(" · ");
  $("example").hidden = Boolean(row || standing);
  $("fix-card").hidden = !standing?.corrected;
  $("approval").hidden = !row || !standing || standing.outcome === "clean";
  $("approved").checked = row?.approved;
  $("revert").hidden = !row?.isEdited;
}

export const check = latest(async (isStale) => {
  const [asked, text] = [row, japanese.text];
  if (!asked && !text.trim()) return draw(text);
  const answer = await post("check", { language, ...(asked ? { file: file.id, row: asked.number, text } : typedIn()) });
  if (asked?.isEdited && asked.text === text) asked.update({ own: answer.standing });
  if (!isStale() && text === japanese.text) draw(text, answer);
  changed();
});

function fill({ name = "", type_line = "", text = "", english: theirs = "" }) {
  [$("name").value, $("type").value, japanese.text, english.text] = [name, type_line, text, theirs];
}

export function takeUp(newFile, newRow) {
  [file, row] = [newFile, newRow];
  fill(row ?? recall("typed") ?? {});
  draw("");
  [$("typed").hidden, $("heading").hidden, $("english").readOnly] = [Boolean(row), !row, Boolean(row)];
  $("title").textContent = row?.title;
  return check();
}

function save() {
  if (row) row.edit(japanese.text);
  else keep("typed", typedIn());
}

for (const field of [$("japanese"), $("english"), $("name"), $("type")]) {
  field.addEventListener("input", save);
  onTyped(field, check);
}
$("japanese").maxLength = $("english").maxLength = start.limits.text;
$("fix-card").onclick = () => answered?.corrected && apply({ text: answered.corrected });
$("revert").onclick = () => japanese.replace(row.given);
$("approved").onchange = () => {
  row.update({ approved: $("approved").checked });
  changed();
};
$("example").onclick = () => {
  fill(EXAMPLE);
  save();
  check();
};
