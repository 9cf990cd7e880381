import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { check_compat, initSync } from "jsoncompat";
import type { Schema } from "../../generator/model/json.js";
import { compareSchemas } from "../../generator/solver/compare.js";
import { CORPUS, hasCorpus, normalForm, PAIRS, readJson } from "../gate/schema/support.js";
import { manyProperties, referenceDag, stackedUnions, wideUnion } from "../gate/schema/workloads.js";

export interface Row {
  name: string;
  /** CPU milliseconds, warm. */
  ours: number;
  /** NaN where the peer isn't run. */
  peer: number;
  peerName: string;
}

type Pair = [old: Schema, new: Schema];

/** jsoncompat's time doubles with each level of the DAG, so at depth 40 it would take weeks. */
const PEER_MAX_DEPTH = 20;

/** Times `compareSchemas` against jsoncompat. Both start from JSON text and answer in both directions. */
export async function benchCompare(): Promise<Row[]> {
  initSync({ module: readFileSync(createRequire(import.meta.url).resolve("jsoncompat/jsoncompat_wasm_bg.wasm")) });
  const row = (name: string, pairs: Pair[], withPeer = true): Row => {
    const texts = pairs.map((pair) => pair.map((schema) => JSON.stringify(schema)));
    // jsoncompat reads only 2020-12, so it gets the schemas translated, outside the timing.
    const translated = pairs.map((pair) => pair.map((schema) => JSON.stringify(normalForm(schema))));
    const ours = measure(() =>
      texts.map(([before = "", after = ""]) => compareSchemas(JSON.parse(before), JSON.parse(after))),
    );
    const peer = withPeer
      ? measure(() => translated.map(([before = "", after = ""]) => peerCompare(before, after)))
      : NaN;
    return { name, ours, peer, peerName: "jsoncompat" };
  };
  return [
    row(
      `${PAIRS.length} schema pairs`,
      PAIRS.map((pair) => [pair.old, pair.new]),
    ),
    row("10,000 properties", [[manyProperties(10_000, 50), manyProperties(10_000, 40)]]),
    row("anyOf of 200", [[wideUnion(200, 50), wideUnion(200, 40)]]),
    row("allOf of 12 anyOfs", [[stackedUnions(12, 50), stackedUnions(12, 40)]]),
    ...(hasCorpus ? [row("core schema, shared definitions", corePairs())] : []),
    ...[10, 20, 40].map((depth) =>
      row(`$ref DAG of depth ${depth}`, [[referenceDag(depth, 50), referenceDag(depth, 40)]], depth <= PEER_MAX_DEPTH),
    ),
  ];
}

function peerCompare(before: string, after: string): unknown {
  try {
    return [check_compat(before, after, "serializer"), check_compat(after, before, "serializer")];
  } catch (refusal) {
    return refusal;
  }
}

/** Each definition that the two latest revisions of the core schema share, with the definitions it uses. */
function corePairs(): Pair[] {
  const [before, after] = ["2025-11-25", "2026-07-28"].map((date) =>
    readJson(new URL(`core-schema/${date}.json`, CORPUS)),
  );
  const shared = Object.keys(before.$defs).filter((name) => name in after.$defs);
  return shared.map((name) => [before, after].map((file) => normalForm({ ...file, $ref: `#/$defs/${name}` })) as Pair);
}

/** The best of three short rounds after one to warm up. A run of over a second warms itself up. */
function measure(run: () => unknown): number {
  const round = (): number => {
    const start = process.cpuUsage();
    for (let runs = 1; ; runs++) {
      run();
      const { user, system } = process.cpuUsage(start);
      if (user + system > 150_000) return (user + system) / 1000 / runs;
    }
  };
  const first = round();
  return first > 1000 ? first : Math.min(round(), round(), round());
}
