import { namespaceOf } from "../../core/methods.js";
import type { Project } from "../../model/project.js";
import { refsIn } from "../../schema/link.js";
import { referredType } from "../../schema/names.js";
import type { Context } from "../context.js";
import { findDocuments } from "../find.js";
import { layoutOf } from "../layout.js";
import { attempt } from "../problems.js";
import { subjectOfName } from "../resolve/ownership/owners.js";
import { type Declared, referredBy } from "../typescript/declared.js";
import { messagesIn, type TypedMessage } from "../typescript/messages.js";
import type { Marks } from "./belonging.js";

/** One file may serve several extensions. This leaves out the messages that are another spec's, and their types. */
export function shareOf(declared: Declared, marks: Marks, { project, outline }: Context): Declared {
  const isAtHome = ({ method }: TypedMessage): boolean =>
    marks.namespaces.has(namespaceOf(method)) || subjectOfName(method) === marks.subject;
  const strangers = messagesIn(declared).filter((message) => !isAtHome(message));
  const others = strangers.length > 0 ? otherSpecs(project, outline.file) : [];
  const foreign = strangers.filter(({ method }) => others.some((text) => text.includes(method)));
  if (foreign.length === 0) return declared;

  const namespaces = new Set(foreign.map(({ method }) => namespaceOf(method)));
  const theirMessages = strangers.filter(({ method }) => namespaces.has(namespaceOf(method)));
  const theirs = reachedFrom(
    theirMessages.flatMap(({ type, result }) => [type.name, referredBy(result) ?? ""]),
    declared,
  );
  const ours = reachedFrom(
    [...declared.types.keys()].filter((name) => !theirs.has(name) && !usesAny(name, theirMessages, declared)),
    declared,
  );
  return { ...declared, types: new Map([...declared.types].filter(([name]) => ours.has(name))) };
}

/** A union of all the file's requests is nobody's. */
function usesAny(name: string, messages: TypedMessage[], declared: Declared): boolean {
  const used = refsIn(declared.types.get(name)?.body.schema ?? true);
  return messages.some(({ type }) => used.has(`type:${type.name}`));
}

function reachedFrom(names: string[], { types }: Declared): Set<string> {
  const reached = new Set(names);
  // A set visits what is added while it is read.
  for (const name of reached) {
    for (const ref of refsIn(types.get(name)?.body.schema ?? true)) reached.add(referredType(ref) ?? name);
  }
  return reached;
}

/** The texts of the documents that aren't editions of this one. */
function otherSpecs(project: Project, document: string): string[] {
  const files = findDocuments({ ...project, paths: [] }).filter(
    (file) => withoutEdition(file) !== withoutEdition(document),
  );
  return files.flatMap((file) => attempt([], () => project.tree.read(file)) ?? []);
}

function withoutEdition(file: string): string {
  return file.replace(`${layoutOf(file).edition}/`, "");
}
