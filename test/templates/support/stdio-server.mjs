// node stdio-server.mjs PACKAGE_FOLDER VARIANT
import { pathToFileURL } from "node:url";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { searchServer } from "./search-server.mjs";

const [root, variant] = process.argv.slice(2);
const load = (name) => import(pathToFileURL(`${root}/extensions/${name}.js`).href);
const modules = { search: await load("search"), audit: await load("audit") };
serveStdio(() => searchServer(McpServer, modules, variant));
