format: 1
title: Goblins
enemies:
  - {name: goblin, title: Goblin, health: 30, speed: 32, gold: 11, damage: 3, sprite: goblin}
  - name: wolf
    title: Wolf
    about: "Fast, and dodges."
    health: 36
    speed: 58
    gold: 13
    dodge: 20
    sprite: wolf
  - name: ogre
    title: Ogre
    about: Its plate halves physical damage.
    health: 130
    armour: plate
    speed: 22
    gold: 35
    lives: 2
    damage: 10
    sprite: ogre
  - name: bat
    title: Bat
    about: Flies over soldiers.
    health: 34
    speed: 44
    gold: 13
    flies: true
    damage: 0
    sprite: bat
  - {name: slime, title: Slime, health: 45, speed: 36, gold: 7, sprite: slime}
  - name: slime king
    title: Slime king
    about: Splits when it dies.
    health: 750
    speed: 15
    gold: 132
    lives: 10
    damage: 25
    sprite: slime king
    rules:
      - when: {type: death}
        do:
          - {type: summon, enemy: slime, count: 6}
