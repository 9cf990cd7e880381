import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import * as account from "../../generated/extensions/account.js";
import * as billing from "../../generated/extensions/billing.js";
import { race } from "./race.mjs";

const INFO = { name: "bench", version: "1" };
const BUDGET = "com.example/budget";
const SETTINGS = { payments: true };
const amount = { cents: 5 };
const pay = ({ amount }) => ({ id: "1", amount });
const print = () => ({ content: [{ type: "text", text: "printed" }] });
const REQUESTS = { "billing/pay": { amount }, "tools/call": { name: "print", _meta: { [BUDGET]: amount } } };

async function connected(serverOptions, clientOptions, setUp = () => {}) {
  const [server, client] = [new McpServer(INFO, serverOptions), new Client(INFO, clientOptions)];
  server.registerTool("print", {}, print);
  setUp(server.server);
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  await client.connect(near);
  return client;
}

async function generated() {
  const handlers = { "billing/pay": pay };
  const client = await connected(
    { extensions: [account.server({ settings: {} }), billing.server({ settings: SETTINGS, handlers })] },
    { extensions: [account.client({}), billing.client({ settings: {} })] },
  );
  return (method, params) => billing.call(client, method, params);
}

/** The same checks by hand: the peer's settings, and each message where it is sent and where it arrives. */
async function byHand() {
  const Money = z.object({ cents: z.int().min(0) });
  const Settings = z.object({ payments: z.boolean().optional(), notices: z.boolean().optional() });
  const [Pay, Receipt] = [z.object({ amount: Money }), z.object({ id: z.string(), amount: Money })];
  const Added = z.object({
    voucher: z.string().optional(),
    _meta: z.object({ [BUDGET]: Money.optional() }).optional(),
  });
  const declaring = (settings) => ({ capabilities: { extensions: { [billing.id]: settings } } });
  const client = await connected(declaring(SETTINGS), declaring({}), (server) => {
    server.setRequestHandler("billing/pay", { params: Pay }, (params) => {
      Settings.parse(server.getClientCapabilities().extensions[billing.id]);
      return Receipt.parse(pay(params));
    });
    server.use("tools/call", (request, ctx, next) => Added.parse(request.params) && next(request, ctx));
  });
  return (method, params) => {
    Settings.parse(client.getServerCapabilities().extensions[billing.id]);
    if (method === "tools/call") return Added.parse(params) && client.callTool(params);
    return client.request({ method, params: Pay.parse(params) }, Receipt);
  };
}

const senders = [await generated(), await byHand()];
const rows = [];
for (const [method, params] of Object.entries(REQUESTS)) {
  const loops = senders.map((send) => async (calls) => {
    for (let call = 0; call < calls; call++) await send(method, params);
  });
  const [ours, peer] = (await race(loops, 5000)).map((nanoseconds) => nanoseconds / 1000);
  rows.push({ name: `${method} in memory, both sides`, ours, peer, peerName: "zod by hand", unit: "µs" });
}
console.log(JSON.stringify(rows));
