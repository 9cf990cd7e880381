import { quote } from "../conformance/describe.js";
import type { Probing, Testing } from "../conformance/outcome.js";
import { ERAS } from "../conformance/protocol.js";
import { isFailure } from "../model/finding.js";
import { counted } from "../model/names.js";
import { shortened } from "../text/shortened.js";
import type { Report } from "./report.js";

/** The usual report. JSON also gets `eras` and `advertised`, which the other formats show as notes. */
export function probeReport(probing: Probing): Report & Probing {
  const { eras, advertised, findings } = probing;
  const served = eras.filter(({ served }) => served).length;
  const eraLines = eras.map(
    ({ era, reason }) => `${era} (${ERAS[era]}): ${reason ? `not served; ${reason}` : "served"}`,
  );
  const extensionLines = advertised.map(({ id, settings, eras, hasSpec }) => {
    const remarks = [eras.length < served && `${eras[0]} only`, !hasSpec && "no spec given"].filter(Boolean);
    return `${id}  ${quote(settings, 200)}${remarks.length > 0 ? `  (${remarks.join("; ")})` : ""}`;
  });
  const count = (entries: Probing["advertised"]): number => new Set(entries.map(({ id }) => id)).size;
  const checked = count(advertised.filter(({ hasSpec }) => hasSpec));
  return {
    command: "probe",
    ok: !findings.some((finding) => isFailure(finding)),
    summary: `${served} of 2 eras served, ${count(advertised)} advertised, ${checked} checked against a spec`,
    notes: [eraLines.join("\n"), extensionLines.join("\n")].filter(Boolean),
    ...probing,
  };
}

/** The JSON format also carries `tested`, `requirements`, `unshaped` and `seed`. */
export function testReport(testing: Testing): Omit<Report, keyof Testing> & Testing {
  const { checks, seed } = testing;
  const probed = probeReport(testing);
  return {
    ...probed,
    ...testing,
    command: "test",
    summary: `${counted(checks.passed, "check")} passed, ${checks.failed} failed, ${checks.unreached} unreached (seed ${seed})`,
    notes: [
      ...(probed.notes ?? []),
      [...gapsOf(testing), "The requests were real, and may have changed the server's data."].join("\n"),
    ],
  };
}

/** What a pass doesn't vouch for. */
function gapsOf({ eras, tested, unshaped, requirements: { total, uncovered } }: Testing): string[] {
  const listed = (names: string[]): string => shortened(names.join(", "), 400);
  const absent = tested.filter(({ eras }) => eras.length === 0).map(({ id }) => id);
  const inOneEra = eras.every(({ served }) => served) ? tested.filter(({ eras }) => eras.length === 1) : [];
  const gaps = [
    absent.length > 0 && `Not tested, since the server doesn't have them: ${listed(absent)}.`,
    ...inOneEra.map(({ id, eras }) => `The server has ${id} only in the ${eras[0]} era.`),
    unshaped.length > 0 && `The specs give no shape for the results of ${listed(unshaped)}, so any result passes.`,
    uncovered.length > 0
      ? `No check covers ${uncovered.length} of the ${counted(total, "requirement")} in the specs' words. The JSON report lists them.`
      : `The specs' words have ${counted(total, "requirement")}, and none is left uncovered.`,
  ];
  return gaps.filter((gap) => gap !== false);
}
