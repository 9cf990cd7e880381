// A client can't wrap the core requests that it sends, so `call` stands in for the SDK's functions.
import type { Support } from "../../guards.js";
import { type Fields, isFields } from "../../values.js";
import type { Definition } from "../definition.js";
import { withDeclaration } from "../era.js";
import { invalid } from "../errors.js";
import { resultTypeOf } from "../messages.js";
import { revisionsOf } from "../revisions.js";
import { type Endpoint, isVersion1 } from "../sdk.js";
import { anything } from "../transport.js";
import { validCore } from "./issues.js";
import { type Callable, SDK_FUNCTIONS } from "./methods.js";
import { validOwnResult, withList } from "./results.js";

/** Without this, a modern client throws at such a result, and a legacy one takes it for an empty success. */
export function acceptResultTypes(definition: Definition, endpoint: Endpoint): void {
  // Version 1 passes every result on as it is.
  if (isVersion1(endpoint)) return;
  for (const { method, resultType } of revisionsOf(definition).flatMap(({ resultTypes }) => resultTypes)) {
    if (!endpoint.acceptResultType) {
      const invited = `A client with ${definition.id} may get a "${resultType}" result for ${method}`;
      throw new Error(`${invited}, which this SDK can't receive. Use @modelcontextprotocol/client 2.5 or later.`);
    }
    endpoint.acceptResultType(method, resultType);
  }
}

/** The first of `definitions` sends the request. A result type of any of them may answer it. */
export async function callCore(
  definitions: [Definition, ...Definition[]],
  client: Endpoint,
  support: Support<unknown>,
  method: Callable,
  given: unknown,
  options: object,
): Promise<Fields> {
  const [definition] = definitions;
  const isAgreed = support.status === "supported";
  const checked = validCore(definition, "params", method, given ?? {}, () => isAgreed);
  const params = withDeclaration(definition.id, client, checked);
  const owners = definitions.filter(({ resultTypes }) => resultTypes.some((it) => it.method === method));
  const result =
    owners.length > 0
      ? await requestAnyKind(owners, client, method, params, options)
      : await requestUsual(client, method, params, options);
  for (const owner of owners) {
    const own = resultTypeOf(owner, method, result);
    if (own) return validOwnResult(owner, own, result);
  }
  // The server requires its added fields of itself only for a client that it knows to have the extension.
  return validCore(definition, "result", method, result, () => false);
}

function requestUsual(client: Endpoint, method: Callable, params: Fields, options: object): Promise<Fields> {
  const takesSchema = method === "tools/call" && isVersion1(client);
  return client[SDK_FUNCTIONS[method]](params, ...(takesSchema ? [undefined, options] : [options]));
}

/** The SDK's functions throw at any result but the usual one, so this does their checks of that one itself. */
async function requestAnyKind(
  owners: Definition[],
  client: Endpoint,
  method: Callable,
  params: Fields,
  options: object,
): Promise<Fields> {
  for (const owner of owners) acceptResultTypes(owner, client);
  const send = (sendOptions: object): Promise<unknown> => client.request({ method, params }, anything(), sendOptions);
  // These steps send a tool's parameters as HTTP headers where it asks for that, and check its output schema.
  const steps = method === "tools/call" ? await client._callToolSteps?.(params, options, send) : undefined;
  const received = steps ? steps.result : await send(options);
  if (!isFields(received)) throw invalid("result", method, [{ message: "must be an object", path: [] }]);
  if (owners.some((owner) => resultTypeOf(owner, method, received))) return received;

  if ((received.resultType ?? "complete") !== "complete") {
    const ids = owners.map(({ id }) => id).join(" or ");
    const message = `is not one that ${ids} has. If it is another extension's, pass that module in resultTypesOf`;
    throw invalid("result", method, [{ message, path: ["resultType"] }]);
  }
  const issues = owners[0]?.resultTypes.find((it) => it.method === method)?.usual?.errors(received) ?? [];
  if (issues.length > 0) throw invalid("result", method, issues);
  steps?.validateOutput(received);
  return withList(method, received);
}
