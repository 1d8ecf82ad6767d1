format: 1
colors: {steel: "#b4c0d4"}
parts:
  - type: plate
    name: plate
    outline: [[0, -80], [44, -58], [56, 0], [56, 70], [0, 84], [-56, 70], [-56, 0], [-44, -58]]
    thickness: 18
    bevel: 6
    color: steel
    metal: 70
  - type: plate
    name: field
    at: [0, 0, 9]
    outline: [[0, -64], [33, -47], [43, 0], [43, 59], [0, 70], [-43, 59], [-43, 0], [-33, -47]]
    thickness: 8
    bevel: 0
    color: side
  - type: plate
    name: anvil
    at: [0, -14, 14]
    outline:
      - [0, -14]
      - [20, -14]
      - [10, 4]
      - [32, 22]
      - [32, 34]
      - [0, 34]
      - [-32, 34]
      - [-32, 22]
      - [-10, 4]
      - [-20, -14]
    thickness: 6
    bevel: 0
    color: trim
