// Holds the page to Safari 16.0 and iOS 16.0.

import css from "@eslint/css";
import es from "eslint-plugin-es-x";
import typescript from "typescript-eslint";
import scripts from "./scripts.js";
import styles from "./styles.js";

const safari = { rules: { scripts, styles } };

/** The syntax that came after Safari 16.0. One use stops a whole module from loading. */
const LATE_SYNTAX = [
  "class-static-block",
  "dynamic-import-options",
  "import-attributes",
  "regexp-duplicate-named-capturing-groups",
  "regexp-lookbehind-assertions",
  "regexp-modifiers",
  "regexp-v-flag",
  "top-level-await",
  "using-declarations",
];

export default [
  {
    files: ["casino/web/static/js/**/*.js", "games/*/page/*.js"],
    languageOptions: { parser: typescript.parser, parserOptions: { project: "jsconfig.json" } },
  },
  {
    files: ["casino/web/static/js/**/*.js", "games/*/page/*.js", "clients/typescript/src/*.ts"],
    plugins: { es, safari },
    rules: {
      "safari/scripts": "error",
      ...Object.fromEntries(LATE_SYNTAX.map((name) => [`es/no-${name}`, "error"])),
    },
  },
  {
    files: ["casino/web/static/css/**/*.css", "games/*/page/*.css"],
    plugins: { css, safari },
    language: "css/css",
    rules: { "safari/styles": "error" },
  },
];
