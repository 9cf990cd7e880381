import type { Code } from "mdast";
import { refuse } from "../../model/error.js";
import { type Place, SIDES, type Side } from "../../model/extension.js";
import { isTypoOf } from "../problems.js";
import { invalidBlock } from "../rules/invalid-block.js";

/** What the words after a fence say its schema describes. */
export type Label =
  { role: "settings"; sides: readonly Side[] } | { role: "params" | "result"; method: string; from: Side | null };

const ROLES = ["settings", "params", "result"] as const;
/** What documentation sites take after the language, as in `{1,3}`. */
const SITE_OPTION = /^(?:\W|(?:showlinenumbers|lines|wrap|expandable|copy)$)/;
const ATTRIBUTE = /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;

/** The label of a fence in the declared form, or undefined for any other fence. Throws if it is mistyped. */
export function readLabel({ lang, meta }: Code, place: Place, declared: boolean): Label | undefined {
  const words = [...`${lang ?? ""} ${meta ?? ""}`.matchAll(ATTRIBUTE)].map(([, key = "", ...values]) => ({
    key: key.toLowerCase(),
    value: values.find((value) => value !== undefined),
  }));
  // Documentation sites put a title after the language ("json Tool result"). So a word without a value is a label
  // only if it is the first such, and outside the declared form only if it is `settings` alone.
  const firstBare = words.findIndex(
    ({ key, value }, index) => index > 0 && value === undefined && !SITE_OPTION.test(key),
  );
  const labels = words.filter(
    ({ value }, index) => value !== undefined || (declared ? index === 0 || index === firstBare : meta === "settings"),
  );
  const [first, second] = labels.flatMap(({ key, value }) =>
    ROLES.filter((role) => role === key).map((role) => ({ role, value })),
  );
  const isJson = /^json[c5]?$/i.test(lang ?? "");
  if (!declared && (!first || !isJson)) return undefined;
  if (!first) {
    for (const { key } of labels) refuseNearMiss(key, place);
    return undefined;
  }

  const { role, value } = first;
  if (!isJson) refuse(invalidBlock, `A \`${role}\` block must be JSON: start its label with \`json\`.`, place);
  if (second) refuse(invalidBlock, `A block has one role, and this one has ${role} and ${second.role}.`, place);
  const sideKey = role === "settings" ? "settings" : "from";
  const stray = words.find(
    ({ key }) => key !== sideKey && (isTypoOf(key, "from") || /^(?:from|side|client|server)$/.test(key)),
  );
  if (stray) refuse(invalidBlock, `Unknown word \`${stray.key}\`. Write \`${sideKey}=SIDE\`.`, place);
  if (role === "settings") return { role, sides: value === undefined ? SIDES : [sideIn(value, role, place)] };

  if (!value) refuse(invalidBlock, `\`${role}\` needs a method, such as \`${role}=search/query\`.`, place);
  const from = words.find(({ key }) => key === "from");
  return { role, method: value, from: from ? sideIn(from.value ?? "", "from", place) : null };
}

function refuseNearMiss(key: string, place: Place): void {
  const meant = ROLES.find((role) => isTypoOf(key, role) || key.startsWith(`${role}:`) || key.startsWith(`${role}-`));
  if (!meant) return;
  const example = `${meant}=${meant === "settings" ? "SIDE" : "METHOD"}`;
  refuse(invalidBlock, `Unknown label \`${key}\`. Did you mean \`${example}\`?`, place);
}

function sideIn(value: string, key: string, place: Place): Side {
  const side = SIDES.find((side) => side === value.toLowerCase());
  return side ?? refuse(invalidBlock, `\`${key}=\` must be client or server, not ${JSON.stringify(value)}.`, place);
}
