// Gives what is wrong with the page's layout, in words. `controls` must be in view and uncovered.
// With `whole`, a table must need no scrolling at all.
({ controls, whole }) => {
  const faults = [];
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const all = (selector) => [...top.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const named = (element) =>
    `${element.className || element.localName} "${element.textContent.slice(0, 30)}"`;

  for (const element of [document.documentElement, top, ...all("*")]) {
    const scrolls = element.matches("html") || getComputedStyle(element).overflowX === "auto";
    if (scrolls && element.scrollWidth > element.clientWidth) {
      faults.push(`${named(element)} scrolls sideways`);
    }
  }

  const main = document.querySelector("main");
  if (whole && main.scrollHeight > main.clientHeight) faults.push("the table scrolls");
  const [felt] = all(".general-felt");
  if (whole && felt && felt.scrollHeight > felt.clientHeight) faults.push("the felt scrolls");

  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !element.checkVisibility() || element.closest(".unseen")) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < 12) faults.push(`${named(element)} is ${size}px`);
  }

  // The stage clips what leaves it, so nothing would scroll.
  for (const element of all(".seat > * > *, .plate, .caption, .board-caption, .wagers, .bubble")) {
    const { left, right } = box(element);
    if (left < -0.5 || right > width + 0.5) faults.push(`${named(element)} is cut off`);
  }
  for (const element of all(".button, .tabs a, .pay-table li")) {
    if (element.scrollWidth > element.clientWidth) faults.push(`${named(element)} overflows`);
  }

  for (const control of controls.filter((each) => each.checkVisibility())) {
    const { left, right, top: upper, bottom } = box(control);
    const inView = left >= 0 && upper >= 0 && right <= width + 0.5 && bottom <= height + 0.5;
    const isHit = (y) => control.contains(document.elementFromPoint((left + right) / 2, y));
    if (!inView) faults.push(`${named(control)} is out of view`);
    else if (![upper + 2, bottom - 2].every(isHit)) faults.push(`${named(control)} is covered`);
  }

  // A seat's own cards and tag are meant to lap over its plate.
  const pieces = all(
    ".plate, .hole, .tag, .seat-bet > *, .pot > *, .five, .board-caption:not(:empty), " +
      ".holding .caption, .spot, .reserve",
  );
  const apart = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) < 1 ||
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) < 1;
  pieces.forEach((one, place) => {
    for (const other of pieces.slice(place + 1)) {
      if (one.closest(".seat")?.contains(other) || apart(box(one), box(other))) continue;
      faults.push(`${named(one)} overlaps ${named(other)}`);
    }
  });
  // At a crowded table, what hangs from one plate is close enough to hide the rest.
  const hung = all(
    ".crowded :is(.hole:has([data-card]), .seat-bet > *, .dealer-button, .countdown, .tag)",
  );
  hung.forEach((one, place) => {
    for (const other of hung.slice(place + 1)) {
      if (!apart(box(one), box(other))) faults.push(`${named(one)} hides ${named(other)}`);
    }
  });
  return faults;
};
