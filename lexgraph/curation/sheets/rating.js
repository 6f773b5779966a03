
// Rating on the triangle. Polarity and subjectivity are whole tenths, and a point never leaves the
// triangle: a sense is at least as subjective as it is polar.
const TENTH = { x: 10, y: 15 };
const MARKS = ["ambiguous", "unknown"];
const INTENSITIES = [0.5, 0.75, 1, 1.25, 1.5, 1.75, 2];
const DRAG_PIXELS = 5; // a hand moves less than this while it clicks
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const signed = (tenths) => (tenths > 0 ? "+" : tenths < 0 ? "−" : "") + (Math.abs(tenths) / 10).toFixed(1);

function placeAtHeight(session, polarity, subjectivity, continues) {
  const height = clamp(subjectivity, 0, 10);
  const { intensity } = session.answer;
  session.record({ polarity: clamp(polarity, -height, height), subjectivity: height, intensity }, continues);
}

function move(session, across, up) {
  const { polarity = 0, subjectivity = 0 } = session.answer;
  const height = across ? Math.max(subjectivity, Math.abs(polarity + across)) : subjectivity + up;
  placeAtHeight(session, polarity + across, height);
}

// Mouse events, not pointer events: a finger sends them for a tap but not for a swipe, which scrolls.
function listenToTriangle(session) {
  let press, drags;
  const placeAt = (event) => {
    const { x, y } = new DOMPoint(event.x, event.y).matrixTransform($("triangle").getScreenCTM().inverse());
    placeAtHeight(session, Math.round(x / TENTH.x), Math.round(10 - y / TENTH.y), drags);
  };
  $("field").onmousedown = (event) => {
    if (event.button !== 0 || event.ctrlKey) return; // on a Mac, Ctrl makes it a right-click
    event.preventDefault();
    releaseFocus();
    [press, drags] = [event, false];
    placeAt(event);
  };
  addEventListener("mousemove", (event) => {
    if (event.buttons !== 1) press = undefined;
    if (press && (drags ||= Math.hypot(event.x - press.x, event.y - press.y) >= DRAG_PIXELS)) placeAt(event);
  });
  for (const type of ["mouseup", "keydown"]) addEventListener(type, () => (press = undefined));
}

function answerIn(row) {
  if (row.polarity.toLowerCase() === CLEARED) return {};
  if (MARKS.includes(row.polarity.toLowerCase())) return { mark: row.polarity.toLowerCase() };
  const number = (text) => Number(text.replace(",", ".") || NaN);
  const [polarity, subjectivity] = [row.polarity, row.subjectivity].map((text) => Number((number(text) * 10).toFixed(6)));
  const intensity = number(row.intensity || "1");
  const fits = Math.abs(polarity) <= subjectivity && subjectivity <= 10 && INTENSITIES.includes(intensity);
  if (!fits || ![polarity, subjectivity].every(Number.isInteger)) {
    throw new Error(`“${row.word}” has values that this page does not offer.`);
  }
  return { polarity, subjectivity, intensity };
}

run({
  columns: ["word", "pos", "sense", "polarity", "subjectivity", "intensity", "gloss"],

  question: ({ word, pos, sense }) => JSON.stringify([word, sense || pos || ""]),

  gloss: (item) => [item.pos, item.glosses.join("; ")].filter(Boolean).join(" · "),

  isDone: (item, answer) => answer.mark !== undefined || answer.polarity !== undefined,

  describe: (item, { mark = "", polarity, subjectivity }) =>
    polarity === undefined ? mark : `polarity ${signed(polarity)} · subjectivity ${(subjectivity / 10).toFixed(1)}`,

  inFull(item, answer) {
    return this.describe(item, answer) + ((answer.intensity ?? 1) === 1 ? "" : ` · intensity ${answer.intensity}`);
  },

  rows(item, { mark, polarity, subjectivity, intensity = 1 }, open = "") {
    const values = polarity === undefined ? [mark ?? open, "", ""] : [polarity / 10, subjectivity / 10, intensity];
    return [[item.word, item.pos, item.sense, ...values, item.glosses.join(" | ")]];
  },

  answersIn(rows) {
    return new Map(rows.filter((row) => row.polarity).map((row) => [this.question(row), answerIn(row)]));
  },

  prepare(session) {
    const setIntensity = (value) =>
      session.answer.polarity === undefined
        ? notify("An intensity goes with a point on the triangle. Place that first.")
        : session.record({ ...session.answer, intensity: clamp(value, 0.5, 2) });
    const strengthen = (step) => () => setIntensity((session.answer.intensity ?? 1) + step);
    const onEdge = (polarity) => () => placeAtHeight(session, polarity, Math.abs(polarity));
    const moving = (across, up) => repeating(() => move(session, across, up));
    document.body.classList.add("rates");
    $("keys").textContent = "Arrow keys move the point · 1 to 5 run from negative to positive · + and − set intensity";
    listenToTriangle(session);
    // Buttons, since a swipe that starts on a slider moves it.
    for (const value of INTENSITIES) {
      $("intensity").append(Object.assign(element("button", value), { value, onclick: () => setIntensity(value) }));
    }
    for (const mark of MARKS) $(mark).onclick = () => session.record(session.answer.mark === mark ? {} : { mark });
    return {
      arrowleft: moving(-1, 0), arrowright: moving(1, 0), arrowup: moving(0, 1), arrowdown: moving(0, -1),
      1: onEdge(-10), 2: onEdge(-5), 3: onEdge(0), 4: onEdge(5), 5: onEdge(10), 0: onEdge(0),
      "+": strengthen(0.25), "=": strengthen(0.25), "-": strengthen(-0.25),
      a: $("ambiguous").onclick, u: $("unknown").onclick,
    };
  },

  showItem({ item }) {
    const senses = sheet.items.filter((other) => other.word === item.word);
    const which = senses.length > 1 && `sense ${senses.indexOf(item) + 1} of ${senses.length}`;
    $("about").textContent = [item.pos, which].filter(Boolean).join(" · ");
    $("glosses").replaceChildren(...item.glosses.map((gloss) => Object.assign(element("li", gloss), { dir: "auto" })));
    $("synonyms").textContent = item.synonyms.length ? `≈ ${item.synonyms.join(", ")}` : "";
    $("sentence").textContent = item.example;
    $("example").hidden = !item.example;
    $("task").textContent =
      `Mark where ${item.sense ? "this sense" : "this word, as it is mostly used,"} belongs: ` +
      "left or right for negative or positive, up for an opinion, down for a fact.";
  },

  showAnswer({ answer: { mark, polarity, subjectivity = 0, intensity = 1 } }) {
    const placed = polarity !== undefined;
    $("point").style.display = placed ? "" : "none";
    $("point").setAttribute("cx", (polarity ?? 0) * TENTH.x);
    $("point").setAttribute("cy", (10 - subjectivity) * TENTH.y);
    for (const button of $("intensity").children) {
      button.disabled = !placed;
      button.setAttribute("aria-pressed", placed && Number(button.value) === intensity);
    }
    for (const name of MARKS) $(name).setAttribute("aria-pressed", mark === name);
  },
});
