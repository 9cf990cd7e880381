import { ENVELOPE } from "../../../core/methods.js";
import type { MethodFact } from "../../facts.js";
import { codeSpans } from "../../prose/scope.js";
import type { Recogniser } from "../../recogniser.js";
import { labelOf } from "../entries.js";
import { sole } from "../per-page.js";
import { isPlainMethod, partInLabel, topicOf } from "../topic.js";
import { objectBody, spanOfGroup } from "./body.js";

/** A table or list that is introduced as the fields of a request or its result. */
export const methodFields: Recogniser = {
  name: "method-fields",
  yields: ["method"],
  recognise: (page) =>
    page.groups.flatMap((group): MethodFact[] => {
      const { kind: authority, block, fields } = group;
      const label = labelOf(block);
      const part = partInLabel(label);
      const name = sole(codeSpans(label).filter(isPlainMethod)) ?? topicOf(page, block);
      if (part === undefined || name === undefined || fields.some((field) => field.name === part)) return [];
      const own = fields.filter((field) => !ENVELOPE.has(field.name));
      if (own.every(({ required }) => required === undefined)) return [];
      const body = objectBody(page, own, block.line);
      return body
        ? [{ kind: "method", name, evidence: "named", [part]: body, span: spanOfGroup(page, group), authority }]
        : [];
    }),
  examples: [
    [
      "## `books/open`\n\nResult fields:\n\n- `rows` (integer, optional): How many.",
      "method books/open evidence=named result={ rows?: integer }",
    ],
  ],
  counterexamples: ["## `books/open`\n\nError data:\n\n- `why` (string, required): Why not."],
};
