import { isJsonObject } from "../../model/json.js";
import type { Shape } from "../../model/shape.js";
import { messageShapesOf, ownTypes, settingsOf, typesShape } from "../../model/surface.js";
import { childPointer } from "../../schema/pointer.js";
import { walkSchema } from "../../schema/walk.js";
import type { Complaint, LintRule } from "../rule.js";

const REMEDY = "Rewrite the loop so that each character can be matched in one way only, as in `^a+$` for `^(a+)+$`.";

export const patternBacktracking: LintRule = {
  name: "pattern-backtracking",
  level: "error",
  summary: "A `pattern` is open to catastrophic backtracking.",
  reason:
    "Validators run it on a peer's data, which SEP-2133 treats as untrusted. When a loop can match the same text in several ways, a few dozen characters stall the process.",
  example: '{ "type": "string", "pattern": "^(\\\\w+\\\\s?)*$" }',
  remedy: REMEDY,
  async check(extension) {
    const types = { shape: typesShape(ownTypes(extension), extension), about: {} };
    const complaints: Complaint[] = [];
    for (const { shape, about } of [...settingsOf(extension), ...messageShapesOf(extension), types]) {
      for (const [pattern, pointer] of patternsOf(shape)) {
        const loop = (await import("../backtracking.js")).explosiveLoop(pattern);
        if (loop === undefined) continue;
        const message = `In the pattern \`${pattern}\`, \`${loop}\` can match the same text in exponentially many ways.`;
        // The analysis doesn't see what a lookaround or a word boundary rules out.
        const advisory = /\(\?<?[=!]|\\[bB1-9]/.test(loop);
        complaints.push({ ...about, ...shape.locate(pointer), message, hint: REMEDY, advisory });
      }
    }
    return complaints;
  },
};

/** Each distinct pattern, with the pointer of its first use. */
function patternsOf({ schema }: Shape): Map<string, string> {
  const patterns = new Map<string, string>();
  walkSchema(schema, (node, pointer) => {
    if (!isJsonObject(node)) return;
    const add = (pattern: string, ...keys: string[]): void => {
      if (!patterns.has(pattern)) patterns.set(pattern, childPointer(pointer, ...keys));
    };
    if (typeof node.pattern === "string") add(node.pattern, "pattern");
    if (!isJsonObject(node.patternProperties)) return;
    for (const pattern of Object.keys(node.patternProperties)) add(pattern, "patternProperties", pattern);
  });
  return patterns;
}
