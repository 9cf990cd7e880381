import { type Carrier, type MetaKey, otherSide, type Side } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import { isJsonObject, type Json, type Schema } from "../../model/json.js";
import { pascalCase } from "../../model/names.js";
import { fieldsOf } from "../../schema/fields.js";
import { expression, literal } from "../printer.js";
import type { Job } from "./jobs.js";
import type { Sampler } from "./sample.js";

/** The core requests that go from the server to the client. */
const SERVER_REQUESTS = /^(?:sampling|elicitation|roots)\//;

/** One function to attach the key where this side writes it, and one to read it where the other side does. */
export function metaJobs({ key, on, shape }: MetaKey, extension: Extension, side: Side, sample: Sampler): Job[] {
  const name = pascalCase(key.slice(key.lastIndexOf("/") + 1));
  const value = telling(shape?.schema ?? true, sample);
  const find = (writes: boolean): Carrier | undefined => on.find((it) => (writerOf(it, extension) === side) === writes);
  const suffix = (carrier: Carrier | undefined): string => pascalCase(carrier?.replace(/:.*/, "") ?? "");
  const words = (carrier: Carrier | undefined): string => (carrier ? ` (${carrier})` : "");
  const last = (carrier: Carrier | undefined): string => (carrier ? `, ${literal(carrier)}` : "");

  const [written, read] = [find(true), find(false)];
  const jobs: Job[] = [];
  if ((written || on.length === 0) && value !== undefined) {
    jobs.push({
      comment: `A copy of \`holder\`${words(written)} with ${key} in its \`_meta\`.`,
      name: `with${name}${suffix(written)}Meta`,
      signature: "<Holder extends object>(holder: Holder)",
      body: [
        "// TODO: fill in the real value.",
        `return extension.withMeta(holder, ${literal(key)}, ${expression(value)}${last(written)});`,
      ],
    });
  }
  if (read || on.length === 0) {
    const hint = read?.startsWith("params:") ? " In a callback, pass `ctx.mcpReq`." : "";
    jobs.push({
      comment: `The valid value of ${key} in the \`_meta\` of \`holder\`${words(read)}, or undefined.${hint}`,
      name: `read${name}${suffix(read)}Meta`,
      signature: "(holder: unknown)",
      body: [`return extension.getMeta(holder, ${literal(key)}${last(read)});`],
    });
  }
  return jobs;
}

function writerOf(carrier: Carrier, { methods }: Extension): Side {
  const [, part, method = ""] = /^(params|result):(.*)/.exec(carrier) ?? [];
  if (!part) return "server";
  const usual = SERVER_REQUESTS.test(method) || method.startsWith("notifications/") ? "server" : "client";
  const sender = methods.find(({ name }) => name === method)?.from ?? usual;
  return part === "params" ? sender : otherSide(sender);
}

/** An object that requires nothing gets its first field, since `{}` would show nothing. */
function telling(schema: Schema, sample: Sampler): Json | undefined {
  const value = sample(schema);
  const [first] = fieldsOf(schema).keys();
  const isEmpty = isJsonObject(value) && Object.keys(value).length === 0;
  return (
    (isEmpty && first !== undefined && isJsonObject(schema) ? sample({ ...schema, required: [first] }) : undefined) ??
    value
  );
}
