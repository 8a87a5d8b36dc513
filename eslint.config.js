import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "dist/"] },
  js.configs.recommended,
  { files: ["resources/**"], languageOptions: { globals: globals.browser } },
  { files: ["resources/sounds/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and hand some of their functions to a browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
