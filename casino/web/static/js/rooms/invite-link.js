// An invite to pass on: as a link, and as a QR code for people in the same room.

import { loadOrOfferReload } from "../screens/reload.js";
import { button } from "../ui/buttons.js";
import { useCopy } from "../ui/copy.js";
import { Dialog } from "../ui/dialog.js";
import { div, h, p } from "../ui/elements.js";
import { useState } from "../ui/hooks.js";

/** Names and addresses by which a computer means itself. */
const THIS_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export const isOnlyOnThisComputer = () => THIS_COMPUTER.test(location.hostname);

/** @param {string} path Of a screen. */
export const linkTo = (path) => `${location.origin}/#${path}`;

/**
 * Both follow the code when it is replaced.
 * @param {{path: string, title?: string}} props
 */
export function InviteLink({ path, title = "Invite your friends" }) {
  const url = linkTo(path);
  const [box, copy] = useCopy("Invite link", url, "Link copied. Send it to your friends.");
  const [qr, setQr] = useState(/** @type {typeof import("../ui/qr-code.js") | null} */ (null));
  const showQr = async () => setQr(await loadOrOfferReload(import("../ui/qr-code.js")));
  const isLocal = isOnlyOnThisComputer();
  // Closing the device's sheet rejects with an `AbortError`, which a button does not report.
  const share = "share" in navigator && !isLocal && button("Share", () => navigator.share({ url }));
  return div(
    "stack close",
    h("h2", {}, title),
    div("invite", box, share, button("Copy link", copy), button("QR code", showQr)),
    isLocal && p("hint", "This address works only on this computer, such as in a private window."),
    qr &&
      h(
        Dialog,
        { title: "Scan to join", onClose: () => setQr(null) },
        isLocal &&
          p(
            "closed",
            "A phone cannot open this: the address works only on this computer. ",
            "Open the casino by its address on your network, and show the code from there.",
          ),
        h(qr.QrCode, { text: url, label: "QR code of the invite link" }),
        !isLocal && p("hint", "Show it to a friend's phone camera."),
      ),
  );
}
