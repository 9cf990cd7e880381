export interface Opening {
  /** Of its line, from 0. */
  index: number;
  /** The backticks or tildes. */
  marker: string;
  label: string;
  /** What stands before the marker, with spaces for list markers. */
  margin: string;
  /** Where the content of the list item that holds it starts. */
  column: number;
}

export interface Lifted {
  /** Undefined if the line opens no fence after all. */
  body: string | undefined;
  /** The index of the fence's last line. */
  closing: number;
  fault?: string;
}

/** Fences that may well show other fences. */
const SHOWS_MARKDOWN = /^(?:md|mdx|markdown)\b/i;
const HEADING = /^#{2,6} /;

/** A fence ends at its closing line, with the quote or list item that holds it, or where the next one opens. */
export function liftFence(texts: string[], opening: Opening): Lifted {
  const { index, marker, label, margin, column } = opening;
  const quotes = margin.split(">").length - 1;
  const spaces = margin.length - margin.lastIndexOf(">") - 1;
  const body: string[] = [];
  let inner = 0;
  for (let next = index + 1; next < texts.length; next++) {
    const text = unquoted(texts[next] ?? "", quotes);
    if (text === undefined) return lifted(body, next - 1);
    const content = text.trim();
    const indent = text.length - text.trimStart().length;
    const afterMarker = content.startsWith(marker) ? content.replace(/^[`~]+/, "") : undefined;
    if (afterMarker === "" && inner-- === 0) return lifted(body, next);
    if (content !== "" && widthOf(text.slice(0, indent)) < column) return lifted(body, next - 1);
    if (afterMarker && !(marker.startsWith("`") && afterMarker.includes("`"))) {
      if (SHOWS_MARKDOWN.test(label)) inner++;
      else if (indent <= spaces) return unbalanced(opening, body);
    }
    body.push(text.slice(Math.min(indent, spaces)));
  }
  // Markdown lets the end of the file close a fence, which loses nothing unless a section follows.
  const losesSection = !SHOWS_MARKDOWN.test(label) && body.some((text) => HEADING.test(text));
  return losesSection ? unbalanced(opening, body) : lifted(body, texts.length - 1);
}

function lifted(body: string[], closing: number): Lifted {
  return { body: body.join("\n").trimEnd(), closing };
}

/** Taken literally, one lost marker would turn the rest of the document inside out. */
function unbalanced({ index, label }: Opening, body: string[]): Lifted {
  if (label === "") {
    const fault = "This marker has no partner. If it closes a fence, the code before it is read as plain text.";
    return { body: undefined, closing: index, fault };
  }
  const code = body.slice(0, lengthOfCode(body));
  const closing = index + code.length;
  return {
    ...lifted(code, closing),
    fault: `This fence is never closed. It is read as ending on line ${closing + 1}.`,
  };
}

/** Up to the last bracket that closes at the margin before any heading, else up to the first blank line. */
function lengthOfCode(body: string[]): number {
  const upTo = (lines: string[], ends: (text: string) => boolean): string[] =>
    lines.slice(0, lines.some(ends) ? lines.findIndex(ends) : undefined);
  const inSection = upTo(body, (text) => HEADING.test(text));
  const closed = inSection.findLastIndex((text) => /^[}\]]/.test(text)) + 1;
  return closed + upTo(inSection.slice(closed), (text) => text.trim() === "").length;
}

function unquoted(text: string, quotes: number): string | undefined {
  let rest = text;
  for (let left = quotes; left > 0; left--) {
    rest = rest.trimStart();
    if (!rest.startsWith(">")) return undefined;
    rest = rest.slice(1);
  }
  return rest;
}

export function widthOf(whitespace: string): number {
  return whitespace.replaceAll("\t", "    ").length;
}
