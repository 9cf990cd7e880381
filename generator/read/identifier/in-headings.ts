import { type Block, isBlock, type Section, sentencesOrRows } from "../markdown/outline.js";
import type { Sentence } from "../markdown/sentences.js";
import { titlesOf } from "../prose/scope.js";
import { LONGEST_CLUE, REACH } from "../prose/text.js";
import { EXTENSION, IDENTIFICATION, QUALIFIERS } from "../words/identifier.js";
import { type Claim, type ClaimFinder, isOfAnother } from "./claim.js";
import { type Candidate, identifiersIn } from "./shape.js";
import { strengthOf } from "./under-labels.js";

/** The heading and this many blocks open a section. */
const OPENING_BLOCKS = 3;

export const inHeadings: ClaimFinder = {
  name: "in-headings",
  find: (blocks) =>
    blocks
      .filter((block) => isBlock(block, "heading"))
      .flatMap((it) => [...inHeading(it), ...underHeading(it.section)]),
  examples: [
    ["# `com.example/ledger` v1", "statement com.example/ledger"],
    ["# Ledger (com.example/ledger)", "statement com.example/ledger"],
    ["# The `com.example/ledger` extension", "statement com.example/ledger"],
    ["# Notes on `com.example/ledger`", "mention com.example/ledger"],
    ["# Books\n\n## Ledger extension — `com.example/ledger`", "statement com.example/ledger"],
    ["# Books\n\n## MCP extension `com.example/ledger`", "statement com.example/ledger"],
    ["# Books\n\n## `com.example/ledger`", "mention com.example/ledger"],
    ["## 2.1 Extension identifier\n\n`com.example/ledger`", "statement com.example/ledger"],
    [
      '## Identifier and negotiation\n\nIt is fixed.\n\nUse:\n\n```\n"com.example/ledger"\n```',
      "statement com.example/ledger",
    ],
    ["## Extension name\n\n| Item | Value |\n|-|-|\n| Key | `com.example/ledger` |", "statement com.example/ledger"],
    ["## Identification\n\nPeers know it by com.example/ledger.", "statement com.example/ledger"],
  ],
  counterexamples: [
    "# Books\n\n## The `_meta` key `com.example/entry`",
    "# Books\n\n## `com.example/entry`\n\nIt stands in `_meta`.",
    "## Extension identifier\n\nIt needs none, and builds on `com.example/ledger`.",
    "## Entries\n\n`com.example/entry`",
  ],
};

function inHeading({ section, text, line }: Block): Claim[] {
  const [found, another] = identifiersIn(section.title.slice(0, LONGEST_CLUE));
  if (!found || another || isOfAnother(found.before)) return [];
  const isTitle = titlesOf(section).length === 0;
  const saysExtension = EXTENSION.areIn(`${found.before} ${found.after}`);
  if (isSubject(found) && (isTitle || saysExtension))
    return [{ id: found.id, line, kind: "statement", isByName: true }];
  const isOfMetaKey = !isTitle && `${text} ${section.blocks[1]?.text}`.includes("_meta");
  return isOfMetaKey ? [] : [{ id: found.id, line, kind: "mention", isByName: true }];
}

/** It opens the heading or is set off from it, and isn't the object of a phrase. */
function isSubject({ before, after }: Candidate): boolean {
  const isSetOff = EXTENSION.trimStart(QUALIFIERS.trimStart(before)) === "" || /[(:—–-]\s*$/.test(before);
  return (
    isSetOff && !/^[a-z]{2}/i.test(EXTENSION.trimStart(QUALIFIERS.trimStart(after)).replace(/^version|^spec\w*/i, ""))
  );
}

/** The identifier that opens a section on it, in a paragraph or a fence. */
function underHeading({ title, blocks }: Section): Claim[] {
  if (!isOnIdentifier(title)) return [];
  for (const { text, line } of blocks.slice(1, 1 + OPENING_BLOCKS).flatMap(openingOf)) {
    const [found] = identifiersIn(text.slice(0, LONGEST_CLUE));
    if (found) return isOfAnother(found.before) ? [] : [{ id: found.id, line, kind: "statement" }];
  }
  return [];
}

function isOnIdentifier(title: string): boolean {
  const [head = ""] = title.split(/ and |[&,:(]/i);
  const strength = EXTENSION.include(head) ? undefined : strengthOf(head);
  return strength === "exact" || strength === "label" || IDENTIFICATION.include(head);
}

function openingOf(block: Block): Sentence[] {
  if (isBlock(block, "table")) return sentencesOrRows(block, " ");
  if (!isBlock(block, "code")) return block.sentences.slice(0, 2);
  const code = block.node.value.includes("{") ? "" : block.node.value.trim();
  return [{ text: `${block.previous?.sentences.at(-1)?.text.slice(-REACH)} ${code}`, line: block.line + 1 }];
}
