import { isExtensionMap } from "../../core/capabilities.js";
import type { Advertisement } from "../examples/capabilities.js";
import type { Fence } from "../examples/fences.js";
import { type Entry, literalOf } from "../examples/literal.js";
import { declaringIn, EXTENSIONS_MAP } from "../prose/declaring.js";
import { introOf, isAboutNegotiation, opensSection } from "../prose/scope.js";
import { sidesAround, sidesOfPartyAlone } from "../prose/sides.js";
import { OTHER_OBJECTS, SETTINGS } from "../words/settings.js";
import { deniesSettings, EMPTY, hintsAtSettings, introducesValue, namesSettings } from "./topic.js";

/** Keys that show an object to be a message, capabilities, a schema or a client's configuration. */
const WRAPPERS = new Set([
  "jsonrpc",
  "params",
  "result",
  "capabilities",
  "requiredCapabilities",
  "extensions",
  "_meta",
  "properties",
  "$schema",
  "mcpServers",
]);

/** "The host's own declaration is:", or "Client capability:". */
const SIDES_ENTRY = /\b(?:client|server|host)(?:['’]s(?: own)?)? (?:capability|declaration|entry)(?: is)?:$/i;

/** Fences that show the settings object alone, and are introduced as such. */
export function bareExamples(fences: Fence[], id: string): Advertisement[] {
  return fences.flatMap((fence) => {
    const entry = loneObjectIn(fence);
    if (!entry) return [];
    const lead = introOf(fence.block).at(-1);
    const isIntroduced =
      lead === undefined ? isUnderTitle(fence) : introduces(lead, fence) || introducesValue(introOf(fence.block));
    return isIntroduced || opensOwnSection(fence, id) ? [{ id, entry, fence, sides: sidesAround(fence.block) }] : [];
  });
}

/** The object that is all of a fence, if it may be some settings. */
export function loneObjectIn({ literals: [root] }: Fence): Entry | undefined {
  const [entry, second] = root?.entries ?? [];
  const literal = literalOf(entry);
  if (second || entry?.key !== undefined || literal?.kind !== "object") return undefined;
  return literal.entries.some(isWrapper) ? undefined : entry;
}

/** A setting may be called `experimental` too, but is then no map. */
function isWrapper(member: Entry): boolean {
  const { key = "" } = member;
  return WRAPPERS.has(key) || key.includes("/") || (isExtensionMap(key) && literalOf(member)?.kind === "object");
}

function introduces(lead: string, { block }: Fence): boolean {
  if (!/[:：]$/.test(lead)) return isAboutEntry(lead);
  const isOfValue = hintsAtSettings(lead) || /\bvalue (?:of its \w+ )?is\b/.test(lead);
  const isOfEntry = isOfValue || sidesOfPartyAlone(lead) !== undefined;
  const isSaidSo = namesSettings(lead) || SIDES_ENTRY.test(lead) || (isOfEntry && isAboutNegotiation(block.section));
  return isSaidSo || declaringIn(lead, block) !== undefined;
}

/** With no colon, the sentence before an object must be about the entry itself. */
function isAboutEntry(lead: string): boolean {
  const namesEntry = SETTINGS.areIn(lead) ? namesSettings(lead) && !deniesSettings(lead) : EXTENSIONS_MAP.test(lead);
  return namesEntry && !EMPTY.test(lead) && !OTHER_OBJECTS.areIn(lead);
}

/** A section on the handshake that has the identifier for its title. */
function opensOwnSection({ block }: Fence, id: string): boolean {
  const { section } = block;
  return section.title === `\`${id}\`` && isAboutNegotiation(section) && opensSection(block);
}

function isUnderTitle({ block: { previous, section } }: Fence): boolean {
  return previous?.node.type === "heading" && section.depth > 1 && namesSettings(section.title);
}
