// Runs before Browser, which keeps its style and settings in local storage. A user's own choices stay.
(function () {
  const saved = (key) => JSON.parse(localStorage.getItem("neo4j." + key));
  const save = (key, value) => localStorage.setItem("neo4j." + key, JSON.stringify(value));
  if (!(saved("grass") || {})["node.Seed"]) save("grass", STYLE);
  const settings = saved("settings") || {};
  if (!settings.initCmd || settings.initCmd === ":play start") {
    const initCmd = ":play " + new URL("guide.html", location.href);
    save("settings", { ...settings, initCmd, allowCrashReports: false, allowUserStats: false });
  }
})();
