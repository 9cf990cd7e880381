import { quote } from "../conformance/describe.js";
import type { Probing } from "../conformance/probe.js";
import { ERAS } from "../conformance/visit.js";
import { isFailure } from "../model/finding.js";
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
