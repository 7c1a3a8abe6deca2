// What outlasts a reload. Each edit has a key of its own, so that two tabs do not write over each other's.

import { notify } from "./dom.js";
import { say } from "./words.js";

export const recall = (key) => JSON.parse(localStorage.getItem(`takusen:${key}`));

export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(`takusen:${key}`);
    else localStorage.setItem(`takusen:${key}`, JSON.stringify(value));
  } catch {
    notify(say("storageFull"));
    window.onbeforeunload = (event) => event.preventDefault();
  }
}

export function onKeptElsewhere(action) {
  window.addEventListener("storage", (event) => action(event.key?.replace("takusen:", "")));
}
