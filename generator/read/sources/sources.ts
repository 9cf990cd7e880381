import { posix } from "node:path";
import type { DocumentConfig } from "../../model/config.js";
import { refuse } from "../../model/error.js";
import type { TakenFile } from "../../model/extension.js";
import { spanAt } from "../../model/place.js";
import { danglingRef } from "../../schema/rules/dangling-ref.js";
import { type Context, tolerate } from "../context.js";
import { configuredBody } from "../declared/configured.js";
import { configPointer } from "../document-config.js";
import type { Body, Fact, Seen } from "../facts.js";
import type { Page } from "../page.js";
import type { Declared } from "../typescript/declared.js";
import { TYPE_RECOGNISERS } from "../typescript/index.js";
import type { Origin } from "../typescript/recognisers/recogniser.js";
import { type Marks, marksOf } from "./belonging.js";
import { metaByName, partsByName, settingsByName } from "./by-name.js";
import { chooseFiles } from "./choose.js";
import { bodiesIn, bodiesInFile, declaredIn } from "./schema-files.js";
import { TYPESCRIPT_FILE } from "./search.js";

/** What is known of an extension before its source and schema files are looked for. */
export interface Known {
  id: string;
  configured: DocumentConfig;
  pages: Page[];
  facts: Fact[];
}

export interface Sources {
  facts: Fact[];
  taken: TakenFile[];
}

type Standing = Omit<Seen, "span">;

const SOURCE: Standing = { authority: "source-file", account: "source" };
const LINKED_SCHEMA: Standing = { authority: "schema-file", account: "schema" };
const UNLINKED_SCHEMA: Standing = { authority: "unlinked-schema", account: "schema" };

/** The facts in the TypeScript sources and schema files that belong to an extension. */
export function readSources(context: Context, known: Known): Promise<Sources> {
  const { messages } = known.configured;
  return messages ? readConfigured(context, known, messages) : readFound(context, known);
}

async function readConfigured(context: Context, known: Known, messages: string[]): Promise<Sources> {
  const { config, tree } = context.project;
  const sources: string[] = [];
  const schemas: Body[] = [];
  for (const [index, path] of messages.entries()) {
    if (!TYPESCRIPT_FILE.test(path)) {
      schemas.push(...[configuredBody(context, known.id, path, ["messages", index], true) ?? []].flat());
      continue;
    }
    const file = posix.join(posix.dirname(config.file), path);
    context.links.add(file);
    const place = config.locate(configPointer(config, context.outline.file, known.id, ["messages", index]));
    if (tree.kind(file) !== "file")
      refuse(danglingRef, `The source file ${file} does not exist in the repository.`, place);
    sources.push(file);
  }
  const inSchemas = declaredIn(new Map(schemas.flatMap((schema) => [...bodiesIn(schema)])));
  const files = [...sources, ...schemas.map(({ file }) => file)];
  return {
    facts: [...factsIn(await compiled(context, sources), SOURCE, known), ...factsIn(inSchemas, LINKED_SCHEMA, known)],
    taken: files.map((file) => ({ file, reason: 'The config names it under "messages".' })),
  };
}

async function readFound(context: Context, known: Known): Promise<Sources> {
  let marks: Marks | undefined;
  const marksOnce = (): Marks => (marks ??= marksOf(known.id, known.pages, known.facts));
  const { sources, schemas, generated, near } = chooseFiles(
    context.project.tree,
    known.pages,
    context.outline.file,
    marksOnce,
  );
  const inSources = await compiled(
    context,
    sources.map(({ file }) => file),
  );
  const inSchemas = (isNamed: boolean): Declared => {
    const files = schemas.filter((schema) => schema.isNamed === isNamed);
    return declaredIn(
      new Map(files.flatMap(({ file }) => [...(tolerate(context, () => bodiesInFile(context, file)) ?? [])])),
    );
  };
  const advice = 'To have it read, name it under "messages" in the config.';
  return {
    facts: [
      ...factsIn(inSources, SOURCE, known),
      ...factsIn(inSchemas(true), LINKED_SCHEMA, known),
      ...factsIn(inSchemas(false), UNLINKED_SCHEMA, known),
      ...near.map(
        ({ file, reason }): Fact => ({
          kind: "candidate",
          reason: `${reason} ${advice}`,
          span: spanAt({ file, line: 1 }),
          authority: "source-file",
        }),
      ),
    ],
    taken: [...sources, ...schemas, ...generated].map(({ file, reason }) => ({ file, reason })),
  };
}

/** Loading the compiler is slow, so that waits until there is a source. */
async function compiled(context: Context, files: string[]): Promise<Declared | undefined> {
  return files.length === 0 ? undefined : (await import("./source-files.js")).readSourceFiles(context, files);
}

function factsIn(declared: Declared | undefined, standing: Standing, { id, facts }: Known): Fact[] {
  if (!declared) return [];
  const origin: Origin = { seen: (span) => ({ span, ...standing }), known: facts };
  const found = TYPE_RECOGNISERS.flatMap(({ find }) => find(declared, origin));
  return [
    ...found,
    ...partsByName(declared, origin),
    ...settingsByName(declared, origin, id),
    ...metaByName(declared, origin),
  ];
}
