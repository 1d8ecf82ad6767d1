format: 1
colors: {dirt: "#5e4c40"}
parts:
  - {type: lathe, name: dirt, profile: [[106, 0], [96, 12], [0, 16]], smooth: true, color: dirt}
