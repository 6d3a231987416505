// Starts the page, or says why it cannot start. This is not a module, so that it runs even where modules do not.
(function () {
  /** @param {string} why */
  function fail(why) {
    /** @type {HTMLElement} */ (document.getElementById("loading")).hidden = true;
    /** @type {HTMLElement} */ (document.getElementById("failure")).textContent = why;
  }

  if (location.protocol === "file:") {
    fail(
      "A browser cannot run this story from a file. Put its folder on a web host, or try it on this computer " +
        "by adding --serve to the command that exported it.",
    );
  } else if (!("WebAssembly" in window && "Worker" in window && "DecompressionStream" in window && "HTMLDialogElement" in window)) {
    fail(
      "This browser cannot run the story. Open it in a recent Chrome, Edge, Firefox or Safari, " +
        "with WebAssembly allowed.",
    );
  } else {
    const script = document.createElement("script");
    script.type = "module";
    script.src = new URL("main.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
    script.onerror = function () {
      fail(
        "The page's scripts did not load. Check your connection, and reload. If this is your site, upload all " +
          "of its files, to a host that serves .js files as JavaScript.",
      );
    };
    document.body.appendChild(script);
  }
})();
