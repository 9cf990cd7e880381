import { spanAt } from "../../model/place.js";
import { literalOf } from "../examples/literal.js";
import { membersNamed } from "../examples/samples.js";
import type { OwnerFact } from "../facts.js";
import { isIdentifierShaped } from "../identifier/shape.js";
import { mentionsOf } from "../prose/statements.js";
import { codeSpans, withoutCode } from "../prose/text.js";
import type { Recogniser } from "../recogniser.js";
import { EXTENSION, KEY, RESERVES } from "../words/messages.js";

const NAMESPACE = /^[a-z][\w/-]*\/\*?$/;

/** The extension itself, the namespaces that it reserves, and the others that the text calls extensions or an example lists among capabilities. */
export const owners: Recogniser = {
  name: "owners",
  yields: ["owner"],
  recognise(page) {
    const { file, blocks } = page.outline;
    const owner = (name: string, line: number): OwnerFact => ({
      kind: "owner",
      name,
      isOwn: name === page.id,
      span: spanAt({ file, line }),
      authority: "list",
    });
    const inText = blocks
      .flatMap(({ sentences }) => sentences)
      .filter(({ text }) => EXTENSION.areIn(withoutCode(text)) && !text.includes("_meta") && !KEY.areIn(text))
      .flatMap(({ text, line }) => codeSpans(text).map((name) => owner(name, line)));
    const inExamples = membersNamed(page, "extensions")
      .flatMap(({ entry }) => literalOf(entry)?.entries ?? [])
      .map(({ key = "", line }) => owner(key, line));
    const others = [...inText, ...inExamples].filter(({ name, isOwn }) => !isOwn && isIdentifierShaped(name));
    const reserved = mentionsOf(page)
      .filter(({ code, before }) => NAMESPACE.test(code) && RESERVES.areIn(withoutCode(before)))
      .map(({ code, statement }) => ({ ...owner(code.replace("*", ""), statement.span.line), isOwn: true }));
    return [owner(page.id, 1), ...reserved, ...others];
  },
  examples: [
    ["It needs the `org.sample/queue` extension.", "owner com.example/ledger isOwn=true", "owner org.sample/queue"],
    [
      '```json\n{ "capabilities": { "extensions": { "org.sample/queue": {} } } }\n```',
      "owner com.example/ledger isOwn=true",
      "owner org.sample/queue",
    ],
    ["It reserves the prefix `books/*`.", "owner com.example/ledger isOwn=true", "owner books/ isOwn=true"],
    ["The extension puts `com.example/sum` in `_meta`.", "owner com.example/ledger isOwn=true"],
  ],
  counterexamples: [],
};
