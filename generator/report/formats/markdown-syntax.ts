import { printable } from "../printable.js";

const ENTITIES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };
/** A code span, or what a forge would turn into a mention or a link. */
const CODE_OR_LIVE = /`([^`]+)`|(?<!\w)(@[\w/-]+|(?:https?:\/\/|www\.)[^\s`"]*[\w/])/g;

/** Untrusted text for a line or a table cell. Its code spans stay code; nothing else in it has an effect. */
export function inline(text: string): string {
  const line = printable(text.replace(/\s+/g, " "));
  let result = "";
  let end = 0;
  for (const { 0: match, 1: span, 2: live = "", index } of line.matchAll(CODE_OR_LIVE)) {
    // Two spans that touch would read as one with a longer fence.
    result += (escaped(line.slice(end, index)) || (end > 0 ? " " : "")) + code(span ?? live);
    end = index + match.length;
  }
  return result + escaped(line.slice(end));
}

/** Renderers disagree on a pipe inside a code span, so text with one, or with a backtick or a tag, is set as prose. */
export function code(text: string): string {
  const line = printable(text);
  return /[`|<]|^$/.test(line) ? escaped(line) : `\`${line}\``;
}

/** A fenced block whose fence is longer than any run of backticks in it. */
export function fenced(language: string, text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** The cells must already be Markdown. */
export function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function escaped(text: string): string {
  return text.replace(/[<>&\\`*_[\]|~#$]/g, (character) => ENTITIES[character] ?? `\\${character}`);
}
