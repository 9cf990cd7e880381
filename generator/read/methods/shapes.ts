import { groupBy } from "../../model/collections.js";
import type { Method, Shape } from "../../model/extension.js";
import { compareText, type JsonObject } from "../../model/json.js";
import { refTo } from "../../schema/refs.js";
import { type Context, tolerate } from "../context.js";
import { at, draftLine, draftShape, membersOf, objectOf } from "../draft.js";
import { type Fence, outermost } from "../examples/fences.js";
import { entryAt } from "../examples/literal.js";
import type { FieldGroup } from "../fields/groups.js";
import { mergeFields } from "../fields/merge.js";
import type { Block, Section } from "../markdown/outline.js";
import type { Material } from "../material.js";
import { leadOf } from "../prose/scope.js";
import { typeOfEntry } from "../typescript/types.js";
import type { Mention } from "./mentions.js";

type Part = "params" | "result";

/** Fields of every request and result, which the SDKs fill in. */
const ENVELOPE = new Set(["_meta", "resultType"]);

/**
 * Gives a method's params and result, from TypeScript or else from a table or list of fields. Examples give none:
 * editing an example's values must not read as a change to the protocol.
 */
export function methodShapes(
  context: Context,
  material: Material,
  mentions: Mention[],
): (name: string) => Pick<Method, Part> {
  const { fences, types, groups } = material;
  const topicOf = topics(mentions);
  const drafts = new Map<string, { kind: Shape["source"]; draft: JsonObject }[]>();
  const offer = (
    method: string | undefined,
    part: Part,
    kind: Shape["source"],
    draft: JsonObject | undefined,
  ): void => {
    if (method !== undefined && draft)
      drafts.set(`${part} ${method}`, [...(drafts.get(`${part} ${method}`) ?? []).slice(0, 20), { kind, draft }]);
  };
  const reference = (name: string): JsonObject | undefined => {
    const line = draftLine(types.definitions.get(name));
    return line === undefined ? undefined : at(line, { $ref: refTo(name) });
  };

  for (const [name, schema] of types.definitions) {
    const members = membersOf(schema, types.definitions);
    const method = members.find((member) => member.name === "method")?.schema.const;
    if (typeof method !== "string") continue;
    offer(method, "params", "typescript", members.find((member) => member.name === "params")?.schema);
    offer(
      method,
      "result",
      "typescript",
      name.endsWith("Request") ? reference(name.replace(/Request$/, "Result")) : undefined,
    );
  }
  for (const [name, block] of types.homes) {
    const part = /Params$/.test(name) ? "params" : /Result$/.test(name) ? "result" : undefined;
    const topic = topicOf(block, block.line);
    if (part && topic?.block.node.type === "heading" && !drafts.has(`${part} ${topic.name}`))
      offer(topic.name, part, "typescript", reference(name));
  }
  for (const fence of fences) {
    for (const { part, line, draft } of unnamedParts(fence, material))
      offer(topicOf(fence.block, line)?.name, part, "typescript", draft);
  }
  for (const group of groups) {
    const part = partOf(group);
    const fields = mergeFields([group.fields]).filter(({ name }) => !ENVELOPE.has(name));
    if (!part || !fields.some(({ required }) => required !== undefined) || fields.some(({ name }) => name === part))
      continue;
    offer(topicOf(group.block, group.block.line)?.name, part, group.kind, at(group.block.line, objectOf(fields)));
  }

  const shape = (method: string, part: Part): Shape | null => {
    const offers = drafts.get(`${part} ${method}`) ?? [];
    // Of several descriptions of one kind, the fullest counts, so that moving a section changes nothing.
    const names = ({ draft }: { draft: JsonObject }): string =>
      membersOf(draft, types.definitions)
        .map(({ name }) => name)
        .join();
    const [best] = offers
      .filter(({ kind }) => (kind === "typescript") === (offers[0]?.kind === "typescript"))
      .sort((a, b) => names(b).length - names(a).length || compareText(names(a), names(b)));
    return best
      ? (tolerate(context, () => draftShape(context, best.draft, best.kind, types.definitions)) ?? null)
      : null;
  };
  return (name) => ({ params: shape(name, "params"), result: shape(name, "result") });
}

/** The `params` and `result` of messages that are written as types and have no name. */
function unnamedParts(
  fence: Fence,
  { types }: Material,
): { part: Part; line: number; draft: JsonObject | undefined }[] {
  return outermost(fence)
    .filter(({ holder }) => !holder?.parts.slice(-8).some((part) => part === "interface" || part === "type"))
    .flatMap((literal) => {
      const part = entryAt(literal, "method") ? "params" : "result";
      const entry = entryAt(literal, part);
      const line = Math.max(entry?.line ?? 0, entryAt(literal, "method")?.line ?? 0);
      return entry ? [{ part, line, draft: typeOfEntry(entry, fence, types) }] : [];
    });
}

/** Whether a group is introduced as the fields of a request or of its result, and of nothing more particular. */
function partOf({ block }: FieldGroup): Part | undefined {
  const lead = leadOf(block).at(-1);
  const label = lead?.endsWith(":") || (lead && lead.length < 30) ? lead : block.section.title;
  const words =
    label
      .toLowerCase()
      .replace(/`[^`]*\/[^`]*`/g, "")
      .match(/[a-z]+/g) ?? [];
  if (
    !words.every((word) =>
      /^(?:the|a|its|request|param(?:eter)?s|result|response|notification|fields?|object|has|have|are|is|takes|carries|contains|following|these|as|follows|of|for|schema|members)$/.test(
        word,
      ),
    )
  )
    return undefined;
  if (words.some((word) => word === "result" || word === "response")) return "result";
  return words.some((word) => /^(?:request|param)/.test(word)) ? "params" : undefined;
}

/** Finds the method that a place is about: the last one shown before it in its section, or in the heading above. */
function topics(mentions: Mention[]): (block: Block, line: number) => Mention | undefined {
  const shown = mentions.filter(
    ({ weight, message, block }) => message || (weight === "shows" && block.node.type === "heading"),
  );
  const bySection = groupBy<Mention, Section | undefined>(shown, ({ block }) => block.section);
  return ({ section }, line) => {
    const inHeading = (owner: Section | undefined): Mention | undefined => {
      const [only, second] = (bySection.get(owner) ?? []).slice(0, 2).filter(({ message }) => !message);
      return second ? undefined : only;
    };
    const last = bySection.get(section)?.findLast((mention) => mention.line <= line);
    const heading = inHeading(section) ?? inHeading(section.parent);
    return last?.message && last.name !== heading?.name ? last : heading;
  };
}
