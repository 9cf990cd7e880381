// node notes-server.mjs [FAULT]
import { createInterface } from "node:readline";
import { notesServer } from "./notes.mjs";

const receive = notesServer(process.argv[2]);
if (process.argv[2] === "logs to stdout") console.log("Ready");
createInterface({ input: process.stdin }).on("line", (line) => {
  for (const message of receive(JSON.parse(line))) console.log(JSON.stringify(message));
});
