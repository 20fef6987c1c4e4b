// Runs inside a page, after the page's own script, and leaves its verdict on the root element.
const all = (selector) => [...document.querySelectorAll(selector)];
const text = (selector) => document.querySelector(selector)?.textContent ?? "";
const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
const box = (element) => element.getBoundingClientRect();

function expect(holds, what) {
  if (!holds) throw new Error(what);
}

function luminance(colour) {
  const linear = (part) => ((part / 255 + 0.055) / 1.055) ** 2.4;
  const [red, green, blue] = colour.match(/[\d.]+/g).map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const checks = {
  compare() {
    const lanes = all(".lane");
    expect(lanes.length > 2 && box(lanes[0]).top === box(lanes[2]).top, "lanes stand side by side");
    expect(lanes.every((lane) => lane.querySelector(".divergence.opens")), "each lane marks the initializer");
    expect(text("pre.here").includes("ldsfld string Speaker::motto"), "the divergence is selected, with its source");
    press("ArrowDown");
    expect(/out\s+initializer/.test(text("#selection")), "the arrow keys move");
    expect(text("pre.here").includes("WriteLine"), "the source follows the selection");
  },
  threads() {
    expect(all("h2").map((title) => title.textContent).join() === "thread 0,thread 1", "each thread has a lane");
    const tops = all(".block .row").map((row) => box(row).top);
    expect(new Set(tops).size === tops.length, "time runs level across lanes");
    expect(text(".selected").startsWith("early"), "the early read is selected");
  },
  long() {
    const rows = all('[data-kind="out"]');
    expect(rows.length === 10000, "every event has a row");
    rows.at(-1).click();
    expect(box(rows.at(-1)).bottom <= box(all("footer")[0]).top, "the last row scrolls into view");
    expect(text("#selection").includes("/script><img") && text("#source").includes("<img"), "markup stays text");
    expect(all("img").length === 0, "markup makes no element");
  },
};

function report(name) {
  const paper = luminance(getComputedStyle(document.body).backgroundColor);
  try {
    checks[name]();
    expect(all("[src], [href]").length === 0, "the page needs nothing else");
    for (const element of all("h1, h2, dt, dd, pre, .row, .row b").slice(0, 200)) {
      const ink = luminance(getComputedStyle(element).color);
      expect((Math.max(ink, paper) + 0.05) / (Math.min(ink, paper) + 0.05) >= 4.5, "text has contrast");
    }
    document.documentElement.dataset.verdict = `ok in ${paper < 0.5 ? "dark" : "light"}`;
  } catch (error) {
    document.documentElement.dataset.verdict = `failed: ${error.message}`;
  }
}
