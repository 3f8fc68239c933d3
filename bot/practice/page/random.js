// Chance that the `seed` option makes repeatable.
import { options } from "./setup.js";

const seed = options.seed ?? Math.random();
const draws = new Map();

/** A number from 0 to 1 that is always the same for the same text. */
export function chanceOf(text) {
  let hash = 0;
  for (const character of `${seed} ${text} `) {
    hash = Math.imul(hash ^ character.codePointAt(0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) / 2 ** 32;
}

/** The next number for a purpose. Each purpose has its own sequence, so one fault never alters another. */
export function draw(purpose) {
  draws.set(purpose, (draws.get(purpose) ?? 0) + 1);
  return chanceOf(`${draws.get(purpose)} ${purpose}`);
}

export const pick = (purpose, items) => items[Math.floor(draw(purpose) * items.length)];

export const between = (purpose, low, high) => low + draw(purpose) * (high - low);
