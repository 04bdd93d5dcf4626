// Signing up as a guest, or signing in with a password or a recovery code.

import { forgetErased, unconfirmedErasure } from "../account/me.js";
import { currentPassword, passwordField } from "../account/password.js";
import { recoveryForm, recoveryIsPending } from "../account/recovery-code.js";
import { api } from "../core/api.js";
import { isReturning, rejectedSession, setSession, wasSignedOut } from "../core/session.js";
import { stored } from "../core/storage.js";
import { randomHex } from "../core/util.js";
import { button, field, form, submitButton } from "../ui/controls.js";
import { div, fill, h, p } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { card } from "../ui/pieces.js";

const ERASED_UNANSWERED =
  "No answer came, but the casino no longer knows this browser, as after an erasure. The browser has forgotten you too.";

/** Kept until an answer comes, so that a retry after a lost answer gets the same account. */
const signUpKey = stored("sign-up", "");

/** @param {string} path Where the player was going. */
export function signInScreen(path) {
  const invited = path.startsWith("/join/");
  const panel = div("panel stack");
  const name = h("input", { required: true, autocomplete: "username", autofocus: true });

  function showGuestForm() {
    async function enter() {
      const key = signUpKey.get() || randomHex();
      signUpKey.set(key);
      const session = await api("post", "/v1/players", { body: { name: name.value }, key });
      signUpKey.set("");
      setSession(session);
    }
    fill(
      panel,
      form(
        enter,
        field("Your name", name, "2 to 24 characters. Other players will see it."),
        submitButton("Play as a guest"),
      ),
      button("I have a password", showPasswordForm, "quiet"),
      button("I have a recovery code", showCodeForm, "quiet"),
    );
  }

  function showPasswordForm() {
    const password = currentPassword();
    const enter = async () => {
      const body = { name: name.value, password: password.value };
      setSession(await api("post", "/v1/tokens", { body }));
    };
    fill(
      panel,
      form(
        enter,
        field("Your name", name),
        passwordField("Password", password),
        submitButton("Sign in"),
      ),
      button("I have a recovery code", showCodeForm, "quiet"),
      button("I am new here", showGuestForm, "quiet"),
    );
  }

  function showCodeForm() {
    fill(
      panel,
      recoveryForm(name),
      p("hint", "No code? An operator of this casino can give you one."),
      button("I have a password", showPasswordForm, "quiet"),
      button("I am new here", showGuestForm, "quiet"),
    );
  }

  const erased = unconfirmedErasure();
  // Deferred, since forgetting the player rebuilds this screen.
  if (erased) queueMicrotask(() => (forgetErased(erased), notify(ERASED_UNANSWERED)));
  else retryRejectedSession();
  name.value = rejectedSession()?.player.name ?? "";
  if (recoveryIsPending()) showCodeForm();
  else if (isReturning()) showPasswordForm();
  else showGuestForm();
  const royal = ["Ts", "Jh", "Qc", "Kd", "As"].map(card);
  return div(
    "page entry",
    h("div", { class: "fan", "aria-hidden": "true" }, royal),
    h("h1", {}, invited ? "A seat is waiting" : "Pull up a chair"),
    p(
      "lead",
      invited
        ? "You are invited to a game. Say who you are to join it."
        : "Cards with friends, or against the dealer. The coins are on the house.",
    ),
    wasSignedOut() && p("closed", "You have been signed out. Sign in, or start afresh."),
    panel,
  );
}

/** Tries a rejected token again on a later visit, in case the server's clock was wrong. */
async function retryRejectedSession() {
  const earlier = rejectedSession();
  if (!earlier || wasSignedOut()) return;
  const me = await api("get", "/v1/me", { token: earlier.token }).catch(() => null);
  if (me && rejectedSession()) setSession(earlier);
}
