// The search of official wordings.

import { $, element, marked, onTyped } from "./dom.js";
import { latest, post, start, upload } from "./server.js";
import { kindName, say } from "./words.js";

const PAGE = 30;
let limit = PAGE;
let file = null;
let hasOfficial = start.official;

function hitItem(hit) {
  const line = (lang, text, spans) => text && element("p", { lang }, ...marked(text, spans.map((span) => ({ span, className: "lit" }))));
  const names = [...new Set([hit.printed_name, hit.name])].filter(Boolean).join(" / ");
  const source = [names, hit.set?.toUpperCase(), hit.released_at].filter(Boolean).join(" · ");
  return element("li", {}, element("p", { className: "aside", lang: "ja" }, source), line("ja", hit.japanese, hit.japanese_marks), line("en", hit.english, hit.english_marks));
}

function draw(status, { total = 0, wordings = [], hits = [] } = {}) {
  const chip = ({ text, count }) => element("button", { lang: "ja", onclick: () => searchFor(text) }, text, element("small", {}, count.toLocaleString()));
  $("found").textContent = status;
  $("wordings").replaceChildren(...wordings.map(chip));
  $("hits").replaceChildren(...hits.map(hitItem));
  $("more").hidden = hits.length === total;
}

const search = latest(async (isStale) => {
  const query = $("query").value.trim();
  if (!file && !hasOfficial) return draw(say("nothingToSearch"));
  if (!query) return draw(say(hasOfficial ? "searchOfficial" : "searchOwn"));
  $("found").textContent = say("searching");
  try {
    // A search by kind compiles every card. In slices, that leaves the server free for keystrokes.
    while (query.startsWith("kind:") && !isStale() && !(await post("prepare", { file })));
    if (isStale()) return;
    const results = await post("search", { query, limit, file });
    if (!isStale()) draw(say("found", results.total), results);
  } catch (error) {
    draw(error.message);
  }
});

const prepare = latest(async () => {
  while ((file || hasOfficial) && !(await post("prepare", { file })));
});

export function searchFor(query) {
  [$("query").value, limit] = [query, PAGE];
  return search();
}

// Without official cards, the search looks in the open file.
export function searchIn(id) {
  file = id;
  return Promise.all([search(), prepare()]);
}

export function drawSearch() {
  const named = start.kinds.filter((kind) => kindName(kind) !== kind);
  const options = [...named, ...start.kinds.filter((kind) => !named.includes(kind))].map((kind) => new Option(kindName(kind), kind));
  $("kind").replaceChildren(new Option(say("kind"), ""), ...options);
  return search();
}

onTyped($("query"), () => {
  [$("kind").value, limit] = ["", PAGE];
  search();
});
$("kind").onchange = () => searchFor($("kind").value && `kind:${$("kind").value}`);
$("more").onclick = () => {
  limit += 3 * PAGE;
  search();
};
$("open-official").onclick = () => $("official").click();
$("official").onchange = async ({ target }) => {
  const [chosen] = target.files;
  target.value = "";
  $("found").textContent = say("searching");
  hasOfficial = await upload("official", chosen).finally(search);
  await searchIn(file);
};
