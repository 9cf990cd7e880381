// Functions that show what one side does with the core messages. They know the module as `extension`.
import { groupBy } from "../../model/collections.js";
import { type Addition, errorKey, type Side, type WireError } from "../../model/declarations.js";
import { type Extension, isDeclaredBy } from "../../model/extension.js";
import { isJsonObject } from "../../model/json.js";
import { pascalCase, uniqueName } from "../../model/names.js";
import { USUAL_RESULTS } from "../contents/contents.js";
import { docComment, expression, literal } from "../printer.js";
import { metaJobs } from "./meta-jobs.js";
import type { Sampler } from "./sample.js";

export interface Job {
  comment: string;
  name: string;
  /** From the type parameters on. */
  signature: string;
  body: string[];
  isAsync?: boolean;
}

export function jobsOf(extension: Extension, side: Side, sample: Sampler): string[] {
  const resultTypes = extension.additions.filter(
    ({ method, resultType }) => resultType !== null && Object.hasOwn(USUAL_RESULTS, method),
  );
  const own =
    side === "server"
      ? [
          ...resultTypes.flatMap((addition) => answerWith(addition, extension, sample)),
          ...extension.additions.flatMap(readAdded),
          ...extension.errors.flatMap((error) => failWith(error, sample)),
        ]
      : [...groupBy(resultTypes, ({ method }) => method)].map(([method, kinds]) => callFor(method, kinds));
  const taken = new Set(["settings", "handlers", "plugin", "clientSettings", "serverSettings"]);
  return [...own, ...extension.meta.flatMap((key) => metaJobs(key, extension, side, sample))].map((job) => {
    const head = `export ${job.isAsync ? "async " : ""}function ${uniqueName(job.name, taken)}${job.signature} {`;
    return `${docComment(job.comment)}${[head, ...job.body.map((line) => `  ${line}`), "}"].join("\n")}`;
  });
}

function answerWith({ method, resultType, shape }: Addition, extension: Extension, sample: Sampler): Job[] {
  const value = sample(shape?.schema ?? true, "object");
  if (!isJsonObject(value) || resultType === null) return [];
  const { resultType: _, ...fields } = value;
  const guard = 'if (extension.clientSupport(server, ctx).status !== "supported") return undefined;';
  const isGuarded = isDeclaredBy(extension, "client");
  const otherwise = isGuarded ? " Undefined for a client that has to get the usual result." : "";
  return [
    {
      comment: `A "${resultType}" result, for a callback of ${method} to return.${otherwise}`,
      name: `create${pascalCase(resultType)}`,
      signature: isGuarded ? "(server: extension.ServerLike, ctx: extension.RequestContext)" : "()",
      body: [
        ...(isGuarded ? [guard] : []),
        "// TODO: fill in the real values.",
        `return extension.createResult(${literal(method)}, ${literal(resultType)}, ${expression(fields)});`,
      ],
    },
  ];
}

function callFor(method: string, kinds: Addition[]): Job {
  const branches = kinds.flatMap(({ resultType }) => [
    `if (result.resultType === ${literal(resultType)}) {`,
    "  // TODO: deal with this kind of result.",
    "}",
  ]);
  return {
    comment: `Send ${method} like this. The SDK's own function throws at the extension's result types.`,
    name: `send${pascalCase(method)}`,
    signature: `<Client extends extension.ClientLike>(client: Client, params: extension.CoreParams<Client, ${literal(method)}>)`,
    body: [`const result = await extension.call(client, ${literal(method)}, params);`, ...branches, "return result;"],
    isAsync: true,
  };
}

function readAdded({ method, part, resultType, shape }: Addition): Job[] {
  if (part !== "params" || resultType !== null || !shape || !Object.hasOwn(USUAL_RESULTS, method)) return [];
  return [
    {
      comment: `The fields that the extension adds to ${method}, in that request's callback.`,
      name: `read${pascalCase(method)}Params`,
      signature: "(ctx: extension.RequestContext)",
      body: [`return extension.addedParams(ctx, ${literal(method)});`],
    },
  ];
}

function failWith(error: WireError, sample: Sampler): Job[] {
  const data = error.data ? sample(error.data.schema) : null;
  if (error.name === null || data === undefined) return [];
  return [
    {
      comment: "An error to throw from a handler or a tool.",
      name: `create${pascalCase(error.name)}`,
      signature: "()",
      body: [`return extension.errors[${literal(errorKey(error))}].create(${error.data ? expression(data) : ""});`],
    },
  ];
}
