// Serves a folder to this computer alone: node serve.js <folder> [port]
import { context } from "esbuild";

const [servedir, wanted] = process.argv.slice(2);
const server = await context({});
try {
  const { port } = await server.serve({
    servedir,
    host: "127.0.0.1",
    port: wanted ? Number(wanted) : undefined,
  });
  console.log(`The playground is at http://127.0.0.1:${port}/ until you press Ctrl+C.`);
} catch (error) {
  console.error(`Could not serve the playground: ${error.message}`);
  process.exit(1);
}
