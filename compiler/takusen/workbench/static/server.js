// Requests to takusen. A failure is thrown with words for the user.

import { say } from "./words.js";

export class Refusal extends Error {}

async function request(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Refusal(say("stopped"));
  });
  if (response.ok) return response.json();
  const known = { 404: "notOpen", 413: "tooLarge" }[response.status];
  throw new Refusal(known ? say(known) : (await response.json()).error);
}

const wellFormed = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);

export const get = (path) => request(path);
export const post = (path, body) => request(path, { method: "POST", body: JSON.stringify(body, wellFormed) });
export const start = await get("start");

export async function upload(path, file) {
  if (file.size >= start.limits.file) throw new Refusal(say("tooLarge"));
  return request(`${path}?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
}

// `work` runs once at a time. Calls that come meanwhile give one more run, so the server never has a backlog.
export function latest(work) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await work(() => wanted);
      }
    } finally {
      running = false;
    }
  };
}
