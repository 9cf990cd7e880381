import { at, type Definitions } from "../draft.js";
import { type Field, fieldsOf } from "../fields/field.js";
import type { FieldGroup } from "../fields/groups.js";
import { rowFromRemark } from "../fields/list.js";
import { typeInText } from "../fields/type-text.js";
import { type Block, isBlock, type Outline, rowsOf } from "../markdown/outline.js";
import { HYPOTHETICAL, isAside, LONGEST_CLUE, leadOf } from "../prose/scope.js";
import { sidesInSentence } from "../prose/sides.js";
import type { Evidence } from "./evidence.js";
import type { Source } from "./source.js";

/** The settings in tables and bullet lists. */
export function settingsInGroups(evidence: Evidence, groups: FieldGroup[]): Source[] {
  return groups.flatMap(({ kind, block, fields }): Source[] => {
    const names = fields.map(({ name }) => name);
    const lead = leadOf(block);
    const headed =
      isBlock(block, "table") &&
      /^settings?\b/i.test(rowsOf(block.node)[0]?.cells[0] ?? "") &&
      evidence.isInNegotiation(block);
    if (fields.length === 0 || !(headed || evidence.describesSettings(block, lead, names))) return [];
    const isMixed = fields.some((field) => field.sides?.length === 1) && fields.some((field) => !field.sides);
    const sides = evidence.sidesOf(block, names, isMixed);
    if (sides?.length !== 2) return [{ kind, line: block.line, sides, fields }];
    // One table for both sides: a field that only one side's examples show is that side's.
    const shared = fields.map((field) => {
      const showing = evidence.sidesShowing([field.name]);
      const split = showing.length === 1 && evidence.sidesShowing(names).length === 2;
      return { ...field, sides: field.sides ?? (split ? showing : undefined) };
    });
    return [{ kind, line: block.line, sides, fields: shared }];
  });
}

const WITH_REMARK = /`(\w+)` \(([^()]+)\)/g;
const WITH_PRESENCE =
  /(?:^|\b[Tt]he )`(\w+)`(?: (?:field|setting|member|property|key|array|flag))? (?:is(?: an?)? (required|optional)\b|(MUST) be (?:present|included))([^.;]*)/gi;
const DEMANDED =
  /^(?:(?:an?|the|each|every) )?(?:client|server|host)s?\b(?:(?!\bif\b|\bwhen\b).)*? MUST (?:include|provide|specify|set) (?:an?|the) (?:non-empty )?`(\w+)`([^.;]*)/gi;
const CONDITION = /\b(?:if|when|unless|only|for|to)\b/i;

/** What running text says of a setting: "`limit` (integer, optional)", or "`limit` is REQUIRED". */
export function settingsInSentences(evidence: Evidence, outline: Outline, definitions: Definitions): Source[] {
  const read = (block: Block, text: string, line: number): Source[] => {
    const isShown = (name: string): boolean => evidence.sidesShowing([name]).length > 0;
    const rows = [...text.matchAll(WITH_REMARK)]
      .map(([, name = "", remark = ""]) => rowFromRemark(name, remark, line))
      .filter(
        (row) =>
          isShown(row.name) || (/\bsettings?\b/.test(text) && typeInText(row.type, definitions)?.type !== undefined),
      );
    const stated = (name: string, required: boolean): Field[] =>
      isShown(name) ? [{ name, schema: at(line, {}), required }] : [];
    const fields = [
      ...fieldsOf(rows, definitions),
      ...[...text.matchAll(WITH_PRESENCE)].flatMap(([, name = "", word, must, rest = ""]) =>
        stated(name, !/optional/i.test(word ?? must ?? "") && !CONDITION.test(rest)),
      ),
      ...[...text.matchAll(DEMANDED)].flatMap(([, name = "", rest = ""]) =>
        /\b(?:if|when|unless)\b/.test(rest) ? [] : stated(name, true),
      ),
    ];
    if (fields.length === 0) return [];
    const names = fields.map(({ name }) => name);
    const showing = evidence.sidesShowing(names);
    const sides = showing.length === 1 ? showing : (sidesInSentence(text) ?? evidence.sidesOf(block, names));
    return [{ kind: "list", line, sides, fields }];
  };
  return outline.blocks
    .filter((block) => isBlock(block, "paragraph") && evidence.isInNegotiation(block) && !isAside(block))
    .flatMap((block) =>
      block.sentences.flatMap(({ text, line }) =>
        HYPOTHETICAL.test(text) ? [] : read(block, text.slice(0, LONGEST_CLUE), line),
      ),
    );
}
