import { CODES } from "../../core/errors.js";
import { META } from "../../core/meta.js";
import { messageOf } from "../../model/error.js";
import { type Finding, finding } from "../../model/finding.js";
import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import { childValue } from "../../schema/pointer.js";
import { quote } from "../describe.js";
import { ERAS } from "../protocol.js";
import { parseMessage } from "../wire/connection.js";
import { clientMistake } from "./client-mistake.js";
import { Mistake, Refusal, type Request } from "./request.js";
import type { Service } from "./service.js";
import { vetMandatory, vetSettings } from "./vetting.js";

const SERVER_INFO = { name: "extgen-mock", version: "1" };
const LEGACY_VERSIONS: Json[] = [ERAS.legacy, "2025-06-18", "2025-03-26"];

/** Where a mistake is placed that no line of a spec is about. */
const CLIENT = { file: "mcp://client", line: 1 };

/** One client's connection to the mock, in the era that each of its messages has. */
export class Conversation {
  readonly #service: Service;
  readonly #report: (finding: Finding) => void;
  /** What the client declared in `initialize`. */
  #declared: JsonObject | undefined;

  constructor(service: Service, report: (finding: Finding) => void) {
    this.#service = service;
    this.#report = report;
  }

  /** What to send for a message: any notifications, and last the answer. `vet` may throw a transport's own `Mistake`. */
  receive(text: string, vet?: (message: JsonObject) => void): JsonObject[] {
    const message = parseMessage(text);
    const id = message?.id;
    const sent: JsonObject[] = [];
    try {
      if (!message) throw new Mistake(CODES.parseError, `${quote(text)} is not a JSON object.`);
      if ("result" in message || "error" in message) return [];
      const request = this.#read(message, (method, params) => sent.push({ jsonrpc: "2.0", method, params }));
      if (id === undefined) this.#service.take(request);
      else {
        vet?.(message);
        sent.push({ jsonrpc: "2.0", id, result: this.#answer(request, id) });
      }
      return sent;
    } catch (error) {
      if (error instanceof Mistake) this.#report(findingFor(error));
      const code = error instanceof Refusal ? error.code : CODES.internalError;
      const data = error instanceof Mistake ? error.data : undefined;
      const failure = { code, message: messageOf(error), ...(data !== undefined && { data }) };
      return message && id === undefined ? [] : [{ jsonrpc: "2.0", id: id ?? null, error: failure }];
    }
  }

  #read({ jsonrpc, method, params = {} }: JsonObject, notify: Request["notify"]): Request {
    if (jsonrpc !== "2.0" || typeof method !== "string" || !isJsonObject(params)) {
      throw new Mistake(
        CODES.invalidRequest,
        'A message has "jsonrpc": "2.0", a method, and params that are an object.',
      );
    }
    const version = childValue(params._meta, META.version);
    if (version === undefined && method !== "server/discover") {
      const declared = method === "initialize" ? extensionsIn(params.capabilities) : this.#declared;
      if (declared || method === "ping" || method === "notifications/cancelled") {
        return { method, params, notify, era: "legacy", declared: declared ?? {} };
      }
      throw new Mistake(
        CODES.invalidRequest,
        `${method} needs either an initialize before it, or ${META.version} in its _meta.`,
      );
    }
    if (version !== undefined && version !== ERAS.modern) {
      const data = { supported: [ERAS.modern, ERAS.legacy], requested: version };
      throw new Mistake(
        CODES.unsupportedVersion,
        `The protocol version ${quote(version)} is not supported.`,
        undefined,
        data,
      );
    }
    const capabilities = childValue(params._meta, META.capabilities);
    if (version === undefined || !isJsonObject(capabilities)) {
      throw new Mistake(
        CODES.invalidParams,
        `The _meta of ${method} must have ${META.version} and ${META.capabilities}.`,
      );
    }
    return { method, params, notify, era: "modern", declared: extensionsIn(capabilities) };
  }

  #answer(request: Request, id: Json): JsonObject {
    const { method, params, era } = request;
    const { specs, capabilities } = this.#service;
    if (era === "modern") {
      const result = method === "server/discover" ? discovery(capabilities) : this.#answerModern(request, id);
      const _meta = { ...(isJsonObject(result._meta) && result._meta), [META.serverInfo]: SERVER_INFO };
      return { resultType: "complete", ...result, _meta };
    }
    if (method !== "initialize") return method === "ping" ? {} : this.#service.answer(request);
    vetSettings(specs, request);
    vetMandatory(specs, request);
    this.#declared = request.declared;
    const protocolVersion = LEGACY_VERSIONS.find((version) => version === params.protocolVersion) ?? ERAS.legacy;
    return { protocolVersion, capabilities, serverInfo: SERVER_INFO };
  }

  #answerModern(request: Request, id: Json): JsonObject {
    vetSettings(this.#service.specs, request);
    if (request.method !== "subscriptions/listen") return this.#service.answer(request);
    // Nothing ever changes in a mock, so it agrees to no notifications and ends the subscription.
    this.#service.take(request);
    const _meta = { [META.subscription]: id };
    request.notify("notifications/subscriptions/acknowledged", { notifications: {}, _meta });
    return { _meta };
  }
}

function findingFor({ blame, message }: Mistake): Finding {
  if (!blame) return finding(clientMistake, { ...CLIENT, message });
  const { spec, place, subject } = blame;
  return finding(clientMistake, { file: place.file, line: place.line, id: spec.id, subject, message });
}

function discovery(capabilities: JsonObject): JsonObject {
  return { supportedVersions: [ERAS.modern, ERAS.legacy], capabilities, ttlMs: 0, cacheScope: "private" };
}

function extensionsIn(capabilities: Json | undefined): JsonObject {
  const extensions = childValue(capabilities, "extensions");
  return isJsonObject(extensions) ? extensions : {};
}
