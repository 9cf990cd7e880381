import type { TestConfig } from "../../model/config.js";
import { type Extension, isDeclaredBy } from "../../model/extension.js";
import { finding } from "../../model/finding.js";
import { Dialer } from "../client.js";
import type { TestFinding, Testing } from "../outcome.js";
import { judgeSurveys, type ProbeOptions, surveyBothEras } from "../probe.js";
import type { Era } from "../protocol.js";
import { nothingAdvertised } from "../rules/nothing-advertised.js";
import { goesToServer } from "../subjects.js";
import { speaksEra } from "../survey.js";
import type { Target } from "../wire/connection.js";
import { coverageOf } from "./coverage.js";
import { KnownValues } from "./known.js";
import { Ledger } from "./ledger.js";
import { plansFor, withoutMethods } from "./plans.js";
import { nothingTested } from "./rules/nothing-tested.js";
import { requirementNotAdvertised } from "./rules/requirement-not-advertised.js";
import { unreached } from "./rules/unreached.js";
import { runTrial } from "./run-trial.js";
import { isPresent, type Trial } from "./trial.js";

export interface TestOptions extends ProbeOptions {
  specs: Trial["specs"];
  config: TestConfig;
  seed: number;
}

/** Probes a live server and calls its extensions' methods. Throws an `ExtgenError` if it can't, or the time runs out. */
export async function test(target: Target, options: TestOptions): Promise<Testing> {
  const dialer = new Dialer(target, options.timeout);
  try {
    return await testWith(dialer, options);
  } finally {
    await dialer.close();
  }
}

async function testWith(dialer: Dialer, options: TestOptions): Promise<Testing> {
  const { specs, config, seed } = options;
  const surveys = await surveyBothEras(dialer, specs);
  const probing = judgeSurveys(surveys, dialer.target, options);
  const ledger = new Ledger();
  const tested = specs.map(({ id }) => ({ id, eras: [] as Era[] }));

  // The modern era comes first: its connection is still open, and it tells what the legacy one may lack.
  for (const survey of surveys.filter(speaksEra).reverse()) {
    const wasTested = (spec: Extension): boolean => tested.some(({ id, eras }) => id === spec.id && eras.length > 0);
    const modernOnly = await withoutMethods(dialer, survey, specs.filter(wasTested));
    const inEra = specs.filter((spec) => !modernOnly.includes(spec));
    for (const plan of plansFor(survey, inEra)) {
      const trial = { ...plan, config, seed, dialer, ledger, known: new KnownValues(config.values) };
      judgeRequires(trial, specs);
      await runTrial(trial);
      for (const { id } of trial.specs.filter((spec) => isPresent(trial, spec))) {
        tested.find((it) => it.id === id)?.eras.unshift(survey.era);
      }
    }
  }

  const erasOf = (id: string): number => tested.find((it) => it.id === id)?.eras.length ?? 0;
  const present = specs.filter(({ id }) => erasOf(id) > 0);
  const findings = [
    ...probing.findings.filter(({ rule }) => rule !== nothingAdvertised.name),
    ...ledger.findings(erasOf),
    ...(present.length === 0 ? [nothingFound(specs)] : []),
  ];
  const failed = findings.filter(({ level }) => level === "error").length;
  const checks = { passed: ledger.passed, failed, unreached: ledger.unreached };
  return { ...probing, findings, checks, tested, ...coverageOf(present, ledger), seed };
}

function judgeRequires({ era, specs, advertised, ledger }: Trial, all: Extension[]): void {
  // Only its spec can say that a server lists the required extension at all.
  const isMissing = (id: string): boolean =>
    !Object.hasOwn(advertised, id) && all.some((other) => other.id === id && isDeclaredBy(other, "server"));
  for (const spec of specs.filter(({ id }) => Object.hasOwn(advertised, id))) {
    const about = { rule: requirementNotAdvertised, spec, place: spec, subject: "requires" };
    for (const id of spec.requires) {
      ledger.check(
        era,
        isMissing(id) ? [{ ...about, variety: id, message: `The server doesn't advertise ${id}.` }] : [],
      );
    }
  }
}

function nothingFound(specs: Trial["specs"]): TestFinding {
  const [first, ...others] = specs;
  const wouldShow = (spec: Extension): boolean =>
    isDeclaredBy(spec, "server") || spec.methods.some((method) => method.kind === "request" && goesToServer(method));
  if (!specs.some(wouldShow)) {
    const message = "No server advertises this extension, and none of its messages was seen, so nothing was tested.";
    return finding(unreached, { file: first.file, line: first.line, id: first.id, message, hint: unreached.remedy });
  }
  const which = others.length > 0 ? `any of the ${others.length + 1} extensions that have a spec` : first.id;
  const message = `The server doesn't have ${which}, so nothing was tested.`;
  return finding(nothingTested, { file: first.file, line: first.line, message, hint: nothingTested.remedy });
}
