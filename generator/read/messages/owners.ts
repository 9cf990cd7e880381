import { EXTENSION_MAPS } from "../../core/capabilities.js";
import { OFFICIAL_PREFIX } from "../../core/methods.js";
import { prefixOf } from "../../model/identifier.js";
import { spanAt } from "../../model/place.js";
import { literalOf } from "../examples/literal.js";
import { membersNamed } from "../examples/samples.js";
import type { OwnerFact } from "../facts.js";
import { type Candidate, identifiersIn, isKeyOfExtensions, mayBeIdentifier } from "../identifier/shape.js";
import { mentionsOf } from "../prose/statements.js";
import { plainWords, withoutCode } from "../prose/text.js";
import type { Recogniser } from "../recogniser.js";
import { EXTENSION, KEY, RESERVES } from "../words/messages.js";

/** How many words from a name may say what it is. */
const REACH = 2;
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
      .filter(({ text }) => !text.includes("_meta"))
      .flatMap(({ text, line }) => extensionsIn(text, page.id).map((name) => owner(name, line)));
    const inExamples = EXTENSION_MAPS.flatMap((name) => membersNamed(page, name))
      .flatMap(({ entry }) => literalOf(entry)?.entries ?? [])
      .map(({ key = "", line }) => owner(key, line));
    const others = [...inText, ...inExamples.filter(({ name }) => mayBeIdentifier(name))].filter(({ isOwn }) => !isOwn);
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
    [
      "A desk lists `com.example/desk` under `capabilities.extensions`.",
      "owner com.example/ledger isOwn=true",
      "owner com.example/desk",
    ],
    ["It reserves the prefix `books/*`.", "owner com.example/ledger isOwn=true", "owner books/ isOwn=true"],
    ["The extension has a server attach `com.example/sum` to each result.", "owner com.example/ledger isOwn=true"],
    ["The extension puts `com.example/sum` in `_meta`.", "owner com.example/ledger isOwn=true"],
  ],
  counterexamples: [],
};

/** The names that a sentence has a peer declare, or that it calls extensions. */
function extensionsIn(sentence: string, id: string): string[] {
  const names = identifiersIn(sentence).filter(({ inCode }) => inCode);
  const isOnExtensions = names.length > 0 && EXTENSION.areIn(withoutCode(sentence)) && !KEY.areIn(sentence);
  return names.flatMap((name) => (isKeyOfExtensions(name) || (isOnExtensions && mayBeOther(name, id)) ? name.id : []));
}

/** A name of the same vendor is as likely to be a key, so the word "extension" must stand right by it. */
function mayBeOther({ id: name, before, after }: Candidate, id: string): boolean {
  if (prefixOf(name) !== prefixOf(id) || prefixOf(id) === OFFICIAL_PREFIX) return true;
  const neighbours = [...plainWords(before).slice(-REACH), ...plainWords(after).slice(0, REACH)];
  return neighbours.some((word) => EXTENSION.include(word));
}
