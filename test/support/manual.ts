import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./sandbox.js";

export const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(path.join(ROOT, "docs")).map((page) => `docs/${page}`),
];

export const textOf = (page) => readFileSync(path.join(ROOT, page), "utf8");

/** A page's outermost fences, each with its info string. */
export function fencesIn(page) {
  return [...textOf(page).matchAll(/^(`{3,})(.*)\n([\s\S]*?)^\1$/gm)].map(([, , info, code]) => ({ info, code }));
}

/** The fences that are labelled with a file name, as in "ts server.ts". */
export function examplesIn(page) {
  const labelled = fencesIn(page).filter(({ info }) => /^ts \w+\.ts$/.test(info));
  return Object.fromEntries(labelled.map(({ info, code }) => [info.slice("ts ".length), code]));
}
