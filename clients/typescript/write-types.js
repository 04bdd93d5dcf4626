// Generates src/openapi.ts from the spec.

import { writeFile } from "node:fs/promises";
import generate, { astToString } from "openapi-typescript";

const types = astToString(await generate(new URL("../../openapi.yaml", import.meta.url)));
// A plain `string` would swallow the known values of each enumeration that it is joined to.
const open = types.replace("UnknownValue: string;", "UnknownValue: string & {};");
await writeFile(new URL("src/openapi.ts", import.meta.url), open);
