import type { Code } from "mdast";
import { refuse } from "../../model/error.js";
import { type Place, SIDES, type Side } from "../../model/extension.js";
import { isTypoOf } from "../problems.js";
import { invalidBlock } from "../rules/invalid-block.js";

/** What the words after a fence say its schema describes. */
export type Label =
  { role: "settings"; sides: readonly Side[] } | { role: "params" | "result"; method: string; from: Side | null };

const ROLES = ["settings", "params", "result"] as const;
const ATTRIBUTE = /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;

/** The label of a fence in the declared form, or undefined for any other fence. Throws if it is mistyped. */
export function readLabel({ lang, meta }: Code, place: Place, declared: boolean): Label | undefined {
  const mistyped = (message: string): never => refuse(invalidBlock, message, place);
  const side = (key: string, value: string | undefined): Side => {
    const found = SIDES.find((side) => side === value?.toLowerCase());
    if (!found) return mistyped(`\`${key}=\` must be client or server, not ${JSON.stringify(value ?? "")}.`);
    return found;
  };

  const words = new Map<string, string | undefined>();
  for (const [, key = "", ...values] of `${lang ?? ""} ${meta ?? ""}`.matchAll(ATTRIBUTE)) {
    if (words.has(key.toLowerCase()) && isRole(key)) return mistyped(`The label has \`${key}\` twice.`);
    words.set(
      key.toLowerCase(),
      values.find((value) => value !== undefined),
    );
  }
  // Documentation sites put a title after the language ("json Tool result"), so outside the declared form only
  // `role=value`, or `settings` alone, is a label.
  const isLabel = (key: string): boolean =>
    words.get(key) !== undefined || (declared ? key === [...words.keys()][1] : meta === "settings");
  const roles = ROLES.filter((role) => words.has(role) && isLabel(role));
  const [role] = roles;
  if (role === undefined) {
    for (const key of [...words.keys()].filter((key) => declared && isLabel(key))) {
      const meant = ROLES.find(
        (role) => isTypoOf(key, role) || key.startsWith(`${role}:`) || key.startsWith(`${role}-`),
      );
      if (meant)
        return mistyped(
          `Unknown label \`${key}\`. Did you mean \`${meant}=${meant === "settings" ? "SIDE" : "METHOD"}\`?`,
        );
    }
    return undefined;
  }
  if (!/^json[c5]?$/i.test(lang ?? "")) {
    if (!declared) return undefined;
    return mistyped(`A \`${role}\` block must be JSON: start its label with \`json\`.`);
  }
  if (roles.length > 1) return mistyped(`A block has one role, and this one has ${roles.join(" and ")}.`);

  const value = words.get(role);
  const stray = [...words.keys()].find(
    (key) => isTypoOf(key, "from") || SIDES.some((side) => side === key) || key === "side",
  );
  if (stray) return mistyped(`Unknown word \`${stray}\`. Write \`${role === "settings" ? "settings" : "from"}=SIDE\`.`);
  if (role === "settings") {
    if (words.has("from")) return mistyped("`from=` belongs on a `params` block. Write `settings=SIDE`.");
    return { role, sides: value === undefined ? SIDES : [side(role, value)] };
  }
  if (!value) return mistyped(`\`${role}\` needs a method, such as \`${role}=search/query\`.`);
  return { role, method: value, from: words.has("from") ? side("from", words.get("from")) : null };
}

function isRole(key: string): boolean {
  return ROLES.some((role) => role === key);
}
