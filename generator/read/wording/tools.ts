import { type Listing, namesInDemands, type Statement } from "../../model/requirement.js";
import type { Fence } from "../examples/fences.js";
import { entryAt, jsonOf, scalarOf } from "../examples/literal.js";
import type { Outline } from "../markdown/outline.js";
import { codeSpans } from "../prose/text.js";
import { schemaFields } from "./schemas.js";
import { isSpecifying } from "./sections.js";

// Most tools in a spec are samples. One that has a heading of its own, or that a MUST names, is part of the contract.

const SCHEMAS = ["inputSchema", "outputSchema"];

export function mayBeOwnTools(outlines: Outline[], statements: Statement[]): Set<string> {
  const headings = outlines.flatMap(({ blocks }) =>
    blocks.filter((it) => it.node.type === "heading" && isSpecifying(it)),
  );
  return new Set([...headings.flatMap(({ text }) => codeSpans(text)), ...namesInDemands(statements)]);
}

/** The name and the schemas of each such tool that a block shows. */
export function toolListings({ block, literals, text }: Fence, file: string, own: ReadonlySet<string>): Listing[] {
  if (!text.includes("inputSchema")) return [];
  return literals.flatMap((tool): Listing[] => {
    const name = entryAt(tool, "name");
    const title = scalarOf(name);
    if (!name || typeof title !== "string" || !own.has(title) || !entryAt(tool, "inputSchema")) return [];
    const fields = SCHEMAS.flatMap((key) => schemaFields(jsonOf(entryAt(tool, key)), [title, key], block, file));
    return [{ kind: "type", title, fields: [{ path: [title], file, line: name.line }, ...fields] }];
  });
}
