import { namespaceOf } from "../../../core/methods.js";
import { type Fact, factsOf } from "../../facts.js";
import { phraseOf, subjectOf } from "../../prose/names.js";

/** The extension, and the others that its documents speak of. A subject is the words of an identifier's name. */
export interface Owners {
  id: string;
  subject: string;
  /** The beginnings of method names that it reserves, such as `books/`. */
  reserved: string[];
  otherIds: Set<string>;
  otherSubjects: Set<string>;
}

export function ownersIn(facts: Fact[]): Owners {
  const owners = factsOf(facts, "owner");
  const id = owners.find(({ isOwn }) => isOwn)?.name ?? "";
  const otherIds = new Set(owners.flatMap(({ name, isOwn }) => (isOwn ? [] : name)));
  const reserved = owners.flatMap(({ name, isOwn }) => (isOwn && name !== id ? name : []));
  return { id, subject: subjectOf(id), reserved, otherIds, otherSubjects: new Set([...otherIds].map(subjectOf)) };
}

/** The words of the namespace of a method, or of a key without a vendor's prefix. */
export function subjectOfName(name: string): string {
  return phraseOf(namespaceOf(name));
}
