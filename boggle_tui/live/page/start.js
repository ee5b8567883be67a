// Loads the game, or says why it can't. Old browsers read this file too, so it keeps to ES5.

/** Whether the browser is as new as Safari 14.1, Chrome 87 or Firefox 91.
 * Every browser that has these features also reads the ES2021 of the other files.
 */
function isNewEnough() {
  return "visualViewport" in window && "replaceChildren" in document.body && CSS.supports("inset", "0");
}

/** @param {string} id */
function reveal(id) {
  var sentence = document.getElementById(id);
  if (sentence) sentence.removeAttribute("hidden");
}

if (isNewEnough()) {
  var script = document.createElement("script");
  script.type = "module";
  script.src = "main.js";
  script.onerror = function () {
    reveal("not-loaded");
  };
  document.head.appendChild(script);
} else reveal("too-old");
