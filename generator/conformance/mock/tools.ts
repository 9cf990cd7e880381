import type { TestConfig } from "../../model/config.js";
import type { Extension } from "../../model/extension.js";
import type { JsonObject } from "../../model/json.js";
import { lacks } from "../shapes/declared.js";
import { type Subject, subjectsOf } from "../subjects.js";
import { isSwitchedOn } from "../values/settings.js";
import { type Answers, shownResults } from "./answers.js";
import type { Request } from "./request.js";

export interface Tool {
  name: string;
  description: string;
  /** Without a result of its own, the tool gives a line of text. */
  run(request: Request): JsonObject | undefined;
}

/** A plain tool, one for each result type, one that sends the notifications, and those that the config calls. */
export function toolsFor(specs: Extension[], answers: Answers, config: TestConfig): Tool[] {
  const plain: Tool = { name: "example", description: "Gives a line of text.", run: () => undefined };
  const typed = specs.flatMap((spec) => resultTypeTools(spec, answers));
  const notifying = notifyingTools(specs, answers);
  // The config's tools are there to start something off, so they take turns at the result types.
  const configured = (config.calls ?? []).map(({ name }, at) => ({ ...(typed[at % typed.length] ?? plain), name }));
  const all = [plain, ...typed, ...notifying, ...configured];
  return all.filter(({ name }, at) => all.findIndex((other) => other.name === name) === at);
}

function resultTypeTools(spec: Extension, answers: Answers): Tool[] {
  return spec.additions.flatMap((addition) => {
    const { method, resultType, shape } = addition;
    if (method !== "tools/call" || resultType === null) return [];
    const run: Tool["run"] = ({ declared, era }) => {
      if (lacks(declared, spec)) return undefined;
      const result = answers.ofShape(
        shape,
        addition,
        resultType,
        era,
        shownResults(spec, method, resultType)[0]?.result,
      );
      return result && { ...result, resultType };
    };
    const description = `Gives a result of the type "${resultType}" to a client with ${spec.id}.`;
    return { name: `give-${resultType.replace(/[^\w.-]/g, "-")}`, description, run };
  });
}

function notifyingTools(specs: Extension[], answers: Answers): Tool[] {
  const notifications = subjectsOf({ specs }).filter(
    ({ method }) => method.kind === "notification" && method.from === "server",
  );
  const run: Tool["run"] = ({ declared, era, notify }) => {
    const isWanted = (it: Subject): boolean =>
      !lacks(declared, it.spec) && isSwitchedOn(it, "client", declared[it.spec.id]);
    for (const { spec, method } of notifications.filter(isWanted)) {
      const example = spec.messageExamples.find((it) => it.method === method.name && it.part === "params");
      const params = answers.ofShape(method.params, method, method.name, era, example?.value);
      if (params) notify(method.name, params);
    }
    return undefined;
  };
  return notifications.length > 0
    ? [{ name: "notify", description: "Sends each notification that the specs define.", run }]
    : [];
}
