import { McpServer } from "@modelcontextprotocol/server";
import { memorySkillFiles, SkillsExtension } from "@modelcontextprotocol/server/ext/skills";
import { InMemoryTaskStore, TasksExtension } from "@modelcontextprotocol/server/ext/tasks";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const INFO = { name: "sdk", version: "1" };

/** Each gives a factory of servers with one of the SDK's own extensions. */
export const SDK_SERVERS = {
  async tasks() {
    const store = new InMemoryTaskStore();
    return () => {
      const tasks = new TasksExtension(store);
      const server = new McpServer(INFO, { extensions: [tasks] });
      server.registerTool("wait", {}, (context) => tasks.create(context));
      server.registerTool("finish", {}, async (context) => {
        const task = await tasks.create(context);
        await store.handle(task.taskId).complete({ content: [{ type: "text", text: "Done" }] });
        return task;
      });
      return server;
    };
  },
  async skills() {
    const files = {
      "baking/SKILL.md": "---\nname: baking\ndescription: How to bake\n---\nBake it.\n",
      "baking/tips/oven.md": "Heat it first.\n",
    };
    const skills = await SkillsExtension.load(memorySkillFiles(files));
    return () => new McpServer(INFO, { extensions: [skills] });
  },
};

// node sdk-servers.mjs tasks | skills
if (process.argv[1]?.endsWith("sdk-servers.mjs")) serveStdio(await SDK_SERVERS[process.argv[2]]());
