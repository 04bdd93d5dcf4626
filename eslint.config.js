import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import safari from "./tools/safari/config.js";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
/** What draws a felt, or hands real elements to a game's own table. */
const FELTS = ["kit.js", "tables/*.js", "generic/felt.js", "house/play.js", "ui/pieces.js"];

export default defineConfig(
  { ignores: [".venv", "**/build", "**/dist", "**/openapi.ts", "casino/web/static/vendor"] },
  {
    files: ["casino/web/static/js/**/*.js", "games/*/page/*.js"],
    extends: [js.configs.recommended],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 300],
      "no-shadow": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Build nodes with h()." })),
        ...["subtle", "randomUUID"].map((property) => ({
          object: "crypto",
          property,
          message: "It is missing on plain http.",
        })),
      ],
    },
  },
  {
    files: ["casino/web/static/js/**/*.js"],
    ignores: FELTS.map((name) => `casino/web/static/js/${name}`),
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: "/(nodes|kit)\\.js$", message: "Draw a screen with ui/elements.js." },
          ],
        },
      ],
    },
  },
  {
    files: ["games/*/page/*.js"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(?!\\./|/static/js/kit\\.js$)", message: "Use only the kit." }] },
      ],
    },
  },
  safari,
  {
    files: ["clients/**/*.ts"],
    extends: [js.configs.recommended, typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-floating-promises": [
        "error",
        { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
      ],
    },
  },
  {
    files: ["examples/**/*.ts"],
    extends: [js.configs.recommended, typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    linterOptions: { noInlineConfig: true },
    rules: {
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
);
