// The page as a whole: which file and card are open, the header and the keys.

import * as card from "./card.js";
import { $, notify, onTyped } from "./dom.js";
import { CardFile } from "./file.js";
import { currentItem, drawList, drawTally, listed } from "./list.js";
import { drawSearch, searchFor, searchIn } from "./search.js";
import { Refusal, start, upload } from "./server.js";
import { keep, onKeptElsewhere, recall } from "./storage.js";
import { language, say, speak } from "./words.js";

const REDRAW_MS = 1000;
let file = null;
let lastRow = null;
// Until the user picks a card or types, the page moves on to the first that needs a look.
let isAdrift = false;

const redraw = () => file && drawList(file, card.row, choose);

function choose(row) {
  [lastRow, isAdrift] = [row ?? lastRow, false];
  card.takeUp(file, row);
  history.replaceState(null, "", `#${new URLSearchParams(file ? { file: file.id, row: row?.number ?? "typed" } : {})}`);
  $("cards").hidden = $("download").hidden = !row;
  [$("to-scratch").ariaPressed, $("to-file").ariaPressed] = [!row, Boolean(row)];
  redraw();
  currentItem()?.scrollIntoView({ block: "nearest" });
}

function step(by) {
  const rows = card.row ? listed(file, card.row) : [];
  if (rows.length > 1) choose(rows.at((rows.indexOf(card.row) + by) % rows.length));
}

async function open(id, place) {
  const opened = (file = await CardFile.open(id));
  Object.assign($("to-file"), { hidden: false, textContent: file.name });
  notify(...(file.unwritable ? [say("unwritable", file.unwritable)] : []), ...(file.skipped.length ? [say("skipped"), ...file.skipped] : []));
  lastRow = file.rows[0];
  choose(place === "typed" ? null : file.rows[place] ?? lastRow);
  isAdrift = !place;
  for (let drawn = 0; file === opened && !file.isChecked; ) {
    await file.checkMore();
    if (isAdrift && file.rows.some((row) => row.needsLook)) choose(file.rows.find((row) => row.needsLook));
    drawTally(file);
    // A button that is replaced between press and release loses its click.
    if (file.isChecked || (Date.now() - drawn > REDRAW_MS && !$("list").matches(":active"))) {
      drawn = Date.now();
      redraw();
    }
  }
  await searchIn(file.id);
}

async function download() {
  const refused = await file.download();
  notify(...(refused.length ? [say("refused"), ...refused] : []));
}

function showPane(name) {
  for (const pane of ["reading", "search"]) [$(`${pane}-pane`).hidden, $(`to-${pane}`).ariaPressed] = [pane !== name, pane === name];
}

function findSelected() {
  const words = [card.japanese, card.english].find((editor) => editor.area === document.activeElement)?.selected;
  showPane("search");
  $("query").focus();
  if (words) searchFor(words);
}

function translate(chosen) {
  speak(chosen);
  drawSearch();
  redraw();
}

const KEYS = {
  "Alt+ArrowDown": () => step(1),
  "Alt+ArrowUp": () => step(-1),
  "Ctrl+Enter": () => $("fix-card").click(),
  "Ctrl+k": findSelected,
  "Ctrl+s": () => file && download(),
  Escape: () => $("japanese").focus(),
};
const LIST_KEYS = { ArrowDown: () => step(1), ArrowUp: () => step(-1) };

document.onkeydown = (event) => {
  const name = (event.ctrlKey || event.metaKey ? "Ctrl+" : "") + (event.altKey ? "Alt+" : "") + event.key;
  const action = KEYS[name] ?? ($("list").contains(event.target) && LIST_KEYS[name]);
  // Safari ends the composition before the key that ended it comes, and gives that key the code 229.
  if (!action || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  action();
};

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
document.ondragover = (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  $("drop").hidden = false;
};
$("drop").ondragleave = () => ($("drop").hidden = true);
document.ondrop = async (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  $("drop").hidden = true;
  await open(await upload("files", event.dataTransfer.files[0]));
};
$("open").onclick = () => $("file").click();
$("file").onchange = async ({ target }) => {
  const [chosen] = target.files;
  target.value = "";
  await open(await upload("files", chosen));
};

window.onunhandledrejection = (event) => {
  notify(event.reason.message);
  if (event.reason instanceof Refusal) event.preventDefault();
};
$("notice").querySelector("button").onclick = () => notify();
$("to-scratch").onclick = () => choose(null);
$("to-file").onclick = () => choose(lastRow);
$("download").onclick = download;
$("previous").onclick = () => step(-1);
$("next").onclick = () => step(1);
$("to-reading").onclick = () => showPane("reading");
$("to-search").onclick = findSelected;
$("shown").onchange = redraw;
$("japanese").onfocus = () => (isAdrift = false);
$("fix-file").onclick = () => {
  file.fixAll();
  $("shown").value = "edited";
  choose(card.row);
};
$("language").onclick = () => {
  translate(language === "ja" ? "en" : "ja");
  keep("language", language);
  card.check();
};
onTyped($("filter"), redraw);
card.changes.addEventListener("change", () => $("list").matches(":active") || redraw());
onKeptElsewhere((key) => {
  const row = file?.rows.find((one) => one.key === key);
  row?.reload();
  if (card.row ? row === card.row && row.text !== card.japanese.text : key === "typed") choose(card.row);
  else redraw();
});

const address = new URLSearchParams(location.hash.slice(1));
translate(recall("language") ?? start.language);
choose(null);
if (address.has("file")) {
  open(address.get("file"), address.get("row")).catch((error) => (!file && start.file ? open(start.file) : Promise.reject(error)));
} else if (start.file) open(start.file);
else searchIn(null);
