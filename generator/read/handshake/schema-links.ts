import { posix } from "node:path";
import { groupBy } from "../../model/collections.js";
import { ask, type Context } from "../context.js";
import { type Link, pathIn } from "../markdown/links.js";
import { type Sides, sidesInLabel, sidesInSentence } from "../prose/sides.js";
import { LONGEST_CLUE } from "../prose/text.js";
import { CAPABILITY, SETTINGS } from "../words/settings.js";

/** A link to a schema file, with what the words around it say of the file. */
export interface SchemaLink {
  file: string;
  pointer: string;
  line: number;
  isAboutSettings: boolean;
  sides: Sides | undefined;
}

/** A link's sentence is looked for among this many of its paragraph. */
const MOST_SENTENCES = 100;

/** The schema files that the document links, each once. */
export function schemaLinks(context: Context): SchemaLink[] {
  const found = context.outline.links.flatMap((link) => schemaLink(link, context) ?? []);
  return [...groupBy(found, ({ file, pointer }) => `${file}#${pointer}`).values()].flatMap(
    (same) => same.find(({ sides }) => sides) ?? same.slice(0, 1),
  );
}

export function speaksOfSettings(label: string): boolean {
  const words = label.replace(/[_/.]|(?<=[a-z])(?=[A-Z])/g, " ");
  return SETTINGS.areIn(words) || CAPABILITY.areIn(words);
}

function schemaLink({ kind, url, text, line, block }: Link, context: Context): SchemaLink | undefined {
  const { path = "", fragment = "" } = pathIn(url) ?? {};
  if (!/\.jsonc?$/i.test(path)) return undefined;
  const { outline, project } = context;
  const fromDocument = posix.join(posix.dirname(outline.file), path);
  // A path in a code span is as often given from the root of the repository.
  const isFromRoot = path.startsWith("/") || (kind === "inlineCode" && project.tree.kind(fromDocument) === undefined);
  const file = isFromRoot ? posix.join(".", path) : fromDocument;
  const label = `${text} ${posix.basename(file)} ${fragment}`.replace(/[`_/.]|(?<=[a-z])(?=[A-Z])/g, " ");
  const sentence =
    block?.sentences
      .slice(0, MOST_SENTENCES)
      .find((it) => it.text.includes(text))
      ?.text.slice(0, LONGEST_CLUE) ?? "";
  const isAboutSettings = speaksOfSettings(label) || SETTINGS.areIn(sentence);
  const isCalledSchema = /schema/i.test(`${file} ${text} ${sentence}`);
  const isSettingsLink = isAboutSettings && kind !== "inlineCode";
  if (!isCalledSchema && (!isSettingsLink || /example/i.test(`${file} ${text}`))) return undefined;

  context.links.add(file);
  if (project.tree.kind(file) === "file") {
    const sides = sidesInLabel(label) ?? sidesInSentence(sentence);
    return { file, pointer: fragment.startsWith("/") ? fragment : "", line, isAboutSettings, sides };
  }
  const message = `The schema file ${file}, which this line links, is not in the repository.`;
  if (isSettingsLink) ask(context, line, message, { settings: { client: "FILE", server: "FILE" } });
  return undefined;
}
