import type { Outline, Section } from "./outline.js";

/** Emoji and their shortcodes, but no letter of any script. */
const DECORATION = /^(?::\w+:|\ufe0f|[\s§\u2000-\u2bff\u{1f000}-\u{1faff}])+/u;
const NUMBERING = /^(?:Appendix \w{1,3}|\d+|[A-Z](?=\.))(?:\.\d+)*[.):]?\s+(?:[—–-] )?/;
const ANCHOR = /\{#[\w-]+\}$/;

export function titleIn(heading: string): string {
  return heading
    .trim()
    .replace(DECORATION, "")
    .replace(NUMBERING, "")
    .replace(DECORATION, "")
    .replace(ANCHOR, "")
    .trim();
}

/** The innermost section that holds a line; undefined before the first heading. */
export function sectionAt({ sections }: Outline, line: number): Section | undefined {
  return sections[countUpTo(sections, line) - 1];
}

/** How many of the things, which are in order, stand on or before a line. */
export function countUpTo(things: { line: number }[], line: number): number {
  let [low, high] = [0, things.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((things[middle]?.line ?? 0) <= line) low = middle + 1;
    else high = middle;
  }
  return low;
}
