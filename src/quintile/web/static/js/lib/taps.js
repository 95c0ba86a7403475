// A double tap on a control marked `data-once` counts once. By the second tap the page has often
// changed, so that tap is known by its time and place, and not by its target.
const WITHIN_MS = 500;
const WITHIN_PX = 24;

let last = null;

function repeats(event) {
  if (!last || event.timeStamp - last.timeStamp > WITHIN_MS) return false;
  if (!event.detail) return event.target === last.target; // a key, which has no place
  return Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < WITHIN_PX;
}

export function ignoreSecondTaps() {
  const onclick = (event) => {
    if (!event.isTrusted) return; // one control passing a tap on to another
    if (repeats(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else last = event.target.closest?.("[data-once]") && event;
  };
  addEventListener("click", onclick, { capture: true });
  // Nor may it give the focus to a field that has come under it, which brings up a keyboard.
  addEventListener("mousedown", (event) => repeats(event) && event.preventDefault(), { capture: true });
}
