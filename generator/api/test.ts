import { test as testServer } from "../conformance/testing/test.js";
import type { Trial } from "../conformance/testing/trial.js";
import { TIMEOUTS } from "../conformance/timeouts.js";
import { isLoopback } from "../conformance/wire/loopback.js";
import { ExtgenError } from "../model/error.js";
import { testReport } from "../report/probing.js";
import { inWorkspace } from "../workspace/workspace.js";
import type { TestOptions, TestReport } from "./conformance.js";
import { readPeerSpecs, shownAt } from "./peer-specs.js";
import { limitsOf, targetOf } from "./target.js";

export async function test(options: TestOptions): Promise<TestReport> {
  const target = targetOf(options);
  const limits = limitsOf(options, TIMEOUTS.test);
  if ("url" in target && !isLoopback(target.url.href) && !options.allowRemote) {
    throw new ExtgenError(
      `${target.url.origin} is not on this machine, and a test calls methods that may change or delete data. If that server is yours to test, pass --allow-remote. To look without effects, use extgen probe.`,
    );
  }
  return inWorkspace(options, async (workspace) => {
    const specs = (await readPeerSpecs(workspace, options.edition)) as Trial["specs"];
    const configured = workspace.config.values.test ?? {};
    const config = {
      calls: options.calls ?? configured.calls ?? [],
      values: { ...configured.values, ...options.values },
    };
    const testing = await testServer(target, { specs, config, seed: options.seed ?? 1, ...limits });
    const { findings, requirements } = testing;
    return testReport({
      ...testing,
      findings: findings.map((found) => shownAt(workspace, found)),
      requirements: { ...requirements, uncovered: requirements.uncovered.map((it) => shownAt(workspace, it)) },
    });
  });
}
