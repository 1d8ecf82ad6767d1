// A Tiled extension. It times loading a map, then opening it in the editor until that is painted, and quits.
function measure() {
    const path = "FOLDER/large.tmx", format = tiled.mapFormat("tmx"), times = {};
    for (const name of ["cold", "load"]) {
        const start = Date.now();
        format.read(path);
        times[name] = [Date.now() - start];
    }
    const start = Date.now();
    const map = tiled.open(path);
    const turns = [];
    function turn() {  // the first comes behind the events that lay the editor out and first paint it
        if (turns.push(Date.now() - start) < 6)
            return Qt.callLater(turn);
        Object.assign(times, {paint: turns.slice(0, 1), settled: turns.slice(-1)});
        const file = new TextFile("FOLDER/opened.json", TextFile.WriteOnly);
        file.write(map.layerCount === 4 ? JSON.stringify(times) : "It did not open");
        file.commit();
        Qt.callLater(() => tiled.trigger("Quit"));
    }
    Qt.callLater(turn);
}
Qt.callLater(measure);
