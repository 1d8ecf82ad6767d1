format: 1
fields:
  - {name: price}
  - {name: limit}
  - {name: damage}
  - {name: about, holds: text}
items:
  - name: sword
    icon: sword
    slot: hand
    values: {damage: 1, about: "Old, but sharp enough for slime."}
    do:
      - {type: equip, item: this, how: toggle}
  - {name: key, icon: key, values: {about: It fits the door in the hall.}}
  - name: potion
    icon: potion
    values: {price: 5, limit: 3, about: Restores three hearts.}
    do:
      - {type: heal, who: player, amount: 3}
      - {type: take, item: this}
      - {type: sound, sound: treasure}
  - name: ring
    icon: ring
    slot: finger
    values: {price: 15, limit: 1, damage: 1, about: Your sword hits twice as hard.}
    do:
      - {type: equip, item: this, how: toggle}
