format: 1
title: Goblins
enemies:
  - {name: goblin, title: Goblin, health: 30, speed: 32, damage: 3, sprite: goblin}
  - name: wolf
    title: Wolf
    about: "Fast, and dodges."
    health: 36
    speed: 58
    gold: 6
    dodge: 20
    sprite: wolf
  - name: ogre
    title: Ogre
    about: Its plate halves physical damage.
    health: 130
    armour: plate
    speed: 22
    gold: 16
    lives: 2
    damage: 10
    sprite: ogre
  - name: bat
    title: Bat
    about: Flies over soldiers.
    health: 34
    speed: 44
    gold: 6
    flies: true
    damage: 0
    sprite: bat
  - {name: slime, title: Slime, health: 45, speed: 36, gold: 3, sprite: slime}
  - name: slime king
    title: Slime king
    about: Splits when it dies.
    health: 900
    speed: 15
    gold: 60
    lives: 10
    damage: 25
    sprite: slime king
    rules:
      - when: {type: death}
        do:
          - {type: summon, enemy: slime, count: 6}
