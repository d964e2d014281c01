// Conveniences: every page works without this script.

// Without a clipboard, one click on the line selects it.
for (const button of document.querySelectorAll("[data-copies]")) {
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(document.getElementById(button.dataset.copies).textContent);
    button.textContent = "Copied";
  });
}

// Sending one card's form reloads the page, so the tab keeps what was typed and ticked on the others.
for (const card of document.querySelectorAll("[data-draft]")) {
  const key = `draft ${location.pathname} ${card.dataset.draft}`;
  const answer = card.querySelector("textarea");
  const boxes = [...card.querySelectorAll("[type=checkbox]")];
  const draft = JSON.parse(sessionStorage.getItem(key));
  if (draft) {
    answer.value = draft.answer;
    for (const box of boxes) box.checked = !draft.unticked.includes(box.value);
  }
  card.addEventListener("input", () => {
    const unticked = boxes.filter((box) => !box.checked).map((box) => box.value);
    sessionStorage.setItem(key, JSON.stringify({ answer: answer.value, unticked }));
  });
  card.addEventListener("submit", () => {
    // With no wording ticked, nothing is done and the card comes back.
    if (new FormData(answer.form).has("turn")) sessionStorage.removeItem(key);
  });
}
document.querySelector("[action$='/sign-out']")?.addEventListener("submit", () => sessionStorage.clear());

// The preview is the real widget in a frame. A new frame loads out of sight and then takes over, so nothing flickers.
const preview = document.querySelector("[data-preview]");
if (preview) {
  const PAUSE_MS = 200;
  const form = preview.previousElementSibling;
  const picker = form.querySelector("[type=color]");
  const draw = () => {
    const query = new URLSearchParams(new FormData(form));
    query.delete("csrf_token");
    const src = `${preview.dataset.preview}?${query}`;
    const frame = Object.assign(document.createElement("iframe"), { src, title: "The guide, as set here", inert: true });
    frame.className = "loading";
    frame.addEventListener("drawn", () => {
      while (frame.previousElementSibling) frame.previousElementSibling.remove();
      frame.className = "";
    });
    preview.querySelector(".loading")?.remove();
    preview.append(frame);
  };
  let timer;
  form.addEventListener("input", ({ target }) => {
    const { accent } = form.elements;
    if (target === picker) accent.value = picker.value;
    else if (/^#[\da-f]{6}$/i.test(accent.value)) picker.value = accent.value;
    clearTimeout(timer);
    timer = setTimeout(draw, PAUSE_MS);
  });
  preview.hidden = picker.hidden = false;
  draw();
}
