import { isPlainMethod } from "../../../core/methods.js";
import type { MethodFact } from "../../facts.js";
import { cellUnder, type Item, itemsOf } from "../../prose/items.js";
import { type Statement, statementsOf } from "../../prose/statements.js";
import { codeSpans, lastClause, plainWords, withoutCode } from "../../prose/text.js";
import type { Recogniser } from "../../recogniser.js";
import { sole } from "../../sole.js";
import { DENIES, GATES, OFFERS, SENDS, SETTING_COLUMN } from "../../words/messages.js";

/** A setting, perhaps with the path to it or the value that turns it on. */
const SETTING = /^(?:[\w$.]*\.)?"?([a-z]\w*)"?(?:: ?true)?$/;

/** The setting that a method is there by. The resolver keeps only a name that is one of the receiver's settings. */
export const methodConditions: Recogniser = {
  name: "method-conditions",
  yields: ["method"],
  recognise: (page) => [...itemsOf(page).flatMap(inItem), ...statementsOf(page).flatMap(inSentence)],
  examples: [
    ["- `audit` (boolean): The server implements `books/audit`.", "method books/audit evidence=named when=audit"],
    ["| Method | Requires |\n|-|-|\n| `books/audit` | `audit` |", "method books/audit evidence=named when=audit"],
    [
      "Clients MUST NOT call `books/audit` unless the server has `audit: true`.",
      "method books/audit evidence=named when=audit",
    ],
    ["There is one method, `books/audit`, gated behind `audit`.", "method books/audit evidence=named when=audit"],
  ],
  counterexamples: [
    "- `audit` (boolean): Whether results of `books/open` have a trail.",
    "- `paging` (boolean): The server supports `cursor` in `books/list`.",
    "The result of `books/open` has a trail only if `audit` is set.",
  ],
};

function gated(name: string, when: string, { span }: Item | Statement): MethodFact {
  return { kind: "method", name, evidence: "named", when, span, authority: "list" };
}

function settingIn(code: string): string | undefined {
  const [, name] = SETTING.exec(code) ?? [];
  return name === "true" || name === "false" ? undefined : name;
}

function inItem(item: Item): MethodFact[] {
  const [first, ...others] = item.cells;
  if (first && isPlainMethod(first.head)) {
    const setting = sole(codeSpans(cellUnder(item, SETTING_COLUMN)?.text ?? "").map(settingIn));
    return setting ? [gated(first.head, setting, item)] : [];
  }
  const setting = settingIn(first?.head ?? "");
  return setting ? others.flatMap(({ text }) => methodsOffered(text).map((name) => gated(name, setting, item))) : [];
}

/** The methods in "supports the `a/b` and `a/c` methods". */
function methodsOffered(text: string): string[] {
  const verb = OFFERS.find(text);
  if (!verb || DENIES.areIn(lastClause(text.slice(0, verb.start)))) return [];
  const [list = ""] = /^(?: for)?(?: the)?(?:,? (?:and )?`[^`]+`)+(?! \w+ing)/.exec(text.slice(verb.end)) ?? [];
  const names = codeSpans(list);
  return names.every(isPlainMethod) ? names : [];
}

function inSentence(statement: Statement): MethodFact[] {
  const { text, mentions, block } = statement;
  if (block.node.type === "table" || !GATES.areIn(text)) return [];
  const setting = sole(mentions.map(({ code }) => settingIn(code)));
  if (setting === undefined) return [];
  return mentions.flatMap(({ code, before, after }) => {
    if (!isPlainMethod(code)) return [];
    const verb = plainWords(before).slice(-2).join(" ");
    const next = withoutCode(after).slice(0, 30);
    const isCalledIf = SENDS.areIn(verb) && GATES.areIn(next);
    const isThereIf = /^(?: method)?(?:,| is)/.test(next) && (GATES.areIn(next.slice(0, 18)) || OFFERS.areIn(next));
    return isCalledIf || isThereIf ? [gated(code, setting, statement)] : [];
  });
}
