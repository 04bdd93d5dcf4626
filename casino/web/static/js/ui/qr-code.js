// A QR code. Import it only when one is asked for, since it brings a library.

import { generate, toSvgPath } from "../../vendor/qr.js";
import { h } from "./elements.js";
import { useMemo } from "./hooks.js";

/** The standard's margin, in modules, without which a camera may not find the code. */
const QUIET_ZONE = 4;

/**
 * Black on white whatever the page's colours are, since some cameras read nothing else.
 * @param {{text: string, label: string}} props
 */
export function QrCode({ text, label }) {
  const { size, path } = useMemo(() => {
    const code = generate(text);
    return { size: code.size + 2 * QUIET_ZONE, path: toSvgPath(code) };
  }, [text]);
  return h(
    "svg",
    {
      class: "qr-code",
      role: "img",
      "aria-label": label,
      viewBox: `0 0 ${size} ${size}`,
      "shape-rendering": "crispEdges",
    },
    h("rect", { width: size, height: size, fill: "#fff" }),
    h("path", { d: path, fill: "#000", transform: `translate(${QUIET_ZONE} ${QUIET_ZONE})` }),
  );
}
