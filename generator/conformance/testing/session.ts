import { CODES } from "../../core/errors.js";
import type { JsonObject } from "../../model/json.js";
import type { Client, Exchange } from "../client.js";
import { describeFault } from "../describe.js";
import { type Subject, subjectsOf } from "../subjects.js";
import { itemsOf } from "../visit.js";
import { argumentHeaders, nameHeader } from "../wire/headers.js";
import { judgeHeard, subjectOf } from "./judge-heard.js";
import { judgeReply } from "./judge-reply.js";
import { noAnswer } from "./rules/no-answer.js";
import { aboutRequest, type Trial } from "./trial.js";

/** A client that holds all that the server says to the specs, and learns from it. */
export class Session {
  readonly trial: Trial;
  readonly declared: JsonObject;
  /** Each of the specs' methods that the server has sent. */
  readonly received: Map<string, Subject> = new Map();
  /** Answers to no request that is open. */
  readonly strays: JsonObject[] = [];

  constructor(trial: Trial, declared: JsonObject = trial.declared) {
    this.trial = trial;
    this.declared = declared;
  }

  /** Starts the server again if it has ended. */
  client(): Promise<Client> {
    return this.trial.dialer.open(this.trial.era, this.declared);
  }

  /** Whether the server can see what this client declared. Without a session, a legacy server can't. */
  async isKnownToServer(): Promise<boolean> {
    return this.trial.era === "modern" || (await this.client()).connection.hasSession();
  }

  /** Sends a request. Whether it should have been served or refused is for the caller to judge. */
  async ask(method: string, params: JsonObject): Promise<Exchange> {
    const { trial } = this;
    const client = await this.client();
    const exchange = await this.#routed(client, method, params);
    trial.dialer.checkTime();
    const faults = judgeReply(trial, exchange, this.declared);
    if (isUnanswered(trial, exchange)) {
      const message = `There was no answer: ${describeFault(exchange)}.`;
      faults.push({ ...aboutRequest(trial, method), rule: noAnswer, message, exchange });
    }
    if (exchange.result || faults.length > 0) trial.ledger.check(trial.era, faults);
    this.hear(client, exchange);
    return exchange;
  }

  /** Sends a request that the spec allows, and keeps the values of its result for later requests. */
  async askValid(method: string, params: JsonObject): Promise<Exchange> {
    const exchange = await this.ask(method, params);
    this.trial.known.learn(exchange);
    return exchange;
  }

  /** Waits until the server has dealt with all that was sent before. */
  async settle(client: Client): Promise<Exchange> {
    const exchange = await client.ask(
      client.era === "modern" ? "server/discover" : "ping",
      {},
      { signal: this.trial.dialer.patience() },
    );
    this.hear(client);
    return exchange;
  }

  /** Judges what the server has sent of its own accord, last in the course of `exchange`. */
  hear({ connection }: Client, exchange?: Exchange): void {
    const { trial } = this;
    for (const heard of connection.heard.splice(0)) {
      const subject = subjectOf(trial, heard);
      const faults = judgeHeard(trial, heard).map((fault) => ({ ...fault, exchange: subject && exchange }));
      if (subject) this.received.set(subject.method.name, subject);
      if (subject) trial.ledger.check(trial.era, faults);
      else for (const fault of faults) trial.ledger.note(trial.era, fault);
      if (typeof heard !== "string" && heard.method === undefined) this.strays.push(heard);
    }
  }

  /** An extension may have one of its params repeated in the `Mcp-Name` header. The server's refusal shows which. */
  async #routed(client: Client, method: string, params: JsonObject): Promise<Exchange> {
    const tool =
      method === "tools/call" ? itemsOf(this.trial, "tools/list").find(({ name }) => name === params.name) : undefined;
    const headers = argumentHeaders(tool?.inputSchema, params.arguments);
    const names = Object.values(params).filter((value) => typeof value === "string");
    let exchange = await client.ask(method, params, { signal: this.trial.dialer.patience(), headers });
    for (const name of names) {
      if (exchange.error?.code !== CODES.headerMismatch) break;
      exchange = await client.ask(method, params, { signal: this.trial.dialer.patience(), headers: nameHeader(name) });
    }
    return exchange;
  }
}

/** Whether the lack of an answer is a fault. A tool may be slow, and a spec in words may let a method wait for something. */
export function isUnanswered(trial: Trial, { method: name, failure, excuse }: Exchange): boolean {
  const isPrompt = subjectsOf(trial).some(({ method }) => method.name === name && method.isExact);
  return failure !== undefined && (excuse === undefined || (excuse === "late" && isPrompt));
}
