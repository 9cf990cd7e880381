import { isInErrorRange } from "../../../core/errors.js";
import { type Entry, entryAt, scalarOf } from "../../examples/literal.js";
import { membersNamed, spanOfLiteral } from "../../examples/samples.js";
import type { ErrorFact } from "../../facts.js";
import type { Recogniser } from "../../recogniser.js";
import { isHttpStatus } from "./codes.js";

export const errorsInFences: Recogniser = {
  name: "errors-in-fences",
  yields: ["error"],
  recognise: (page) =>
    membersNamed(page, "code").flatMap(({ entry, fence }): ErrorFact[] => {
      const code = scalarOf(entry);
      if (typeof code !== "number" || !Number.isSafeInteger(code) || !isErrorCode(code, entry)) return [];
      const shown = scalarOf(entryAt(entry.parent, "message"));
      const message = typeof shown === "string" && /^\p{L}/u.test(shown) ? shown : undefined;
      return [{ kind: "error", code, message, span: spanOfLiteral(page, fence, entry.parent), authority: "example" }];
    }),
  examples: [
    ['```json\n{ "jsonrpc": "2.0", "error": { "code": 403, "message": "Closed" } }\n```', "error 403 message=Closed"],
    ['```json\n{ "code": -32010, "message": "..." }\n```', "error -32010"],
  ],
  counterexamples: ['```json\n{ "status": { "code": 2 } }\n```', '```json\n{ "error": { "code": 404 } }\n```'],
};

function isErrorCode(code: number, { parent: { holder } }: Entry): boolean {
  if (isInErrorRange(code)) return true;
  return holder?.key === "error" && (entryAt(holder.parent, "jsonrpc") !== undefined || !isHttpStatus(code));
}
