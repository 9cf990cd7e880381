import type { Method } from "../model/declarations.js";
import type { Extension } from "../model/extension.js";

/** A method, with the spec that defines it. */
export interface Subject {
  spec: Extension;
  method: Method;
}

export function subjectsOf({ specs }: { specs: Extension[] }): Subject[] {
  return specs.flatMap((spec) => spec.methods.map((method) => ({ spec, method })));
}

export function goesToServer({ from, elsewhere }: Method): boolean {
  return elsewhere === null && from !== "server";
}
