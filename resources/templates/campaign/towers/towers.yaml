format: 1
towers:
  - name: peas
    title: Peashooter
    about: "Quick, cheap and full of fibre."
    cost: 60
    damage: 8
    cooldown: 700
    sprite: peas 1
    piece: pea
    sound: pop
    upgrades:
      - title: Royal peas
        cost: 80
        range: 121
        damage: 16
        cooldown: 700
        health: 90
        more_damage: 28
        income: 8
        sprite: peas 2
        piece: pea
        sound: pop
  - name: toadstool
    title: Toadstool
    about: Ladybirds who stand in the way.
    kind: barracks
    range: 90
    damage: 4
    sprite: toadstool 1
    piece: ladybird
    upgrades:
      - title: Toadstool fort
        kind: barracks
        cost: 80
        range: 99
        damage: 8
        health: 90
        more_damage: 28
        income: 8
        sprite: toadstool 2
        piece: ladybird
  - name: hive
    title: Beehive
    about: Stings a crowd. The Queen wants jam first.
    cost: 90
    damage: 16
    splash: 48
    if:
      - {type: compare, variable: bees, op: "==", value: true}
    sprite: hive 1
    piece: bee
    upgrades:
      - title: Royal hive
        cost: 110
        range: 121
        damage: 30
        splash: 56
        health: 90
        more_damage: 28
        income: 8
        sprite: hive 2
        piece: bee
  - name: frog
    title: Frog pot
    about: One great splash. Mr Hopkins wants jam first.
    cost: 90
    range: 150
    damage: 50
    cooldown: 1600
    if:
      - {type: compare, variable: frog, op: "==", value: true}
    sprite: frog 1
    piece: splash
    upgrades:
      - title: Gentleman frog
        cost: 110
        range: 165
        damage: 100
        cooldown: 1600
        health: 90
        more_damage: 28
        income: 8
        sprite: frog 2
        piece: splash
