import fc from "fast-check";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { accept } from "../../generator/api/accept.js";
import { lint } from "../../generator/api/lint.js";
import { fingerprintOf } from "../../generator/model/waiver.js";
import { appendToList } from "../../generator/workspace/config-text.js";
import { BROKEN, CONFIG, checkIn, FILE, gate, OLD, rules } from "../support/gate.js";
import { repository, sandbox } from "../support/sandbox.js";
import { ID, object, spec } from "../support/specs.js";

const formats = (values, body = "") => ({ [FILE]: spec({ client: object({ format: { enum: values } }), body }) });
const acceptIn = (box, options = {}) => accept({ cwd: box.root, against: "HEAD", reason: "Agreed.", ...options });
const withoutPdf = (more = {}) =>
  repository({ ...formats(["md", "html", "pdf"]), ...more }).write(formats(["md", "html"]));

describe("waivers", () => {
  const removeBoth = (waivers, options = {}) =>
    gate(
      { [FILE]: spec({ client: OLD }) },
      { [FILE]: spec({ client: object({}) }), "extgen.config.json": { waivers } },
      options,
    );
  const limit = { id: ID, rule: "field-removed", pointer: "/limit", reason: "Never implemented." };

  test("one covers one break, which stays visible, and the report prints the other's", async () => {
    const report = await removeBoth([limit]);
    expect(report.ok).toBe(false);
    expect(report.findings.map(({ pointer, waived }) => [pointer, waived])).toEqual(
      expect.arrayContaining([
        ["/q", undefined],
        ["/limit", limit.reason],
      ]),
    );
    expect(report.waivers).toEqual([
      { id: ID, rule: "field-removed", pointer: "/q", subject: "client", change: expect.any(String) },
    ]);
    expect(await removeBoth([limit, { ...report.waivers[0], reason: "Agreed." }])).toMatchObject({
      ok: true,
      semver: "major",
    });
  });

  test("one for another side is unused, which only warns", async () => {
    expect(rules(await removeBoth([{ ...limit, subject: "server" }]))).toContain("unused-waiver");
    const report = await gate({ [FILE]: spec() }, { "extgen.config.json": { waivers: [limit] } }, { strict: true });
    expect(report).toMatchObject({ ok: true, findings: [{ level: "warning", file: "extgen.config.json", line: 3 }] });
  });

  test.each([undefined, " "])("one with the reason %j is refused", async (reason) => {
    await expect(removeBoth([{ ...limit, reason }])).rejects.toMatchObject({ findings: [{ rule: "invalid-config" }] });
  });
});

describe("a waiver excuses one change", () => {
  const RELEASED = { id: ID, rule: "enum-value-removed", pointer: "/format", subject: "client", reason: "Agreed." };

  test("it outlasts edits around its change, and doesn't cover another at its pointer", async () => {
    const box = withoutPdf();
    await acceptIn(box);
    expect((await checkIn(box.write(formats(["html", "md"], "More\n\nlines.")))).ok).toBe(true);
    expect((await checkIn(box.write(formats(["md", "pdf"])))).ok).toBe(false);
  });

  test("one in the form of 0.1.0 covers its change, and none after it is merged, whatever its reason", async () => {
    const box = withoutPdf().write({ [CONFIG]: { waivers: [RELEASED] } });
    expect((await checkIn(box)).ok).toBe(true);
    box.commit();
    expect((await checkIn(box, { against: "HEAD~1" })).ok).toBe(true);
    const later = await checkIn(
      box.write({ ...formats(["md", "txt"]), [CONFIG]: { waivers: [{ ...RELEASED, reason: "Reworded." }] } }),
    );
    expect(later.waivers).toContainEqual(expect.objectContaining({ rule: RELEASED.rule }));
    expect(later.findings.at(-1)).toMatchObject({
      rule: "unused-waiver",
      message: expect.stringContaining("already in the baseline"),
    });
  });

  test("it is merged in a copy of the project too, but not for a file beside the spec", async () => {
    const config = { [CONFIG]: { waivers: [RELEASED] } };
    const box = sandbox({ ...formats(["md", "html"]), ...config, "old.md": formats(["md", "html", "pdf"])[FILE] });
    expect((await checkIn(box, { against: "old.md" })).ok).toBe(true);
    expect((await checkIn(box, { against: sandbox({ ...formats(["md", "html", "pdf"]), ...config }).root })).ok).toBe(
      false,
    );
  });

  test("the same change a second time needs a reason of its own", async () => {
    const box = withoutPdf();
    await acceptIn(box);
    box.commit(formats(["md", "html", "pdf"])).write(formats(["md", "html"]));
    await expect(acceptIn(box)).rejects.toThrow("a reason of its own");
    await acceptIn(box, { reason: "Agreed again." });
    expect((await checkIn(box)).ok).toBe(true);
  });

  test("the fingerprint passes over line numbers, and no other number", () => {
    const of = (message) => fingerprintOf({ message });
    expect(of("Line 3 of a.md:4 said 10.")).toBe(of("Line 13 of a.md:14 said 10."));
    expect(of("Line 3 said 10.")).not.toBe(of("Line 3 said 20."));
  });
});

