import { CORE_ERRORS } from "../../../core/errors.js";
import type { ErrorFact } from "../../facts.js";
import type { Recogniser } from "../../recogniser.js";
import { describing } from "./body.js";
import { descriptionsOf } from "./described.js";

const FIELDS = "\n\n- `left` (integer, required): How many.";

/** A table or list with the keys of an error's `data`. A core code has many causes, so no one shape holds for it. */
export const errorData: Recogniser = {
  name: "error-data",
  yields: ["error"],
  recognise: (page) =>
    descriptionsOf(page, "error")
      .filter(({ target }) => !CORE_ERRORS.has(target.code))
      .map((description): ErrorFact => {
        const { body: data, ...seen } = describing(page, description);
        return { kind: "error", code: description.target.code, data, ...seen };
      }),
  examples: [
    [
      `\`\`\`json\n{ "error": { "code": -32010, "data": { "left": 1 } } }\n\`\`\`${FIELDS}`,
      "error -32010 data={ left: integer }",
    ],
  ],
  counterexamples: [`\`\`\`json\n{ "error": { "code": -32602, "data": { "left": 1 } } }\n\`\`\`${FIELDS}`],
};
