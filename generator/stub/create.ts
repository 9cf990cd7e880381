import { type FunctionDeclarationStructure, type OptionalKind, VariableDeclarationKind } from "ts-morph";
import { jobsOf } from "../emit/examples/jobs.js";
import type { Side } from "../model/declarations.js";
import type { Extension } from "../model/extension.js";
import type { StubFile } from "./find.js";
import { marker, NOTES_HEADING, noteLines, starter } from "./parts.js";

/** Writes a stub with no settings and no handlers. `updateStub` adds those, as it does when the spec grows. */
export function writeSkeleton({ source: file, extension, side, importPath }: StubFile): void {
  const Side = side === "server" ? "Server" : "Client";
  file.addImportDeclaration({ namespaceImport: "extension", moduleSpecifier: importPath });
  const constants = [
    { name: "settings", type: `extension.${Side}Settings`, initializer: "{}", docs: [`What this ${side} advertises.`] },
    { name: "handlers", type: `extension.${Side}Handlers`, initializer: "{}", docs: ["Params arrive validated."] },
    {
      name: "plugin",
      type: `extension.${Side}Plugin`,
      initializer: `extension.${side}({ settings, handlers })`,
      docs: [
        `Pass it in the \`extensions\` option on SDK 2.5 or later; on any other, call \`plugin.install(${side})\`.`,
      ],
    },
  ];
  for (const { docs, ...declaration } of constants) {
    file.addVariableStatement({
      leadingTrivia: (writer) => writer.conditionalNewLine(declaration.name !== "settings"),
      docs,
      isExported: declaration.name === "plugin",
      declarationKind: VariableDeclarationKind.Const,
      declarations: [declaration],
    });
  }
  file.addFunction(fallbackFunction(extension, side));
  for (const job of jobsOf(extension, side, starter)) file.insertText(file.getEnd(), `\n${job}\n`);
  file.insertText(
    0,
    `${marker(extension.id, side)}\n// Yours to edit. Keep the line above, and \`extgen stub\` can add what the spec gains.\n`,
  );
}

function fallbackFunction(extension: Extension, side: Side): OptionalKind<FunctionDeclarationStructure> {
  const isServer = side === "server";
  const parameters = isServer
    ? [
        { name: "server", type: "extension.ServerLike" },
        { name: "ctx", type: "extension.RequestContext" },
      ]
    : [{ name: "client", type: "extension.ClientLike" }];
  const peer = isServer ? "client" : "server";
  const Peer = isServer ? "Client" : "Server";
  return {
    docs: [`The ${peer}'s settings, or undefined if it has to be treated as one without the extension.`],
    isExported: true,
    name: `${peer}Settings`,
    parameters,
    returnType: `extension.${Peer}Settings | undefined`,
    statements: (writer) => {
      writer.writeLine(`const support = extension.${peer}Support(${parameters.map(({ name }) => name).join(", ")});`);
      writer.write('if (support.status !== "supported")').block(() => {
        for (const line of [NOTES_HEADING, ...noteLines(extension), "return undefined;"]) writer.writeLine(line);
      });
      writer.writeLine("return support.settings;");
    },
  };
}
