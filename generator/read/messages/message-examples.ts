import { isMostlyValues, isTypeLike, partialJsonOf } from "../examples/literal.js";
import { isDeclaration, samplesOf } from "../examples/samples.js";
import type { MessageExampleFact } from "../facts.js";
import type { Recogniser } from "../recogniser.js";
import { methodOf } from "./topic.js";

const PLACEHOLDER = /^(?:<.*>|\{\{.*\}\}|\$\{.*\}|\.\.\.|…)$/s;
const SHORTENED = /\.\.\.|…/;

/** The messages that the spec shows with values. A placeholder is left out, so that nobody takes it for a value. */
export const messageExamples: Recogniser = {
  name: "message-examples",
  yields: ["message-example"],
  recognise: (page) =>
    samplesOf(page).flatMap((sample): MessageExampleFact[] => {
      const { part, payload, literal, span } = sample;
      if (isDeclaration(literal) || (payload && isTypeLike(payload) && !isMostlyValues(payload))) return [];
      const { value, isWhole } = payload
        ? partialJsonOf(payload, PLACEHOLDER)
        : { value: {}, isWhole: !literal.elided };
      if (value === undefined) return [];
      const isAbridged = !isWhole || SHORTENED.test(JSON.stringify(value));
      const method = methodOf(page, sample) ?? null;
      return [{ kind: "message-example", method, part, value, isAbridged, span, authority: "example" }];
    }),
  examples: [
    [
      '```json\n{ "id": 1, "method": "books/open", "params": { "n": 1 } }\n{ "id": 2, "method": "books/list" }\n{ "id": 1, "result": {} }\n```',
      'message-example books/open part=params value={"n":1}',
      "message-example books/list part=params value={}",
      "message-example books/open part=result value={}",
    ],
    [
      '## `books/open`\n\n### Response\n\n```json\n{ "result": { "id": "<an id>", "rows": [1, ...] } }\n```',
      'message-example books/open isAbridged=true part=result value={"rows":[1]}',
    ],
    [
      '```json\n{ "code": 4001, "message": "Full" }\n```',
      'message-example part=error value={"code":4001,"message":"Full"}',
    ],
    ['```json\n{ "result": { "content": [] } }\n```', 'message-example tools/call part=result value={"content":[]}'],
  ],
  counterexamples: [
    '```ts\n{ method: "books/open", params: { id: string } }\n```',
    '```json\n{ "taskId": "a", "result": {} }\n```',
    '```json\n{ "method": "POST", "params": {} }\n```',
  ],
};
