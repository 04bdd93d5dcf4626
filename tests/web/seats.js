// Gives whatever hides part of a name on the felt, or of the player's hand in words.
() => {
  const all = (selector) =>
    [...document.querySelectorAll(`.stage :is(${selector})`)].filter((e) => e.checkVisibility());
  const named = (element) => `${element.className} "${element.textContent.slice(0, 30)}"`;
  // A clock's note of the time bank hangs under it.
  const box = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const note = getComputedStyle(element, "::after");
    if (note.content === "none" || note.display === "none") return { left, right, top, bottom };
    const [x, y, width, height] = [note.left, note.top, note.width, note.height].map(parseFloat);
    const wide = { left: Math.min(left, left + x), right: Math.max(right, left + x + width) };
    return { ...wide, top, bottom: top + y + height };
  };
  const overlap = (one, other) => {
    const [a, b] = [box(one), box(other)];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across >= 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) >= 1;
  };
  const badges = all(
    ".tag, .dealer-button, .stake, .countdown, .done, .caption, .board-caption:not(:empty), " +
      ".fact, .laid-name, .pays, .avatar, .role, .your-hand",
  );
  const faults = [];
  const keepClear = (element, others) => {
    for (const other of others.filter((each) => each !== element && overlap(each, element))) {
      faults.push(`${named(other)} covers ${named(element)}`);
    }
  };
  for (const name of all(".name")) {
    // A seat's own cards lie under its plate.
    const cards = all(".card").filter((card) => !name.closest(".seat")?.contains(card));
    keepClear(name, [...badges, ...cards, ...all(".bubble")]);
  }
  for (const words of all(".your-hand")) keepClear(words, [...badges, ...all(".rank, .pip")]);
  return faults;
};
