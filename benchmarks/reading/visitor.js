// Runs before the page's own scripts. `visitor` scrolls, operates the controls, and records the text that shows.
(() => {
  if (window !== top) return;
  const UNREAD = "script, style, noscript, template, select, textarea, title, iframe, video, audio, canvas, object";
  const NAVIGATION = "nav, [role=navigation], [role=menubar], [role=menu], [role=search]";
  const LABELS = "button, [role=button], [role=tab], form label";
  const CONTROLS = `summary, button, label, select, input[type=checkbox], input[type=radio], a, [role=tab],
    [role=button], [onclick], [aria-expanded], [data-toggle], [data-bs-toggle]`;
  const WORD = /[\p{L}\p{N}]/u;
  const MAX_REPEATS = 12;

  // Nothing is submitted, and the page is never left.
  addEventListener("submit", (event) => (event.preventDefault(), event.stopImmediatePropagation()), true);
  HTMLFormElement.prototype.submit = HTMLFormElement.prototype.requestSubmit = window.open = window.print = () => {};
  navigation.addEventListener("navigate", (event) => event.destination.sameDocument || event.preventDefault());

  // The page's timers run five times as fast, so that preloaders end sooner.
  const later = setTimeout.bind(window);
  window.setTimeout = (run, delay = 0, ...rest) => later(run, delay / 5, ...rest);
  const pause = (ms) => new Promise((done) => later(() => requestAnimationFrame(done), ms));

  const listening = new WeakSet();
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, ...rest) {
    if (type === "click" && this instanceof Element) listening.add(this);
    return listen.call(this ?? window, type, ...rest);
  };

  const seen = new WeakMap();
  const pressed = new WeakSet();
  const lines = [];
  let unseen = [];

  function* textNodes(node) {
    for (const child of [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]) {
      if (child.nodeType === Node.TEXT_NODE || child.localName === "br") yield child;
      else if (child.localName === "iframe" && child.checkVisibility() && child.contentDocument?.body)
        yield* textNodes(child.contentDocument.body);
      else if (child.nodeType === Node.ELEMENT_NODE && !child.matches(UNREAD)) yield* textNodes(child);
    }
  }

  function boxOf(node) {
    let element = node.parentElement ?? node.parentNode.host;
    while (getComputedStyle(element).display === "contents") element = element.parentElement;
    return element;
  }

  const isPainted = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  function isShown(node) {
    const element = boxOf(node);
    if (!isPainted(element) || element.matches("details:not([open])")) return false;
    const range = document.createRange();
    range.selectNodeContents(node);
    const rect = range.getBoundingClientRect();
    return rect.width > 1 && rect.height > 1 && !isClipped(element, rect);
  }

  // What lies to the side of a strip, as in a carousel or a marquee, comes into view with a swipe or with time.
  function isClipped(element, rect) {
    let position = "static";
    let inStrip = false;
    for (let around = element; around && around !== document.body; around = around.parentElement) {
      const style = getComputedStyle(around);
      if (/rect\([01]px, [01]px|inset\((50|100)%\)/.test(style.clip + style.clipPath)) return true;
      if (parseFloat(style.textIndent) < -500) return true;
      if (position === "fixed" || (position === "absolute" && style.position === "static")) continue;
      position = style.position;
      if (style.overflow === "visible" || ["inline", "contents"].includes(style.display)) continue;
      const box = around.getBoundingClientRect();
      if (box.width <= 2 || box.height <= 2) return true;
      if (/hidden|clip/.test(style.overflowY) && (rect.top >= box.bottom || rect.bottom <= box.top)) return true;
      [rect, inStrip] = [box, true];
    }
    return inStrip || position === "fixed"
      ? rect.right <= 0 || rect.left >= innerWidth + 2000
      : rect.right + scrollX <= 0 || rect.bottom + scrollY <= 0;
  }

  function blockOf(element) {
    while (element.parentElement && /^(inline|contents)/.test(getComputedStyle(element).display))
      element = element.parentElement;
    return element;
  }

  const kindOf = (element) => (element.closest(NAVIGATION) ? "navigation" : element.closest(LABELS) ? "label" : "content");

  function finishAnimations() {
    if (window.jQuery?.fx) jQuery.fx.off = true;
    for (const animation of document.getAnimations())
      if (animation.playbackRate && Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }

  // Records what shows for the first time, a line for each run of text in one block. Returns whether there was any.
  function look() {
    finishAnimations();
    const before = lines.length;
    let line, block;
    unseen = [];
    for (const node of textNodes(document.body)) {
      if (node.localName === "br" || seen.get(node) === node.data) line = undefined;
      else if (!WORD.test(node.data)) line && (line.text += node.data);
      else if (!isShown(node)) {
        unseen.push(node);
        line = undefined;
      } else {
        const element = boxOf(node);
        const [kind, own] = [kindOf(element), blockOf(element)];
        if (line?.kind !== kind || own !== block) lines.push((line = { kind, text: "" }));
        line.text += node.data;
        block = own;
        seen.set(node, node.data);
      }
    }
    return lines.length > before;
  }

  function isControl(element) {
    const link = element.closest("a[href]");
    const leaves = link && !/^(#|javascript:|$)/.test(link.getAttribute("href"));
    const submits = element.closest("button, input")?.form && /submit|image|reset/.test(element.closest("button, input").type);
    if (leaves || submits || element.matches("details[open] > summary, main, form")) return false;
    if (element.matches(CONTROLS) || listening.has(element) || element.onclick) return true;
    const points = (each) => getComputedStyle(each).cursor === "pointer";
    return points(element) && !points(element.parentElement);
  }

  async function press(control) {
    if (control.localName === "select") {
      control.selectedIndex = (control.selectedIndex + 1) % control.length;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else
      for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"])
        control.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, composed: true }));
    await pause(40);
    return look();
  }

  const isWanted = (node) => kindOf(boxOf(node)) === "content";
  const isDone = (deadline) => performance.now() > deadline || !unseen.some(isWanted);

  // Depth first, so that the controls in a panel are used while it is open. A "next" is pressed while it shows more.
  async function operate(controls, deadline) {
    const closed = controls.filter((control) => !isPainted(control));
    for (const control of controls.filter(isPainted)) {
      if (isDone(deadline)) return;
      if (pressed.has(control) || !isPainted(control)) continue;
      pressed.add(control);
      const options = control.options?.length ?? 0;
      for (let presses = 0, showsMore = true; presses < options || (showsMore && presses < MAX_REPEATS); presses++) {
        if (isDone(deadline)) return;
        showsMore = await press(control);
        await operate(closed.filter((each) => !pressed.has(each)), deadline);
      }
    }
  }

  window.visitor = {
    look,
    lines,
    async scroll() {
      await pause(300);
      look();
      const step = Math.max(innerHeight * 0.8, document.documentElement.scrollHeight / 60);
      for (let y = 0; unseen.some(isWanted) && y < document.documentElement.scrollHeight && y < step * 80; y += step) {
        scrollTo({ top: y, behavior: "instant" });
        await pause(60);
        look();
      }
      // Again for what has room but did not show: its animation may be slow, or it may scroll in a box of its own.
      for (const node of unseen.filter((each) => boxOf(each).checkVisibility() && isWanted(each)).slice(0, 25)) {
        if (seen.has(node) || !node.isConnected || isPainted(boxOf(node))) continue;
        boxOf(node).scrollIntoView({ block: "center", behavior: "instant" });
        await pause(120);
        look();
      }
    },
    async operate(seconds) {
      const deadline = performance.now() + seconds * 1000;
      if (!isDone(deadline)) await operate([...document.body.querySelectorAll("*")].filter(isControl), deadline);
      await pause(200);
      look();
    },
    // The nearest painted element around each text that has not shown, for the mouse to rest on.
    hoverTargets() {
      const nearest = (element) =>
        element && (!isPainted(element) || element.getBoundingClientRect().height < 3) ? nearest(element.parentElement) : element;
      return [...new Set(unseen.filter(isWanted).map((node) => nearest(boxOf(node))))].filter(Boolean);
    },
    hasUnseen: () => unseen.some(isWanted),
    // The text in the markup as it was served, and what describes its images.
    markup(html) {
      const source = new DOMParser().parseFromString(html, "text/html");
      for (const template of source.querySelectorAll("template[shadowrootmode]")) template.replaceWith(template.content);
      const described = source.querySelectorAll("[alt], [aria-label], [title]");
      return {
        markup: [...textNodes(source.body)].map((node) => node.data ?? "").filter((text) => WORD.test(text)),
        descriptions: [...described].flatMap((each) => ["alt", "aria-label", "title"].map((name) => each.getAttribute(name) ?? "")).filter(Boolean),
      };
    },
  };
})();
