import { outlineOf } from "../../../generator/read/markdown/outline.js";
import { parseMarkdown } from "../../../generator/read/markdown/parse.js";
import { isAside } from "../../../generator/read/prose/scope.js";
import * as asides from "../../../generator/read/words/asides.js";
import { coverage, reads } from "./support.js";

const covered = coverage(asides);
const aside = (text) => isAside(outlineOf(parseMarkdown(text, "a.md"), text, "a.md").blocks.at(-1));
const FENCE = "\n\n```json\n{}\n```";
const TABLE = "\n\n| Field | Type |\n|-|-|\n| ´a´ | string |";

reads(
  aside,
  true,
  "## %\n\n### Settings\n\nText.",
  `Alternatives; Alternative 2: Polling; Rejected: polling; Deferred;
  Comparison; Drawbacks; References; Normative references; Informative references; Rationale; Design rationale; Motivation;
  Why not polling?; Prior art; Related work; Related resources; Acknowledgments; Acknowledgements; Rejected; Future plans; Roadmap; Non-goals;
  Reference implementations; Considered options; Changelog; Change log; Revision history; Version history; Change history;
  Comparison with queues; Comparison to queues;  Migrating from v1; Invalid examples; Limits and future work;
  Some future considerations; Possible future extensions; Some future directions; Possible future enhancements;
  Design alternatives considered; Options considered; An alternative design; Alternative approaches; Rejected alternatives; Rejected designs;
  Rejected approaches; Rejected ideas; Rejected options; Deferred features; Deferred work; Deferred items; Deferred to v2;
  Deferred from v1; Open questions; Open issues; Unresolved questions; What is out of scope; Paging (future); Paging (deferred);
  Paging (rejected); Paging (removed); Unresolved; Appendix A. Changes since -00; Changes from v1; Not in this version; Not in this release; Things we decided against;
  Options we did not take; Things we tried; 未采纳的方案; 採用しなかった案; 未来工作; 备选方案`,
);
reads(
  aside,
  true,
  "## %\n\nText.",
  "🔮 Future work; 7. Rationale; Appendix B: Rationale; :bulb: Alternatives {#other}",
);
reads(
  aside,
  false,
  "## %\n\nText.",
  "Acknowledging events; Acknowledgement; Version history entries; Rejected calls; Deferred results; Comparison operators; Resource references; Alternative text",
);

reads(aside, true, "## %\n\nA server MUST poll.", "Rejected: polling; Alternatives");
reads(aside, false, "## %\n\nA server MUST keep it.", "Deferred; References");

reads(
  aside,
  true,
  "% may add:\n\n- ´a´ (string)",
  `A future draft; In future we; In the future we; Work left for future drafts;
  Paging (future); The future versions; Some future revisions; Any future settings; Any future extensions; Other future SEPs;
  Some future work; Later versions; Later revisions; A hypothetical draft; Planned changes; Drafts not yet defined;
  Drafts not yet specified; Future drafts; We considered that it; We rejected that it; In the prototype it; What was discussed; An early version; An earlier version; An earlier draft; What may come later`,
);
reads(
  aside,
  false,
  `## Client settings\n\n%${TABLE}`,
  "Future revisions may add more fields:; A server ignores invalid settings. The fields are:",
);
reads(aside, true, `## Client settings${TABLE}\n\n%${TABLE}`, "Future revisions may add more fields:");

reads(
  aside,
  true,
  `%${FENCE}`,
  `Invalid:; **Incorrect**; ❌ Wrong:; ❌; Bad example:; Non-conforming usage:; Malformed declaration:;
  This is invalid:; These are invalid:; Here is an invalid request:; This would be wrong:; Invalid message:`,
);
reads(aside, false, `%${FENCE}`, "Invalid cursors get this error:; If the cursor is invalid, the server answers:");

covered();
