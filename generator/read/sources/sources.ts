import type { DocumentConfig } from "../../model/config.js";
import type { TakenFile } from "../../model/extension.js";
import { spanAt } from "../../model/place.js";
import { withRefs } from "../../schema/link.js";
import { typeRef } from "../../schema/names.js";
import { childPointer } from "../../schema/pointer.js";
import { definitionsOf, refName } from "../../schema/refs.js";
import type { Context } from "../context.js";
import { configuredBody } from "../declared/configured.js";
import type { Body, Fact, TypeFact } from "../facts.js";
import type { Page } from "../page.js";

/** What is known of an extension before its source and schema files are looked for. */
export interface Known {
  id: string;
  configured: DocumentConfig;
  pages: Page[];
  facts: Fact[];
}

/** The facts in the TypeScript sources and schema files that belong to an extension. */
export async function readSources(context: Context, known: Known): Promise<{ facts: Fact[]; taken: TakenFile[] }> {
  const bodies = (known.configured.messages ?? []).flatMap(
    (source, index) => configuredBody(context, known.id, source, ["messages", index], true) ?? [],
  );
  return {
    facts: bodies.flatMap(definedTypes),
    taken: bodies.map(({ file }) => ({ file, reason: 'The config names it under "messages".' })),
  };
}

function definedTypes(definitions: Body): TypeFact[] {
  return Object.entries(definitionsOf(definitions.schema)).map(([name, definition]) => {
    const locate: Body["locate"] = (pointer) => definitions.locate(childPointer("/$defs", name) + pointer);
    const schema = withRefs(definition, (ref) => (ref.startsWith("#") ? typeRef(refName(ref) ?? name) : ref));
    const body = { schema, locate, ...locate("") };
    return { kind: "type", name, body, span: spanAt(body), authority: "schema-file", account: "schema" };
  });
}
