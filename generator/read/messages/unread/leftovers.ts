import { CORE_META_KEYS, hasVendorPrefix } from "../../../core/meta.js";
import {
  CORE_METHODS,
  FORMER_CORE_METHODS,
  isMethodShaped,
  kindByName,
  namespaceOf,
  OFFICIAL_EXTENSIONS,
  OFFICIAL_NAMESPACES,
  OFFICIAL_PREFIX,
} from "../../../core/methods.js";
import { groupBy } from "../../../model/collections.js";
import { prefixOf, versionOf } from "../../../model/identifier.js";
import { spanAt } from "../../../model/place.js";
import type { CandidateFact } from "../../facts.js";
import { isBlock, linesOf } from "../../markdown/outline.js";
import type { Sentence } from "../../markdown/sentences.js";
import type { Page } from "../../page.js";
import { wordsOf } from "../../prose/names.js";
import { isDenied, isSpecifying, statementsOf } from "../../prose/statements.js";
import { around, LONGEST_CLUE } from "../../prose/text.js";
import type { Recogniser } from "../../recogniser.js";
import { natureOf } from "../../wording/fences.js";
import { ERROR_CODE } from "../../wording/keywords.js";
import { PLACEHOLDER } from "../../words/messages.js";
import { MADE_UP } from "../../words/wording-samples.js";

