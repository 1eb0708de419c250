import { describeUsage } from "../usage.js";
import { isContinued, type Block, type Fact, type Report } from "./report.js";
import { safe, type Paint } from "./style.js";

/** The report for people: its blocks, a blank line apart. Lists of facts that meet are joined. */
export async function* toText(report: Report, paint: Paint): AsyncGenerator<string> {
  const { usage, table, blocks = [table] } = report;
  const heading: Fact[][] = usage && !isContinued(table) ? [[["Using", describeUsage(usage)]]] : [];
  let separator = "";
  for (const block of joinFacts([...heading, ...blocks])) {
    yield separator;
    separator = "\n";
    if (typeof block === "string") yield `${block.split("\n").map(safe).join("\n")}\n`;
    else if (isFacts(block)) yield formatFacts(block, paint);
    else yield* (await import("./table.js")).formatTable(block, paint);
  }
}

const isFacts = (block: Block | undefined): block is readonly Fact[] => Array.isArray(block);

function joinFacts(blocks: readonly Block[]): Block[] {
  const joined: Block[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    if (isFacts(block) && isFacts(last)) joined[joined.length - 1] = [...last, ...block];
    else joined.push(block);
  }
  return joined;
}

function formatFacts(facts: readonly Fact[], paint: Paint): string {
  const width = Math.max(...facts.map(([label]) => label.length));
  return facts
    .map(([label, text]) => `${paint("dim", label.padEnd(width))}  ${safe(text)}\n`)
    .join("");
}
