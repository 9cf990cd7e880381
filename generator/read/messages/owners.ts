import { literalOf } from "../examples/literal.js";
import type { OwnerFact } from "../facts.js";
import { isIdentifierShaped } from "../identifier/shape.js";
import { codeSpans } from "../prose/scope.js";
import type { Recogniser } from "../recogniser.js";
import { EXTENSION, KEY } from "../words/messages.js";
import { membersNamed } from "./samples.js";
import { withoutCode } from "./statements.js";

/** The extension itself, and the others that the text calls extensions or an example lists among capabilities. */
export const owners: Recogniser = {
  name: "owners",
  yields: ["owner"],
  recognise(page) {
    const { file, blocks } = page.outline;
    const owner = (name: string, line: number): OwnerFact => ({
      ...{ kind: "owner", name, isOwn: name === page.id },
      ...{ span: { file, line, end: line }, authority: "list" },
    });
    const inText = blocks
      .flatMap(({ sentences }) => sentences)
      .filter(({ text }) => EXTENSION.areIn(withoutCode(text)) && !text.includes("_meta") && !KEY.areIn(text))
      .flatMap(({ text, line }) => codeSpans(text).map((name) => owner(name, line)));
    const inExamples = membersNamed(page, "extensions")
      .flatMap(({ entry }) => literalOf(entry)?.entries ?? [])
      .map(({ key = "", line }) => owner(key, line));
    const others = [...inText, ...inExamples].filter(({ name, isOwn }) => !isOwn && isIdentifierShaped(name));
    return [owner(page.id, 1), ...others];
  },
  examples: [
    ["It needs the `org.sample/queue` extension.", "owner com.example/ledger isOwn=true", "owner org.sample/queue"],
    [
      '```json\n{ "capabilities": { "extensions": { "org.sample/queue": {} } } }\n```',
      "owner com.example/ledger isOwn=true",
      "owner org.sample/queue",
    ],
    ["The extension puts `com.example/sum` in `_meta`.", "owner com.example/ledger isOwn=true"],
  ],
  counterexamples: [],
};
