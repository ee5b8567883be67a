// Fits the page to the part of the screen that is in view.
//
// An iPhone's keyboard covers the page without resizing it, and Safari then pans to the field.
// Neither media queries nor `dvh` notice, so the style sheets take their sizes from here.

/** Keeps `--top`, `--height` and the classes `wide` and `short` up to date on the root element. */
export function followViewport() {
  const viewport = /** @type {VisualViewport} */ (window.visualViewport);
  for (const event of ["resize", "scroll"]) viewport.addEventListener(event, () => fit(viewport));
  fit(viewport);
}

/** @param {VisualViewport} viewport */
function fit({ height: zoomedHeight, scale, offsetTop }) {
  const root = document.documentElement;
  const width = root.clientWidth;
  // A pinch is to magnify the page, and not to shrink it back into view.
  const height = Math.round(zoomedHeight * scale);
  root.style.setProperty("--top", `${scale > 1.01 ? 0 : offsetTop}px`);
  root.style.setProperty("--height", `${height}px`);
  const wide = width >= 540 && width >= 1.25 * height;
  root.classList.toggle("wide", wide);
  // Upright, the short layout is used wherever it gives larger dice.
  root.classList.toggle("short", height < (wide ? 240 : Math.min(width + 90, 560)));
}
