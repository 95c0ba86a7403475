// Runs before the page is drawn, so that a chosen theme never flashes the other one.
try {
  Object.assign(document.documentElement.dataset, JSON.parse(localStorage["quintile.1.display"]));
} catch {
  // Nothing is chosen yet, or storage is switched off: the system's settings apply.
}
