// Runs before Browser, which keeps its style and settings in local storage. A user's own style stays.
(function () {
  const saved = (key) => JSON.parse(localStorage.getItem("neo4j." + key));
  const save = (key, value) => localStorage.setItem("neo4j." + key, JSON.stringify(value));
  if (!(saved("grass") || {})["node.Corrected"]) save("grass", STYLE);
  // The server plays our guide in place of Browser's own start page.
  if (!saved("settings")) save("settings", { initCmd: "", allowCrashReports: false, allowUserStats: false });
})();
