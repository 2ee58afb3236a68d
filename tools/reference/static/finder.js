// The search box of the home and search pages: results as one types.
"use strict";
(() => {
  const SHOWN = 8;
  const words = window.RULES_INDEX.words;
  const form = document.getElementById("finder");
  const results = document.getElementById("results");
  const status = document.getElementById("search-status");

  function element(name, className, ...content) {
    const made = document.createElement(name);
    made.className = className;
    made.append(...content);
    return made;
  }

  function row(found) {
    const title = element("span", "result-title", element("b", "", found.kind), " ", found.title);
    const link = element("a", found.ruling ? "result of-ruling" : "result", title);
    link.append(element("span", "result-text", found.text));
    link.href = found.href;
    return link;
  }

  function show() {
    const query = form.q.value.trim();
    const found = query ? window.searchRules(query) : [];
    const count = [words.none, words.one][found.length] || words.many.replace("#", found.length);
    status.textContent = query ? count : "";
    results.replaceChildren(...found.slice(0, SHOWN).map(row));
    if (found.length > SHOWN) {
      const more = element("button", "more", words.more);
      more.onclick = () => more.replaceWith(...found.slice(SHOWN).map(row));
      results.append(more);
    }
  }

  // The address keeps the query, so that going back and switching language keep the results.
  function update() {
    const query = form.q.value.trim();
    history.replaceState(null, "", query ? `?q=${encodeURIComponent(query)}` : location.pathname);
    show();
  }

  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    update();
    form.q.blur(); // A phone's keyboard would hide the results.
  });
  form.q.value = new URLSearchParams(location.search).get("q") || "";
  show();
})();
