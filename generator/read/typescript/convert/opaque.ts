import { createHash } from "node:crypto";
import type { JsonObject } from "../../../model/json.js";
import { ts } from "../compiler/api.js";
import { symbolAt } from "../compiler/syntax.js";
import { checkLimit } from "../limits.js";
import type { Scope } from "./scope.js";

const LONGEST_TITLE = 120;
let printer: ts.Printer | undefined;

/**
 * A type that JSON Schema can't express takes any value, and is reported. Its text is its title, which the gate
 * compares. The title ends in a digest of whatever else the type rests on, so that no change to it is silent.
 */
export function opaque(node: ts.Node, scope: Scope): JsonObject {
  const { session, bindings } = scope;
  const text = textOf(node);
  const shown = text.length > LONGEST_TITLE ? `${text.slice(0, LONGEST_TITLE)}…` : text;
  const hidden = [...(shown === text ? [] : [text]), ...declarationsBehind(node, scope).map(textOf)];
  if (bindings.size > 0) hidden.push(JSON.stringify([...bindings.values()], withoutPlaces));
  session.report(node, `\`${shown}\` has no JSON Schema. It takes any value, and the gate compares its text.`);
  if (hidden.length === 0) return { title: shown };
  return { title: `${shown} #${createHash("sha256").update(hidden.join("\n")).digest("hex").slice(0, 8)}` };
}

function withoutPlaces(key: string, value: unknown): unknown {
  return key.startsWith("x-") || key === "description" ? undefined : value;
}

/** The same whatever the comments, spacing and quotes. */
function textOf(node: ts.Node): string {
  printer ??= ts.createPrinter({ removeComments: true });
  const printed = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
  return printed
    .replace(/\s+/g, " ")
    .replaceAll("'", '"')
    .replace(/[,;](?= ?[)\]}]|$)/g, "");
}

/** The spec's own declarations that a node names, however indirectly. */
function declarationsBehind(start: ts.Node, { session, owner }: Scope): ts.Node[] {
  const reached = new Set([start]);
  const visit = (node: ts.Node): void => {
    checkLimit("parts", ++session.parts, owner.place);
    const isUse = ts.isIdentifier(node) && (node.parent as ts.NamedDeclaration).name !== node;
    const declarations = isUse ? (symbolAt(session.checker, node)?.declarations ?? []) : [];
    for (const declaration of declarations) {
      const isLocal = ts.isTypeParameterDeclaration(declaration) || ts.isParameter(declaration);
      if (!isLocal && session.homes.has(declaration.getSourceFile())) reached.add(declaration);
    }
    ts.forEachChild(node, visit);
  };
  // A set visits what is added while it is read.
  for (const node of reached) visit(node);
  return [...reached].slice(1);
}
