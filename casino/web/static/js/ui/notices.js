// For the screens that Preact does not draw yet.

export { announce, announceNow } from "./announce.js";
export { breakMessage, errorText, suspensionMessage } from "./error-text.js";
export { clearError, notify, showError, untilWalletChanges } from "./toasts.js";
