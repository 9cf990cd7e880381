import type { Code } from "mdast";
import { CORE_METHODS } from "../../core/methods.js";
import { SIDES } from "../../model/declarations.js";
import { refuse } from "../../model/error.js";
import { finding } from "../../model/finding.js";
import { isJsonObject } from "../../model/json.js";
import type { Place } from "../../model/place.js";
import { parseJson } from "../../schema/json-source.js";
import { type Context, shapeOf } from "../context.js";
import { type Body, type Fact, factsOf, type MethodFact, type Seen } from "../facts.js";
import { blocksOf, endOf } from "../markdown/outline.js";
import { attempt } from "../problems.js";
import { invalidBlock } from "../rules/invalid-block.js";
import { unknownLabel } from "../rules/unknown-label.js";
import { type Label, readLabel, unknownAttribute } from "./label.js";
import { typosInMethods, typosInSchema } from "./typos.js";

export interface Declared {
  /** The labelled fences, valid or not. */
  fences: Set<Code>;
  facts: Fact[];
}

/** Reads the labelled schema blocks. `declared`: the front matter names the extension. `taken` is shared by its pages. */
export function readDeclaredBlocks(
  context: Context,
  declared: boolean,
  taken: Map<string, Place> = new Map(),
): Declared {
  const { outline, findings } = context;
  const { file } = outline;
  const fences = new Set<Code>();
  const facts: Fact[] = [];

  for (const { node, line } of blocksOf(outline, "code")) {
    attempt(findings, () => {
      const label = readLabel(node, { file, line }, declared);
      const unknown = label || declared ? unknownAttribute(node) : undefined;
      if (unknown) {
        const message = `\`${unknown}\` is no label that extgen knows, so it declares nothing.`;
        findings.push(finding(unknownLabel, { message, hint: unknownLabel.remedy, file, line }));
      }
      if (!label) return;
      fences.add(node);
      for (const slot of slotsOf(label)) {
        const earlier = taken.get(slot);
        const where = earlier?.file === file ? `on line ${earlier.line}` : `at ${earlier?.file}:${earlier?.line}`;
        if (earlier) refuse(invalidBlock, `The block ${where} already gives \`${slot}\`.`, { file, line });
        taken.set(slot, { file, line });
      }
      const source = parseJson(node.value, file, line + 1);
      const body = shapeOf(context, source, "declared");
      findings.push(...typosInSchema(source));
      facts.push(factOf(label, body, { span: { file, line, end: endOf(node) - 1 }, authority: "declared" }));
    });
  }
  attempt(findings, () => refuseDisagreement(factsOf(facts, "method")));
  findings.push(...typosInMethods(facts));
  return { fences, facts: [...withKinds(facts), ...(declared ? impliedBy(facts) : [])] };
}

/** What no two blocks may both give. */
function slotsOf(label: Label): string[] {
  switch (label.role) {
    case "settings":
      return label.sides.map((side) => `settings=${side}`);
    case "meta":
      return label.on.map((carrier) => `meta=${label.key} on=${carrier}`);
    case "type":
    case "error":
      return [`${label.role}=${label.name}`];
    default:
      return [`${label.role}=${label.method}${label.resultType ? ` resultType=${label.resultType}` : ""}`];
  }
}

function factOf(label: Label, body: Body, seen: Seen): Fact {
  const description = descriptionOf(body);
  switch (label.role) {
    case "settings":
      return { kind: "settings", sides: label.sides, body, ...seen };
    case "type":
      return { kind: "type", name: label.name, body, ...seen };
    case "meta":
      return { kind: "meta", key: label.key, on: label.on, description, body, ...seen };
    case "error":
      return { kind: "error", name: label.name, code: label.code, message: description, data: body, ...seen };
  }
  const { role, method, from, when, resultType } = label;
  if (CORE_METHODS.has(method) && when !== undefined) {
    refuse(invalidBlock, `${method} is a core method, which is always there. Leave \`when=\` out.`, seen.span);
  }
  if (resultType === "complete") {
    refuse(invalidBlock, "`complete` is the ordinary result. Leave `resultType=` out.", seen.span);
  }
  if (resultType !== undefined) return { kind: "addition", method, part: "result", resultType, body, ...seen };
  return { kind: "method", name: method, from, when, [role]: body, ...(role === "params" && { description }), ...seen };
}

function descriptionOf({ schema }: Body): string | undefined {
  return isJsonObject(schema) && typeof schema.description === "string" ? schema.description : undefined;
}

function refuseDisagreement(facts: MethodFact[]): void {
  const first = new Map<string, MethodFact>();
  for (const fact of facts) {
    const other = first.get(fact.name) ?? fact;
    first.set(fact.name, other);
    for (const key of ["from", "when"] as const) {
      if (!fact[key] || !other[key] || fact[key] === other[key]) continue;
      refuse(invalidBlock, `The two blocks of ${fact.name} disagree about \`${key}=\`.`, fact.span);
    }
  }
}

/** Without a `result=` block, a method is a notification. */
function withKinds(facts: Fact[]): Fact[] {
  const requests = new Set([
    ...factsOf(facts, "method").flatMap(({ name, result }) => (result ? name : [])),
    ...factsOf(facts, "addition").map(({ method }) => method),
  ]);
  return facts.map((fact) =>
    fact.kind === "method" ? { ...fact, messageKind: requests.has(fact.name) ? "request" : "notification" } : fact,
  );
}

/** In the declared form, methods come from blocks alone, and a side without a block takes any object. */
function impliedBy(facts: Fact[]): Fact[] {
  const [first] = facts;
  if (!first) return [];
  const seen: Seen = { span: first.span, authority: "declared" };
  const given = factsOf(facts, "settings").flatMap(({ sides }) => sides);
  const sides = given.length > 0 ? SIDES.filter((side) => !given.includes(side)) : [];
  return [
    { kind: "all-methods", ...seen },
    { kind: "settings", sides, body: null, ...seen },
  ];
}
