// For the browser page. `.ci/check-page` runs it.
import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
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
];
