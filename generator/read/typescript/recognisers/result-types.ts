import { CORE_RESULT_TYPES, isCoreRequest } from "../../../core/methods.js";
import { type Fact, factsOf } from "../../facts.js";
import { type DeclaredType, fieldsIn, onlyValueOf, referenceTo, referredBy } from "../declared.js";
import { descriptionOf, messagesIn } from "../messages.js";
import { block, type Origin, type TypeRecogniser, typeRecogniser } from "./recogniser.js";

export const resultTypes: TypeRecogniser = typeRecogniser({
  name: "result-types",
  yields: ["addition"],
  find(declared, origin) {
    const ownResults = new Set(messagesIn(declared).map(({ result }) => referredBy(result)));
    return [...declared.types.values()].flatMap((type) => {
      const resultType = onlyValueOf(fieldsIn(type.body, declared).get("resultType"), declared);
      if (typeof resultType !== "string" || CORE_RESULT_TYPES.has(resultType) || ownResults.has(type.name)) return [];
      const body = referenceTo(type);
      return methodsAnsweredBy(type, resultType, origin).map(
        (method): Fact => ({
          kind: "addition",
          method,
          part: "result",
          resultType,
          body,
          ...origin.seen(type.spans[0]),
        }),
      );
    });
  },
  examples: [
    [
      block("/** In place of the result of `resources/read`. */", 'interface Moved { resultType: "moved" }'),
      "addition resources/read part=result resultType=moved: Moved",
    ],
  ],
  counterexamples: [
    block("/** For `tools/call`. */", 'interface Done { resultType: "complete" }'),
    block(
      'interface PostRequest { method: "ledger/post" }',
      "/** Unlike `tools/call`. */",
      'interface PostResult { resultType: "posted" }',
    ),
  ],
});

function methodsAnsweredBy({ body }: DeclaredType, resultType: string, { known }: Origin): string[] {
  const stated = factsOf(known, "addition").filter((addition) => addition.resultType === resultType);
  if (stated.length > 0) return [...new Set(stated.map(({ method }) => method))];
  return [...new Set(descriptionOf(body)?.match(/\w+(?:\/\w+)+/g))].filter(isCoreRequest);
}
