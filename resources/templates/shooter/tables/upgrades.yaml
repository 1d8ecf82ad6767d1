format: 1
fields:
  - {name: price}
  - {name: limit}
  - {name: about, holds: text}
items:
  - name: Repair
    icon: repair
    values: {price: 4, limit: 99, about: Mends two points of hull.}
    do:
      - {type: heal, who: player, amount: 2}
  - name: Thrusters
    icon: thrusters
    values: {price: 6, limit: 2, about: Your ship flies faster.}
    do:
      - {type: add, variable: thrust, amount: 20}
  - name: Rapid fire
    icon: rapid fire
    values: {price: 10, limit: 3, about: Your guns reload sooner.}
    do:
      - {type: subtract, variable: reload, amount: 45}
  - name: Heavy bolts
    icon: heavy bolts
    values: {price: 22, limit: 2, about: Each bolt does one more damage.}
    do:
      - {type: add, variable: power}
  - name: Side guns
    icon: side guns
    values: {price: 30, limit: 1, about: Three bolts with every shot.}
