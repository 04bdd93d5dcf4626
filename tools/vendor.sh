#!/usr/bin/env bash
# Refreshes casino/web/static/vendor from clients/typescript and the versions in package.json.
# Run it as `npm run vendor`. An argument names another folder to write to.
set -euo pipefail
to=${1:-casino/web/static/vendor}

esbuild --bundle --minify --format=esm --target=safari16,ios16 --log-level=warning \
  --outfile="$to/casino-client.js" clients/typescript/src/index.ts
cp node_modules/eventsource-parser/LICENSE "$to/eventsource-parser.LICENSE.txt"

esbuild --bundle --minify --format=esm --target=safari16,ios16 --log-level=warning \
  --outfile="$to/preact.js" <<'JS'
export { createContext, createPortal, Fragment, h, render } from "preact";
export { useCallback, useContext, useErrorBoundary, useLayoutEffect } from "preact/hooks";
export { useMemo, useReducer, useRef, useState } from "preact/hooks";
JS
cp node_modules/preact/LICENSE "$to/preact.LICENSE.txt"

esbuild --bundle --minify --format=esm --target=safari16,ios16 --log-level=warning \
  --outfile="$to/qr.js" <<'JS'
export { generate } from "lean-qr";
export { toSvgPath } from "lean-qr/extras/svg";
JS
cp node_modules/lean-qr/LICENSE "$to/qr.LICENSE.txt"

# Browsers withhold crypto.subtle on plain http, where friends on a LAN play.
esbuild --bundle --minify --format=esm --target=safari16,ios16 --log-level=warning \
  --outfile="$to/hashes.js" <<'JS'
export { sha256 } from "@noble/hashes/sha2.js";
export { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
JS
esbuild --bundle --minify --format=esm --target=safari16,ios16 --log-level=warning \
  --outfile="$to/ed25519.js" <<'JS'
import { hashes, verify } from "@noble/ed25519";
import { sha512 } from "@noble/hashes/sha2.js";
hashes.sha512 = sha512;
export { verify };
JS
cp node_modules/@noble/ed25519/LICENSE "$to/ed25519.LICENSE.txt"
cp node_modules/@noble/hashes/LICENSE "$to/hashes.LICENSE.txt"

cp node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2 "$to/fraunces.woff2"
cp node_modules/@fontsource/fraunces/LICENSE "$to/fraunces.LICENSE.txt"
cp node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2 "$to/figtree.woff2"
cp node_modules/@fontsource-variable/figtree/LICENSE "$to/figtree.LICENSE.txt"
