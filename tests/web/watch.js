// Runs before the page's own scripts and keeps its errors, since WebKit's driver reports none.

window.pageErrors = [];
{
  const keep = (error) => pageErrors.push(`${error}\n${error?.stack ?? ""}`.trim());
  // A file that fails to load tells only its own element, so this listens on the way down.
  addEventListener(
    "error",
    ({ error, message, target }) => keep(error ?? message ?? `Failed: ${target.outerHTML}`),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => keep(reason));
  addEventListener("securitypolicyviolation", (event) =>
    keep(`${event.violatedDirective} refused ${event.blockedURI}`),
  );
  // The page catches what goes wrong in a press or a screen, and logs it.
  console.error = (...errors) => errors.forEach(keep);
}
