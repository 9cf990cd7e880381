import type { Side } from "../guards.js";
import type { MetaDefinition } from "../meta.js";
import type { Checker } from "../validator.js";
import { type Fields, ownField } from "../values.js";
import type { CoreFields } from "./api/messages.js";

export type Part = "params" | "result";

/** What a spec says about one method's params, or its result. */
export interface MessageDefinition {
  checker: Checker<unknown>;
  /** The fields of the core protocol that may stand beside the schema's own. It is applied without them. */
  beside: (keyof CoreFields)[];
  /** Where the schema describes `_meta` itself, the keys that it names there. */
  metaKeys?: string[];
  /** Core fields that the schema requires, though an SDK removes them or the legacy era has none. */
  implied?: Fields;
}

/** A method that crosses the MCP connection. */
export interface MethodDefinition {
  name: string;
  /** The side that sends it. Either may, where the spec doesn't say. */
  from?: Side;
  /** It is there only if this setting of its receiver is truthy. */
  when?: string;
  /** Like a core list or read, its result has to say in the modern era how it may be cached. */
  isCacheable?: boolean;
  params: MessageDefinition;
  /** Absent for a notification. */
  result?: MessageDefinition;
}

/** A result that may come in place of a method's usual one. */
export interface ResultTypeDefinition extends MessageDefinition {
  method: string;
  resultType: string;
  /** The fields that its schema lists. */
  fields: string[];
  /** For a core method's usual result. An SDK that is asked to accept other kinds no longer checks that one. */
  usual?: Checker<unknown>;
}

/** Fields that the extension adds to a core message. */
export interface AdditionDefinition {
  method: string;
  part: Part;
  fields: string[];
  checker: Checker<unknown>;
  /** The spec was written for extgen, so what it requires is binding once both sides have the extension. */
  isExact: boolean;
}

/** What a spec says about an extension, as far as plugins need it. */
export interface Definition {
  id: string;
  fallback: "core" | "reject";
  /** The sides that list it in their capabilities. */
  declaredBy: Side[];
  /** The extensions that it needs, each with the sides that are known to list it. */
  requires: { id: string; declaredBy: Side[] }[];
  client: Checker<unknown>;
  server: Checker<unknown>;
  methods: MethodDefinition[];
  meta: MetaDefinition[];
  additions: AdditionDefinition[];
  resultTypes: ResultTypeDefinition[];
  hasErrors: boolean;
  /** Where several dated revisions are published: this one's date, and all the dates, oldest first. */
  revision?: { date: string; published: string[] };
  /** The revisions that a plugin serves, if it serves more than this one. */
  revisions?: Definition[];
}

export function otherSide(side: Side): Side {
  return side === "client" ? "server" : "client";
}

/** The method called `name` that `sender` may send. */
export function findMethod({ methods }: Definition, sender: Side, name: string): MethodDefinition | undefined {
  return methods.find((method) => method.name === name && method.from !== otherSide(sender));
}

/** Types stop a wrong name in TypeScript; this stops it elsewhere. */
export function noSuchMethod({ id, methods, revision }: Definition, sender: Side, name: string): TypeError {
  const known = methods.filter(({ from }) => from !== otherSide(sender)).map((method) => method.name);
  const subject = revision ? `Revision ${revision.date} of ${id}` : id;
  return new TypeError(
    `${subject} has no method "${name}" that a ${sender} sends. It has: ${known.join(", ") || "none"}.`,
  );
}

/** Whether a receiver with these settings has the method. */
export function isSwitchedOn({ when }: MethodDefinition, settings: unknown): boolean {
  return when === undefined || Boolean(ownField(settings, when));
}

/** `x` for both `x` and `x-v2`. */
export function familyOf({ id }: Definition): string {
  return id.replace(/-v[1-9]\d*$/, "");
}
