import { identifierProblem } from "../../model/identifier.js";
import { findFrontMatter } from "../markdown/front-matter.js";
import { type Block, isBlock, type Outline, rowsOf } from "../markdown/outline.js";
import { HYPOTHETICAL, isAside, LONGEST_CLUE } from "../prose/scope.js";

/** A place where a document gives something as its extension's identifier. */
export interface Claim {
  id: string;
  line: number;
  /** `label`: a header field or table row. `sentence`: about "this extension", or in a section on it. `mention`: in passing. */
  kind: "label" | "sentence" | "mention";
}

const QUALIFIERS = "(?:(?:the|proposed|provisional|canonical|official|working|draft|unique|full|mcp) )*";
const NOUN = "(?:identifier|id|uri|key)";
/** A label that can only mean the extension's identifier, and one that might. */
const EXACT_LABEL = new RegExp(`^${QUALIFIERS}extension[ _-]?(?:identifier|id)(?: \\([^)]*\\))?$`, "i");
const LOOSE_LABEL = new RegExp(
  `^${QUALIFIERS}(?:extension(?: ${NOUN}| name| namespace| label)?|(?:capability )?${NOUN}|capability|namespace)(?: \\([^)]*\\))?$`,
  "i",
);
const SECTION = new RegExp(
  `^${QUALIFIERS}(?:extension (?:${NOUN}|name|identity|identification)|identifier|identification)(?:$| ?(?:and|&|,|:|\\())`,
  "i",
);

const SELF = "(?:this|the) (?:[\\w-]+ ){0,4}?";
/** Each ends where the identifier follows. */
const STATES = new RegExp(
  [
    `\\b${SELF}extension is (?:identified|known|named|registered|advertised|negotiated) (?:as|by|under|with)(?: the (?:\\w+ ){0,2}(?:${NOUN}|string|name))?`,
    `\\b(?:(?:this|the) (?:\\w+ )?extension(?:'s|’s)?|its) ${NOUN} (?:is|shall be|will be)`,
    `\\bthe (?:\\w+ )?${NOUN} (?:for|of) (?:this|the) extension is`,
    `\\b${SELF}extension (?:uses|has|claims|reserves) the (?:extension )?(?:identifier|id)`,
    `\\b(?:defin|specif|propos|introduc|describ|is an?\\b)[^.\`]{0,80}\\bextension,? (?:with (?:the )?(?:extension )?${NOUN}|identified (?:as|by)|named|called)`,
  ]
    .map((start) => `${start}[:,]? ?$`)
    .join("|"),
  "i",
);
const DEFINES =
  /\bthis (?:\w+ ){1,2}(?:defines|specifies|proposes|introduces|describes) (?:the|an?) (?:[\w-]+ ){0,6}\(?$/i;
const MENTIONS = new RegExp(
  `\\b(?:extension|capability) ${NOUN},? ?\\(?$|^(?:this document is part of )?the [^.\`]{0,60}extension[ ,]+\\(?$`,
  "i",
);
const OF_ANOTHER =
  /\b(?:builds? (?:up)?on|depends? on|requires?|extends|existing|alongside|together with|on top of|supersedes|replaces|previous(?:ly)?|formerly|legacy|unlike|e\.g\.|for example|such as|would|could|might|_?meta(?:data)?`? key)(?!\w)[^.;]{0,60}$/i;
/** A code span, or a bare word that starts with a reversed domain. */
const CANDIDATE = /`"?([^`"]+)"?`|(?<![\w./:@-])([a-z][\w-]*(?:\.[\w-]+)+\/[\w.-]*\w)(?![\w/])/g;

export function findClaims(outline: Outline): Claim[] {
  const claims = [...frontMatterClaims(outline)];
  for (const block of outline.blocks) {
    if (isAside(block)) continue;
    claims.push(...labelClaims(block), ...sectionClaims(block), ...titleClaims(block));
    for (const { text, line } of block.sentences)
      claims.push(...sentenceClaims(text.slice(0, LONGEST_CLUE), line, block));
    if (isBlock(block, "code")) claims.push(...fenceClaims(block.node.value, block));
  }
  return claims;
}

/** Whether a text has the look of an identifier, as opposed to a method, a path or a web address. */
export function isIdentifierShaped(text: string): boolean {
  return (
    identifierProblem(text) === undefined &&
    /^[^/]+\.[^/]+\//.test(text) &&
    !/^(?:www\.|[\w-]+\.(?:com|org|net|io)\/)|\.(?:mdx?|json|ts|html)$/.test(text)
  );
}

