import { expect, test } from "vitest";
import { diff, edit } from "../gate/wording/support.js";
import { surfaceOf } from "./messages/surface.js";
import { extensionOf, fence, lineOf, md, outline, prose } from "./support.js";

const GO = fence(
  "go",
  md`// Loan is what a desk answers.
type Loan struct {
	Base
	ID      string            ´json:"id"´ // Which.
	Due     *int64            ´json:"due,omitempty" yaml:"d"´
	Note    *string           ´json:"note"´
	Books   []Book            ´json:"books"´
	Tags    map[string]bool   ´json:"tags,omitzero"´
	Count   int64             ´json:"count,string"´
	Seal    []byte            ´json:",omitempty"´
	At      time.Time         ´json:"at"´
	Secret  string            ´json:"-"´
	cache   *Cache
	Inner   struct {
		Deep string ´json:"deep"´
	} ´json:"inner"´
}

type Book struct {
	Title string ´json:"title"´
}

type Desk struct {
	Name string
}`,
);

const RUST = fence(
  "rust",
  `/// What a desk answers.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Loan {
    pub due_at: u64, // When.
    #[serde(rename = "kind")]
    pub r#type: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(default)]
    pub book_ids: Vec<u32>,
    pub tags: HashMap<String, bool>,
    pub extra: serde_json::Value,
    #[serde(skip)]
    pub path: PathBuf,
}

pub struct Desk {
    pub name: String,
}`,
);

const membersOf = async (body, name) => {
  const { types } = await extensionOf(prose(body));
  const { properties, required } = types.find((it) => it.name === name).schema;
  const typeOf = ({ type, anyOf, $ref }) => String(type ?? anyOf?.map(typeOf) ?? $ref ?? "any");
  return Object.entries(properties).map(([key, it]) => `${key}${required.includes(key) ? "" : "?"}: ${typeOf(it)}`);
};

test("a Go struct has the members that encoding/json gives it", async () => {
  expect(await membersOf(GO, "Loan")).toEqual([
    ...["id: string", "due?: number", "note: string,null", "books: array", "tags?: object"],
    ...["count: string", "Seal?: string", "at: any"],
  ]);
});

test("a Rust struct has the members that serde gives it", async () => {
  expect(await membersOf(RUST, "Loan")).toEqual([
    ...["dueAt: number", "kind: string", "note?: string,null", "bookIds?: array", "tags: object", "extra: any"],
  ]);
});

test.each([GO, RUST])("a struct that is never serialised is no type", async (block) => {
  expect(await surfaceOf(block)).not.toContain("Desk");
});

test("a struct may be the settings", async () => {
  const text = prose(fence("go", md`type ServerSettings struct {\n\tMax int ´json:"max"´\n}`));
  const { client, server } = (await extensionOf(text)).settings;
  expect([client, outline(server), server.line]).toEqual([null, "max: number", lineOf(text, "type Server")]);
});

test.each([
  ["a tag", edit(GO, 'json:"due,', 'json:"until,'), ["breaking"]],
  ["a style of names", edit(RUST, "camelCase", "snake_case"), ["breaking", "breaking"]],
  ["a member that has a tag", edit(GO, "Due ", "End "), []],
  ["a member that isn't sent", edit(RUST, "path", "file"), []],
])("the gate on a change to %s", async (_, [before, after], levels) => {
  expect((await diff(before, after)).map(({ level }) => level)).toEqual(levels);
});
