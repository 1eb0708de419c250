import type { Measure, Registry, Transform } from "@seqsim/core";
import { describeOption, isMeasure, unknownName } from "@seqsim/core/engine";
import { defineCommand } from "../command.js";
import { defaultOf, flagName, showValue } from "../flags.js";
import { tableOf, type Fact, type Report } from "../output/report.js";

const SENSES = {
  metric: "a distance: lower is closer",
  similarity: "a similarity: higher is closer",
  transform: "a transform, for --transform",
};

export default defineCommand({
  operands: { "[name]": "A measure or a transform" },
  flags: {},
  examples: ["seqsim measures", "seqsim measures dtw"],
  run({ operands: [name], choice: { registry } }) {
    if (name === undefined) return listAll(registry);
    const members = [...registry.measures(), ...registry.transforms()];
    const member = members.find((candidate) => candidate.name === name);
    if (member) return showOne(member);
    throw unknownName(
      "measures",
      "measure",
      name,
      members.map((known) => known.name),
    );
  },
});

function listAll(registry: Registry): Report {
  const [measures, transforms] = [registry.measures(), registry.transforms()];
  const rows = [...measures, ...transforms].map(({ name, kind, input, description }) => ({
    name,
    kind,
    input,
    description,
  }));
  const table = tableOf(rows);
  return {
    json: { measures: measures.map(describe), transforms: transforms.map(describe) },
    table,
    blocks: [
      table,
      "Lower is closer for a metric, and higher for a similarity. For the options: seqsim measures NAME",
    ],
  };
}

function showOne(member: Measure | Transform): Report {
  const record = describe(member);
  const facts: Fact[] = [
    ["Name", member.name],
    ["Does", member.description],
    ["Kind", SENSES[member.kind]],
    ["Input", member.input],
  ];
  if (isMeasure(member)) {
    const { symmetric, triangle } = member.traits();
    const traits = [
      symmetric && "symmetric",
      triangle && "triangle inequality",
      member.canAlign && "alignment",
    ];
    facts.push(["Traits", traits.filter(Boolean).join(", ") || "none"]);
  }
  const options = Object.values(record.options).map(
    ({ flag, takes, default: fallback, grid, help }) => ({
      flag,
      default: fallback === undefined ? "" : showValue(fallback),
      "tuned over": grid?.join(", ") ?? "",
      help: `${help.replace(/\.$/, "")}; ${takes}`,
    }),
  );
  const table = tableOf(options, "flag");
  return {
    json: isMeasure(member) ? { measures: [record] } : { measures: [], transforms: [record] },
    table,
    blocks: options.length > 0 ? [facts, table] : [facts],
  };
}

interface OptionRecord {
  flag: string;
  type: string;
  takes: string;
  help: string;
  default: unknown;
  grid: readonly unknown[] | undefined;
}

function describe(
  member: Measure | Transform,
): { options: Record<string, OptionRecord> } & Record<string, unknown> {
  const { name, kind, input, description } = member;
  const options = Object.entries(member.options).map(([key, option]): [string, OptionRecord] => [
    key,
    {
      flag: flagName(key),
      type: option.type,
      takes: describeOption(option),
      help: option.help,
      default: defaultOf(option),
      grid: typeof option.grid === "function" ? ["from the data"] : option.grid,
    },
  ]);
  const more = isMeasure(member)
    ? { traits: member.traits(), canAlign: member.canAlign }
    : { output: member.output };
  return { name, kind, input, description, ...more, options: Object.fromEntries(options) };
}
