// What is wrong with how the page fits its window, in sentences. It waits for the page to be laid out.
async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  for (const each of document.getAnimations()) if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
  const faults = new Set(), all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (each) => `${each.getAttribute("class") ?? each.tagName} "${each.ariaLabel ?? each.textContent.slice(0, 30)}"`;
  const box = (each) => (each.querySelector(".outline") ?? each).getBoundingClientRect();

  for (const each of [document.documentElement, ...all("#app :not(svg, svg *, pre)")]) {
    const scrolls = each === document.documentElement || /auto|scroll/.test(getComputedStyle(each).overflowX);
    if (scrolls && each.scrollWidth > each.clientWidth + 1) faults.add(`${name(each)} scrolls sideways`);
  }

  // A picture that happens to be a character is not text.
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || holder.closest(".icon, .picture, .unseen, title") || !holder.getBoundingClientRect().width) continue;
    const { a, b } = holder.getScreenCTM?.() ?? { a: 1, b: 0 }, size = parseFloat(getComputedStyle(holder).fontSize) * Math.hypot(a, b);
    if (size < 11.95) faults.add(`${name(holder)} is ${size.toFixed(1)} px`);
  }

  // A piece may stand over the place that is to be clicked, and a click on it then counts for the place.
  function isClear(each) {
    const { x, y, width, height } = box(each), top = document.elementFromPoint(x + width / 2, y + height / 2);
    return Boolean(top && (each.closest(".board") ?? each).contains(top));
  }
  const dock = document.querySelector(".dock");
  if (dock) {
    const controls = all(".dock button, .dock .target"), targets = all(".target[tabindex]:not(.mat, .dock *)");
    const purse = all(".mat.up .counter").filter(() => all(".mat.up").length === 1);
    const free = box(dock).height < innerHeight ? innerHeight - box(dock).height : innerHeight;
    const fits = (some) => Math.max(...some.map((each) => box(each).bottom)) - Math.min(...some.map((each) => box(each).top)) < free - 40;
    const isTall = innerHeight > 800, table = all(".board, .commons");
    // What cannot all be in view at once must come into view by scrolling.
    const atOnce = [
      ...(isTall || dock.scrollHeight <= dock.clientHeight ? controls : all(".dock .confirm")),
      ...(fits(targets) ? targets : []),
      ...(fits([...targets, ...table, ...purse]) ? [...purse, ...all(".commons .heap")] : []),
    ];
    for (const each of atOnce) if (!isClear(each)) faults.add(`${name(each)} is out of view`);
    const numbers = purse.filter((each) => each.matches(".tally") && /^-?\d+$/.test(each.lastChild.textContent));
    if (!numbers.every(isClear) && !all(".wallet > *").some(isClear)) faults.add("the player's numbers are out of view");
    for (const each of all(".turn-shape, .gauge")) {
      const [own, over] = [box(each), box(dock)];
      if (own.bottom > over.top && own.top < over.bottom && own.right > over.left && own.left < over.right) faults.add(`${name(each)} is under the dock`);
    }
    for (const each of [...controls, ...targets, ...purse, ...all(".bar button")].filter((each) => !isClear(each))) {
      each.scrollIntoView({ block: "nearest" });
      if (!isClear(each)) faults.add(`${name(each)} is covered`);
    }
  }
  return [...faults];
}
