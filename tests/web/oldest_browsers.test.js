import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import compatibility from "@mdn/browser-compat-data" with { type: "json" };
import ts from "typescript";
import { root } from "./support.js";

const oldest = { safari: 15.4, safari_ios: 15.4, chrome: 95, chrome_android: 95, firefox: 102, firefox_android: 102 };

/** The page looks for each of these before it uses it, or does without if it fails. */
const optional = new Set([
    "Clipboard.readText",
    "Document.exitFullscreen",
    "Document.fullscreenElement",
    "Document.fullscreenEnabled",
    "Element.requestFullscreen",
    "Gamepad.vibrationActuator",
    "GamepadHapticActuator.playEffect",
    "Navigator.canShare",
    "Navigator.share",
    "Navigator.vibrate",
    "OffscreenCanvas",
    "OffscreenCanvas.getContext",
]);

/** MDN's entry for a member of a type, or of one that the type extends. */
function entryFor(checker, type, member) {
    const name = type.getSymbol()?.name ?? "";
    const isConstructor = checker.getSignaturesOfType(type, ts.SignatureKind.Construct).length > 0;
    const owner = name.replace(/^Readonly|Constructor$/g, "");
    const entries = compatibility.api[owner] ?? compatibility.javascript.builtins[owner];
    const entry = entries?.[isConstructor ? `${member}_static` : member] ?? entries?.[member];
    if (entry) {
        return { name: `${owner}.${member}`, support: entry.__compat.support };
    }
    const bases = (type.target ?? type).getBaseTypes() ?? [];
    return bases.map((base) => entryFor(checker, base, member)).find(Boolean);
}

/** Every built-in class and member that a project's scripts name. */
function featuresUsedBy(project) {
    const { config } = ts.readConfigFile(path.join(project, "tsconfig.json"), ts.sys.readFile);
    const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, project);
    const program = ts.createProgram(fileNames, options);
    const checker = program.getTypeChecker();
    const isBuiltIn = (node) =>
        checker
            .getSymbolAtLocation(node)
            ?.declarations?.some((declared) => program.isSourceFileDefaultLibrary(declared.getSourceFile()));
    const found = [];
    const visit = (node) => {
        if (ts.isPropertyAccessExpression(node) && isBuiltIn(node.name)) {
            const type = checker.getApparentType(checker.getTypeAtLocation(node.expression).getNonNullableType());
            const statics = compatibility.api[node.expression.getText()]?.[`${node.name.text}_static`];
            const name = node.getText();
            found.push(statics ? { name, support: statics.__compat.support } : entryFor(checker, type, node.name.text));
        } else if (ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node.parent) && isBuiltIn(node)) {
            const entry = compatibility.api[node.text] ?? compatibility.javascript.builtins[node.text];
            found.push(entry && { name: node.text, support: entry.__compat.support });
        }
        ts.forEachChild(node, visit);
    };
    fileNames.forEach((file) => visit(program.getSourceFile(file)));
    return found.filter(Boolean);
}

function isSupported(statements, version) {
    const hasBegun = ({ version_added: added }) => Number.parseFloat(String(added).replace("≤", "")) <= version;
    return [statements].flat().some((one) => hasBegun(one) && !one.prefix && !one.alternative_name && !one.flags);
}

test("the scripts use nothing that MDN says the oldest browsers lack", () => {
    const features = ["game/shell/web", "game/shell/web/page", "game/shell/web/worklet"].flatMap((project) =>
        featuresUsedBy(path.join(root, project)),
    );
    assert.ok(features.some(({ name }) => name === "IDBTransaction.commit"));
    const lacks = features
        .filter(({ name }) => !optional.has(name))
        .flatMap(({ name, support }) =>
            Object.entries(oldest)
                .filter(([browser, version]) => !isSupported(support[browser], version))
                .map(([browser]) => `${name} in ${browser}`),
        );
    assert.deepEqual([...new Set(lacks)], []);
});

test("the page and the docs name those browsers", () => {
    const named = `Safari or iOS ${oldest.safari}, Chrome ${oldest.chrome} or Firefox ${oldest.firefox}`;
    for (const file of ["assets/languages/en.toml", "docs/browser.md"]) {
        assert.ok(fs.readFileSync(path.join(root, file), "utf8").includes(named), file);
    }
});
