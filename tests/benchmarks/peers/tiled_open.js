// A Tiled extension. It times opening a map in the editor, writes the milliseconds, and quits.
function measure() {
    const start = Date.now();
    const map = tiled.open("FOLDER/large.tmx");
    const elapsed = Date.now() - start;
    const file = new TextFile("FOLDER/opened.txt", TextFile.WriteOnly);
    file.write(map.layerCount === 4 ? String(elapsed) : "It did not open");
    file.commit();
    Qt.callLater(() => tiled.trigger("Quit"));
}
Qt.callLater(measure);
