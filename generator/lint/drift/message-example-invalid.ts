import type { Carrier } from "../../model/declarations.js";
import type { Extension, MessageExample } from "../../model/extension.js";
import type { Json } from "../../model/json.js";
import type { Shape } from "../../model/shape.js";
import { schemaIssues } from "../../schema/evaluate.js";
import { childPointer, childValue } from "../../schema/pointer.js";
import type { LintRule } from "../rule.js";

/** A part of an example, and the shapes of which it must fit one. */
interface Claim {
  value: Json;
  pointer: string;
  shapes: (Shape | null)[];
}

export const messageExampleInvalid: LintRule = {
  name: "message-example-invalid",
  level: "warning",
  summary: "A message that the spec shows doesn't satisfy the spec's own description of it.",
  reason: "Implementers copy examples, and the generated validators would refuse this one.",
  example: 'interface Params { q: string }\n{ "method": "search/query", "params": { "query": "todo" } }',
  remedy: "Correct the example or the description.",
  *check(extension) {
    // What an abridged example leaves out, or shows only as a placeholder, is no fault.
    for (const example of extension.messageExamples.filter(({ isAbridged }) => !isAbridged)) {
      for (const claim of [...ownClaims(example, extension), ...metaClaims(example, extension)]) {
        const problems = claim.shapes.map((shape) => shape && problemWith(claim, shape));
        if (problems.length === 0 || problems.some((problem) => !problem)) continue;
        const { file, line, method, part } = example;
        yield {
          file,
          line,
          hint: messageExampleInvalid.remedy,
          ...(method !== null && part !== "error" && { subject: `${part}=${method}` }),
          message: `The example is invalid: ${problems[0]}.`,
        };
      }
    }
  },
};

function ownClaims({ method, part, value }: MessageExample, { methods, additions, errors }: Extension): Claim[] {
  if (part === "error") {
    const data = childValue(value, "data");
    const shapes = errors.filter(({ code }) => code === childValue(value, "code")).map((error) => error.data);
    return data === undefined ? [] : [{ value: data, pointer: "/data", shapes }];
  }
  const added = additions.filter((addition) => addition.method === method && addition.part === part);
  const resultType = added.find((addition) => addition.resultType === childValue(value, "resultType"));
  const usual = [
    methods.find(({ name }) => name === method)?.[part],
    added.find((it) => it.resultType === null)?.shape,
  ];
  const shapes = resultType ? [resultType.shape] : usual;
  return shapes.flatMap((shape) => (shape ? { value, pointer: "", shapes: [shape] } : []));
}

function metaClaims({ method, part, value }: MessageExample, { meta }: Extension): Claim[] {
  const isHere = (on: Carrier[]): boolean =>
    on.length === 0 || on.some((it) => [`${part}:${method}`, `${part}:*`].includes(it));
  return meta.flatMap(({ key, on, shape }) => {
    const held = isHere(on) ? childValue(childValue(value, "_meta"), key) : undefined;
    return held === undefined ? [] : { value: held, pointer: childPointer("/_meta", key), shapes: [shape] };
  });
}

function problemWith({ value, pointer }: Claim, shape: Shape): string | undefined {
  const [issue] = schemaIssues(shape.schema, value);
  return issue && `${pointer + issue.pointer || "it"} ${issue.message} (${shape.file}:${shape.line})`;
}
