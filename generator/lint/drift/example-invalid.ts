import { SIDES } from "../../model/declarations.js";
import { isJsonObject, type Json } from "../../model/json.js";
import type { Shape } from "../../model/shape.js";
import { schemaIssues } from "../../schema/evaluate.js";
import type { LintRule } from "../rule.js";

export const exampleInvalid: LintRule = {
  name: "example-invalid",
  level: "error",
  summary: "A capability example in the spec doesn't satisfy the spec's own settings.",
  reason: "Implementers copy examples, and the generated guards would treat such a peer as lacking the extension.",
  example: '"required": ["formats"]\n"extensions": { "com.example/search": {} }',
  remedy: "Correct the example or the settings.",
  *check({ examples, settings }) {
    for (const { side, settings: value, file, line } of examples) {
      // An example that shows no side need only suit one.
      const problems = (side ? [side] : SIDES).map((candidate) => problemWith(value, settings[candidate]));
      if (problems.includes(undefined)) continue;
      yield {
        file,
        line,
        ...(side && { side }),
        message: `The example is invalid: ${problems[0]}.`,
        hint: exampleInvalid.remedy,
      };
    }
  },
};

function problemWith(value: Json, shape: Shape | null): string | undefined {
  if (!isJsonObject(value)) return "settings must be an object, and `{}` means that there are none";
  const [issue] = shape ? schemaIssues(shape.schema, value) : [];
  return issue && `${issue.pointer || "it"} ${issue.message} (${shape?.file}:${shape?.line})`;
}
