format: 1
colors: {log: "#96643a"}
parts:
  - {type: lathe, name: log, profile: [[13, 0], [13, 70], [0, 100]], color: log, fade: "#e0bc84"}
