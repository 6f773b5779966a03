// What Browser's styles cannot do: a note above a result, whole captions, and a word amid its neighbours.
// It reads the insides of the one version of Browser that jars.txt pins.
(function () {
  const LINE_LETTERS = 16;
  const [GLOSS_LETTERS, GLOSS_LINES] = [13, 4];
  const MOST_ON_A_RING = 30;
  const opening = new URLSearchParams(location.search).get("arg")?.split("\n")[0] ?? "";
  const VALUE = /'(?:[^'\\]|\\.)*' AS (word|lang)\b/g;
  const asked = Object.fromEntries([...opening.matchAll(VALUE)].map(([text, name]) => [name, text]));

  // The query and its result, from the store of the React components around the frame.
  function requestOf(frame) {
    const key = Object.keys(frame).find((name) => name.startsWith("__reactFiber"));
    let id, store;
    for (let fiber = frame[key]; fiber && !store; fiber = fiber.return) {
      id ??= fiber.memoizedProps?.frameData?.stack[0].id;
      store = fiber.memoizedProps?.store;
    }
    const { frames, requests } = store.getState();
    const latest = frames.byId[id]?.stack[0];
    return { query: latest?.cmd ?? "", records: requests[latest?.requestId]?.result?.records };
  }

  function column(record, name) {
    return record?._fields[record.keys.indexOf(name)];
  }

  function showNote(frame, { query, records }) {
    const note = records?.length === 0 ? /^\s*\/\/ (No rows: .*)/m.exec(query)?.[1] : column(records?.[0], "note");
    const text = typeof note === "string" ? note.replaceAll("`", "'") : "";
    let banner = frame.querySelector(".lexgraph-note");
    if (!banner && text) {
      banner = Object.assign(document.createElement("p"), { className: "lexgraph-note", role: "status" });
      frame.lastChild.firstChild.after(banner);
    }
    if (banner && banner.textContent !== text) banner.textContent = text;
  }

  // Browser cuts a caption to its circle. A word may run over the edge, on a band of the circle's colour.
  function showWholeWord(node) {
    const { form } = node.__data__.propertyMap;
    const captions = [...node.querySelectorAll("text.caption")];
    const shown = captions.map((each) => each.textContent.trim()).join(" ");
    const start = shown.replace(/…$/, "");
    if (!form || !shown || shown === form || !(form.startsWith(start) || form.includes(" " + start))) return;
    writeCaption(node, captions, form.match(new RegExp(`\\S.{0,${LINE_LETTERS - 1}}(?= |$)|\\S+`, "gu")));
  }

  // Browser drops the words of a gloss that do not fit a line, and does not say so.
  function showStartOfGloss(node) {
    const { gloss, text } = node.__data__.propertyMap;
    const [whole, captions] = [gloss ?? text, [...node.querySelectorAll("text.caption")]];
    if (node.__data__.propertyMap.form || typeof whole !== "string" || !captions.length) return;
    const lines = whole.match(new RegExp(`\\S.{0,${GLOSS_LETTERS - 1}}(?= |$)|\\S+`, "gu")) ?? [];
    writeCaption(node, captions, lines.slice(0, GLOSS_LINES).map((line, at) =>
      at === GLOSS_LINES - 1 && lines.length > GLOSS_LINES ? `${line}…` : line));
  }

  function writeCaption(node, captions, lines) {
    if (lines.join(" ") === captions.map((each) => each.textContent.trim()).join(" ")) return;
    const [first] = captions;
    const size = parseFloat(first.getAttribute("font-size"));
    for (const each of captions) each.remove();
    lines.forEach((line, at) => {
      const caption = Object.assign(first.cloneNode(), { textContent: line, __data__: first.__data__ });
      caption.setAttribute("y", (at + 0.85 - lines.length / 2) * size);
      caption.setAttribute("stroke", node.querySelector(".b-outline").getAttribute("fill"));
      node.append(caption);
    });
  }

  // Left to itself, Browser puts some neighbours on the edges of others. Those of one sign sit together.
  function arrangeAround(centre, nodes) {
    const others = nodes.filter((node) => node !== centre);
    const isStar = others.length <= MOST_ON_A_RING && others.every((node) => node.labels.includes("Word"));
    if (centre.isArranged || !isStar) return;
    const radius = Math.max(170, others.length * 17);
    Object.assign(centre, { fx: 0, fy: 0, isArranged: true });
    others.sort((a, b) => (b.propertyMap.polarity ?? 0) - (a.propertyMap.polarity ?? 0));
    others.forEach((node, at) => {
      const angle = (2 * Math.PI * at) / others.length;
      Object.assign(node, { fx: 1.3 * radius * Math.cos(angle), fy: radius * Math.sin(angle) });
    });
  }

  // A style can only go by labels. A result with the column `coloured_by` names the property that colours its words.
  function colourBy(key, node) {
    const value = Number(node.__data__.propertyMap[key] ?? 0);
    const [red, green, blue] = (value < 0 ? [230, 159, 0] : [0, 114, 178]).map((full) =>
      Math.round(value ? 255 - (255 - full) * (0.25 + 0.75 * Math.abs(value)) : 255),
    );
    const fill = `rgb(${red}, ${green}, ${blue})`;
    Object.assign(node.querySelector(".b-outline").style, { fill, stroke: "#999", strokeWidth: "1px" });
    for (const caption of node.querySelectorAll("text.caption")) {
      Object.assign(caption.style, { fill: value > 0.6 ? "#fff" : "#000", stroke: caption.hasAttribute("stroke") ? fill : "" });
    }
  }

  function decorate() {
    for (const frame of document.querySelectorAll("[data-testid=frame]")) {
      const request = requestOf(frame);
      const [centre, path] = ["centre", "path"].map((name) => column(request.records?.[0], name));
      const nodes = [...frame.querySelectorAll("g.node")];
      const marked = nodes.find((node) => node.__data__.elementId === (centre ?? path?.start)?.elementId);
      showNote(frame, request);
      nodes.forEach(showWholeWord);
      nodes.forEach(showStartOfGloss);
      const key = column(request.records?.[0], "coloured_by");
      if (typeof key === "string") nodes.forEach((node) => colourBy(key, node));
      marked?.setAttribute("data-centre", "");
      if (marked && centre) arrangeAround(marked.__data__, nodes.map((node) => node.__data__));
    }
    // The guide's examples are about the word and the language that were asked for.
    for (const { firstChild: code } of document.querySelectorAll("pre.runnable .lexgraph-code")) {
      const text = code.data.replace(/^WITH .*/m, (line) => line.replace(VALUE, (value, name) => asked[name] ?? value));
      if (code.data !== text) code.data = text;
    }
  }

  new MutationObserver(decorate).observe(document.getElementById("mount"), { childList: true, subtree: true });
})();
