
// Who is rating, and what their clicks and keys do. rating.js or picking.js follows, and calls `run`.
const DOUBLE_TAP_MS = 300;

// A double-click on a button or a row is one click, whatever the first has brought under the pointer.
function dropSecondClicks() {
  let previous, dropped;
  const drop = (event) => {
    if (!dropped || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const press = (event) => {
    // Not every phone counts taps in `detail`.
    const isQuickTap = matchMedia("(pointer: coarse)").matches && event.timeStamp - previous?.timeStamp < DOUBLE_TAP_MS
      && Math.hypot(event.x - previous.x, event.y - previous.y) < 20;
    dropped = (event.detail > 1 || isQuickTap) && previous?.target.closest("button, #options label");
    if (!dropped) previous = event;
    drop(event);
  };
  addEventListener("mousedown", press, true);
  addEventListener("click", drop, true);
  addEventListener("keydown", () => (previous = undefined));
}

// A button that kept the focus would take the next Enter for itself.
function releaseFocus() {
  if (!$("list").open && document.activeElement.matches("button")) document.activeElement.blur();
}

// The character, or else the key's place: a Russian keyboard has no Latin letters, and a French one shifts its digits.
function keyOf(event, keys) {
  const [typed, place] = [event.key.toLowerCase(), /^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase()];
  return Object.hasOwn(keys, typed) || /^[a-z]$/.test(typed) || !place ? typed : place;
}

function listenToKeys(keys) {
  document.addEventListener("keydown", (event) => {
    const key = keyOf(event, keys);
    const isModified = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z");
    if ($("list").open || isModified || !Object.hasOwn(keys, key)) return;
    if (event.repeat && !keys[key].repeats) return event.preventDefault();
    if (key === "enter" && event.target.matches("button")) return;
    event.preventDefault();
    releaseFocus();
    keys[key]();
  });
}

// Marks what a key that is held down may do again and again.
const repeating = (action) => Object.assign(action, { repeats: true });

function begin(form, rater) {
  const session = new Session(form, rater);
  const actions = {
    next: () => (form.next ? form.next(session) : session.goOn()),
    back: () => session.goTo(session.at - 1),
    clear: () => session.record({}),
    undo: () => session.undo(),
    find: () => showList(session),
    save: () => session.save(),
  };
  for (const [id, action] of Object.entries(actions)) $(id).onclick = action;
  const { next, back, clear, undo, find, save } = actions;
  listenToKeys({ enter: next, backspace: back, x: clear, z: undo, f: find, s: save, ...form.prepare(session) });
  document.addEventListener("click", releaseFocus);
  addEventListener("storage", (event) => {
    if (event.key !== session.answers.key) return;
    session.answers.recall();
    session.showAnswer();
  });
  addEventListener("beforeunload", (event) => session.answers.unsaved && !memory.works && event.preventDefault());
  // The name belongs to this visit in this tab. It outlasts a reload, and whoever opens the file next is asked.
  history.replaceState({ rater }, "");
  $("rater").textContent = rater;
  $("not-me").hidden = Boolean(sheet.rater);
  $("not-me").onclick = () => {
    history.replaceState(null, "");
    location.reload();
  };
  for (const id of ["word", "sentence", "synonyms"]) $(id).lang = sheet.lang;
  document.activeElement.blur();
  $("welcome").hidden = true;
  $("work").hidden = $("steps").hidden = false;
  session.goTo(session.at);
  const kept = sheet.items.length - session.answers.open;
  if (kept && $("notice").hidden) notify(`This browser has kept ${counted(kept, "answer")} of ${rater}.`);
  return session;
}

function run(form) {
  const rater = sheet.rater || history.state?.rater;
  let session = rater && begin(form, rater);
  dropSecondClicks();
  $("load").onclick = $("resume").onclick = () => $("file").click();
  $("file").onchange = async () => {
    const [file] = $("file").files;
    try {
      const saved = await readSaved(form, file);
      session ||= begin(form, saved.rater);
      session.take(saved);
    } catch (error) {
      notify(`Nothing was loaded from ${file.name}. ${error.message}`);
    }
    $("file").value = "";
  };
  if (session) return;
  $("welcome").hidden = false;
  $("name").focus();
  $("welcome").onsubmit = (event) => {
    event.preventDefault();
    session = begin(form, $("name").value.trim().replace(/\s+/g, " "));
  };
}
