
// Picking, among a rated word's neighbours, those that may inherit its values. An answer lists the neighbours
// that were `picked` and all that were `seen`, so one that a later sheet adds is not taken as turned down.
const boxes = () => [...$("options").querySelectorAll("input")];

function moveFocus(step) {
  const all = boxes();
  all.at((all.indexOf(document.activeElement) + step) % all.length).focus();
}

function recordTicks(session) {
  const words = (some) => some.map((box) => box.value);
  session.record({ picked: words(boxes().filter((box) => box.checked)), seen: words(boxes()) });
}

function optionRow(option, onchange) {
  const row = element("label", "");
  const box = Object.assign(document.createElement("input"), { type: "checkbox", value: option.word, onchange });
  const name = element("span", "");
  const facts = ` ${Math.round(option.similarity * 100)}% · with ${option.nouns.join(", ")}`;
  name.append(element("bdi", option.word), element("span", facts, "quiet"));
  row.append(box, name, Object.assign(element("span", option.gloss, "quiet"), { dir: "auto" }));
  return row;
}

run({
  columns: ["parent", "word", "pos", "pick"],

  question: (item) => item.word,

  gloss: (item) => item.gloss,

  isDone: (item, { seen = [] }) => item.options.every(({ word }) => seen.includes(word)),

  describe(item, answer) {
    const picks = item.options.filter(({ word }) => answer.picked?.includes(word)).length;
    return picks ? `${picks} picked` : this.isDone(item, answer) ? "none fits" : "";
  },

  inFull(item, answer) {
    return answer.picked?.join(", ") || this.describe(item, answer);
  },

  rows: (item, { picked = [], seen = [] }, open = "") =>
    item.options.map(({ word }) => [item.word, word, "adj", picked.includes(word) ? "x" : seen.includes(word) ? "no" : open]),

  answersIn(rows) {
    const answers = new Map();
    for (const { parent, word, pick } of rows.filter((row) => row.pick)) {
      if (!answers.has(parent)) answers.set(parent, { picked: [], seen: [] });
      if (pick.toLowerCase() === CLEARED) continue;
      if (!/^(x|no)$/i.test(pick)) throw new Error(`“${word}” has “${pick}” under pick, where this page writes x or no.`);
      answers.get(parent).seen.push(word);
      if (/x/i.test(pick)) answers.get(parent).picked.push(word);
    }
    return answers;
  },

  // Without a tick the button reads "None fits". Skip is the way on that answers nothing.
  next(session) {
    if (session.answers.isOpen(session.item)) recordTicks(session);
    session.goOn();
  },

  prepare(session) {
    document.body.classList.add("picks");
    $("keys").textContent = "↑ and ↓ choose a word · Space ticks it";
    $("task").textContent =
      "Tick the words that carry the same feeling as this one. Leave opposites and unrelated words unticked.";
    $("skip").onclick = () => session.goOn();
    return { arrowdown: repeating(() => moveFocus(1)), arrowup: repeating(() => moveFocus(-1)), arrowright: $("skip").onclick };
  },

  showItem(session) {
    const { polarity, gloss, options } = session.item;
    $("about").textContent = `rated ${polarity > 0 ? "+" : ""}${polarity.toFixed(2)}`;
    $("glosses").replaceChildren(Object.assign(element("li", gloss), { dir: "auto" }));
    // Only the button says that none fits. A tick that is taken back leaves the question open.
    const onchange = () => (boxes().some((box) => box.checked) ? recordTicks(session) : session.record({}));
    $("options").replaceChildren(...options.map((option) => optionRow(option, onchange)));
    boxes()[0].focus({ preventScroll: true });
  },

  showAnswer({ answer: { picked = [] } }) {
    for (const box of boxes()) box.checked = picked.includes(box.value);
    $("next-label").textContent = boxes().some((box) => box.checked) ? "Next" : "None fits, next";
  },
});
