const COMPOUND = String.raw`[a-z]\w{0,60}?(?:_[a-z]|[A-Z])\w{0,60}`;
const LOCAL = new RegExp(
  [
    // A call.
    String.raw`(?<![\w/])(${COMPOUND})\(`,
    // The result of a formula.
    String.raw`^[ \t]*(${COMPOUND}) :?= .{0,200}?(?:\(| \+ | \|\| )`,
  ].join("|"),
  "gm",
);

/** The names that a program or a formula gives to its own functions and variables. */
export function localsIn(code: string): string[] {
  if (!code.includes("(") && !code.includes(" = ")) return [];
  return [...code.matchAll(LOCAL)].map(([, called, assigned]) => called ?? assigned ?? "");
}
