format: 1
sprite: hero
parts:
  - {type: platformer, speed: 100, jump: 54}
  - {type: health, variable: hearts, safe: 1200, then: restart}
rules:
  - name: Remember the coins brought here
    when: {type: start}
    do:
      - {type: set, variable: saved, value: {type: variable, variable: coins}}
  - name: "Give back this level's coins"
    when: {type: defeat}
    do:
      - {type: set, variable: coins, value: {type: variable, variable: saved}}
  - name: Flinch
    when: {type: hurt}
    do:
      - {type: bounce, who: self, height: 14}
