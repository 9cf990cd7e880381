import { EXTENSION_MAP } from "../../core/capabilities.js";
import { type Block, isBlock, sentencesOrRows } from "../markdown/outline.js";
import { isHypothetical } from "../prose/scope.js";
import { LONGEST_CLUE, REACH } from "../prose/text.js";
import * as words from "../words/identifier.js";
import { type Claim, type ClaimFinder, isOfAnother } from "./claim.js";
import {
  type Candidate,
  candidatesIn,
  isIdentifier,
  isKeyOfExtensions,
  isMeantAsIdentifier,
  mayBeIdentifier,
} from "./shape.js";
import { strengthOf } from "./under-labels.js";

const { EXTENSION, IDENTIFIER, LOOSE_NAMES, QUALIFIERS } = words;

/** A sentence is wrapped onto at most this many lines. */
const MOST_LINES = 20;
const KEYED = new RegExp(String.raw`\b${EXTENSION_MAP}\[["']([^"']+)["']\]`, "g");

export const inSentences: ClaimFinder = {
  name: "in-sentences",
  find: (blocks) =>
    blocks.flatMap((block) => (isBlock(block, "code") ? inFence(block.node.value, block) : inText(block))),
  examples: [
    ["This extension is identified as `com.example/ledger`.", "statement com.example/ledger"],
    ["This extension is identified as `ledger`.", "statement ledger"],
    ["The Ledger extension is known as com.example/ledger.", "statement com.example/ledger"],
    ["The extension is identified by the reverse-DNS name `com.example/ledger`.", "statement com.example/ledger"],
    ["This extension uses the identifier `com.example/ledger`.", "statement com.example/ledger"],
    ["It is an optional extension with the\nidentifier `com.example/ledger`.", "statement com.example/ledger"],
    ["The identifier for this extension is `com.example/ledger`.", "statement com.example/ledger"],
    ["Its identifier will be `com.example/ledger`.", "statement com.example/ledger"],
    ["The extension identifier is:\n\n```text\ncom.example/ledger\n```", "statement com.example/ledger"],
    [
      "This SEP defines the `com.example/ledger` extension, on top of `org.sample/queue`.",
      "statement com.example/ledger",
    ],
    ["This document specifies an MCP extension, `com.example/ledger`, for books.", "statement com.example/ledger"],
    ["This document specifies `com.example/ledger`, an MCP extension.", "statement com.example/ledger"],
    ["We propose a new extension, `com.example/ledger`.", "statement com.example/ledger"],
    ["This extension (`com.example/ledger`) keeps books.", "statement com.example/ledger"],
    ["The identifier (see SEP-2133) is `com.example/ledger`.", "statement com.example/ledger"],
    ["The extension identifier for books is `com.example/ledger`.", "statement com.example/ledger"],
    ["Version 1 — extension id `com.example/ledger`", "statement com.example/ledger"],
    ["**Status:** Draft<br>**Extension ID:** `com.example/ledger`", "statement com.example/ledger"],
    ["Servers list `com.example/ledger` under `capabilities.extensions`.", "mention com.example/ledger"],
    ['Servers set `capabilities.extensions["com.example/ledger"]`.', "mention com.example/ledger"],
    ['| Step | Wire |\n|-|-|\n| 1 | `capabilities.extensions["com.example/ledger"]` |', "mention com.example/ledger"],
    ["The Ledger extension (`com.example/ledger`) keeps books.", "mention com.example/ledger"],
    ["The `com.example/ledger` extension keeps books.", "mention com.example/ledger"],
    ["Peers list the extension identifier `com.example/ledger`.", "mention com.example/ledger"],
  ],
  counterexamples: [
    "A future extension with identifier `com.example/ledger` keeps books.",
    "This extension keeps books under the `_meta` key `com.example/entry`.",
    "This extension adds an annotation named `com.example/entry`.",
    "It builds on the extension identified as `org.sample/queue`.",
  ],
};

function inText(block: Block): Claim[] {
  if (isBlock(block, "table")) return sentencesOrRows(block, " ").flatMap(({ text, line }) => keysIn(text, line));
  return block.sentences.flatMap(({ text, line }) =>
    claimsIn(text, line).map((claim) => ({ ...claim, line: lineWith(claim, block) })),
  );
}

/** A fence that holds the end of a sentence. */
function inFence(code: string, { previous, line }: Block): Claim[] {
  const start = previous?.sentences.at(-1)?.text.slice(-REACH) ?? "";
  return code.length <= REACH && /^\S+$/.test(code)
    ? claimsIn(`${start} \`${code}\``, line + 1).filter(({ id }) => code.includes(id))
    : [];
}

