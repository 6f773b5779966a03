
// Rating on the triangle. Polarity and subjectivity are whole tenths, and a point never leaves the
// triangle: a sense is at least as subjective as it is polar.
const TENTH = { x: 10, y: 15 };
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function place(session, polarity, subjectivity) {
  polarity = clamp(polarity, -10, 10);
  session.record({
    polarity,
    subjectivity: clamp(subjectivity, Math.abs(polarity), 10),
    intensity: session.answer.intensity,
  });
}

function moveAcross(session, step) {
  const { polarity = 0, subjectivity = 0 } = session.answer;
  place(session, polarity + step, subjectivity);
}

function moveUp(session, step) {
  const { polarity = 0, subjectivity = 0 } = session.answer;
  const height = clamp(subjectivity + step, 0, 10);
  place(session, clamp(polarity, -height, height), height);
}

function placeAtPointer(session, event) {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform($("triangle").getScreenCTM().inverse());
  place(session, Math.round(point.x / TENTH.x), Math.round(10 - point.y / TENTH.y));
}

const signed = (tenths) => (tenths > 0 ? "+" : tenths < 0 ? "−" : "") + (Math.abs(tenths) / 10).toFixed(1);

run({
  columns: ["word", "pos", "sense", "polarity", "subjectivity", "intensity", "gloss"],

  isDone: (answer) => answer.mark !== undefined || answer.polarity !== undefined,

  rows(item, { mark, polarity, subjectivity, intensity = 1 }) {
    const values = polarity === undefined ? [mark, "", ""] : [polarity / 10, subjectivity / 10, intensity];
    return [[item.word, item.pos, item.sense, ...values, item.glosses.join(" | ")]];
  },

  prepare(session) {
    const setIntensity = (value) => session.record({ ...session.answer, intensity: clamp(value, 0.5, 2) });
    const strengthen = (step) => () => setIntensity((session.answer.intensity ?? 1) + step);
    const mark = (name) => () => session.record(session.answer.mark === name ? {} : { mark: name });
    const onEdge = (polarity) => () => place(session, polarity, 0);
    $("rating").hidden = false;
    $("keys").textContent = "Arrow keys move the point · 1 to 5 run from negative to positive · + and − set intensity";
    $("triangle").onpointerdown = (event) => placeAtPointer(session, event);
    $("triangle").onpointermove = (event) => event.buttons && placeAtPointer(session, event);
    $("intensity").oninput = () => setIntensity($("intensity").valueAsNumber);
    $("ambiguous").onclick = mark("ambiguous");
    $("unknown").onclick = mark("unknown");
    $("clear").onclick = () => session.record({});
    return {
      arrowleft: () => moveAcross(session, -1),
      arrowright: () => moveAcross(session, 1),
      arrowup: () => moveUp(session, 1),
      arrowdown: () => moveUp(session, -1),
      1: onEdge(-10), 2: onEdge(-5), 3: onEdge(0), 4: onEdge(5), 5: onEdge(10), 0: onEdge(0),
      "+": strengthen(0.25), "=": strengthen(0.25), "-": strengthen(-0.25),
      a: $("ambiguous").onclick, u: $("unknown").onclick, x: $("clear").onclick,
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
      `Click where ${item.sense ? "this sense" : "this word, as it is mostly used,"} belongs: ` +
      "left or right for negative or positive, up for an opinion, down for a fact.";
  },

  showAnswer({ answer: { mark, polarity, subjectivity = 0, intensity = 1 } }) {
    const placed = polarity !== undefined;
    $("point").style.display = placed ? "" : "none";
    $("point").setAttribute("cx", (polarity ?? 0) * TENTH.x);
    $("point").setAttribute("cy", (10 - subjectivity) * TENTH.y);
    $("values").textContent = placed
      ? `polarity ${signed(polarity)} · subjectivity ${(subjectivity / 10).toFixed(1)}`
      : (mark ?? "no answer yet");
    $("intensity").value = intensity;
    $("factor").textContent = `× ${intensity}`;
    for (const name of ["ambiguous", "unknown"]) $(name).setAttribute("aria-pressed", mark === name);
  },
});
