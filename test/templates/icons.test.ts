import { Server } from "@modelcontextprotocol/server";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkIcon, Icon, pickIcon, presentation, tolerateIcons } from "../../templates/icons/index.js";
import { CLIENTS, connect, INFO, inMemory, stateless } from "./support/connect.js";
import { dataUri, GIF, JPEG, PNG, SVG, WEBP } from "./support/images.js";

const serverOrigin = "https://mcp.example/mcp";
const at = (name, fields = {}) => ({ src: `https://mcp.example/${name}`, ...fields });

describe("checkIcon", () => {
  test.each([
    [at("a.png"), {}],
    [at("a"), {}],
    [{ src: "HTTPS://MCP.example:443/a", mimeType: "Image/JPG; x=1" }, {}],
    [at("a.png"), { serverOrigin: new URL(serverOrigin) }],
    [at("a.svg"), { allowSvg: true }],
    [{ src: dataUri("image/png", PNG) }, { serverOrigin: undefined }],
    [{ src: dataUri("image/jpg", JPEG), mimeType: "image/jpeg" }, {}],
    [{ src: dataUri("image/webp", WEBP) }, {}],
    [{ src: dataUri("application/octet-stream", PNG), mimeType: "image/png" }, {}],
    [{ src: dataUri("", PNG), mimeType: "image/png" }, {}],
    [at("a.png", { mimeType: "application/octet-stream" }), {}],
    [{ src: dataUri("image/gif", GIF) }, { mimeTypes: ["image/gif"] }],
    [{ src: dataUri("image/svg+xml", SVG) }, { allowSvg: true }],
    [{ src: "data:image/svg+xml;utf8,%3Csvg width='100%'>é</svg>" }, { allowSvg: true }],
  ])("accepts %j with %j", (icon, policy) => {
    expect(checkIcon(icon, { serverOrigin, ...policy })).toMatchObject({ ok: true, icon });
  });

  test.each([
    ["malformed", null, {}],
    ["malformed", { src: "" }, {}],
    ["malformed", { src: "/a.png" }, {}],
    ["malformed", at("a.png", { sizes: "24x24" }), {}],
    ["malformed", at("a.png", { theme: "sepia" }), {}],
    ["malformed", at("a.png", { mimeType: null }), {}],
    ["malformed", { src: "data:image/png;base64,!!" }, {}],
    ["malformed", { src: "data:image/png" }, {}],
    ["unsafe", { src: "javascript:alert(1)" }, {}],
    ["unsafe", { src: "file:///a.png" }, {}],
    ["unsafe", { src: "blob:https://mcp.example/1" }, {}],
    ["unsafe", { src: "https:mcp.example/a.png" }, {}],
    ["unsafe", { src: "http://mcp.example/a.png" }, { serverOrigin: "http://mcp.example" }],
    ["unsafe", { src: "https://me:secret@mcp.example/a.png" }, {}],
    ["unsafe", { src: dataUri("text/html", PNG), mimeType: "image/png" }, {}],
    ["unsafe", { src: dataUri("application/octet-stream", PNG) }, {}],
    ["unsafe", { src: dataUri("application/octet-stream", SVG), mimeType: "image/png" }, { allowSvg: true }],
    ["unsafe", { src: dataUri("image/png", SVG) }, { allowSvg: true }],
    ["unsafe", { src: dataUri("image/png", PNG), mimeType: "image/jpeg" }, {}],
    ["unsafe", { src: dataUri("image/svg+xml", "<html><svg/></html>") }, { allowSvg: true }],
    ["foreign", { src: "https://mcp.example.evil.example/a.png" }, {}],
    ["foreign", { src: "https://cdn.mcp.example/a.png" }, {}],
    ["foreign", { src: "https://mcp.example:8443/a.png" }, {}],
    ["foreign", at("a.png"), { serverOrigin: undefined }],
    ["unsupported", at("a.svg", { mimeType: "image/png" }), {}],
    ["unsupported", at("a", { mimeType: "image/svg+xml" }), { mimeTypes: ["image/svg+xml"] }],
    ["unsupported", at("a.webp"), { mimeTypes: ["image/png"] }],
    ["unsupported", { src: dataUri("image/svg+xml", SVG) }, {}],
    ["unsupported", { src: dataUri("image/gif", GIF) }, {}],
    ["unsupported", { src: dataUri("image/bmp", "BM") }, { mimeTypes: ["image/bmp"] }],
    ["unsupported", { src: dataUri("image/png", PNG) }, { maxBytes: PNG.length - 1 }],
  ])("refuses as %s: %j with %j", (kind, icon, policy) => {
    expect(checkIcon(icon, { serverOrigin, ...policy })).toMatchObject({ ok: false, kind });
  });
});

