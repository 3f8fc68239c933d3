// An expression that labels the practice page from its own state.
(async () => {
  const { game } = await import("/turns.js");
  const coveredBy = new Set();

  function cover(tile) {
    const { left, top, right, bottom } = tile.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return "scrolled";
    if (document.querySelector(".backdrop")) return "overlay";
    const overlaps = (selector) =>
      [...document.querySelectorAll(selector)]
        .map((node) => node.getBoundingClientRect())
        .some(
          (other) => other.left < right && left < other.right && other.top < bottom && top < other.bottom,
        );
    return overlaps(".toast") ? "toast" : overlaps("#controls") ? "scrolled" : null;
  }

  function isHidden(row) {
    const covers = [...row.children].map(cover).filter(Boolean);
    covers.forEach((name) => coveredBy.add(name));
    return covers.length > 0;
  }

  function box(rows) {
    const rects = rows.map((row) => row.getBoundingClientRect());
    const [left, right] = [Math.min(...rects.map((r) => r.left)), Math.max(...rects.map((r) => r.right))];
    const [top, bottom] = [rects[0].top, rects.at(-1).bottom];
    return [left, top, right - left, bottom - top].map((length) => Math.round(length * devicePixelRatio));
  }

  const boards = [...document.querySelectorAll("#boards .board")].map((board, number) => {
    const rows = [...board.querySelectorAll(".row:not([hidden])")];
    const hidden = rows.flatMap((row, index) => (isHidden(row) ? [index] : []));
    return {
      box: box(rows),
      rows: rows.length,
      cols: rows[0].children.length,
      guesses: game.clues(game.answers[number]),
      pending: board.querySelector(".row.active")?.textContent ?? "",
      ...(hidden.length ? { hidden_rows: hidden } : {}),
    };
  });
  const moving = document.getAnimations().some((animation) => animation.animationName !== "blink");
  return {
    state: coveredBy.size ? "covered" : moving ? "animating" : "settled",
    boards,
    secret: game.answers,
    ...(coveredBy.size ? { covered_by: [...coveredBy] } : {}),
  };
})();