/** A name with a slash that is no part of a path or an address, or one that is cut short, as in `…/close`. */
const SLASHED =
  /(?<![\w./:@~${}-])(?:_?[A-Za-z][\w.-]{0,100}|…|\.\.\.)(?:\/[A-Za-z](?:[\w.-]{0,100}\w)?){1,6}(?![\w/{-])/g;
const CUT_SHORT = /^(?:…|\.\.\.)\//;
const ON_METHODS = /method|\bparams\b|\bwhose result\b/i;
const REACH_IN_CODE = 20;
const CODES = new RegExp(ERROR_CODE, "g");

interface Sighting {
  name: string;
  line: number;
  isInCode: boolean;
  /** Its sentence, or the code right before it, speaks of a method or of its parts. */
  isOnMethods: boolean;
}

/**
 * Whatever has the looks of one of the extension's methods, keys or error codes, in any notation. The resolver lists
 * those that no declaration has.
 */
export const leftovers: Recogniser = {
  name: "leftovers",
  yields: ["candidate"],
  recognise(page) {
    const candidate = (about: string, line: number, reason: string): CandidateFact => ({
      kind: "candidate",
      reason,
      about,
      authority: "list",
      span: spanAt({ file: page.outline.file, line }),
    });
    const lines = codeLinesOf(page);
    const sightings = [...inText(page), ...lines.flatMap((it) => sightingsIn(it, true))];
    const reasonFor = reasons(page.id, sightings);
    const names = sightings.flatMap((it) => {
      const reason = reasonFor(it);
      return reason
        ? candidate(CUT_SHORT.test(it.name) ? it.name.replace(CUT_SHORT, `${page.id}/`) : it.name, it.line, reason)
        : [];
    });
    const codes = lines.flatMap(({ text, line }) =>
      (text.match(CODES) ?? []).map((code) =>
        candidate(code, line, `${code} looks like an error code, but this block could not be read as giving one.`),
      ),
    );
    return [...names, ...codes];
  },
  examples: [
    [
      "Set `com.example/sum` to 1.",
      "candidate com.example/sum has the extension's prefix, but nothing says what it is. about=com.example/sum",
    ],
    [
      '```go\nconst MetaSum = "com.example/sum"\n```',
      "candidate com.example/sum has the extension's prefix, but nothing says what it is. about=com.example/sum",
    ],
    [
      "Then call `…/close`.",
      "candidate …/close may stand for com.example/ledger/close, but is not written out. about=com.example/ledger/close",
    ],
    [
      "Clients call ledger/open first.",
      "candidate ledger/open looks like a method, but stands where no method is read. about=ledger/open",
    ],
    [
      '```rust\nmatch name { "books/open" => open(), "books/close" => close() }\n```',
      "candidate books/open looks like a method, but stands where no method is read. about=books/open",
      "candidate books/close looks like a method, but stands where no method is read. about=books/close",
    ],
    [
      "A book is opened through `books/open`, whose result has the rows.",
      "candidate books/open looks like a method, but stands where no method is read. about=books/open",
    ],
    [
      "```rust\nenum Fault { Full = -32010 }\n```",
      "candidate -32010 looks like an error code, but this block could not be read as giving one. about=-32010",
    ],
  ],
  counterexamples: [
    "A break needs `com.example/ledger-v2`.",
    "Set `org.sample/sum` to 1.",
    "It is read/write or read/append, and may be sent with `tools/call`.",
    "```sh\ncat src/index.ts docs/a.md /etc/books/open https://books/open\n```",
  ],
};

/** The reader of TypeScript lists what it leaves out of a block of types. */
function codeLinesOf({ outline }: Page): Sentence[] {
  return outline.blocks.flatMap((block) =>
    isBlock(block, "code") && isSpecifying(block) && natureOf(block) !== "type" ? linesOf(block) : [],
  );
}

function inText(page: Page): Sighting[] {
  return statementsOf(page).flatMap(({ text, span: { line } }) => sightingsIn({ text, line }, false));
}

function sightingsIn({ text, line }: Sentence, isInFence: boolean): Sighting[] {
  if (!text.includes("/")) return [];
  const isInTextOnMethods = !isInFence && ON_METHODS.test(text);
  return [...text.matchAll(SLASHED)].flatMap(({ 0: name, index }) => {
    const isInCode = isInFence || text[index - 1] === "`";
    const isOnMethods = isInTextOnMethods || ON_METHODS.test(around(text, index, index, REACH_IN_CODE).before);
    return !isInFence && isDenied(text.slice(Math.max(0, index - LONGEST_CLUE), index - Number(isInCode)))
      ? []
      : { name, line, isInCode, isOnMethods };
  });
}

/** Gives why a name seems to be the extension's, if it does. */
function reasons(id: string, all: Sighting[]): (it: Sighting) => string | undefined {
  const [prefix, { family }] = [prefixOf(id), versionOf(id)];
  const ownWords = new Set(prefix === OFFICIAL_PREFIX ? wordsOf(id.slice(prefix.length)) : wordsOf(id).slice(1));
  const inCode = new Set(all.flatMap(({ name, isInCode }) => (isInCode && isNewMethod(name) ? name : [])));
  const byNamespace = groupBy([...inCode], namespaceOf);
  return ({ name, isInCode, isOnMethods }) => {
    if (CUT_SHORT.test(name)) {
      const isSuccessor = versionOf(name.replace(CUT_SHORT, `${prefix}/`)).family === family;
      return isSuccessor
        ? undefined
        : `${name} may stand for ${name.replace(CUT_SHORT, `${id}/`)}, but is not written out.`;
    }
    if (hasVendorPrefix(name)) {
      const isKnown = CORE_META_KEYS.has(name) || OFFICIAL_EXTENSIONS.has(name) || versionOf(name).family === family;
      return name.startsWith(prefix) && !isKnown
        ? `${name} has the extension's prefix, but nothing says what it is.`
        : undefined;
    }
    const hasFellows = (byNamespace.get(namespaceOf(name))?.length ?? 0) > 1;
    const isAmongMethods = isInCode && (hasFellows || isOnMethods);
    const isAtHome = wordsOf(namespaceOf(name)).every((word) => ownWords.has(word));
    const isMethod = isNewMethod(name) && (isAmongMethods || isAtHome || kindByName(name) !== undefined);
    return isMethod ? `${name} looks like a method, but stands where no method is read.` : undefined;
  };
}

function isNewMethod(name: string): boolean {
  const isOfOthers =
    CORE_METHODS.has(name) || FORMER_CORE_METHODS.has(name) || OFFICIAL_NAMESPACES.has(namespaceOf(name));
  const isMadeUp = MADE_UP.areIn(name) || PLACEHOLDER.open(name);
  return /^_?[a-z][^.]*(?:\.\w+)?$/.test(name) && isMethodShaped(name) && !isOfOthers && !isMadeUp;
}
