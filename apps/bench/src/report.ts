import { importDefault, listModules } from "./harness/modules.js";

const known = listModules("reports");
const name = process.argv[2];
if (known.includes(name)) {
  const report = await importDefault<() => string | Promise<string>>("reports", name);
  console.log(await report());
} else {
  console.error(`Name a report: ${known.join(", ")}.`);
  process.exitCode = 2;
}
