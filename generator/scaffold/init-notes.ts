import { isDraft } from "../model/editions.js";
import type { Extension } from "../model/extension.js";
import type { Finding } from "../model/finding.js";
import { counted } from "../model/names.js";
import type { Reading } from "../model/project.js";

const MOST_LISTED = 10;

/** What `init` found, and what stands between the repository and a passing workflow. */
export interface Survey {
  reading: Reading;
  /** The errors whose rules the new config makes warnings. */
  softened: Finding[];
  /** The errors that still fail. */
  errors: Finding[];
  /** What the workflow needs in order to start. */
  installation: string[];
  hasPolicy: boolean;
}

export function initNotes({ reading, softened, errors, installation, hasPolicy }: Survey): string[] {
  const { extensions, skipped } = reading;
  const found = extensions.map(({ id, file }) => `${id}  ${file}`);
  const noSpec = `The workflow fails while there is no spec. ${skipped.length > 0 ? "Give one of the documents above its identifier, or start" : "Start"} one: extgen new com.example/NAME`;
  const todo = [
    extensions.length === 0 && errors.length === 0 ? noSpec : undefined,
    listed(`Mend ${counted(errors.length, "error")}, as extgen lint shows:`, errors.map(describe)),
    ...installation,
  ].filter((step) => step !== undefined);
  return [
    listed(`Found ${counted(found.length, "spec")}:`, found),
    passedOver(reading),
    listed(
      'The config makes these lint errors warnings. Mend each, then delete its line under "rules":',
      softened.map(describe),
    ),
    !hasPolicy && extensions.length > 0 && extensions.every(isUnpublished) ? LIFECYCLE_ADVICE : undefined,
    todo.length > 0
      ? ["Left to do before the workflow passes:", ...todo.map((step, index) => `${index + 1}. ${step}`)].join("\n")
      : "Nothing is left to do: commit the files, and the workflow passes.",
  ].filter((note) => note !== undefined);
}

const LIFECYCLE_ADVICE =
  'Nothing is published yet, and under the default policy every break needs a new identifier all the same. To let drafts and experiments break, add "policy": "lifecycle" to the config.';

/** Beside a spec, the other documents are mostly guides and notes, so their names are enough. */
function passedOver({ extensions, skipped }: Reading): string | undefined {
  if (extensions.length === 0) {
    const reasons = skipped.map(({ file, reason }) => `${file}: ${reason}`);
    return listed("These documents give no extension as they stand:", reasons);
  }
  const files = skipped.map(({ file }) => file);
  return listed("These documents give no extension. If one is a spec, extgen inspect says how to read it:", files);
}

function isUnpublished(extension: Extension): boolean {
  return isDraft(extension) || extension.stage === "experimental" || extension.stage === "beta";
}

function describe({ file, line, rule, message }: Finding): string {
  return `${file}:${line}  ${rule}  ${message}`;
}

function listed(lead: string, items: string[]): string | undefined {
  if (items.length === 0) return undefined;
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
  return [lead, ...items.slice(0, MOST_LISTED), ...more].join("\n  ");
}
