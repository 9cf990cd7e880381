import { block, type TypeRecogniser, typeRecogniser } from "./recogniser.js";

const ADVICE = "It takes any value, and the gate compares its text.";

export const inexpressible: TypeRecogniser = typeRecogniser({
  name: "inexpressible-types",
  yields: ["candidate"],
  find: (declared, { seen }) =>
    [...declared.inexpressible.values()].map(({ text, span }) => ({
      kind: "candidate",
      reason: `\`${text}\` has no JSON Schema. ${ADVICE}`,
      isCertain: true,
      ...seen(span),
    })),
  examples: [
    [
      block("interface Entry { tags: Set<string> }"),
      `candidate \`Set<string>\` has no JSON Schema. ${ADVICE} isCertain=true`,
    ],
  ],
  counterexamples: [block("interface Entry { tags: Tag[]; more: unknown }")],
});
