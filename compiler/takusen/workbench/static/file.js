// An open file: its rows, their verdicts and the user's edits.

import { get, post } from "./server.js";
import { keep, recall } from "./storage.js";

class Row {
  standing = null;

  constructor(listed, number) {
    Object.assign(this, listed, { number, given: listed.text.replace(/\r\n?/g, "\n") });
    this.reload();
  }

  reload() {
    ({ text: this.text = this.given, approved: this.approved = false, standing: this.own = null } = recall(this.key) ?? {});
  }

  get isEdited() {
    return this.text !== this.given;
  }

  // That of the text as it is now.
  get current() {
    return this.isEdited ? this.own : this.standing;
  }

  get needsLook() {
    return this.current ? this.current.outcome !== "clean" && !this.approved : this.isEdited;
  }

  get title() {
    return [...new Set([this.printed_name, this.name])].filter(Boolean).join(" / ") || this.place;
  }

  update(changes) {
    Object.assign(this, changes);
    keep(this.key, this.isEdited || this.approved ? { text: this.text, approved: this.approved, standing: this.own } : null);
  }

  edit(text, own = null) {
    if (text !== this.text) this.update({ text, own, approved: false });
  }
}

export class CardFile {
  checked = 0;

  static async open(id) {
    const listing = await get(`files/${id}`);
    return Object.assign(new CardFile(), listing, { id, rows: listing.rows.map((row, number) => new Row(row, number)) });
  }

  get isChecked() {
    return this.checked === this.rows.length;
  }

  get fixable() {
    return this.rows.filter((row) => row.current?.corrected && !row.approved);
  }

  async checkMore() {
    for (const standing of await post(`files/${this.id}/standings`, this.checked)) this.rows[this.checked++].standing = standing;
  }

  fixAll() {
    for (const row of this.fixable) row.edit(row.current.corrected, { outcome: row.current.corrected_outcome });
  }

  // Saves the file with its edits, and gives those that it could not take.
  async download() {
    const texts = Object.fromEntries(this.rows.filter((row) => row.isEdited).map((row) => [row.number, row.text]));
    const { name, content, refused } = await post(`files/${this.id}/download`, texts);
    const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return Object.entries(refused).map(([number, cause]) => `${this.rows[number].title}: ${cause}`);
  }
}
