import ts from "typescript";

const parse = (code) => ts.createSourceFile("block.ts", code, ts.ScriptTarget.Latest, true);

const STRING = /"(?:[^"\\]|\\.)*"/g;
const NOT_LITERAL_PART =
  /\w+:|-?[\d.]+(e[+-]?\d+)?|true|false|null|undefined|-?Infinity|[[\]{},:\s]/g;

/** The literal that a comment starts with, if any. Prose may follow after a colon or semicolon. */
function leadingLiteral(comment) {
  const ends = [...comment.matchAll(/[:;,] |$/g)].map((match) => match.index);
  return ends
    .map((end) => comment.slice(0, end))
    .find(
      (text) =>
        text.trim() !== "" &&
        text.replace(STRING, "").replace(NOT_LITERAL_PART, "") === "" &&
        parse(`(${text})`).parseDiagnostics.length === 0,
    );
}

function rewrite(statement, code) {
  const text = statement.getText();
  if (ts.isImportDeclaration(statement)) {
    const bindings = statement.importClause.namedBindings?.elements;
    const names = bindings
      ?.filter((name) => !name.isTypeOnly)
      .map((name) => name.getText().replace(" as ", ": "));
    const pattern = names ?? `default: ${statement.importClause.name.text}`;
    return `const { ${pattern} } = await import(${statement.moduleSpecifier.getText()});`;
  }
  const comments = /^ *\/\/.*|^(\n *\/\/.*)+/.exec(code.slice(statement.end))?.[0] ?? "";
  const literal = leadingLiteral(comments.replace(/\s*\/\/ ?/g, " ").trim());
  if (!literal || !ts.isExpressionStatement(statement)) return text.replace(/^export /, "");
  const expression = statement.expression.getText();
  return `check(${expression}, ${JSON.stringify(literal)}, ${JSON.stringify(expression)});`;
}

/**
 * Turns blocks into a module whose default export runs them, and calls `check` for each line of
 * the form `expression; // literal`. Each block sees the names of those before it.
 */
export function instrument(blocks) {
  const bodies = blocks.map((code) =>
    parse(code)
      .statements.map((statement) => rewrite(statement, code))
      .join("\n"),
  );
  const nested = bodies.reduceRight((inner, body) => `{\n${body}\n${inner}}`, "");
  return `export default async (check: (...what: unknown[]) => void) => ${nested};\n`;
}
