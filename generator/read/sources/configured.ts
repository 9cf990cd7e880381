import { posix } from "node:path";
import { refuse } from "../../model/error.js";
import { danglingRef } from "../../schema/rules/dangling-ref.js";
import type { Context } from "../context.js";
import { configuredBody } from "../declared/configured.js";
import { configPointer } from "../document-config.js";
import type { Body } from "../facts.js";
import { TYPESCRIPT_FILE } from "./search.js";

/** The source files and the schemas that the config lists under `messages`. */
export function configuredFiles(
  context: Context,
  id: string,
  messages: string[],
): { sources: string[]; schemas: Body[] } {
  const { config, tree } = context.project;
  const sourceAt = (path: string, index: number): string => {
    const file = posix.join(posix.dirname(config.file), path);
    context.links.add(file);
    if (tree.kind(file) === "file") return file;
    const place = config.locate(configPointer(config, context.outline.file, id, ["messages", index]));
    return refuse(danglingRef, `The source file ${file} does not exist in the repository.`, place);
  };
  return {
    sources: messages.flatMap((path, index) => (TYPESCRIPT_FILE.test(path) ? sourceAt(path, index) : [])),
    schemas: messages.flatMap((path, index) =>
      TYPESCRIPT_FILE.test(path) ? [] : (configuredBody(context, id, path, ["messages", index], true) ?? []),
    ),
  };
}
