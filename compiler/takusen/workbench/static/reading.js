// The reading of a card as nested boxes. What holds effects is open, and the rest opens on a click.

import { element, onPointed, slice } from "./dom.js";
import { kindName, sayIfKnown } from "./words.js";

const FLOW = new Set(["effects", "then", "otherwise", "action", "modes", "options", "rows"]);
const TRIGGERS = new Set(["reflexive_trigger", "linked_trigger", "delayed_trigger"]);
const BRANCHES = new Set(["if_you_do", "if_you_dont"]);

// A clause's topic or duration may stand apart from it. Stretches that a particle or a comma parts are one.
function stretches(part) {
  const joined = [];
  for (const [start, end] of [part, ...part.parts].map((one) => one.span).sort((a, b) => a[0] - b[0])) {
    if (joined.length && start <= joined.at(-1)[1] + 2) joined.at(-1)[1] = Math.max(joined.at(-1)[1], end);
    else joined.push([start, end]);
  }
  return joined;
}

// A declaration has no English of its own: Oracle names a target where it is used.
const gloss = (part, facts) => part.english || (part.kind === "target" ? "" : [part.kind, ...facts].join(" "));

function summary(part, text, light, isBox) {
  const spans = isBox ? [part.span] : stretches(part);
  const facts = Object.entries(part.facts).map(([name, value]) => (value === true ? name : `${name}: ${value}`));
  const line = element(
    "summary",
    { title: [part.kind, ...facts].join(", ") },
    (isBox || part.kind === "unsupported") && element("b", {}, kindName(part.kind)),
    isBox && element("span", { className: "aside" }, sayIfKnown(`about.${part.kind}`)),
    !isBox && element("span", { className: "words", lang: "ja" }, spans.map((span) => slice(text, ...span)).join(" … ")),
    !isBox && part.kind !== "unsupported" && element("span", { className: "gloss", lang: "en" }, gloss(part, facts)),
  );
  return onPointed(line, () => light(spans), () => light());
}

function fields(parts, parent, text, light) {
  const roles = Map.groupBy(parts.toSorted((a, b) => a.span[0] - b.span[0]), (part) => part.role);
  const label = (role) => sayIfKnown(`role.${parent.kind}.${role}`) || sayIfKnown(`role.${role}`) || role;
  const rows = [...roles].flatMap(([role, own]) => [
    element("dt", {}, label(role)),
    element("dd", {}, ...own.map((part) => partBox(part, text, light))),
  ]);
  return rows.length && element("dl", {}, ...rows);
}

// What sets off a trigger or a branch is done before it, so it stands outside the box.
export function partBox(part, text, light) {
  const sort = TRIGGERS.has(part.kind) ? "trigger" : BRANCHES.has(part.kind) ? "branch" : "";
  const before = sort ? part.parts.filter((one) => one.role === "action") : [];
  const inside = part.parts.filter((one) => !before.includes(one) && !(one.kind === "you" && part.kind === "may"));
  const isBox = part.parts.some((one) => FLOW.has(one.role));
  const className = [isBox ? "box" : "phrase", sort, !part.role && "ability", !inside.length && "leaf"].filter(Boolean).join(" ");
  const box = element("details", { className, open: isBox }, summary(part, text, light, isBox), fields(inside, part, text, light));
  box.dataset.kind = part.kind;
  return before.length ? element("div", {}, ...before.map((one) => partBox(one, text, light)), box) : box;
}
