// What every dialog does with the Back button and with Tab.
const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex]";

/** A browser would let Tab leave for its own controls, and come back behind the dialog. */
function keepFocusIn(dialog, event) {
  const stops = [...dialog.querySelectorAll(FOCUSABLE)].filter((one) => !one.disabled && one.checkVisibility());
  const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  const isInside = dialog.contains(document.activeElement) && document.activeElement !== dialog;
  if (isInside && document.activeElement !== from) return;
  event.preventDefault();
  to?.focus();
}

const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** One entry in the browser's history stands for the open dialogs, so that Back closes one and stays on the page. */
export function watchDialogs() {
  let isGoingBack = false;
  function keepHistory() {
    if (isGoingBack || Boolean(topDialog()) === Boolean(history.state?.dialog)) return;
    isGoingBack = !topDialog();
    if (isGoingBack) history.back();
    else history.pushState({ dialog: true }, "");
  }
  history.replaceState(null, "");
  addEventListener("popstate", () => {
    if (!isGoingBack) topDialog()?.close();
    isGoingBack = false;
    keepHistory();
  });
  new MutationObserver(keepHistory).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  addEventListener("keydown", (event) => event.key === "Tab" && topDialog() && keepFocusIn(topDialog(), event));
}
