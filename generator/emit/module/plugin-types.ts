import { groupBy } from "../../model/collections.js";
import { otherSide, PARTS, SIDES, type Side } from "../../model/declarations.js";
import { isDeclaredBy } from "../../model/extension.js";
import type { Contents } from "../contents/contents.js";
import type { Message } from "../contents/message.js";
import { docComment, keyText, literal, record } from "../printer.js";
import { methodComment } from "./values.js";

/** The type `PluginTypes`, from which the runtime derives the types of all the plugin functions. */
export function pluginTypes(contents: Contents): string {
  const { extension } = contents;
  const mandatory = extension.methods
    .filter(({ isExact, kind, from, when }) => isExact && kind === "request" && from === "client" && when === null)
    .map(({ name }) => name);
  return `{
  client: ClientSettings;
  server: ServerSettings;
  undeclared: ${oneOf(SIDES.filter((side) => !isDeclaredBy(extension, side)))};
  fromClient: ${methodTypes(contents, "client")};
  fromServer: ${methodTypes(contents, "server")};
  mandatory: ${oneOf(mandatory)};
  core: ${coreTypes(contents)};
}`;
}

function oneOf(texts: string[]): string {
  return texts.map(literal).join(" | ") || "never";
}

function messageType({ name, beside }: Message): string {
  return `plugins.Message<${name}, ${oneOf(beside)}>`;
}

/** Its `resultType` isn't the core's "complete". */
function ownResultType(message: Message): string {
  return messageType({ ...message, beside: message.beside.filter((field) => field !== "resultType") });
}

function methodTypes({ methods, resultTypes }: Contents, sender: Side): string {
  const sent = methods.filter(({ method }) => !method.elsewhere && method.from !== otherSide(sender));
  const members = sent.map((named) => {
    const { method, params, result } = named;
    const others = resultTypes
      .filter((it) => it.method === method.name)
      .map(({ resultType, message }) => `(${ownResultType(message)} & { resultType: ${literal(resultType)} })`);
    const parts = record({
      params: messageType(params),
      result: result && [messageType(result), ...others].join(" | "),
    });
    return `${docComment(methodComment(named))}${keyText(method.name)}: ${parts};`;
  });
  return `{\n${members.join("\n")}\n}`;
}

function coreTypes({ additions, resultTypes }: Contents): string {
  const kinds = groupBy(resultTypes, ({ method }) => method);
  const methods = new Set([...additions.map(({ addition }) => addition.method), ...kinds.keys()]);
  const members = [...methods].map((method) => {
    const [params, result] = PARTS.map(
      (part) => additions.find(({ addition }) => addition.method === method && addition.part === part)?.name,
    );
    const own = kinds
      .get(method)
      ?.map(({ resultType, message }) => `${keyText(resultType)}: ${ownResultType(message)}`);
    return `${keyText(method)}: ${record({ params, result, resultTypes: own && `{ ${own.join("; ")} }` })};`;
  });
  return `{\n${members.join("\n")}\n}`;
}
