// Starts the page, or tells a browser that it is too old. This is ES5, which any browser can read.

(function () {
  var words = window.pentacadeWords();
  var cover = document.getElementById("cover");
  var bar = cover.querySelector("progress");
  cover.lang = words.tag;
  bar.setAttribute("aria-label", words.loading);

  function refuse(message) {
    bar.setAttribute("hidden", "");
    cover.querySelector("p").textContent = message;
  }

  // The first of these came with Safari 16.4, whose WebAssembly the program needs.
  if (!window.DecompressionStream || !window.WebAssembly || !window.BroadcastChannel) return refuse(words.tooOld);

  var start = document.createElement("script");
  start.type = "module";
  start.src = document.currentScript.src.replace(/gate\.js$/, "start.js");
  start.onerror = function () {
    refuse(words.notLoaded.replace("{cause}", words.missing));
  };
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) refuse(words.tooOld);
  });
  document.head.appendChild(start);
})();
