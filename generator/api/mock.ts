import { Conversation } from "../conformance/mock/conversation.js";
import { serveHttp } from "../conformance/mock/http.js";
import { Service } from "../conformance/mock/service.js";
import { serveStdio } from "../conformance/mock/stdio.js";
import type { Finding } from "../model/finding.js";
import { inWorkspace } from "../workspace/workspace.js";
import type { MockOptions, MockServer } from "./conformance.js";
import { readPeerSpecs, shownAt } from "./peer-specs.js";

const MOST_FINDINGS = 1000;

/** A mock that isn't on a transport yet. */
interface Mock {
  ids: string[];
  open(): Conversation;
}

function prepareMock(options: MockOptions): Promise<Mock> {
  return inWorkspace(options, async (workspace) => {
    const specs = await readPeerSpecs(workspace, options.edition);
    const service = new Service({ specs, config: workspace.config.values.test ?? {}, seed: options.seed ?? 1 });
    const report = (found: Finding): void => options.onFinding?.(shownAt(workspace, found));
    return { ids: specs.map(({ id }) => id), open: () => new Conversation(service, report) };
  });
}

export async function mock(options: MockOptions): Promise<MockServer> {
  const findings: Finding[] = [];
  const onFinding = (found: Finding): void => {
    if (findings.length < MOST_FINDINGS) findings.push(found);
    options.onFinding?.(found);
  };
  const { ids, open } = await prepareMock({ ...options, onFinding });
  return { ...(await serveHttp(open, options.port ?? 0)), extensions: ids, findings };
}

/** Serves the client at the other end of this process's stdin and stdout, until it closes them. */
export async function mockOnStdio(options: MockOptions, onReady: (ids: string[]) => void): Promise<void> {
  const { ids, open } = await prepareMock(options);
  onReady(ids);
  await serveStdio(open(), process.stdin, process.stdout);
}
