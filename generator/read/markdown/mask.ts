import { findFrontMatter } from "./front-matter.js";

export interface Line {
  text: string;
  /** Inside a code fence, or its closing line. */
  fenced: boolean;
}

const FENCE_OPENING = /^[\s>]*(?:(?:[-*+]|\d{1,9}[.)])\s+)?(`{3,}(?=[^`]*$)|~{3,})/;
const FENCE_CLOSING = /^[\s>]*(`{3,}|~{3,})\s*$/;
const COMMENT_OPENING = /^\s*(?:(<!--)|\{\s*\/\*)/;
const CONTAINER_MARKER = /^\s*:::/;
const ONLY_TAGS = /^\s*(?:<\/?[A-Za-z][\w.-]*(?:\s[^<>]*|\/)?>\s*)+$/;

/** The document's lines, with whatever a documentation site wouldn't show as content made blank. */
export function plainLines(text: string): Line[] {
  const lines = text.split("\n").map((line) => ({ text: line, fenced: false }));
  const bodyStart = findFrontMatter(text)?.lastLine ?? 0;
  let fence: string | undefined;
  let commentEnd: string | undefined;
  for (const [index, line] of lines.entries()) {
    if (index < bodyStart) line.text = "";
    else if (fence !== undefined) {
      line.fenced = true;
      if (FENCE_CLOSING.exec(line.text)?.[1]?.startsWith(fence)) fence = undefined;
    } else {
      commentEnd ??= commentEndFor(line.text);
      if (commentEnd !== undefined) {
        const end = line.text.indexOf(commentEnd);
        line.text = end < 0 ? "" : line.text.slice(end + commentEnd.length).replace(/^\s*\}?\s*/, "");
        if (end >= 0) commentEnd = undefined;
      }
      if (CONTAINER_MARKER.test(line.text) || ONLY_TAGS.test(line.text)) line.text = "";
      fence = FENCE_OPENING.exec(line.text)?.[1];
    }
  }
  return lines;
}

function commentEndFor(line: string): string | undefined {
  const opening = COMMENT_OPENING.exec(line);
  if (!opening) return undefined;
  return opening[1] ? "-->" : "*/";
}
