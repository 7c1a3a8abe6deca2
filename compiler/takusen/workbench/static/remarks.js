// The findings on one card, each with its corrections.

import { element, onPointed, slice } from "./dom.js";
import { say } from "./words.js";

function fixButton(fix, text, apply) {
  const old = slice(text, ...fix.span);
  const words = element("span", { lang: "ja" }, old && element("del", {}, old), old && " → ", element("ins", {}, fix.text || say("delete")));
  return element("button", { className: "fix", onclick: () => apply(fix) }, words);
}

export function remarkItem(remark, text, { light, apply }) {
  const item = element(
    "li",
    { className: remark.severity, tabIndex: remark.fixes.length ? -1 : 0 },
    element("p", {}, element("b", {}, say(remark.severity)), " ", remark.problem),
    element("p", { className: "aside" }, remark.consequence, " ", element("code", {}, remark.rule)),
    ...remark.fixes.map((fix) => fixButton(fix, text, apply)),
  );
  return onPointed(item, () => light([remark.span], [remark.english_span].filter(Boolean)), () => light());
}
