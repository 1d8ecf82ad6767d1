format: 1
sprite: hero
parts:
  - {type: platformer, speed: 100, jump: 54}
  - {type: health, variable: hearts, safe: 1200, then: rules}
rules:
  - name: Start again without this level's coins
    when: {type: defeat}
    do:
      - {type: restart_map, rewind: true}
  - name: Make a sound on jumping
    when: {type: press, action: jump}
    if:
      - {type: test, a: {type: fact, fact: vy}, op: "<", b: 0}
    do:
      - {type: sound, sound: jump}
    rest: 350
  - name: Flinch
    when: {type: hurt}
    do:
      - {type: bounce, who: self, height: 14}
      - {type: sound, sound: hurt}