function claimsIn(sentence: string, line: number): Claim[] {
  const text = sentence.slice(0, LONGEST_CLUE);
  if (!text.includes("/") && !text.includes("identified as")) return [];
  const said = candidatesIn(text).flatMap((candidate): Claim[] => {
    const { id, before } = candidate;
    const isFormula = /this extension is identified as:? $/i.test(before) && isMeantAsIdentifier(candidate);
    if (!isFormula && (!isIdentifier(candidate) || isOfAnother(before) || isHypothetical(text))) return [];
    const lead = before.replace(/ \([^()]*\)| \[[^[\]]*\]/g, "").replace(/[\s:,("“]+$/, "");
    if (isFormula || isLabel(lead) || namesIt(lead) || equatesIt(lead) || definesIt(lead, candidate)) {
      return [{ id, line, kind: "statement", isByName: !words.THIS_EXTENSION.areIn(lead) }];
    }
    const isKey = isKeyOfExtensions(candidate);
    return isKey || mentionsIt(lead, candidate) ? [{ id, line, kind: "mention", isKey }] : [];
  });
  return [...said, ...keysIn(text, line)];
}

function keysIn(text: string, line: number): Claim[] {
  return [...text.slice(0, LONGEST_CLUE).matchAll(KEYED)].flatMap(([, id = ""]): Claim[] =>
    mayBeIdentifier(id) && !isHypothetical(text) ? [{ id, line, kind: "mention", isKey: true }] : [],
  );
}

/** "This extension (", or a header field that runs on with others, as in "Draft. Extension ID". */
function isLabel(lead: string): boolean {
  const [last = ""] = lead.split(/[—–·|]/).slice(-1);
  return words.THIS_EXTENSION.include(lead) || strengthOf(last) === "exact" || /Extension I(?:D|dentifier)$/.test(lead);
}

/** "… extension is identified by the name", or "… extension with the identifier". */
function namesIt(lead: string): boolean {
  const noun = IDENTIFIER.before(lead);
  const verbal = QUALIFIERS.trimEnd(EXTENSION.trimEnd(noun ?? LOOSE_NAMES.trimEnd(lead)));
  const subject = words.NAMED.before(verbal) ?? (noun === undefined ? undefined : words.HAS.before(verbal));
  return subject !== undefined && EXTENSION.close(words.IS.trimEnd(subject).replace(/,$/, ""));
}

/** "The extension identifier is", "its key is", or "the identifier of this extension is". */
function equatesIt(lead: string): boolean {
  const subject = words.IS.before(QUALIFIERS.trimEnd(LOOSE_NAMES.trimEnd(lead))) ?? "";
  const owned = words.OF_THE_EXTENSION.before(subject);
  const owner = IDENTIFIER.before(owned ?? subject) ?? LOOSE_NAMES.before(owned ?? subject);
  if (owner === undefined) return /^the extension identifier (?:for|of)(?: [\w-]+){1,4}$/i.test(subject);
  const bare = QUALIFIERS.trimEnd(LOOSE_NAMES.trimEnd(owner));
  return (
    owned !== undefined || EXTENSION.close(bare) || words.ITS.close(bare) || /^the id(?:entifier)?$/i.test(subject)
  );
}

/** "This SEP defines the `ID` extension", or "… defines an extension, `ID`". */
function definesIt(lead: string, { after }: Candidate): boolean {
  const subject = words.THIS_DOCUMENT.find(lead) ?? words.WE.find(lead);
  const object = subject && words.DEFINES.after(lead.slice(subject.end));
  if (object === undefined || object.includes("`")) return false;
  return (
    EXTENSION.close(object) ||
    (EXTENSION.open(QUALIFIERS.trimStart(after.replace(/^,/, ""))) && !EXTENSION.areIn(object))
  );
}

/** "The Ledger extension (`ID`)", "The `ID` extension", or "the extension identifier `ID`". */
function mentionsIt(lead: string, { after }: Candidate): boolean {
  const owner = IDENTIFIER.before(lead) ?? LOOSE_NAMES.before(lead);
  if (owner !== undefined) return EXTENSION.close(owner) || /capability$/i.test(owner);
  if (QUALIFIERS.trimStart(lead) === "") return EXTENSION.open(after);
  return EXTENSION.close(lead) && (/^the [^.`]{0,70}$/i.test(lead) || words.THIS_DOCUMENT.open(lead));
}

/** In a wrapped sentence, the line that the identifier is on. */
function lineWith({ id, line: start }: Claim, { text, line }: Block): number {
  const offset = text
    .split("\n", start - line + MOST_LINES)
    .findIndex((part, index) => line + index >= start && part.includes(id));
  return offset < 0 ? start : line + offset;
}
