// Pupils' pages must run in Safari 13. The board's scripts run on the teacher's own browser.
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const LATER_METHODS = ["replaceChildren", "replaceAll", "matchAll", "findLast", "toSorted", "fromEntries", "hasOwn"];

export default [
  { ignores: [".venv/", "tests/"] },
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/dicesports/{launcher,panels,widgets}/**/*.js"], // these are joined into one script, and share their names
    rules: { "no-undef": "off", "no-unused-vars": "off", "no-empty": ["error", { allowEmptyCatch: true }] },
  },
  {
    files: ["src/dicesports/{lab,live}/static/**/*.js", "src/dicesports/widgets/keypad.js", "src/dicesports/scenes/player.js"],
    languageOptions: { ecmaVersion: 2018 },
    plugins: { compat },
    settings: { browsers: ["safari 13", "ios_saf 13"], lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...LATER_METHODS.map((property) => ({ property }))],
      "no-restricted-syntax": ["error", "Literal[regex.pattern=/\\(\\?<[=!]/]", "CallExpression[callee.property.name=at]"], // a lookbehind, and .at()
      "no-unused-vars": ["error", { caughtErrors: "none" }],
    },
  },
];