function frontMatterClaims({ lines }: Outline): Claim[] {
  const found = findFrontMatter(lines.slice(0, 200).join("\n"));
  return (
    found?.yaml
      .split("\n")
      .flatMap((text, index) => claimInField(text.replace(/["']/g, ""), found.firstLine + index)) ?? []
  );
}

function labelClaims(block: Block): Claim[] {
  if (isBlock(block, "table")) {
    const [header, ...rows] = rowsOf(block.node);
    const fields =
      rows.length === 1
        ? rows.flatMap(({ cells, line }) => cells.map((cell, index) => ({ cells: [header?.cells[index], cell], line })))
        : [];
    return [...(header ? [header] : []), ...rows, ...fields].flatMap(({ cells: [label = "", value], line }) =>
      claimInField(`${label.replace(/:$/, "")}: ${value}`, line),
    );
  }
  // Header fields stand on lines of their own, or side by side; a value may be wrapped onto the next line.
  const lines = block.text.split("\n");
  return lines.flatMap((text, index) => {
    const line = block.line + index;
    if (text.endsWith(":")) return claimInField(`${text} ${lines[index + 1] ?? ""}`, line + 1);
    return text.split(/ [·|•] /).flatMap((field) => claimInField(field, line));
  });
}

function claimInField(text: string, line: number): Claim[] {
  const [, label = "", value = ""] =
    /^\W*([^:`]{2,60}?)\s*(?::| [—–-])\s*(.+)$/.exec(text.slice(0, LONGEST_CLUE)) ?? [];
  const exact = EXACT_LABEL.test(label);
  if (!exact && !LOOSE_LABEL.test(label)) return [];
  const [, inCode, bare = ""] = /^`"?([^`"]+)"?`|^"?([^\s"]*\w)/.exec(value) ?? [];
  const id = inCode ?? bare;
  if (isIdentifierShaped(id))
    return [{ id, line, kind: exact || /extension|identifier/i.test(label) ? "label" : "mention" }];
  return exact && isMeantAsIdentifier(id, inCode !== undefined) ? [{ id, line, kind: "label" }] : [];
}

/** A document whose title is an identifier and little else. */
function titleClaims({ node, text, line, previous }: Block): Claim[] {
  if (node.type !== "heading" || previous) return [];
  const [, id = ""] = /^`?([^`\s]+)`?(?:,? \(?(?:v|version )?\d[\d.]*\)?)?$/i.exec(text.trim()) ?? [];
  return isIdentifierShaped(id) ? [{ id, line, kind: "sentence" }] : [];
}

/** The identifier that opens a section on it, in a paragraph or a fence. */
function sectionClaims(block: Block): Claim[] {
  if (!SECTION.test(block.section.title) || block.section.blocks.slice(0, 3).every((first) => first !== block))
    return [];
  const sentences = isBlock(block, "code")
    ? [{ text: `\`${block.node.value.trim()}\``, line: block.line + 1 }]
    : block.sentences;
  const lead = isBlock(block, "code") ? (block.previous?.text ?? "") : "";
  for (const { text, line } of sentences.slice(0, 1)) {
    for (const { 1: inCode, 2: bare, index } of text.slice(0, LONGEST_CLUE).matchAll(CANDIDATE)) {
      const id = inCode ?? bare ?? "";
      if (isIdentifierShaped(id))
        return OF_ANOTHER.test(lead + text.slice(0, index)) ? [] : [{ id, line, kind: "sentence" }];
    }
  }
  return [];
}

function sentenceClaims(text: string, line: number, block: Block): Claim[] {
  if (!/extension|identifier|capability/i.test(text) || HYPOTHETICAL.test(text)) return [];
  return [...text.matchAll(CANDIDATE)].flatMap(({ 0: match, 1: inCode, 2: bare, index }): Claim[] => {
    const id = inCode ?? bare ?? "";
    if (!isMeantAsIdentifier(id, true) || id.length > 200) return [];
    const before = text.slice(Math.max(0, index - 200), index);
    const after = text.slice(index + match.length);
    const place = { id, line: lineWith(id, line, block) };
    if (/\bthis extension is identified as:? ?$/i.test(before)) return [{ ...place, kind: "sentence" }];
    if (!isIdentifierShaped(id) || OF_ANOTHER.test(before)) return [];
    const defines = DEFINES.test(before) && (/^ (?:MCP )?extension\b/.test(after) || /extension,? \(?$/i.test(before));
    if (defines || STATES.test(before)) return [{ ...place, kind: "sentence" }];
    return MENTIONS.test(before) || (block.node.type === "heading" && block.section.depth === 1)
      ? [{ ...place, kind: "mention" }]
      : [];
  });
}

/** A fence that holds the end of a sentence or field, or a plain-text preamble. */
function fenceClaims(value: string, block: Block): Claim[] {
  if (value.length > LONGEST_CLUE || value.includes("{")) return [];
  const joined = `${block.previous?.sentences.at(-1)?.text.slice(-200) ?? ""} \`${value.trim()}\``;
  const fields = value.split("\n").flatMap((text, index) => claimInField(text, block.line + 1 + index));
  return [
    ...claimInField(joined, block.line + 1),
    ...sentenceClaims(joined, block.line + 1, block),
    ...fields.filter(({ kind }) => kind === "label"),
  ];
}

/** Under an exact label anything counts, so that a bad identifier is reported, except "TBD" and templates. */
function isMeantAsIdentifier(text: string, inCode: boolean): boolean {
  return (inCode || text.includes("/")) && !/^(?:tbd|tba|todo|none|n\/a)\b|[{<*]|\.\.\./i.test(text);
}

/** In a wrapped sentence, the line that the identifier is on. */
function lineWith(id: string, sentenceLine: number, { text, line }: Block): number {
  const offset = text
    .split("\n", sentenceLine - line + 20)
    .findIndex((part, index) => line + index >= sentenceLine && part.includes(id));
  return offset < 0 ? sentenceLine : line + offset;
}
