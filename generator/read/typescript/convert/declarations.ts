import { compareText, type JsonObject } from "../../../model/json.js";
import type { Place } from "../../../model/place.js";
import { constant, type Member, objectOf, ownMembers, unionOf } from "../../draft.js";
import { ts } from "../compiler/api.js";
import { symbolAt, type TypeDeclaration } from "../compiler/syntax.js";
import { writtenOut } from "./checked.js";
import { commentOn } from "./comments.js";
import { isPrimitive } from "./computed.js";
import { convertMembers } from "./members.js";
import { opaque } from "./opaque.js";
import { parametersOf } from "./references.js";
import { NeedsChecker, rootScope, type Scope } from "./scope.js";
import type { Session } from "./session.js";
import { annotated } from "./tags.js";
import { convertNode } from "./written.js";

/** Converts each type that has been declared to the session, and each that they turn out to use. */
export function defineAll(session: Session): void {
  for (const named of session.named.values()) {
    if (session.definitions.has(named.name)) continue;
    const drafts = fullestFirst(named.declarations).map((node) => {
      const scope = rootScope(session, { name: named.name, place: session.spanOf(node) as Place });
      return session.guarded(scope.owner.place, () => onItsOwn(node, scope));
    });
    const [fullest, ...others] = drafts.filter((draft) => draft !== undefined);
    if (fullest) session.definitions.set(named.name, others.length > 0 ? merged(fullest, others) : fullest);
  }
}

export function convertDeclaration(node: TypeDeclaration, scope: Scope): JsonObject {
  return annotated(bareSchema(node, scope), commentOn(node), node, scope);
}

/** A parameter stands for whatever it may be. A generic type that only computes, as `Partial` does, gives no schema. */
function onItsOwn(node: TypeDeclaration, root: Scope): JsonObject | undefined {
  const { session, owner } = root;
  const bindings = new Map<ts.Symbol, JsonObject>();
  const scope = { ...root, bindings };
  try {
    for (const { name: parameter, constraint } of parametersOf(node) ?? []) {
      bindings.set(symbolAt(session.checker, parameter) as ts.Symbol, convertNode(constraint, scope));
    }
    return session.placed(node, convertDeclaration(node, scope));
  } catch (error) {
    if (!(error instanceof NeedsChecker)) throw error;
    if (ts.isTypeAliasDeclaration(node) && !ts.isTypeLiteralNode(node.type)) return undefined;
    const type = session.checker.getTypeAtLocation(node);
    return session.placed(node, writtenOut(type, node, { ...root, open: new Map([[type, owner.name]]) }));
  }
}

function bareSchema(node: TypeDeclaration, scope: Scope): JsonObject {
  if (ts.isTypeAliasDeclaration(node)) return convertNode(node.type, scope);
  if (ts.isEnumDeclaration(node)) {
    const values = node.members.map((member) => scope.session.checker.getConstantValue(member));
    if (!values.every(isScalar)) return opaque(node, scope);
    return values.length > 0 ? unionOf(values.map(constant)) : {};
  }
  const { checker, isDocument } = scope.session;
  const mayContradict = isDocument && node.heritageClauses !== undefined && node.typeParameters === undefined;
  const type = mayContradict && checker.getTypeAtLocation(node);
  if (type && contradictsBase(type, checker)) return writtenOut(type, node, scope);
  const bases = node.heritageClauses?.flatMap(({ types }) => types.map((base) => convertNode(base, scope))) ?? [];
  return { ...convertMembers(node.members, scope), ...(bases.length > 0 && { allOf: bases }) };
}

/** Specs give an inherited field another value, which no compiler has checked. It replaces the base's. */
function contradictsBase(type: ts.Type, checker: ts.TypeChecker): boolean {
  const inherited = (type.getBaseTypes() ?? []).flatMap((base) => base.getProperties());
  return inherited.some((field) => {
    const overriding = type.getProperty(field.name) ?? field;
    if (overriding === field) return false;
    const ours = checker.getNonNullableType(checker.getTypeOfSymbol(overriding));
    return isPrimitive(ours) && !checker.isTypeAssignableTo(ours, checker.getTypeOfSymbol(field));
  });
}

export function isScalar(value: unknown): value is string | number {
  return typeof value === "string" || Number.isFinite(value);
}

/** The order doesn't depend on where they stand, so that moving a section changes nothing. */
export function fullestFirst(declarations: TypeDeclaration[]): TypeDeclaration[] {
  return declarations.toSorted((a, b) => sizeOf(b) - sizeOf(a) || compareText(b.getText(), a.getText()));
}

/** The number of members of an object type, or of options of a union. */
function sizeOf(node: TypeDeclaration): number {
  if (!ts.isTypeAliasDeclaration(node)) return node.members.length;
  if (ts.isUnionTypeNode(node.type)) return node.type.types.length;
  return ts.isTypeLiteralNode(node.type) ? node.type.members.length : 1;
}

/** Specs repeat a type to show a part of it. The fullest declaration counts, and the others add what it lacks. */
function merged(fullest: JsonObject, others: JsonObject[]): JsonObject {
  if (fullest.type !== "object") return fullest;
  const members = new Map<string, Member>();
  for (const member of [fullest, ...others].flatMap(ownMembers)) {
    const first = members.get(member.name);
    // `_meta?: object` in one place doesn't undo the fields that `_meta` has in another.
    if (!first) members.set(member.name, member);
    else if (first.schema.type === "object" && !first.schema.properties && member.schema.properties)
      members.set(member.name, { ...first, schema: member.schema });
  }
  const { required, ...rest } = fullest;
  const allOf = [fullest, ...others].find(({ type, allOf }) => type === "object" && allOf)?.allOf;
  return { ...rest, ...objectOf([...members.values()]), ...(allOf && { allOf }) };
}
