// The bar at the top of every screen.

import { fileUrl } from "../core/files.js";
import { coins } from "../core/format.js";
import { session } from "../core/session.js";
import { onWalletChange, wallet } from "../core/wallet.js";
import { textLink } from "../ui/controls.js";
import { settingsTool } from "../ui/dialogs.js";
import { byId, h, named, paint, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

export function drawHeader() {
  const player = session()?.player;
  paint(byId("masthead"), [player, wallet()?.balance, wallet()?.gift_due], () => [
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
        walletLink(),
        textLink("/history", icon("history"), span("wide-only", "History")),
        h(
          "a",
          { href: "#/account", "aria-label": `Account: ${player.name}` },
          icon("person"),
          span("wide-only", named(player.name)),
        ),
      ),
    settingsTool(),
  ]);
}

export function walletLink() {
  const current = wallet();
  return h(
    "a",
    { class: current?.gift_due ? "purse gift-due" : "purse", href: "#/wallet" },
    span("coin"),
    span("unseen", "Wallet: "),
    h("b", {}, current ? coins(current.balance) : "…"),
  );
}

onWalletChange(drawHeader);
