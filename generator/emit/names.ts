import type { Method } from "../model/declarations.js";
import type { Extension } from "../model/extension.js";
import { compareText } from "../model/json.js";
import { pascalCase, uniqueName } from "../model/names.js";

/** A method with the exported names of its types and validators. */
export interface NamedMethod {
  method: Method;
  params: string;
  /** null for a notification. */
  result: string | null;
}

/** `search/query` gets `SearchQueryParams` and `SearchQueryResult`. Sorted, so that moving a section renames nothing. */
export function nameMethods({ methods }: Pick<Extension, "methods">): NamedMethod[] {
  const taken = new Set<string>();
  return methods
    .toSorted((a, b) => compareText(a.name, b.name))
    .map((method) => {
      const stem = uniqueName(pascalCase(method.name).replace(/^(?![A-Z])/, "Method"), taken);
      return { method, params: `${stem}Params`, result: method.kind === "request" ? `${stem}Result` : null };
    });
}
