// Plants code in the page, under the real ESLint settings, to prove that the Safari rules still bite.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

// Otherwise, in CI, the TypeScript parser reads the file on disk instead of the planted text.
process.env.TSESTREE_SINGLE_RUN = "false";

const SCRIPT = "casino/web/static/js/main.js";
const STYLES = "casino/web/static/css/base.css";

/** Each is the code, and a part of the complaint that it must draw. */
const MISSING = {
  [SCRIPT]: [
    ["AbortSignal.any([]);", "AbortSignal.any"],
    ["window.AbortSignal.any([]);", "AbortSignal.any"],
    ["const { any } = AbortSignal;", "AbortSignal.any"],
    ["URL.canParse('/');", "URL.canParse"],
    ["navigator.userActivation.hasBeenActive;", "Navigator.userActivation"],
    ["const { userActivation } = navigator;", "Navigator.userActivation"],
    ["document.querySelector('p')?.checkVisibility();", "Element.checkVisibility"],
    ["/** @param {HTMLElement} node */ const show = (node) => node.showPopover();", "showPopover"],
    ["document.body.requestFullscreen();", "requestFullscreen"],
    ["document.body.addEventListener('scrollend', () => {});", "scrollend"],
    ["addEventListener('pagereveal', () => {});", "pagereveal"],
    ["requestIdleCallback(() => {});", "requestIdleCallback"],
    ["window.requestIdleCallback(() => {});", "requestIdleCallback"],
    ["new CompressionStream('gzip');", "CompressionStream"],
    ["new Notification('Your turn');", "Notification is missing from iOS"],
    ["Promise.withResolvers();", "Promise.withResolvers"],
    ["Object.groupBy([], String);", "Object.groupBy"],
    ["Array.fromAsync([]);", "Array.fromAsync"],
    ["'a'.isWellFormed();", "String.isWellFormed"],
    ["new Set().union(new Set());", "Set.union"],
    ["new Map().values().toArray();", "Iterator.toArray"],
    ["new Uint8Array().toHex();", "Uint8Array.toHex"],
    ["new Intl.DurationFormat();", "Intl.DurationFormat"],
    ["import.meta.resolve('./a.js');", "ImportMeta.resolve"],
    ["class A { static {} }", "static block"],
    ["import('./a.json', { with: { type: 'json' } });", "import()"],
    ["import a from './a.json' with { type: 'json' };", "Import Attributes"],
    ["/(?<a>b)|(?<a>c)/;", "duplicate named"],
    ["/(?<=a)b/;", "lookbehind"],
    ["new RegExp('(?<!a)b');", "lookbehind"],
    ["/(?i:a)/;", "Modifiers"],
    ["/a/v;", "'v' flag"],
    ["await 1;", "await"],
    ["{ using a = null; }", "using"],
  ],
  [STYLES]: [
    ["a { & b { top: 0 } }", "Nesting"],
    ["a { @media (min-width: 1px) { top: 0 } }", "Nesting"],
    ["a:user-invalid { top: 0 }", ":user-invalid"],
    ["a::details-content { top: 0 }", "::details-content"],
    ["@starting-style { a { top: 0 } }", "@starting-style"],
    ["@media (width < 40em) { a { top: 0 } }", "A range"],
    ["@media (scripting: none) { a { top: 0 } }", "scripting"],
    ["a { field-sizing: content }", "field-sizing"],
    ["a { backdrop-filter: blur(1px) }", "backdrop-filter"],
    ["a { user-select: none }", "user-select"],
    ["@keyframes a { to { backdrop-filter: none } }", "backdrop-filter"],
    ["a { text-transform: math-auto }", "math-auto"],
    ["a { color: color-mix(in srgb, red, blue) }", "color-mix()"],
    ["a { --ink: light-dark(red, blue) }", "light-dark()"],
    ["a { color: rgb(from red r g b) }", "rgb(from)"],
    ["a { top: 1.5lh }", "lh"],
  ],
};

const PRESENT = {
  [SCRIPT]: [
    "AbortSignal.timeout(1).throwIfAborted();",
    "Promise.any([[1].toReversed().at(-1)]);",
    "const own = { userActivation: 1, union() {} }; own.union(own.userActivation);",
    "document.createElement('dialog').addEventListener('close', () => {});",
  ],
  [STYLES]: [
    "a:has(b):focus-visible { height: 100dvh; width: min(1cqw, 2rem) }",
    "a { -webkit-backdrop-filter: blur(1px); backdrop-filter: blur(1px) }",
    "@media (max-width: 40em) { a { text-wrap: balance } }",
  ],
};

const eslint = new ESLint();

async function complaints(code, filePath) {
  const [{ messages, fatalErrorCount }] = await eslint.lintText(code, { filePath });
  assert.equal(fatalErrorCount, 0, messages[0]?.message);
  return messages
    .filter(({ ruleId, severity }) => /^(safari|es)\//.test(ruleId) && severity === 2)
    .map(({ message }) => message);
}

for (const file of [SCRIPT, STYLES]) {
  for (const [code, expected] of MISSING[file]) {
    test(`refuses ${code}`, async () => {
      const found = await complaints(code, file);
      assert.ok(
        found.some((each) => each.includes(expected)),
        `Only found: ${found}`,
      );
    });
  }
  for (const code of PRESENT[file]) {
    test(`allows ${code}`, async () => assert.deepEqual(await complaints(code, file), []));
  }
}

test("holds the client library to the same Safari", async () => {
  const found = await complaints("AbortSignal.any([]);", "clients/typescript/src/waiting.ts");
  assert.match(found.join(), /AbortSignal\.any/);
});
