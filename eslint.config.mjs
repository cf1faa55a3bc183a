import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import globals from "globals";
import tseslint from "typescript-eslint";

const readsTheClock = {
  selector: "NewExpression[callee.name='Date'][arguments.length=0]",
  message: "Take the time as an argument.",
};
const EXACT_MATHS = "sqrt|abs|sign|min|max|floor|ceil|round|trunc|imul";
const roundsAlike = "A match must come out the same everywhere: use only + - * /, Math.sqrt and exact operations.";

export default tseslint.config(
  {
    ignores: [".next", "dist", "data", "lib/platform/generated", "next-env.d.ts", "test-results", "playwright-report"],
  },
  js.configs.recommended,
  tseslint.configs.strict,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["public/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["app/**", "components/**"], ...reactHooks.configs.flat.recommended },
  {
    files: ["**/*.ts", "**/*.tsx"],
    ignores: ["**/*.test.ts", "test/**", "e2e/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["app/**", "components/**"],
    ignores: ["components/ui/link.tsx"],
    rules: {
      "no-restricted-imports": [
        "error",
        { name: "next/link", importNames: ["default"], message: "Use Link from @/components/ui/link." },
      ],
    },
  },
  {
    // The import rules tell what browsers load by its folder.
    files: ["app/**"],
    ignores: ["app/**/*error.tsx"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "ExpressionStatement[directive='use client']", message: "Client components live in components/." },
      ],
    },
  },
  {
    files: ["lib/*/rules/**", "lib/match/engine/**"],
    ignores: ["**/*.test.ts"],
    rules: {
      "no-restricted-globals": ["error", "fetch", "process", "performance", "crypto", "setTimeout"],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Take a Random as an argument." },
        { object: "Date", property: "now", message: "Take the time as an argument." },
      ],
      "no-restricted-syntax": ["error", readsTheClock],
    },
  },
  {
    files: ["lib/match/engine/**"],
    ignores: ["**/*.test.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        readsTheClock,
        {
          selector: `Identifier[name='Math']:not(MemberExpression[property.name=/^(${EXACT_MATHS})$/] > .object)`,
          message: roundsAlike,
        },
        { selector: "[operator=/^\\*\\*=?$/]", message: roundsAlike },
      ],
    },
  },
);
