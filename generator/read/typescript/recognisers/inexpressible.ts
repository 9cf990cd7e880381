import { block, type TypeRecogniser, typeRecogniser } from "./recogniser.js";

export const inexpressible: TypeRecogniser = typeRecogniser({
  name: "inexpressible-types",
  yields: ["candidate"],
  find: ({ inexpressible: all }, { seen }) =>
    [...all.values()].map(({ reason, span }) => ({ kind: "candidate", reason, isCertain: true, ...seen(span) })),
  examples: [
    [
      block("interface Entry { tags: Set<string> }"),
      "candidate `Set<string>` has no JSON Schema. It takes any value, and the gate compares its text. isCertain=true",
    ],
    [block("const TTL = minutes(5);"), "candidate The value of TTL can't be told without running code. isCertain=true"],
  ],
  counterexamples: [block("interface Entry { tags: Tag[]; more: unknown }")],
});
