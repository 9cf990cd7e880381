import { spanAt } from "../../model/place.js";
import { tolerate } from "../context.js";
import { draftBody } from "../draft.js";
import type { Recogniser } from "../recogniser.js";

const typesInBlocks: Recogniser = {
  name: "types-in-blocks",
  yields: ["type"],
  recognise: (page) =>
    [...page.types.definitions].flatMap(([name, draft]) => {
      const body = tolerate(page, () => draftBody(page, draft));
      return body ? [{ kind: "type", name, body, span: spanAt(body), authority: "typescript" } as const] : [];
    }),
  examples: [["```ts\ninterface Entry { id: string }\n```", "type Entry: { id: string }"]],
  counterexamples: ["```ts\nconst entry = open();\n```"],
};

export const TYPESCRIPT_RECOGNISERS: Recogniser[] = [typesInBlocks];
