// @ts-check
// Stands in the index itself, since it must speak where no other script can load: from a disk, or a broken upload.

{
  const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
  let chosen = site.language;
  try {
    chosen = JSON.parse(localStorage.getItem("bgk.language") ?? "null") || chosen;
  } catch {
    // Storage is switched off.
  }
  const offered = Object.keys(site.titles), wanted = navigator.languages.flatMap((each) => [each, each.split("-")[0]]);
  const code = (chosen in site.texts && chosen) || wanted.find((each) => offered.includes(each)) || offered[0];
  const texts = site.texts[code] ?? site.texts.en;
  let trouble = location.protocol === "file:" ? "site-on-disk" : "";

  const show = () => {
    const [title, bar, doing] = document.getElementById("starting")?.children ?? [];
    if (!doing) return;
    document.title = title.textContent = site.titles[code] ?? title.textContent;
    doing.textContent = texts[trouble || "site-fetching"];
    bar.toggleAttribute("hidden", Boolean(trouble));
  };
  const noteFailure = (/** @type {Event} */ { target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    trouble ||= "site-not-fetched";
    show();
  };
  document.documentElement.lang = code;
  addEventListener("error", noteFailure, true);
  document.addEventListener("readystatechange", show, { once: true });
}
