import { ts } from "../compiler/api.js";

const ANYTHING = "[\\s\\S]*";
const INTEGER = "-?\\d+";
const NUMBER = "[+-]?(?:\\d+(?:\\.\\d*)?|\\.\\d+)(?:[eE][+-]?\\d+)?";

/** What the texts of a type match, as for `a-${number}`. Undefined if any text will do. */
export function patternOf(type: ts.Type): string | undefined {
  const pieces = piecesOf(type).filter((piece, index, all) => piece !== ANYTHING || all[index - 1] !== ANYTHING);
  if (pieces.every((piece) => piece === ANYTHING)) return undefined;
  // An end that takes anything needs no anchor.
  const anchored = ["^", ...pieces, "$"];
  if (pieces[0] === ANYTHING) anchored.splice(0, 2);
  if (pieces.at(-1) === ANYTHING) anchored.splice(-2);
  return anchored.join("");
}

function piecesOf(type: ts.Type): string[] {
  if (type.flags & ts.TypeFlags.Number) return [NUMBER];
  if (type.flags & ts.TypeFlags.BigInt) return [INTEGER];
  if (!(type.flags & ts.TypeFlags.TemplateLiteral)) return [ANYTHING];
  const { texts, types } = type as ts.TemplateLiteralType;
  const pieces = texts.flatMap((text, index) => [
    text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"),
    ...(types[index] ? piecesOf(types[index]) : []),
  ]);
  return pieces.filter((piece) => piece !== "");
}
