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
