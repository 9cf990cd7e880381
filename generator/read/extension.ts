import type { DocumentConfig } from "../model/config.js";
import { SIDES, type Side } from "../model/declarations.js";
import type { Extension } from "../model/extension.js";
import type { Context } from "./context.js";
import type { Declared } from "./declared/blocks.js";
import { configFacts } from "./declared/configured.js";
import { type FrontMatter, frontMatterFacts } from "./declared/front-matter.js";
import type { Fence } from "./examples/fences.js";
import { type Fact, factsOf } from "./facts.js";
import { HANDSHAKE_RECOGNISERS } from "./handshake/index.js";
import type { Identity } from "./identifier/identify.js";
import { layoutOf } from "./layout.js";
import { MESSAGE_RECOGNISERS } from "./messages/index.js";
import { pageOf } from "./page.js";
import type { Recogniser } from "./recogniser.js";
import { resolve } from "./resolve/resolve.js";
import { readSources } from "./sources/sources.js";
import { TYPESCRIPT_RECOGNISERS } from "./typescript/index.js";
import { readWording } from "./wording/wording.js";

export const RECOGNISERS: Recogniser[] = [...TYPESCRIPT_RECOGNISERS, ...HANDSHAKE_RECOGNISERS, ...MESSAGE_RECOGNISERS];

/** What is known of a document by the time that it is known to define an extension. */
export interface Definition {
  identity: Identity;
  title: string | null;
  configured: DocumentConfig;
  front: FrontMatter;
  declared: Declared;
  fences: Fence[];
}

/** Gathers the facts about one extension from the config, its pages and its source files, and resolves them. */
export async function readExtension(context: Context, definition: Definition): Promise<Extension> {
  const { identity, title, configured, front, declared, fences } = definition;
  const { id, line } = identity;
  const { file } = context.outline;

  const written = [...configFacts(context, id, configured), ...frontMatterFacts(front, file), ...declared.facts];
  const pages = [await pageOf(context, id, fences, sidesLeftOpen(written))];
  const inDocuments = [...written, ...pages.flatMap((page) => RECOGNISERS.flatMap((it) => it.recognise(page)))];
  const sources = await readSources(context, { id, configured, pages, facts: inDocuments });
  const resolved = resolve([...inDocuments, ...sources.facts], context.findings);

  const layout = layoutOf(file);
  return {
    ...{ id, file, line, title },
    stage: configured.stage ?? front.stage?.value ?? layout.stage,
    edition: layout.edition,
    ...resolved,
    ...readWording(pages, resolved),
    icons: front.icons?.value ?? [],
    pages: pages.map(({ outline }) => outline.file),
    taken: sources.taken,
    links: [...context.links],
  };
}

function sidesLeftOpen(written: Fact[]): Side[] {
  const given = new Set(factsOf(written, "settings").flatMap(({ sides }) => sides));
  return SIDES.filter((side) => !given.has(side));
}
