import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
    js.configs.recommended,
    {
        files: ["ports/web/**/*.{js,ts}"],
        extends: [typescript.configs.strictTypeChecked],
        languageOptions: { globals: globals.browser, parserOptions: { projectService: true } },
    },
    {
        files: ["ports/web/page/boot.js"],
        languageOptions: { ecmaVersion: 5, sourceType: "script" },
        rules: { "no-var": "off" },
    },
    { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
