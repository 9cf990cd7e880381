import { CODES } from "../../core/errors.js";
import type { TestConfig } from "../../model/config.js";
import type { Carrier } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import type { JsonObject } from "../../model/json.js";
import { quote } from "../describe.js";
import type { Era } from "../protocol.js";
import { additionsTo } from "../shapes/additions.js";
import { lacks } from "../shapes/declared.js";
import { messageCarriers } from "../shapes/meta.js";
import type { Answers } from "./answers.js";
import { metaFor } from "./meta.js";
import { Mistake, type Request } from "./request.js";
import { toolsFor } from "./tools.js";

type Handler = (request: Request) => JsonObject;

const EXAMPLE = { name: "example", uri: "mock://example", mimeType: "text/plain" };

/** The core requests, with a tool, a prompt and a resource to carry what the specs add to them. */
export function coreHandlers(
  specs: Extension[],
  answers: Answers,
  config: TestConfig,
  seed: number,
): Map<string, Handler> {
  const tools = toolsFor(specs, answers, config);
  const meta = (era: Era, ...carriers: Carrier[]): JsonObject => metaFor(specs, carriers, era, seed);
  const text = (text: string, era: Era): JsonObject => ({ type: "text", text, ...meta(era, "content") });

  function callTool(request: Request): JsonObject {
    const { params, era } = request;
    const tool = tools.find(({ name }) => name === params.name);
    if (!tool) throw new Mistake(CODES.invalidParams, `There is no tool ${quote(params.name)}.`);
    return tool.run(request) ?? { content: [text(`The result of ${tool.name}`, era)] };
  }

  function readResource({ params: { uri }, era }: Request): JsonObject {
    if (typeof uri !== "string") throw new Mistake(CODES.invalidParams, "resources/read needs a uri.");
    return { contents: [{ uri, mimeType: EXAMPLE.mimeType, text: answers.files.read(uri), ...meta(era, "resource") }] };
  }

  const handlers: Record<string, Handler> = {
    "tools/list": ({ era }) => ({
      tools: tools.map(({ name, description }) => ({
        name,
        description,
        inputSchema: { type: "object" },
        ...meta(era, "tool"),
      })),
    }),
    "tools/call": callTool,
    "prompts/list": ({ era }) => ({ prompts: [{ name: EXAMPLE.name, ...meta(era, "prompt") }] }),
    "prompts/get": ({ era }) => ({ messages: [{ role: "user", content: text("An example prompt", era) }] }),
    "resources/list": ({ era }) => ({ resources: [{ ...EXAMPLE, ...meta(era, "resource") }] }),
    "resources/templates/list": () => ({ resourceTemplates: [] }),
    "resources/read": readResource,
  };

  const extended =
    (handler: Handler): Handler =>
    (request) => {
      const { method, era, declared } = request;
      const result = handler(request);
      const additions = result.resultType
        ? []
        : specs.flatMap((spec) => (lacks(declared, spec) ? [] : additionsTo(spec, "result", method)));
      const added = additions.map((addition) => answers.ofShape(addition.shape, addition, method, era));
      return Object.assign({}, ...added, result, meta(era, ...messageCarriers("result", method)));
    };
  return new Map(Object.entries(handlers).map(([method, handler]) => [method, extended(handler)]));
}
