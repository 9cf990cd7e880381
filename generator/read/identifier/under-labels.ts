import { EXTENSIONS_MAP } from "../prose/declaring.js";
import { type Labelled, labelledIn, labelledInFrontMatter } from "../prose/labelled.js";
import { withoutRemarks } from "../prose/text.js";
import { EXTENSION, IDENTIFIER, LOOSE_NAMES, QUALIFIERS } from "../words/identifier.js";
import { type Claim, type ClaimFinder, isOfAnother } from "./claim.js";
import { identifiersIn, isIdentifier, isMeantAsIdentifier, mayBeIdentifier } from "./shape.js";

const MOST_WORDS = 8;

export const underLabels: ClaimFinder = {
  name: "under-labels",
  find(blocks, outline) {
    const isOnDeclaring = blocks.some(({ text }) => EXTENSIONS_MAP.test(text) || text.includes("server/discover"));
    return [...labelledInFrontMatter(outline), ...blocks.flatMap(labelledIn)].flatMap((it) =>
      claimsIn(it, isOnDeclaring),
    );
  },
  examples: [
    ["- **Proposed Extension ID**: `com.example/ledger`", "label com.example/ledger"],
    ["Status: draft\nExtension identifier: com.example/ledger", "label com.example/ledger"],
    ["**Version:** 1 · **Identifier (provisional):** `com.example/ledger`.", "label com.example/ledger"],
    ["- **Extension Identifier**:\n  `com.example/ledger`", "label com.example/ledger"],
    ["**Extension identifier:**\n\n`com.example/ledger`", "label com.example/ledger"],
    ["**Extension identifier**\n\n```\ncom.example/ledger\n```", "label com.example/ledger"],
    ["```\nTitle: Ledger\nExtension: com.example/ledger\n```", "label com.example/ledger"],
    ["| Field | Value |\n|-|-|\n| **Extension URI** | `com.example/ledger` |", "label com.example/ledger"],
    ["| Identifier | Status |\n|-|-|\n| `com.example/ledger` | Draft |", "label com.example/ledger"],
    ['---\nextensionId: "com.example/ledger"\n---', "label com.example/ledger"],
    ["扩展标识符：`com.example/ledger`", "label com.example/ledger"],
    ["Extension ID: provisionally `com.example/ledger`", "label com.example/ledger"],
    ["Extension ID: `ledger`", "label ledger"],
    ["**Extension identifier for negotiation**: `com.example/ledger`", "statement com.example/ledger"],
    ["**Vendor-prefixed identifier**: `com.example/ledger`", "mention com.example/ledger"],
    ["Capability key: `com.example/ledger`", "mention com.example/ledger"],
    ["Extension identifiers: `com.example/a`, `com.example/b`", "label com.example/a", "label com.example/b"],
  ],
  counterexamples: [
    "**Extension ID**: `{vendor}/{name}`",
    "**Extension identifier**: TBD",
    "Previous extension identifier: `com.example/books`",
    "Depends on extension: `com.example/books`",
    "`_meta` key: `com.example/entry`",
    "Identifier: `books/open`",
  ],
};

/** How firmly a label says that its value is the extension's identifier; `exact` if it can mean nothing else. */
export function strengthOf(written: string): Claim["kind"] | "exact" | undefined {
  const label = withoutRemarks(written).replace(/[_-]|(?<=[a-z])(?=[A-Z])/g, " ");
  if (label.split(" ").length > MOST_WORDS || isOfAnother(label)) return undefined;
  const core = QUALIFIERS.trimStart(label).trim();
  const noun = EXTENSION.after(core);
  if (noun !== undefined && IDENTIFIER.include(noun)) return "exact";
  if (noun === "" || LOOSE_NAMES.include(noun ?? "")) return "label";
  const bare = LOOSE_NAMES.trimStart(core);
  if (IDENTIFIER.include(bare)) return bare.toLowerCase() === "id" ? "mention" : "label";
  if (IDENTIFIER.areIn(core)) return EXTENSION.areIn(core) ? "statement" : "mention";
  return core !== "" && bare === "" ? "mention" : undefined;
}

/** `isOnDeclaring`: the document has peers declare something, so a bare "Identifier" is that even with no domain. */
function claimsIn({ label, value, line }: Labelled, isOnDeclaring: boolean): Claim[] {
  const [, inCode, bare = ""] = /^`"?([^`"]+)"?`|^"?([^\s"]*\w)/.exec(QUALIFIERS.trimStart(value)) ?? [];
  const id = inCode ?? bare;
  const isMeant = isMeantAsIdentifier({ id, inCode: inCode !== undefined });
  const strength = isMeant ? strengthOf(label) : undefined;
  if (strength === undefined) return [];
  const candidate = { id, inCode: inCode !== undefined, before: withoutRemarks(label), after: "" };
  const fits = isIdentifier(candidate) || (strength === "label" && isOnDeclaring && mayBeIdentifier(id));
  if (strength !== "exact" && !fits) return [];
  const kind = strength === "exact" ? "label" : strength;
  if (!/identifiers$/i.test(label)) return [{ id, line, kind, isByName: kind === "statement" }];
  return identifiersIn(value).map((listed) => ({ id: listed.id, line, kind, isListed: true }));
}
