import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

// The arrows between packages: which of ours each one may import.
const MAY_IMPORT = {
  core: [],
  geometry: [],
  "symbolic-sax": ["core"],
  "edit-distances": ["core"],
  "elastic-distances": ["core"],
  "lcss-similarity": ["core", "geometry"],
  formats: ["core"],
  search: ["core"],
  learn: ["core", "search"],
};

const arrows = Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
  files: [`packages/${name}/src/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^@seqsim/(?!(${allowed.join("|")})(/|$))`,
            message: "This goes against the arrows in docs/architecture.md.",
          },
          { regex: "^\\.\\./.*/(src|dist)/", message: "Import another package by its name." },
        ],
      },
    ],
  },
}));

export default defineConfig(
  globalIgnores(["**/dist", "**/generated", "**/.turbo", "docs/api", "apps/bench/.peers"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { eqeqeq: "error", "no-undef": "off" } },
  {
    // Not assembly/: there, type-aware fixes would delete the numeric casts.
    files: ["{packages,apps}/*/src/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: "./tsconfig.json" } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  // In AssemblyScript, == is the value comparison, and a method must list every argument passed.
  {
    files: ["**/assembly/**"],
    rules: { eqeqeq: "off", "@typescript-eslint/no-unused-vars": ["error", { args: "none" }] },
  },
  arrows,
);
