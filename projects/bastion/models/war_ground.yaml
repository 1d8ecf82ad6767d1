format: 1
colors: {dirt: "#8a6a48"}
parts:
  - {type: lathe, name: dirt, profile: [[116, 0], [104, 12], [0, 16]], smooth: true, color: dirt}
