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

/** The JSON format also carries `tested`, `requirements` and `seed`. */
export function testReport(testing: Testing): Omit<Report, keyof Testing> & Testing {
  const { checks, tested, requirements, seed } = testing;
  const probed = probeReport(testing);
  const served = testing.eras.filter((era) => era.served).length;
  const absent = tested.filter(({ eras }) => eras.length === 0).map(({ id }) => id);
  const remarks = [
    absent.length > 0 && `Not tested, since the server doesn't have them: ${shortened(absent.join(", "), 400)}`,
    ...tested
      .filter(({ eras }) => eras.length > 0 && eras.length < served)
      .map(({ id, eras }) => `The server has ${id} only in the ${eras[0]} era.`),
    `No check covers ${requirements.uncovered.length} of the ${counted(requirements.total, "requirement")} in the specs' words. The JSON report lists them.`,
    "The requests were real, and may have changed the server's data.",
  ];
  return {
    ...probed,
    ...testing,
    command: "test",
    summary: `${counted(checks.passed, "check")} passed, ${checks.failed} failed, ${checks.unreached} unreached (seed ${seed})`,
    notes: [...(probed.notes ?? []), remarks.filter(Boolean).join("\n")],
  };
}
