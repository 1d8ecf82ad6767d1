// Fetches the runtime, the engine and the pack, and starts Python.

async function download(path, size, count) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  let arrived = 0;
  const counting = new TransformStream({
    transform(chunk, stream) {
      arrived += chunk.length;
      count(chunk.length);
      stream.enqueue(chunk);
    },
    flush() {
      if (arrived !== size) throw new Error("It has the wrong size.");
    },
  });
  let body = response.body.pipeThrough(counting);
  if (path.endsWith(".bin")) body = body.pipeThrough(new DecompressionStream("gzip"));
  try {
    return new Uint8Array(await new Response(body).arrayBuffer());
  } catch {
    await fetch(path, { cache: "reload" }); // or the cache would give the same again
    throw new Error(`${path} came damaged or cut short.`);
  }
}

const addressOf = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));

// Gives Pyodide and the pack's bytes. `progress` hears of the share that has arrived.
export async function load(manifest, progress) {
  const total = Object.values(manifest.sizes).reduce((sum, size) => sum + size, 0);
  let arrived = 0;
  const get = (path) => download(path, manifest.sizes[path], (more) => progress((arrived += more) / total));
  const script = (name) => import(new URL(`${manifest.runtime}/${name}`, document.baseURI));
  const [{ loadPyodide }, glue, wasm, library, numpy, engine, pack] = await Promise.all([
    script("pyodide.js"),
    script("pyodide.asm.js"),
    ...["wasm.bin", "library.bin", "numpy.lz"].map((name) => get(`${manifest.runtime}/${name}`)),
    get(`${manifest.player}/engine.lz`),
    manifest.pack ? get(manifest.pack) : new Uint8Array(),
  ]);
  const addresses = [addressOf(wasm, "application/wasm"), addressOf(library, "application/zip")];
  const python = await loadPyodide({
    indexURL: `${addresses[0]}#`, // Pyodide adds the name of its wasm file, which so becomes a fragment
    stdLibURL: addresses[1],
    createPyodideModule: glue.default,
    lockFileURL: `${manifest.runtime}/lock.json`,
  });
  addresses.forEach(URL.revokeObjectURL);
  python.FS.writeFile("/engine.lz", engine);
  python.FS.writeFile("/numpy.lz", numpy);
  python.runPython(`
import io, lzma, pathlib, site, sys, zipfile
def unpacked(name):
    file = pathlib.Path(name)
    content = lzma.decompress(file.read_bytes())
    file.unlink()
    return content
zipfile.ZipFile(io.BytesIO(unpacked("/numpy.lz"))).extractall(site.getsitepackages()[0])
pathlib.Path("/engine.zip").write_bytes(unpacked("/engine.lz"))
sys.path.append("/engine.zip")
sys.path_importer_cache.clear()
`);
  return { python, pack };
}
