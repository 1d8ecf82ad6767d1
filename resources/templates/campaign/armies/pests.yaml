format: 1
enemies:
  - {name: slug, title: Slug, about: In no hurry., speed: 42, gold: 7, sprite: slug}
  - name: caterpillar
    title: Caterpillar
    about: "Many legs, all of them late."
    health: 30
    speed: 80
    gold: 6
    sprite: caterpillar
  - name: moth
    title: Moth
    about: Flies over ladybirds.
    health: 36
    speed: 60
    gold: 7
    flies: true
    sprite: moth
  - name: baron
    title: The Baron
    about: He has brought his own dining room.
    health: 1100
    speed: 26
    gold: 100
    lives: 10
    damage: 25
    sprite: baron
