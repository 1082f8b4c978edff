import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const isUnchecked = (path) => path.endsWith(".js") && !readFileSync(path, "utf8").startsWith("// @ts-check");

export default [
  { ignores: [isUnchecked] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
];
