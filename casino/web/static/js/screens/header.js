// The bar at the top of every screen.

import { fileUrl } from "../core/files.js";
import { coins } from "../core/format.js";
import { textLink, tool } from "../ui/buttons.js";
import { h, named, span } from "../ui/elements.js";
import { useSession, useWallet } from "../ui/hooks.js";
import { icon } from "../ui/icon.js";
import { loadOrOfferReload } from "./reload.js";

export function Header() {
  const player = useSession()?.player;
  return [
    h(
      "a",
      { class: "brand", href: "#/" },
      h("img", { src: fileUrl("icon.svg"), alt: "", width: 30, height: 30 }),
      span(player ? "wide-only" : "", "Casino Tables"),
    ),
    player &&
      h(
        "nav",
        { "aria-label": "Your things" },
        h(WalletLink, { key: player.id }),
        textLink("/history", icon("history"), span("wide-only", "History")),
        h(
          "a",
          { href: "#/account", "aria-label": `Account: ${player.name}` },
          icon("person"),
          span("wide-only", named(player.name)),
        ),
      ),
    tool("settings", "Settings", openSettings),
  ];
}

const openSettings = async () =>
  (await loadOrOfferReload(import("../ui/settings-dialog.js")))?.openSettings();

export function WalletLink() {
  const current = useWallet();
  return h(
    "a",
    { class: current?.gift_due ? "purse gift-due" : "purse", href: "#/wallet" },
    span("coin"),
    span("unseen", "Wallet: "),
    h("b", {}, current ? coins(current.balance) : "…"),
  );
}
