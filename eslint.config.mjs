import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "**/dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["benchmarks/**/*.js", "editors/**/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["assets/**/*.js", "game/**/*.js"], languageOptions: { globals: globals.browser } },
];
