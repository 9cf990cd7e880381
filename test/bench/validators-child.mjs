import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Ajv2020 } from "ajv/dist/2020.js";
import { race } from "./race.mjs";

const load = (file) => import(pathToFileURL(`generated/${file}.js`).href);
const cases = JSON.parse(readFileSync("cases.json", "utf8"));
const ajv = new Ajv2020({ strict: false });

/** A loop with a call site of its own, as a user's code has. It goes over several values, so that none is a constant. */
let loops = 0;
function loopOver(check, value, expected) {
  const values = Array.from({ length: 16 }, () => JSON.parse(JSON.stringify(value)));
  const body = `for (let i = 0; i < calls; i++) if (check(values[i & 15]) !== ${expected}) throw new Error("${loops++}: wrong verdict");`;
  const loop = new Function("check", "values", "calls", body);
  return (calls) => loop(check, values, calls);
}

async function timed(contenders, calls) {
  const [ours, peer] = await race(contenders, calls);
  return { ours, peer, unit: "ns" };
}

const rows = [];
for (const { name, subpath, schema, ...values } of cases) {
  const checks = [(await load(`extensions/${subpath}`)).ClientSettings.is, ajv.compile(schema)];
  for (const [kind, value] of Object.entries(values)) {
    const contenders = checks.map((check) => loopOver(check, value, kind === "valid"));
    rows.push({
      name: `${name}, ${kind}`,
      peerName: "Ajv",
      ...(await timed(contenders, name === "large" ? 20_000 : 500_000)),
    });
  }
}

const { hasExtension } = await load("index");
for (const { name, subpath, valid } of cases.slice(0, 2)) {
  const id = `com.example/${subpath}`;
  const { ClientSettings } = await load(`extensions/${subpath}`);
  const guard = loopOver((caps) => hasExtension(caps, id, "client"), { extensions: { [id]: valid } }, true);
  const contenders = [guard, loopOver(ClientSettings.is, valid, true)];
  rows.push({ name: `hasExtension, ${name}`, peerName: "its validator", ...(await timed(contenders, 500_000)) });
  const [ours, peer] = contenders.map((loop) => {
    globalThis.gc();
    const before = process.memoryUsage().heapUsed;
    loop(10_000);
    return Math.round((process.memoryUsage().heapUsed - before) / 10_000);
  });
  rows.push({ name: `hasExtension, ${name}, allocated`, peerName: "its validator", ours, peer, unit: "B" });
}
console.log(JSON.stringify(rows));
