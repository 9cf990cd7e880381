import { groupBy } from "../../model/collections.js";
import { compareText, type JsonObject } from "../../model/json.js";
import type { Span } from "../../model/place.js";
import type { SourceKind } from "../../model/shape.js";
import { refTo } from "../../schema/refs.js";
import { tolerate } from "../context.js";
import { at, draftBody, draftLine, membersOf, objectOf } from "../draft.js";
import { type Fence, outermost } from "../examples/fences.js";
import { entryAt, isMostlyValues } from "../examples/literal.js";
import type { MethodFact } from "../facts.js";
import type { FieldGroup } from "../fields/groups.js";
import { mergeFields } from "../fields/merge.js";
import type { Page } from "../page.js";
import { leadOf } from "../prose/scope.js";
import { type Types, typeOfEntry } from "../typescript/types.js";
import type { Mention } from "./mentions.js";
import { type TopicOf, topics } from "./topic.js";

type Part = "params" | "result";

/** One description of a method's params or result. */
interface Offer {
  method: string;
  part: Part;
  kind: SourceKind;
  draft: JsonObject;
}

/** Fields of every request and result, which the SDKs fill in. */
const ENVELOPE = new Set(["_meta", "resultType"]);
/** All that a label such as "The result has the following fields:" says. */
const LABEL_WORD =
  /^(?:request|param(?:eter)?s|result|response|notification|fields?|members|object|schema|the|a|its|these|following|has|have|are|is|takes|carries|contains|as|follows|of|for)$/;

/**
 * Gives a method's params and result, from TypeScript or else from a table or list of fields. Examples give none:
 * editing an example's values must not read as a change to the protocol.
 */
export function methodShapes(page: Page, mentions: Mention[]): (method: string, span: Span) => MethodFact[] {
  const { fences, types, groups } = page;
  const topicOf = topics(mentions);
  const tiers = [
    namedMessages(types),
    typesUnderHeadings(types, topicOf),
    fences.flatMap((fence) => unnamedMessages(fence, types, topicOf)),
    groups.flatMap((group) => labelledGroup(group, topicOf)),
  ].map((offers) => groupBy(offers, ({ method, part }) => `${part} ${method}`));

  const shape = (method: string, part: Part, span: Span): MethodFact[] => {
    const offers = tiers.map((tier) => tier.get(`${part} ${method}`)).find((offers) => offers !== undefined) ?? [];
    // Of several, the fullest counts, so that moving a section changes nothing.
    const [best] = offers
      .map((offer) => ({ ...offer, names: membersOf(offer.draft, types.definitions).map(({ name }) => name) }))
      .sort((a, b) => b.names.length - a.names.length || compareText(a.names.join(), b.names.join()));
    const body = best && tolerate(page, () => draftBody(page, best.draft));
    return body ? [{ kind: "method", name: method, [part]: body, span, authority: best.kind }] : [];
  };
  return (method, span) => [...shape(method, "params", span), ...shape(method, "result", span)];
}

/** `interface OpenRequest { method: "x/open"; params: … }`, and the `OpenResult` that goes with it. */
function namedMessages(types: Types): Offer[] {
  return [...types.definitions].flatMap(([name, schema]) => {
    const members = new Map(membersOf(schema, types.definitions).map((member) => [member.name, member.schema]));
    const method = members.get("method")?.const;
    if (typeof method !== "string") return [];
    const result = name.endsWith("Request") ? reference(name.replace(/Request$/, "Result"), types) : undefined;
    return [...typedOffer(method, "params", members.get("params")), ...typedOffer(method, "result", result)];
  });
}

/** A type named `…Params` or `…Result` under a method's heading. */
function typesUnderHeadings(types: Types, topicOf: TopicOf): Offer[] {
  return [...types.homes].flatMap(([name, block]) => {
    const topic = /(?:Params|Result)$/.test(name) ? topicOf(block) : undefined;
    if (topic?.block.node.type !== "heading") return [];
    return typedOffer(topic.name, name.endsWith("Params") ? "params" : "result", reference(name, types));
  });
}

/** Messages that are written as types and have no name: `{ method: "x/open", params: { id: string } }`. */
function unnamedMessages(fence: Fence, types: Types, topicOf: TopicOf): Offer[] {
  return outermost(fence).flatMap((literal) => {
    if (literal.holder?.parts.slice(-8).some((part) => part === "interface" || part === "type")) return [];
    const method = entryAt(literal, "method");
    const part = method ? "params" : "result";
    const entry = entryAt(literal, part);
    if (!entry || isMostlyValues(entry)) return [];
    return typedOffer(topicOf(fence.block, (method ?? entry).line)?.name, part, typeOfEntry(entry, fence, types));
  });
}

/** A table or list that is introduced as the fields of a request or its result, and says which are required. */
function labelledGroup({ kind, block, fields }: FieldGroup, topicOf: TopicOf): Offer[] {
  const lead = leadOf(block).at(-1);
  const label = lead && (lead.endsWith(":") || lead.length < 30) ? lead : block.section.title;
  const words: string[] =
    label
      .toLowerCase()
      .replace(/`[^`]*\/[^`]*`/g, "")
      .match(/[a-z]+/g) ?? [];
  const part = words.includes("result") || words.includes("response") ? "result" : "params";
  const isLabelled =
    words.every((word) => LABEL_WORD.test(word)) && (part === "result" || /request|param/i.test(label));
  const method = isLabelled ? topicOf(block)?.name : undefined;
  if (method === undefined || fields.some(({ name }) => name === part)) return [];
  const own = mergeFields([fields]).filter(({ name }) => !ENVELOPE.has(name));
  if (own.every(({ required }) => required === undefined)) return [];
  return [{ method, part, kind, draft: at(block.line, objectOf(own)) }];
}

function typedOffer(method: string | undefined, part: Part, draft: JsonObject | undefined): Offer[] {
  return method !== undefined && draft ? [{ method, part, kind: "typescript", draft }] : [];
}

function reference(name: string, { definitions }: Types): JsonObject | undefined {
  const line = draftLine(definitions.get(name));
  return line === undefined ? undefined : at(line, { $ref: refTo(name) });
}
