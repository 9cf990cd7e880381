import { printable } from "./printable.js";

const ENTITIES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };
/** What a code host would turn into a mention or a link. */
const LIVE = /((?<!\w)@[\w/-]+|(?:https?:\/\/|www\.)(?:[^\s`|<"]*[\w/])?)/i;

interface Piece {
  text: string;
  isCode: boolean;
}

/** Untrusted text for a line or a table cell. Its code spans stay code; nothing else in it has an effect. */
export function inline(text: string): string {
  const parts = printable(text.replace(/\s+/g, " ")).split(/`([^`]+)`/);
  return rendered(parts.flatMap((part, index) => (index % 2 === 1 ? codePieces(part) : prosePieces(part))));
}

/** {@link inline} for the start of a line, where a dash or a number would open a list. */
export function paragraph(text: string): string {
  return inline(text.trim()).replace(/^(?=[-+])|(?<=^\d+)(?=[.)])/, "\\");
}

export function code(text: string): string {
  return rendered(codePieces(printable(text)));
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

/** Renderers disagree on a pipe inside a code span, so text with one, or with a backtick or a tag, is set as prose. */
function codePieces(text: string): Piece[] {
  return /[`|<]/.test(text) ? prosePieces(text) : [{ text, isCode: true }];
}

function prosePieces(text: string): Piece[] {
  return text.split(LIVE).map((part, index) => ({ text: part, isCode: index % 2 === 1 }));
}

function rendered(pieces: Piece[]): string {
  return pieces
    .filter(({ text }) => text !== "")
    .map(({ text, isCode }, index, all) => {
      // Two spans that touch would read as one with a longer fence.
      const gap = all[index - 1]?.isCode ? " " : "";
      return isCode ? `${gap}\`${text}\`` : escaped(text);
    })
    .join("");
}

function escaped(text: string): string {
  return text.replace(/[<>&\\`*_[\]|~#$]/g, (character) => ENTITIES[character] ?? `\\${character}`);
}
