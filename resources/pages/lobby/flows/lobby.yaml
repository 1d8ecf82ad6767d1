format: 1
nodes:
  - {name: waiting, scene: "screen:empty"}
