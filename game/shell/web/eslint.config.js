import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
    js.configs.recommended,
    {
        files: ["game/shell/web/**/*.{js,ts}"],
        ignores: ["**/eslint.config.js"],
        extends: [typescript.configs.strictTypeChecked],
        languageOptions: { globals: globals.browser, parserOptions: { projectService: true } },
    },
    {
        files: ["game/shell/web/page/boot.js"],
        languageOptions: { ecmaVersion: 5, sourceType: "script" },
        rules: { "no-var": "off" },
    },
    { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
