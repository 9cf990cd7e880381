import path from "node:path";
import { groupBy } from "../model/collections.js";
import { ExtgenError } from "../model/error.js";
import type { Extension } from "../model/extension.js";
import { type Finding, finding } from "../model/finding.js";
import { compareText } from "../model/json.js";
import { Dialer } from "./client.js";
import { describeEras, describeFault } from "./describe.js";
import type { Probing } from "./outcome.js";
import type { Era } from "./protocol.js";
import { PROBE_RULES } from "./rules/index.js";
import { advertisedIn, type Survey, speaksEra, survey } from "./survey.js";
import { settingsFor } from "./values/settings.js";
import { visit } from "./visit.js";
import type { Target } from "./wire/connection.js";

export interface ProbeOptions {
  /** One edition of each. There may be none. */
  specs: Extension[];
  /** For the whole probe, in milliseconds. */
  timeout: number;
  /** Where the server's icons may come from. The default is the origin of the probed URL. */
  origin?: string | undefined;
}

/** Checks a live server. Throws an `ExtgenError` if it speaks neither era or the time runs out. */
export async function probe(target: Target, options: ProbeOptions): Promise<Probing> {
  const dialer = new Dialer(target, options.timeout);
  try {
    return judgeSurveys(await surveyBothEras(dialer, options.specs), target, options);
  } finally {
    await dialer.close();
  }
}

/** The legacy era comes first: its opening may take all the time, which a server that starts slowly needs. */
export async function surveyBothEras(dialer: Dialer, specs: Extension[]): Promise<Survey[]> {
  const known = new Map(specs.map((spec) => [spec.id, settingsFor(spec, "client")]));
  const surveyIn = (era: Era): Promise<Survey> =>
    survey(era, {
      known,
      async visit(declared) {
        const seen = await visit(await dialer.open(era, declared));
        dialer.checkTime();
        return seen;
      },
    });
  return [await surveyIn("legacy"), await surveyIn("modern")];
}

/** Holds the surveys to the probe's rules. */
export function judgeSurveys(surveys: Survey[], target: Target, options: ProbeOptions): Probing {
  const specs = new Map(options.specs.map((spec) => [spec.id, spec]));
  const eras = surveys.map((survey) => ({
    era: survey.era,
    served: speaksEra(survey),
    ...(!speaksEra(survey) && { reason: describeFault(survey.plain.opening) }),
  }));
  const served = surveys.filter(speaksEra);
  if (served.length === 0) {
    const alike = groupBy(eras, ({ reason }) => reason);
    const reasons = [...alike]
      .map(([reason, same]) => `\n  ${same.map(({ era }) => era).join(" and ")}: ${reason}`)
      .join("");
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
    findings: acrossEras(served, findingsIn).map(({ item, eras }) => ({
      ...item,
      message: item.message + describeEras(eras, served.length),
    })),
  };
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
