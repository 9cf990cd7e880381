import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as officialTasks from "@modelcontextprotocol/core/ext/tasks";
import * as officialApps from "@modelcontextprotocol/ext-apps";
import { Ajv2020 } from "ajv/dist/2020.js";
import { race } from "./race.mjs";

const ZOD = { ...officialTasks, ...officialApps };
const ajv = new Ajv2020({ strict: false, validateFormats: false });

/** One call site for all the types, as in a program that looks up a message's validator. Each loop is its own function. */
function loopOver(messages, checkFor, name) {
  const checks = new Map([...new Set(messages.map(({ type }) => type))].map((type) => [type, checkFor(type)]));
  const cases = messages.map((message) => ({ ...message, check: checks.get(message.type) }));
  const body = `for (let i = 0; i < calls; i++) {
    const { check, value, isValid, type } = cases[i % cases.length];
    if (check(value) !== isValid) throw new Error("${name}: wrong verdict for " + type + JSON.stringify(value));
  }`;
  const loop = new Function("cases", "calls", body);
  return (calls) => loop(cases, calls);
}

const rows = [];
for (const [subpath, messages] of Object.entries(JSON.parse(readFileSync("messages.json", "utf8")))) {
  const module = await import(pathToFileURL(`generated/extensions/${subpath}.js`).href);
  const contenders = {
    extgen: (type) => module[type].is,
    Ajv: (type) => ajv.compile(module[type]["~standard"].jsonSchema.input()),
    "the official zod schemas": (type) => (value) => ZOD[`${type}Schema`].safeParse(value).success,
  };
  const loops = Object.entries(contenders).map(([name, checkFor]) => loopOver(messages, checkFor, name));
  const [ours, ...peers] = await race(loops, 60_000);
  const names = Object.keys(contenders).slice(1);
  rows.push(
    ...peers.map((peer, n) => ({ name: `varied ${subpath} messages`, ours, peer, peerName: names[n], unit: "ns" })),
  );
}
console.log(JSON.stringify(rows));
