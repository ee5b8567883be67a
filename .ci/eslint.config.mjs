// For the browser page. `.ci/check-page` runs it.
import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2021 },
    rules: {
      // TypeScript knows the browser's names, and checks them.
      "no-undef": "off",
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": ["error", "BreakStatement", "ContinueStatement"],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "A player's text must stay text.",
        })),
      ],
    },
  },
  {
    // It tells a browser that it is too old, so that browser must be able to read it.
    files: ["**/start.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
];
