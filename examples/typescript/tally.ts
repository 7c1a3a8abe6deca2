// Counts the abilities in the output of `takusen convert`, with types that are generated from `takusen schema`.
//
//     npm install && npm run build && node dist/tally.js rows.jsonl

import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import type { Ability, ConvertedFace, Effect } from "./rows.js";

function connective(effects: Effect[]): string {
  for (const effect of effects) {
    // Each case narrows `effect` to that node's own fields.
    switch (effect.kind) {
      case "reflexive_trigger":
        return effect.targets?.length ? ", then a trigger with its own targets" : ", then a trigger";
      case "if_you_do":
        return ", then a branch";
    }
  }
  return "";
}

function describe(ability: Ability): string {
  switch (ability.kind) {
    case "keyword":
      return "keyword";
    case "activated":
      return ability.is_mana_ability ? "mana ability" : `activated${connective(ability.effects)}`;
    case "triggered":
    case "spell":
    case "chapter":
      return ability.kind + connective(ability.effects);
    case "static":
      return `static, ${ability.zone ?? "battlefield"}`;
    case "class_level":
      return `class level ${ability.number}`;
    case "requirement":
      return `requirement of ${ability.ability_word}`;
    case "unsupported":
      return "not understood";
    default:
      // If takusen gains a kind of ability, this line stops compiling.
      throw new Error(`unknown ability ${JSON.stringify(ability satisfies never)}`);
  }
}

const counts = new Map<string, number>();
let faces = 0;
for await (const line of createInterface({ input: createReadStream(process.argv[2]) })) {
  const row: ConvertedFace = JSON.parse(line);
  faces += 1;
  for (const label of row.abilities.map(describe)) {
    counts.set(label, (counts.get(label) ?? 0) + 1);
  }
}
for (const [label, count] of [...counts].sort((a, b) => b[1] - a[1])) {
  console.log(`${String(count).padStart(6)}  ${label}`);
}
console.log(`${String(faces).padStart(6)}  faces`);