describe("accept", () => {
  test("writes nothing where nothing fails, on a dry run, or for an unknown identifier", async () => {
    expect(await acceptIn(repository(formats(["md"])))).toMatchObject({ waivers: [] });
    const box = withoutPdf();
    expect(await acceptIn(box, { dryRun: true })).toMatchObject({ file: CONFIG, waivers: [{ reason: "Agreed." }] });
    await expect(acceptIn(box, { id: "com.example/none" })).rejects.toThrow("not among");
    expect(box.has(CONFIG)).toBe(false);
  });

  test("with an identifier, it leaves the other extensions failing", async () => {
    const other = (client) => ({ "specs/b.md": spec({ id: "com.example/b", client }) });
    const box = withoutPdf(other(OLD)).write(other(BROKEN));
    expect(await acceptIn(box, { id: ID })).toMatchObject({
      accepted: [{ id: ID }],
      remaining: [{ id: "com.example/b" }],
    });
    expect((await checkIn(box)).waivers).toMatchObject([{ id: "com.example/b" }]);
  });

  test("it keeps the config's BOM, line ends, tabs and comments", async () => {
    const head = '\ufeff{\r\n\t// Ours\r\n\t"specs": ["specs"]';
    const box = withoutPdf({ [CONFIG]: `${head} // All of them\r\n}\r\n` });
    await acceptIn(box);
    expect(box.read(CONFIG)).toContain(`${head}, // All of them\r\n\t"waivers": [\r\n\t\t{\r\n\t\t\t"id"`);
    expect((await checkIn(box)).ok).toBe(true);
  });

  test("appending to a config only inserts, however it is written", () => {
    const gap = fc.constantFrom("", " ", "\n", "\r\n\t", " // a, ] }\n", "/* , */");
    const list = fc.constantFrom(["[", "]"], ["[", "1", "]"], ["[", "1", ",", "]"]);
    const member = fc.oneof(
      fc.constant(['"a"', ":", "[1]"]),
      list.map((tokens) => ['"waivers"', ":", ...tokens]),
    );
    const tokens = fc.oneof(
      fc.constant(["{", "}"]),
      fc.tuple(member, fc.constantFrom([], [","])).map((parts) => ["{", ...parts.flat(), "}"]),
    );
    const property = fc.property(tokens, fc.array(gap, { minLength: 12, maxLength: 12 }), (words, gaps) => {
      const text = words.map((word, index) => word + gaps[index]).join("");
      const [edited, errors] = [appendToList(text, "waivers", [{ b: 2 }]), []];
      const old = parse(text, [], { allowTrailingComma: true });
      expect(parse(edited, errors, { allowTrailingComma: true })).toEqual({
        ...old,
        waivers: [...(old.waivers ?? []), { b: 2 }],
      });
      expect([errors, edited.match(/\/\/ a|\/\* ,/g)]).toEqual([[], text.match(/\/\/ a|\/\* ,/g)]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("a rule's level in the config", () => {
  const levels = (given) => ({ [CONFIG]: { rules: given } });

  test("a lowered one holds at once, and the change that lowers it is for review", async () => {
    const box = withoutPdf().write(levels({ "enum-value-removed": "safe" }));
    expect(await checkIn(box)).toMatchObject({
      ok: true,
      findings: [
        { level: "safe", usualLevel: "breaking" },
        { rule: "rule-level-lowered", file: CONFIG },
      ],
    });
    expect((await checkIn(box, { strict: true })).ok).toBe(false);
    expect((await checkIn(withoutPdf(levels({ "enum-value-removed": "safe" })), { strict: true })).ok).toBe(true);
  });

  test("a raised one fails, and asks for the next identifier", async () => {
    const report = await gate(
      { [FILE]: spec({ client: BROKEN }) },
      { [FILE]: spec({ client: OLD }), ...levels({ "optional-field-added": "breaking" }) },
    );
    expect(report.extensions).toEqual([{ id: ID, status: "breaking", nextId: `${ID}-v2` }]);
  });

  test("a lint rule can be a warning, or off", async () => {
    const linted = (level) => lint({ cwd: sandbox({ [FILE]: spec(), ...levels({ "bcp14-missing": level }) }).root });
    expect([(await linted("error")).ok, (await linted("warning")).ok]).toEqual([false, true]);
    expect(rules(await linted("off"))).not.toContain("bcp14-missing");
  });

  test.each([
    [{ "field-remove": "safe" }, "no rule"],
    [{ "field-removed": "off" }, "breaking, review, safe"],
    [{ "bcp14-missing": "safe" }, "error, warning, off"],
    [{ "invalid-schema": "warning" }, "can't be set"],
  ])("%j is refused", async (given, message) => {
    await expect(gate({ [FILE]: spec() }, levels(given))).rejects.toMatchObject({
      findings: [{ rule: "invalid-config", line: 3, message: expect.stringContaining(message) }],
    });
  });
});
