// Starts the page that the address names.
import { get } from "./lib/api.js";
import { fill } from "./lib/dom.js";
import { displayControls } from "./parts/display.js";
import { failure } from "./parts/panel.js";

const name = location.pathname.slice(1) || "hint";
const page = document.getElementById("page");
const link = document.querySelector(`nav a[href="/${name}"]`);
link.setAttribute("aria-current", "page");
document.title = `${link.textContent} · Quintile`;

try {
  const [options, { start }] = await Promise.all([get("options"), import(`./pages/${name}.js`)]);
  fill(document.getElementById("display"), displayControls(options.defaults.high_contrast));
  start(page, options);
} catch (error) {
  fill(
    page,
    failure(error, () => location.reload()),
  );
}
