import type { Side, Validator } from "../guards.js";

/** What a spec says about one method. */
export interface MethodDefinition {
  name: string;
  /** The side that sends it. Either may, where the spec doesn't say. */
  from?: Side;
  params: Validator<unknown>;
  /** Absent for a notification. */
  result?: Validator<unknown>;
  /** The schemas that describe `_meta` themselves. The others are applied to the message without it. */
  describesMeta?: ("params" | "result")[];
}

/** What a spec says about an extension, as far as plugins need it. */
export interface Definition {
  id: string;
  fallback: "core" | "reject";
  client: Validator<unknown>;
  server: Validator<unknown>;
  methods: MethodDefinition[];
}

export function otherSide(side: Side): Side {
  return side === "client" ? "server" : "client";
}

/** The method called `name` that `sender` may send. Types stop a wrong name in TypeScript; this stops it elsewhere. */
export function methodFrom({ id, methods }: Definition, sender: Side, name: string): MethodDefinition {
  const sent = methods.filter(({ from }) => from !== otherSide(sender));
  const method = sent.find((method) => method.name === name);
  if (method) return method;
  const known = sent.map((method) => method.name).join(", ") || "none";
  throw new TypeError(`${id} has no method "${name}" that a ${sender} sends. It has: ${known}.`);
}
