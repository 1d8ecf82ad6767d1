format: 1
colors: {magic: "#6fe3ff"}
parts:
  - type: lathe
    name: shard
    profile: [[0, -34], [18, -8], [16, 22], [0, 52]]
    sides: 5
    color: magic
    shade: 92
    glow: 40