describe("pickIcon", () => {
  const sized = (...sizes) => at("a.png", { sizes });
  const themed = (theme, ...sizes) => at("a.png", { theme, sizes });

  test.each([
    ["the exact size over any", { size: 48 }, [sized("any"), sized("96x96", "48X48")], 1],
    ["any over a larger one", { size: 48 }, [sized("96x96"), sized("any")], 1],
    ["no sizes as any", { size: 48 }, [sized("96x96"), at("a.png")], 1],
    ["the nearest larger one over a smaller", { size: 48 }, [sized("47x47"), sized("512x512"), sized("64x64")], 2],
    ["the largest smaller one", { size: 48 }, [sized("big"), sized("16x16"), sized("32x32")], 2],
    ["the theme", { theme: "dark" }, [themed("light"), themed(undefined), themed("dark")], 2],
    ["any theme over the other", { theme: "dark", size: 48 }, [themed("light", "48x48"), sized("16x16")], 1],
    ["any theme when none is asked for", {}, [themed("dark"), themed(undefined)], 1],
    ["the other theme over nothing", { theme: "dark" }, [themed("light")], 0],
    ["the first of equals", {}, [sized("16x16"), sized("any")], 0],
    [
      "a safe icon over a better one",
      { size: 48 },
      [{ src: "https://cdn.example/a", sizes: ["48x48"] }, sized("16x16")],
      1,
    ],
  ])("prefers %s", (_name, options, icons, index) => {
    expect(pickIcon(Object.freeze(icons), { serverOrigin, ...options })).toBe(icons[index]);
  });

  test("takes anything, and is not swayed by junk among the icons", () => {
    const junk = fc.oneof(
      fc.anything(),
      fc.record({
        src: fc.oneof(
          fc.webUrl(),
          fc.string().map((text) => `data:image/${text}`),
        ),
      }),
    );
    const good = at("a.png");
    const property = fc.property(junk, fc.array(junk), (value, others) => {
      expect(presentation(value).label).not.toBe("");
      expect(pickIcon([...others, good], { serverOrigin, size: 48 })).toBe(good);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test.each([
  [{ name: "n", title: "Title", annotations: { title: "Annotated" } }, "Title"],
  [{ name: "n", title: " ", annotations: { title: "Annotated" } }, "Annotated"],
  [{ name: "n", title: 5, icons: "none" }, "n"],
  [{ name: "", uri: "file:///a" }, "file:///a"],
  [{ uriTemplate: "file:///{path}" }, "file:///{path}"],
  [null, "Untitled"],
])("presentation of %j is %j", (item, label) => {
  expect(presentation(item)).toStrictEqual({ label });
});

test("Icon is a validator like the generated ones", () => {
  const [good, bad] = [at("a", { extra: 1 }), { sizes: [24] }];
  const issues = [
    { path: ["src"], message: "must be a string" },
    { path: ["sizes"], message: "must be an array of strings" },
  ];
  expect(Icon.parse(good)).toBe(good);
  expect(() => Icon.parse(bad)).toThrow(expect.objectContaining({ issues }));
  expect([good, bad].map(Icon["~standard"].validate)).toEqual([{ value: good }, { issues }]);
});

describe("an icon whose sizes is a string", () => {
  const good = { src: dataUri("image/png", PNG) };
  const icons = Object.freeze([{ ...good, sizes: "24x24" }, good]);

  test("is skipped, and its owner stays usable", () => {
    expect(presentation({ name: "search", icons }, { size: 24 })).toEqual({ label: "search", icon: good });
    expect(presentation({ name: "search", icons: icons.slice(0, 1) })).toEqual({ label: "search" });
  });

  function factory(info = { ...INFO, icons }) {
    const server = new Server(info, { capabilities: { tools: {}, prompts: {} } });
    const inputSchema = { type: "object", properties: { icons: { name: "not an icon holder" } } };
    server.setRequestHandler("tools/list", () => ({ tools: [{ name: "search", icons, inputSchema }] }));
    server.setRequestHandler("prompts/list", () => ({ prompts: [{ name: "ask", icons: good }] }));
    return server;
  }

  test("fails an SDK client's whole list by default", async () => {
    const client = await connect(
      CLIENTS["v2 legacy"](),
      inMemory(() => factory(INFO)),
    );
    await expect(client.listTools()).rejects.toThrow(/sizes/);
  });

  test.each(
    Object.keys(CLIENTS).flatMap((kind) => [
      [kind, inMemory],
      [kind, stateless],
    ]),
  )("doesn't with tolerateIcons: %s client, %o", async (kind, transport) => {
    const client = await connect(CLIENTS[kind](), tolerateIcons(await transport(() => factory())));
    const [tool] = (await client.listTools()).tools;
    expect([tool.icons, tool.inputSchema.properties]).toEqual([[good], { icons: { name: "not an icon holder" } }]);
    expect((await client.listPrompts()).prompts).toEqual([{ name: "ask" }]);
    const isDroppedByTransport = kind === "v2 modern" && transport === stateless;
    expect(client.getServerVersion()?.icons).toEqual(isDroppedByTransport ? undefined : [good]);
  });

  test("tolerateIcons leaves an extension's own result alone", () => {
    const heard = [];
    const transport = Object.assign(tolerateIcons({}), { onmessage: (message) => heard.push(message) });
    const message = { result: { name: "set", icons: ["home"] } };
    transport.onmessage(structuredClone(message));
    expect(heard).toEqual([message]);
  });
});
