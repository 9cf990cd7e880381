import path from "node:path";
import { ExtgenError } from "../model/error.js";
import type { Extension } from "../model/extension.js";
import { type Finding, finding } from "../model/finding.js";
import { compareText, type Json, type JsonObject } from "../model/json.js";
import { starterValue } from "../solver/starter.js";
import { describeFault } from "./describe.js";
import { PROBE_RULES } from "./rules/index.js";
import { advertisedIn, isServed, type Survey, survey } from "./survey.js";
import { type Era, type Visit, visit } from "./visit.js";
import type { Target } from "./wire/connection.js";
import { connectHttp } from "./wire/http.js";
import { connectStdio } from "./wire/stdio.js";

export interface ProbeOptions {
  /** One edition of each. There may be none. */
  specs: Extension[];
  /** For the whole probe, in milliseconds. */
  timeout: number;
  /** Where the server's icons may come from. The default is the origin of the probed URL. */
  origin?: string | undefined;
}

export interface Probing {
  eras: { era: Era; served: boolean; reason?: string }[];
  /** Each identifier once for each settings value that it came with. */
  advertised: { id: string; settings: Json; eras: Era[]; hasSpec: boolean }[];
  findings: Finding[];
}

/** Checks a live server. Throws an `ExtgenError` if it speaks neither era or the time runs out. */
export async function probe(target: Target, options: ProbeOptions): Promise<Probing> {
  const specs = new Map(options.specs.map((spec) => [spec.id, spec]));
  const surveys = await surveyBothEras(target, options);
  const eras = surveys.map((survey) => ({
    era: survey.era,
    served: isServed(survey),
    ...(!isServed(survey) && { reason: describeFault(survey.plain.opening) }),
  }));
  const served = surveys.filter(isServed);
  if (served.length === 0) {
    const reasons = eras.map(({ era, reason }) => `\n  ${era}: ${reason}`).join("");
    throw new ExtgenError(`Could not connect to the server in either protocol era.${reasons}`);
  }

  const origin = options.origin ?? ("url" in target ? target.url.origin : undefined);
  const findingsIn = (survey: Survey): Finding[] =>
    PROBE_RULES.flatMap((rule) =>
      rule.check({ survey, specs, origin }).map(({ line, ...fault }) => {
        const spec = specs.get(fault.id ?? "");
        return finding(rule, { ...fault, file: spec?.file ?? nameOf(target), line: line ?? spec?.line ?? 1 });
      }),
    );
  return {
    eras,
    advertised: acrossEras(served, advertisedIn)
      .map(({ item: [id, settings], eras }) => ({ id, settings, eras, hasSpec: specs.has(id) }))
      .sort((a, b) => compareText(a.id, b.id)),
    findings: acrossEras(served, findingsIn).map(({ item, eras }) =>
      eras.length < served.length ? { ...item, message: `${item.message} (Only in the ${eras[0]} era.)` } : item,
    ),
  };
}

async function surveyBothEras(target: Target, { specs, timeout }: ProbeOptions): Promise<Survey[]> {
  const overall = AbortSignal.timeout(timeout);
  const end = performance.now() + timeout;
  const known = new Map(specs.map(({ id, settings }) => [id, starterValue(settings.client) ?? {}]));

  async function connectAndVisit(era: Era, declared: JsonObject): Promise<Visit> {
    // An older server may never answer server/discover. Waiting for that must not use up the time.
    const opening =
      era === "modern" ? AbortSignal.timeout(Math.ceil(Math.max(end - performance.now(), 0) / 2)) : overall;
    const connection = "url" in target ? connectHttp(target.url, target.headers) : connectStdio(target.command);
    try {
      const result = await visit(connection, era, declared, { opening, overall });
      if (!overall.aborted) return result;
      throw new ExtgenError(`The server did not finish answering in ${timeout / 1000} s. Allow more with --timeout.`);
    } finally {
      await connection.close();
    }
  }

  // One after the other: two copies of a server may not be able to run at once.
  const surveyIn = (era: Era): Promise<Survey> =>
    survey(era, { known, visit: (declared) => connectAndVisit(era, declared) });
  return [await surveyIn("legacy"), await surveyIn("modern")];
}

/** The distinct items of all surveys, each with the eras in which it occurs. */
function acrossEras<Item>(surveys: Survey[], itemsOf: (survey: Survey) => Item[]): { item: Item; eras: Era[] }[] {
  const found = new Map<string, { item: Item; eras: Era[] }>();
  for (const survey of surveys) {
    for (const item of itemsOf(survey)) {
      const key = JSON.stringify(item);
      const entry = found.get(key) ?? { item, eras: [] };
      if (!entry.eras.includes(survey.era)) entry.eras.push(survey.era);
      found.set(key, entry);
    }
  }
  return [...found.values()];
}

/** Without arguments or a query, which may hold secrets. */
function nameOf(target: Target): string {
  return "url" in target
    ? target.url.origin + target.url.pathname
    : `stdio://${path.basename(target.command[0] ?? "")}`;
}
